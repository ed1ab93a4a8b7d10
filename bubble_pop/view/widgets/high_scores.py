"""A top ten, and the three letters that go into one."""

from collections.abc import Callable, Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, number
from bubble_pop.storage.cabinet import PLACES
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Widget

MEDALS = 3


def draw_table(
    art: Art, box: Rect, title: str, rows: Sequence[tuple[str, int]], mine: int | None
) -> None:
    head, *lines = split(box, [1] * (PLACES + 1), down=True)
    size = head.height * 0.62
    art.pen.write(title, head, size * 0.85, art.theme.soft_ink)
    for place, line in enumerate(lines):
        initials, score = rows[place] if place < len(rows) else ("- - -", 0)
        color = WHITE if place == mine else art.theme.ink if score else art.theme.soft_ink
        if place == mine:
            art.draw_rounded(line, art.theme.accent, line.height * 0.3)
        elif place % 2 == 0:
            pictures.draw_inset(art, line)
        medal, rank, name, points = split(line.inflate(-size, 0), [0.8, 0.9, 2.6, 3])
        if place < MEDALS:
            art.bubble(place + 1, line.height * 0.72).draw(*medal.center)
        art.pen.write(str(place + 1), rank, size, color, 1)
        art.pen.write(initials, name, size, color)
        figure = number(score) if score else ""
        art.pen.write(figure, points, size, color, 1)
        said = joined(_("No. {place}", place=place + 1), initials if score else _("Empty"), figure)
        art.pen.read_together(str(place + 1), initials, figure, saying=said)


def initials_boxes(box: Rect) -> list[Rect]:
    middle = box.inflate(min(0, box.height * 1.6 - box.width), -box.height * 0.46)
    return split(middle, [1, 1, 1], box.height * 0.06)


def draw_arrows(art: Art, box: Rect, tile: Rect) -> None:
    for icon, way in (("up", -1), ("down", 1)):
        arrow = art.icon(icon, box.height * 0.16, art.theme.accent)
        arrow.draw(tile.centerx, tile.centery + way * box.height * 0.39)


class Initial(Widget):
    role = "choice"

    def __init__(self, at: int, letters: Callable[[], str]) -> None:
        super().__init__(_("Letter {number}", number=at + 1))
        self._at, self._letters = at, letters

    def place(self, art: Art, box: Rect) -> None:
        self.box = box

    def draw(self, art: Art, lit: bool) -> None:
        tile = self.box
        if lit:
            art.draw_rounded(tile, art.theme.accent, tile.height * 0.2)
        else:
            pictures.draw_inset(art, tile)
        art.pen.write(self._letters()[self._at], tile, tile.height * 0.7, WHITE if lit else None)
