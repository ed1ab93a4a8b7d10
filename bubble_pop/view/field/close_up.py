"""The picture of a finale: the lights go down, the view closes in, and the landing bursts.

The figures fade before the view moves. Only the field comes closer: the scenery stays where it is.

`progress` runs from −1 to 0 as the shot comes in, and on to 1 as the view draws back.
"""

import math
from dataclasses import replace

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.rules.events import Event, Fell, Popped
from bubble_pop.rules.specials import BOMB, BOSS, LIGHTNING
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field import frame
from bubble_pop.view.field.playfield import Playfield

# Lengths are in bubble diameters.
CLOSEST = 2.1  # times life size
PUNCH = 0.12  # closer still, at the landing
DUSK: Color = (38, 20, 92)
PANE: Color = (66, 52, 138)  # in the dusk; once it is opaque, what is behind need not be stretched
DIM = 0.68  # of the scenery, and of the pane too if there is no zoom
RAYS, FLASH = 2.3, 4.0  # their sizes
SOFT = 1.7  # being only light, they are kept this much smaller, to save memory
RING, WIDEST_RING, SPARKS = 1.35, 4.2, 14
ABOVE = 0.6  # the view's middle is over the landing, where the bubbles are
INWARD = 0.1  # and this part of the way from there to the field's middle
FADE = 0.2  # of the progress, at either end


def _eased(part: float) -> float:
    part = max(0, min(1, part))
    return part * part * (3 - 2 * part)


def as_one_burst(events: list[Event]) -> list[Event]:
    """What would fall pops too, in one wave from the shot."""
    fallen = [bubble for event in events if isinstance(event, Fell) for bubble in event.bubbles]

    def widened(pop: Popped) -> Popped:
        rest = (bubble for bubble in (*pop.falling, *fallen) if bubble.color != BOSS)
        wave = sorted((*pop.matched, *rest), key=lambda b: math.dist(b[:2], pop.matched[0][:2]))
        # A star's glints would run to every bubble, and hide them all.
        loud = tuple(special for special in pop.set_off if special.color in (BOMB, LIGHTNING))
        return replace(pop, matched=tuple(wave), dropped=(), set_off=loud)

    return [widened(e) if isinstance(e, Popped) else e for e in events if not isinstance(e, Fell)]


class CloseUp:
    def __init__(self, art: Art, view: Playfield, scenery: str) -> None:
        self._art, self._scenery = art, scenery
        self._screen, self._view, unit = art.screen, view, view.place.unit
        near = unit if view.calm else unit * CLOSEST
        self._sharp = {color: art.bubble(color, near) for color in view.field.board.colors()}
        self._ring = art.disc(near * RING, (*GOLD, 0), GOLD, near * 0.08)
        self._far_draws = 0  # those of this frame that are not magnified
        self._flash = art.tinted("spark", unit * FLASH / SOFT, WHITE)
        self._rays = art.tinted("emblem/rays", unit * RAYS / SOFT, GOLD)

    def turn_to(self, pop: Popped) -> None:
        self._pop, self._landing = pop, pop.matched[0]
        self._spot = self._view.place.at(*self._landing[:2])

    def burst(self) -> None:
        self._view.effects.firework(*self._landing[:2], self._view.now)

    def _window(self, progress: float) -> Rect:
        """The part of the canvas that fills it, which may reach over its edge."""
        whole = Rect((0, 0), self._screen.size)
        if self._view.calm:
            return whole
        inside = 1 - FADE - abs(progress)
        near = _eased(inside / (0.7 if progress < 0 else 0.48))
        punch = PUNCH * math.sin(math.pi * min(1, max(0, progress) / 0.3))
        zoom, place = CLOSEST**near + punch, self._view.place
        landing = self._spot[0], self._spot[1] - ABOVE * place.unit
        moved = min(1, (1 - 1 / zoom) / (1 - 1 / CLOSEST))
        corner, size = [], []
        for at, middle, side in zip(landing, place.well.center, whole.size, strict=True):
            size.append(round(side / zoom))
            aim = side / 2 + (at + (middle - at) * INWARD - side / 2) * moved
            corner.append(round(aim - size[-1] / 2))
        return Rect(*corner, *size)

    def _pane_through(self, window: Rect) -> Rect:
        pane = frame.pane_of(self._view.place).move(-window.x, -window.y)
        zoom = self._screen.size[0] / window.width
        return Rect([round(length * zoom) for length in pane])

    def draw_behind(self, progress: float) -> None:
        screen, calm = self._screen, self._view.calm
        dark = _eased((1 - abs(progress)) / (2 * FADE if calm else FADE))
        veil = (*DUSK, int(255 * DIM * dark))
        if not calm:
            self._cover_figures(dark)
        pane = veil if calm else (*PANE, int(255 * dark))
        screen.dim(self._pane_through(self._window(progress)), pane, veil)
        self._far_draws = len(screen.frame.draws)
        frame.draw_frame(self._art, self._view.place, self._scenery)  # which stays lit
        if not self._view.calm:
            grown = 0.35 + 0.65 * _eased(progress + 1) + 0.4 * _eased(progress * 3)
            self._rays.draw_scaled(*self._spot, SOFT * grown, dark)

    def _cover_figures(self, opacity: float) -> None:
        scenery = self._art.scenery(self._scenery)
        if opacity < 1:
            scenery.draw_faded(opacity)
        else:
            self._screen.frame.draws.clear()
            scenery.draw()

    def draw_in_front(self, progress: float, blend: float) -> None:
        window, screen = self._window(progress), self._screen
        if progress >= 0 and not self._view.calm:
            self._draw_shock(progress)
        screen.magnify(window, self._far_draws)
        if progress < 0:
            self._draw_sharp(window, progress, blend)

    def _draw_shock(self, progress: float) -> None:
        """A star of light, and a ring of sparks that runs outwards."""
        if (part := progress / 0.7) >= 1:
            return
        (x, y), view = self._spot, self._view
        if (glare := progress / 0.26) < 1:
            self._flash.draw_scaled(x, y, SOFT * (0.8 + 0.7 * glare), 1 - glare * glare)
        radius = view.place.unit * (1 + WIDEST_RING * (1 - (1 - part) ** 2))
        spark = view.kit.sparks[1 + int(part * 4)]
        turns = (index * math.tau / SPARKS + part for index in range(SPARKS))
        spark.draw_each((x + radius * math.cos(t), y + radius * math.sin(t)) for t in turns)

    def _draw_sharp(self, window: Rect, progress: float, blend: float) -> None:
        """The shot and what it will pop, from sprites that are large enough for the close-up."""
        view, zoom = self._view, self._screen.size[0] / window.width
        scale = 1 if view.calm else zoom / CLOSEST

        def draw(sprite: Sprite, x: float, y: float, size: float = 1, opacity: float = 1) -> None:
            x, y = view.place.at(x, y)
            sprite.draw_scaled((x - window.x) * zoom, (y - window.y) * zoom, scale * size, opacity)

        tension = 0 if view.calm else (progress + 1) ** 2
        for index, (x, y, color) in enumerate(self._pop.matched[1:]):
            if color in self._sharp:
                shiver = 0.025 * tension * math.sin(progress * 46 + index * 2)
                draw(self._sharp[color], x + shiver, y, 1 + 0.08 * tension)
        wider = 0 if view.calm else 1.6 * progress * progress
        draw(self._ring, *self._landing[:2], 1 + wider, _eased((progress + 1) * 2))
        flight = view.stations[self._pop.player].launcher.flight
        if flight and flight.color in self._sharp:
            draw(self._sharp[flight.color], *flight.shot.at(flight.distance(blend)))
