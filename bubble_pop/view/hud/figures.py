"""The pieces that a HUD is made of."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.plaque import inside

COUNT_UP = 4  # in every second tick the score closes this part of what is left
BADGE_SIZES = (0.74, 0.8, 0.86, 0.92, 0.98, 1.06)  # of its box
BADGE_POP = (1, 2, 2, 2, 1, 1, 1)  # sizes larger, in the ticks after the combo has grown
TAIL, TAIL_TOP = 1.9, 9.9  # diameters: a balloon's tail, and where it would best begin


def counted_up(shown: int, score: int, tick: int) -> int:
    return shown if tick % 2 else shown - (shown - score) // COUNT_UP


def _badge_size(combo: int, age: int) -> int:
    pop = BADGE_POP[age] if age < len(BADGE_POP) else 0
    return min(len(BADGE_SIZES) - 1, min(combo - 2, len(BADGE_SIZES) - 2) + pop)


class Badge:
    """The combo, from 2: it pops in, and grows."""

    def __init__(self, art: Art, box: Rect) -> None:
        self._art, self._box = art, box
        self._sprites = [art.sprite("badge", box.height * size / 2) for size in BADGE_SIZES]
        self.draw = art.screen.remembering(self._draw)

    def _draw(self, combo: int, age: int) -> None:
        if combo and age >= len(BADGE_POP):  # so that it is not made in the frame of a landing
            self._words(combo + 1, _badge_size(combo + 1, 0))
        if combo > 1:
            size = _badge_size(combo, age)
            self._sprites[size].draw(*self._box.center)
            self._words(combo, size).draw(*self._box.center)
            self._art.pen.read_together(f"×{combo}", saying=_("Combo ×{count}", count=combo))

    def _words(self, combo: int, size: int) -> Sprite:
        width, height = self._box.size
        tall = height * BADGE_SIZES[size] * 0.42
        return self._art.pen.sprite(f"×{combo}", width, tall, outlined=True, height=height)


class Speech:
    """A line of help: the mascot's speech bubble or a plaque in landscape; a pill in portrait."""

    def __init__(self, art: Art, layout: Layout) -> None:
        self._art, self._box = art, layout.caption
        self._unit = max(place.unit for place in layout.places)
        self.draw = art.screen.remembering(self._draw)
        box, unit, ink = self._box, self._unit, art.theme.ink
        self._layers: list[tuple[Sprite, tuple[float, float]]] = []
        if not layout.wide:
            pictures.pill_end(art, box)  # made now, and not during play
            return
        rim = max(1, round(unit * 0.06))
        # The tail slants down over the wall, to the mascot's head.
        own = max(layout.places, key=lambda place: place.unit)
        root = max(box.top + unit * 0.5, min(own.at(0, TAIL_TOP)[1], box.bottom - unit * 1.4))
        size = unit * TAIL
        x, y = box.left + unit * 0.3 - size / 2, root + size / 2
        edge, shifts = art.icon("tail", size, ink), ((-rim, -rim / 2), (rim / 2, rim), (-rim, rim))
        self._layers = [
            *((edge, (x + across, y + down)) for across, down in shifts),
            (art.rounded(box.size, ink, unit * 0.5), box.center),
            (
                art.rounded(box.inflate(-2 * rim, -2 * rim).size, WHITE, unit * 0.5 - rim),
                box.center,
            ),
            (art.icon("tail", size, WHITE), (x, y)),
        ]

    def _draw(self, spoken: bool, *phrases: str) -> None:
        if not self._layers:
            pictures.draw_pill(self._art, joined(*phrases), self._box)
            return
        if not spoken:
            self._draw_plaque("\n".join(phrases))
            return
        for sprite, at in self._layers:
            sprite.draw(*at)
        unit, text = self._unit, "\n".join(phrases)
        self._art.pen.paragraph(text, self._box.inflate(-unit * 0.5, -unit * 0.4), unit * 0.5)

    def _draw_plaque(self, text: str) -> None:
        box, unit = self._box, self._unit
        left = box.left - unit * 0.3  # where the tail would be
        plaque = Rect(left, box.top, box.right - left, min(box.height, unit * 1.9))
        self._art.draw_plaque(plaque, unit)
        self._art.pen.paragraph(text, inside(plaque), unit * 0.46, WHITE)
