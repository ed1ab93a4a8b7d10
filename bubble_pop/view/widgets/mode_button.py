"""A large button with an emblem, a name and a line about it."""

from collections.abc import Callable, Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button

# Sprites, each with its size and its place from the middle, in a box about 3 by 2.
Emblem = Sequence[tuple[str, float, float, float]]


class Poster(Button):
    def __init__(self, name: str, blurb: str, emblem: Emblem, action: Callable[[], None]) -> None:
        super().__init__(name, action)
        self._blurb, self._emblem = blurb, emblem

    def place(self, art: Art, box: Rect) -> None:
        self.box = box

    def draw(self, art: Art, lit: bool) -> None:
        box, theme = self.box, art.theme
        pad = min(box.size) * 0.06
        art.draw_rounded(box, theme.accent if lit else (*theme.accent, 30), pad * 2)
        top, name, blurb = split(box.inflate(-pad * 1.4, -pad * 1.4), [3.6, 1.1, 1.5], down=True)
        pictures.draw_pane(art, top, pad * 1.4)
        unit = min(top.width / 3.4, top.height / 2.3)
        for sprite, size, x, y in self._emblem:
            art.sprite(sprite, unit * size).draw(top.centerx + x * unit, top.centery + y * unit)
        art.pen.write(self.label, name, name.height * 0.72, WHITE if lit else None)
        art.pen.paragraph(self._blurb, blurb, blurb.height * 0.34, WHITE if lit else theme.soft_ink)
