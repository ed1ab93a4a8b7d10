"""An act on the screen: the lights go down, the boss performs, and a ribbon carries its words."""

import math

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.shot import Point
from bubble_pop.view.boss import acting, figure
from bubble_pop.view.boss.acting import OFF, Key
from bubble_pop.view.boss.figure import IN_SHADOW, LARGE, LOOKS, MIDDLE
from bubble_pop.view.boss.flourishes import Props
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.geometry import Place, split
from bubble_pop.view.widgets import ribbon

# Lengths are in bubble diameters.
STAGE_Y = 5.2  # its middle
IN_SIGHT = 5  # from there; beyond it, lengths stretch to reach the window's edge
BAND_HEIGHT = 2.8
SMALL = 1.4  # the size under which the life-size poses are the sharper
WIDE = 18  # a window with room for the second of these
ARCHES = ((3.5, 1.1), (7.2, 1.5))  # of friends: half its width, and their size
ARCH_FOOT = 7.2
VEIL = 205  # of 255


def on_stage(spot: Point, width: int) -> Point:
    """Acts are written for the usual field, and spread out over a wider one."""
    return (spot[0] - width / 2) * (WIDTH / width), spot[1] - STAGE_Y


class Show:
    def __init__(self, art: Art, place: Place, who: str, friends: tuple[str, ...]) -> None:
        self._art, self._place, self._look, unit = art, place, LOOKS[who], place.unit
        self._small = figure.poses(art, who, unit)
        self._large = figure.poses(art, who, unit * LARGE)
        self._large[IN_SHADOW] = art.tinted(f"{who}/{figure.AT_EASE}", unit * LARGE, (0, 0, 0))
        self._rays = art.tinted("emblem/rays", unit * LARGE * 1.4, self._look.glow)
        self._props = Props(art, unit)
        self._arch, size = ARCHES[art.screen.size[0] > WIDE * unit]
        self._friends = [
            [art.sprite(f"{friend}/cheer{beat}", unit * size) for beat in (0, 1)]
            for friend in friends
        ]

    def _at(self, x: float, y: float) -> tuple[float, float]:
        place, (width, height) = self._place, self._art.screen.size

        def stretched(length: float, side: int) -> float:
            beyond = max(0, abs(length) - IN_SIGHT) / (OFF - IN_SIGHT)
            return length + math.copysign(beyond * max(0, side / place.unit - 4), length) / 2

        across = stretched(x, width) * (place.width / WIDTH)
        return place.at(place.width / 2 + across, STAGE_Y + stretched(y, height))

    def draw_veil(self, opacity: float) -> None:
        screen, veil = self._art.screen, (*self._look.sky, round(VEIL * opacity))
        screen.dim(Rect((0, 0), screen.size), veil, veil)
        self._rays.draw_faded(*self._at(0, 0), opacity)

    def draw_act(self, keys: list[Key], tick: float) -> None:
        self._draw_flourishes(keys, tick, behind=True)
        self._draw_figure(acting.between(keys, tick))
        self._draw_flourishes(keys, tick, behind=False)

    def _draw_figure(self, key: Key) -> None:
        small = key.size < SMALL and key.pose in self._small
        sprite, size = (self._small[key.pose], 1) if small else (self._large[key.pose], LARGE)
        scale, middle = key.size / size, (0, -MIDDLE * size * self._place.unit)
        stretch = scale * key.squash, scale / key.squash
        sprite.draw_posed(*self._at(key.x, key.y), middle, stretch, key.turn, key.opacity)

    def _draw_flourishes(self, keys: list[Key], tick: float, behind: bool) -> None:
        for key in keys:
            flourish = key.flourish
            if flourish and flourish.behind == behind and 0 <= tick - key.tick < flourish.ticks:
                flourish.draw(
                    self._props, *self._at(key.x, key.y), (tick - key.tick) / flourish.ticks
                )

    def draw_friends(self, age: float) -> None:
        """They spring up one by one, in an arch, and jump for joy."""
        for at, poses in enumerate(self._friends):
            if (since := age - 8 * at) > 0:
                angle = math.pi * (at / (len(self._friends) - 1) * 1.3 - 0.15)
                hop = 0.35 * abs(math.sin(since * math.pi / 24))
                across, up = self._arch * math.cos(angle), 4.1 * math.sin(angle) + hop
                x, y = self._place.at(self._place.width / 2 - across, ARCH_FOOT - up)
                poses[int(since / 12) % 2].draw_scaled(x, y, min(1, since / 8))

    def draw_words(self, top: float, title: str, line: str, edge: float) -> None:
        """`edge` is how many ticks the ribbon is from its start or its end."""
        art, width = self._art, self._art.screen.size[0]
        band = self._place.box(0, top, 1, BAND_HEIGHT).move_to(x=0, width=width)
        ribbon.draw_ribbon(art, band, "", "", edge, True)
        if edge >= ribbon.OPENING / 2:
            room = band.inflate(-0.2 * band.height, -0.16 * band.height)
            above, under = split(room, [1, 1.2], down=True) if line else (room, room)
            art.pen.write(title, above, band.height * (0.34 if line else 0.45), GOLD)
            if line:
                art.pen.paragraph(line, under, band.height * 0.2, outlined=True)
