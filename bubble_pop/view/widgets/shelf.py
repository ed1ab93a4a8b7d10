"""The cards of My levels, and the coloured buttons that go with a level."""

from collections.abc import Callable

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.board import Board
from bubble_pop.rules.grid import DANGER_ROW, ROW_HEIGHT, WIDTH
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.tile import Emblem, Tile, draw_emblem, draw_rays

GOAL_HUES = {"clear": "blue", "rescue": "green", "puzzle": "violet", "tower": "pink", "boss": "red"}
HEART = (".11.11.", "151151", ".15551.", ".1551", "..151", "..11", "...1")
PAINTING: Emblem = (
    *(
        (f"bubble/{color}", 0.42, (col - 3 + row % 2 / 2) * 0.42 + 0.55, (row - 3) * 0.365)
        for row, colors in enumerate(HEART)
        for col, color in enumerate(colors)
        if color != "."
    ),
    ("face/lottie", 1.6, -1.25, 0.5),
    ("emblem/pencil", 1.2, 1.5, 0.7),
)
PAINTING_TOGETHER: Emblem = (
    *((name, size, x - 0.55, y - 0.25) for name, size, x, y in PAINTING[:-2]),
    ("face/lottie", 1.4, -1.45, 0.65),
    ("face/skip", 1.4, 1.45, 0.65),
)


def least(wide: bool) -> tuple[float, float]:
    """A card's size, in rows."""
    return 3.3, 3.5 if wide else 2.9


def draw_field(art: Art, board: Board, boss: str, box: Rect) -> None:
    """It fills the box, unless the level is too tall for that, or is a wide one."""
    rows = int((box.height / max(1, box.width // board.grid.width) - 1.75) / ROW_HEIGHT) + 1
    if board.grid.width > WIDTH:
        rows = min(rows, DANGER_ROW)
    pictures.draw_board(art, board, box, max(rows, board.depth()), boss)


class HueButton(Tile):
    """A word on a coloured card, for a screen's main actions."""

    def __init__(self, label: str, action: Callable[[], object], hue: str, share: float = 1):
        super().__init__(label, action, share=share)
        self.hue = hue

    def draw_face(self, art: Art, color: Color) -> None:
        art.pen.write(self.label, self.face, self.text_size, color, outlined=color == WHITE)


class NewLevel(Tile):
    hue = "green"
    painting = PAINTING

    def __init__(self, action: Callable[[], object], blurb: str, label: str = "") -> None:
        super().__init__(label or _("New level"), action)
        self._blurb = blurb

    def draw_face(self, art: Art, color: Color) -> None:
        face, unit = self.face.inflate(-self.unit * 0.2, -self.unit * 0.1), self.unit
        upright = face.width < face.height * (1.3 if self._blurb else 2)
        picture, words = split(face, [2.2, 1] if upright else [1, 1.1], unit * 0.2, down=upright)
        draw_rays(art, picture.center, min(picture.size) * 0.7, self.face)
        draw_emblem(art, self.painting, picture.inflate(-unit * 0.1, -unit * 0.1))
        if self._blurb:
            words = words.inflate(0, min(0, unit * 3.2 - words.height))
            words, blurb = split(words, [1, 1.3], down=True)
            art.pen.paragraph(self._blurb, blurb, unit * 0.38, color)
        art.pen.paragraph(self.label, words, unit * (0.85 if self._blurb else 0.62), color)


class NewCoopLevel(NewLevel):
    hue = "violet"
    painting = PAINTING_TOGETHER

    def __init__(self, action: Callable[[], object], blurb: str) -> None:
        super().__init__(action, blurb, _("New co-op level"))


class LevelCard(Tile):
    """A level's field in small, over its name and a note. With no board it could not be read."""

    pose = "worry0"  # of the mascot, who stands in for a missing field

    def __init__(
        self,
        label: str,
        note: str,
        action: Callable[[], object],
        hue: str,
        board: Board | None = None,
        boss: str = "",
    ) -> None:
        super().__init__(label, action)
        self.note, self.hue, self._board, self._boss = note, hue, board, boss

    def draw_face(self, art: Art, color: Color) -> None:
        face, unit = self.face, max(self.unit, min(self.box.size) / 3.6)
        shares = [face.height - unit * 0.86, unit * 0.48, unit * 0.38]
        picture, name, note = split(face, shares, down=True)
        picture = picture.inflate(-unit * 0.08, -unit * 0.08)
        if self._board is None:
            pictures.draw_mascot(art, self.pose, picture)
        else:
            draw_field(art, self._board, self._boss, picture)
        art.pen.write(self.label, name, unit * 0.35, color)
        art.pen.write(self.note, note, unit * 0.29, color)
