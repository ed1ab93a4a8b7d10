"""A charm or a special on a shelf."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import joined
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.expedition.card import Face, draw_face
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.characters import draw_vacancy


class Exhibit(Widget):
    """Pressing it only gives it the focus, and with that the large card."""

    def __init__(
        self, face: Face, locked: bool = False, count: int = 0, starred: bool = False
    ) -> None:
        super().__init__(face.name)
        self.shown, self._locked, self._count, self._starred = face, locked, count, starred

    def place(self, art: Art, box: Rect) -> None:
        self.box = box

    def describe_value(self, written: list[str]) -> str:
        return joined(self.shown.line, *(chip.said or chip.words for chip in self.shown.chips))

    def draw(self, art: Art, lit: bool) -> None:
        size, (x, y), sprite = min(self.box.size), self.box.center, self.shown.emblem[0][0]
        if lit:
            art.draw_rounded(self.box, GOLD, size * 0.2)
            art.draw_tile(self.box.inflate(-size * 0.1, -size * 0.1), self.shown.hue, size * 0.45)
        if self._locked:
            art.greyed(sprite, size * 0.8).draw_faded(x, y, 0.4)
            art.sprite("prize/lock", size * 0.36).draw(x + size * 0.26, y + size * 0.26)
        else:
            art.sprite(sprite, size * 0.8).draw(x, y)
        if self._starred:
            art.sprite("prize/star", size * 0.3).draw(x + size * 0.32, y - size * 0.32)
        if self._count:
            corner = Rect(x, y + size * 0.1, size * 0.5, size * 0.36)
            art.pen.write(f"×{self._count}", corner, size * 0.3, WHITE, outlined=True, exact=True)

    def draw_card(self, art: Art, box: Rect, row: int) -> None:
        if self._locked:
            draw_vacancy(art, box, row)
        else:
            art.draw_tile(box, self.shown.hue, row)
        color = art.theme.ink if self._locked else art.theme.on_tile(self.shown.hue)
        draw_face(art, self.shown, box.inflate(-row * 0.45, -row * 0.5), row, color, self._locked)
