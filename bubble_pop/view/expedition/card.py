"""A thing to choose, as a card: its picture, its name, a line about it, and what it costs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.text import LINE
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.characters import draw_vacancy
from bubble_pop.view.widgets.tile import Emblem, Tile, draw_emblem, draw_rays

LYING, PLAIN_LYING, STANDING = 2.3, 1.75, 0.95  # width against height; a plain card has no chips
CHIP, ROOMY = 0.46, 3.5  # rows; a card that is so high stands, however wide


class Chip(NamedTuple):
    """A figure in a pill."""

    sprite: str
    words: str
    said: str = ""  # where the words mean nothing without the picture
    urgent: bool = False


class Face(NamedTuple):
    name: str
    line: str
    hue: str
    emblem: Emblem
    chips: Sequence[Chip] = ()


def alone(sprite: str) -> Emblem:
    return ((sprite, 1, 0, 0),)


def write_evenly(art: Art, words: str, box: Rect, size: float, color: Color | None = None) -> None:
    """A paragraph that leaves no word alone on its last line."""
    pen, large = art.pen, size * art.pen.scale
    lines = pen.balanced(words, box.width, large)
    if len(lines) * large * LINE <= box.height:
        box = at_most(box, max(pen.width(line, large) for line in lines) + 2, box.height)
    pen.paragraph(words, box, size, color)


def draw_chips(art: Art, chips: Sequence[Chip], box: Rect) -> None:
    """Side by side in the middle of the box, and smaller if that is what it takes."""

    def widths(tall: float) -> list[float]:
        ends = (tall * (1.45 if chip.sprite else 0.8) for chip in chips)
        words = (art.pen.width(chip.words, tall * 0.7) + 2 for chip in chips)
        return [end + word for end, word in zip(ends, words, strict=True)]

    tall = box.height
    while tall > 6 and sum(widths(tall)) + 0.2 * tall * (len(chips) - 1) > box.width:
        tall -= 1
    wide = sum(widths(tall)) + 0.2 * tall * (len(chips) - 1)
    line = box.inflate(wide - box.width, tall - box.height)
    for chip, pill in zip(chips, split(line, widths(tall), 0.2 * tall), strict=True):
        art.draw_rounded(pill, art.theme.danger if chip.urgent else art.theme.ink, tall / 2)
        if chip.sprite:
            art.sprite(chip.sprite, tall * 1.05).draw(pill.x + tall * 0.5, pill.centery)
        left = round(tall * (1.0 if chip.sprite else 0.2))
        words = Rect(pill.x + left, pill.y, pill.width - left - tall * 0.2, tall)
        art.pen.write(chip.words, words, tall * 0.7, WHITE, exact=True)
        art.pen.read_together(chip.words, saying=chip.said)


class Parts(NamedTuple):
    picture: Rect
    name: Rect
    line: Rect
    chips: Rect
    unit: float


def _parts(box: Rect, row: int, chips: int) -> Parts:
    chip = CHIP * bool(chips)
    if box.width > (LYING if chips else PLAIN_LYING) * box.height:
        side = min(box.height, box.width * 0.3)
        picture, words = split(box, [side, box.width - side], row * 0.1)
        unit = min(row * 1.15, words.height / (1.3 + chip))
        words = words.inflate(0, min(0, (1.6 + chip) * unit - words.height))
        name, line, pills = split(words, [0.55, words.height / unit - 0.55 - chip, chip], down=True)
    elif box.width > STANDING * box.height and box.height < ROOMY * row:
        unit = min(row * 1.1, box.height / 2.2)
        top, line = split(box, [1.15, 1], down=True)
        side = min(top.height, box.width * 0.36)
        picture, words = split(top, [side, box.width - side], row * 0.06)
        words = words.inflate(0, min(0, (0.65 + chip) * unit - words.height))
        name, pills = split(words, [0.65, chip], down=True)
    else:
        unit = min(row * 1.25, box.height / (2.5 + 2 * chip), box.width / 2.1)
        foot = [0.62, min(1.7, box.height / unit * 0.33), chip]
        picture, name, line, pills = split(box, [box.height / unit - sum(foot), *foot], down=True)
    return Parts(picture, name, line, pills, unit)


def draw_face(art: Art, face: Face, box: Rect, row: int, color: Color, dull: bool = False) -> None:
    picture, name, line, chips, unit = _parts(box, row, len(face.chips))
    size = min(picture.size)
    if dull:
        art.greyed(face.emblem[0][0], size * 0.86).draw_faded(*picture.center, 0.6)
    else:
        reach = 0.75 if name.top >= picture.bottom else 0.85  # or they pale the name's ground
        draw_rays(art, picture.center, size * reach, box)
        draw_emblem(art, face.emblem, picture.inflate(-size * 0.1, -size * 0.1))
    if art.pen.fits(face.name, name.width, unit * 0.46):
        art.pen.write(face.name, name, unit * 0.46, color)
    else:
        art.pen.paragraph(face.name, name, unit * 0.3, color)
    if face.line:
        write_evenly(art, face.line, line, unit * 0.31, color)
    if face.chips:
        draw_chips(art, face.chips, chips)


class Card(Tile):
    """One that cannot be chosen is frosted glass, and can still be read."""

    dull = False  # whether its picture is grey

    def __init__(self, face: Face, action: Callable[[], object], possible: bool = True) -> None:
        super().__init__(face.name, action, enabled=lambda: possible)
        self.shown, self.hue = face, face.hue

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        self._paint = art.screen.remembering(self._draw_afresh)  # its words are slow to wrap

    @property
    def picture(self) -> Rect:
        return _parts(self.face, self.unit, len(self.shown.chips)).picture

    def draw(self, art: Art, lit: bool) -> None:
        (self._draw_afresh if art.screen.frame.rehearsing else self._paint)(art, lit)

    def _draw_afresh(self, art: Art, lit: bool) -> None:
        if self.enabled:
            super().draw(art, lit)
        else:
            draw_vacancy(art, self.box, self.unit)
            self.draw_face(art, art.theme.ink)

    def draw_face(self, art: Art, color: Color) -> None:
        draw_face(art, self.shown, self.face, self.unit, color, self.dull)


def at_most(box: Rect, width: float, height: float) -> Rect:
    return box.inflate(min(0, width - box.width), min(0, height - box.height))
