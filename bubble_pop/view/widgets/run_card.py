"""A run or a best as a card: its picture, its name, how it ended and its score."""

from collections.abc import Callable

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.poster import Look
from bubble_pop.view.widgets.tile import Tile, draw_emblem, draw_rays

LEAST = (6.6, 1.38)  # a card's size, in rows
Mark = tuple[str, Color]  # an icon, and its disc's colour


class RunCard(Tile):
    def __init__(
        self,
        label: str,
        detail: str,
        figure: str,
        action: Callable[[], object],
        look: Look,
        mark: Mark | None = None,
    ) -> None:
        super().__init__(label, action)
        self.detail, self.figure = detail, figure
        self.hue, self._emblem, self._mark = look.hue, look.emblem, mark

    @property
    def _scale(self) -> float:
        """What is on a large card grows with it."""
        return max(self.unit, min(self.box.width / 7.4, self.box.height / 1.45))

    def draw_face(self, art: Art, color: Color) -> None:
        face, unit = self.face, self._scale
        picture = face.move_to(width=unit * 1.15)
        left = picture.right + unit * 0.1
        plate = Rect(left, face.y, face.right - left, face.height).inflate(0, unit * 0.06)
        art.draw_rounded(plate, (*WHITE, 232), unit * 0.22)
        draw_emblem(art, self._emblem, picture.inflate(-unit * 0.06, -unit * 0.06))
        if self._mark:
            icon, fill = self._mark
            at = picture.right - unit * 0.08, picture.bottom - unit * 0.22
            art.disc(unit * 0.54, fill, WHITE, unit * 0.05).draw(*at)
            art.icon(icon, unit * 0.26, WHITE).draw(*at)
        words, color = plate.inflate(-unit * 0.4, -unit * 0.08), art.theme.ink
        upper, lower = split(words, [1, 1.3], down=True)
        upper = upper if self.detail else words
        if self.figure:
            figure = upper.move_to(width=unit * 1.5, right=upper.right)
            upper = upper.move_to(width=upper.width - unit * 1.55)
            art.pen.write(self.figure, figure, unit * 0.38, art.theme.accent, 1)
        art.pen.write(self.label, upper, unit * 0.36, color, -1)
        if self.detail:
            self._draw_detail(art, lower)

    def _draw_detail(self, art: Art, lower: Rect) -> None:
        """In two lines if it needs them."""
        size = min(self._scale * 0.28 * art.pen.scale, lower.height * 0.8)
        if art.pen.width(self.detail, size) > lower.width:
            size = min(size, lower.height * 0.42, self._scale * 0.25)
        first, *rest = art.pen.wrap(self.detail, lower.width, size)
        if len(rest) > 1:  # two lines will shrink, and least if they are even
            first = art.pen.balanced(self.detail, art.pen.width(self.detail, size) - 1, size)[0]
        lines = list(filter(None, [first, self.detail.removeprefix(first).lstrip(" ·")]))
        if not all(art.pen.fits(line, lower.width, size) for line in lines):
            size *= 0.88  # which lets them shrink further
        for line, box in zip(lines, split(lower, [1] * len(lines), down=True), strict=True):
            art.pen.write(line, box, size, art.theme.soft_ink, -1, exact=True)
        art.pen.read_together(*lines, saying=self.detail)


def draw_vacancy(art: Art, box: Rect, row: int) -> None:
    """The ghost of a card that is still to be won."""
    art.draw_rounded(box, (*WHITE, 110), row * 0.3)
    art.sprite("emblem/trophy", min(box.size) * 0.5).draw_faded(*box.center, 0.22)


def draw_nothing_yet(art: Art, words: str, room: Rect, row: int) -> None:
    """The mascot, in place of an empty list."""
    box = Rect(0, 0, min(room.width, 8 * row), min(room.height, 7 * row))
    box.center = room.center
    art.draw_tile(box, "violet", row)
    inside = box.inflate(-row * 0.6, -row * 0.6)
    top, bottom = split(inside, [2, 1], row * 0.1, down=True)
    draw_rays(art, top.center, top.height * 0.6, inside)
    pictures.draw_mascot(art, "cheer0", top.inflate(0, -row * 0.4))
    art.pen.paragraph(words, bottom, row * 0.4, art.theme.on_tile("violet"))
