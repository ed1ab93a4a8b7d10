"""The tiles of Records, and a mode's bests as a table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.rules.match import ASSISTED
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.poster import Look
from bubble_pop.view.widgets.tile import Emblem, Tile, draw_emblem, draw_rays

# In row heights.
GAP, PAD, WORDS = 0.12, 0.25, 0.45
LARGEST = (4.5, 2.2)  # a cell
GHOST = 0.2  # the opacity of a cup that is not won yet


class Header(NamedTuple):
    name: str
    emblem: Emblem = ()


class Table(NamedTuple):
    caption: str
    columns: Sequence[Header]
    lines: Sequence[Header]
    keys: Sequence[Sequence[str]]  # line by line

    def assisted(self) -> "Table":
        keys = [[key + ASSISTED for key in line] for line in self.keys]
        return self._replace(caption=joined(self.caption, _("Assisted")), keys=keys)

    def turned(self) -> "Table":
        return Table(self.caption, self.lines, self.columns, list(zip(*self.keys, strict=True)))


class SectionTile(Tile):
    brief = ""  # in place of a figure that is too long

    def __init__(self, label: str, figure: str, look: Look, action: Callable[[], object]) -> None:
        super().__init__(label, action)
        self.figure, self.hue, self._emblem = figure, look.hue, look.emblem

    def draw_face(self, art: Art, color: Color) -> None:
        face, unit = self.face, self.unit
        tall = min(unit * 1.15, face.height * 0.5)
        picture, name, figure = split(face, [face.height / tall - 1, 0.57, 0.43], down=True)
        draw_rays(art, picture.center, picture.height * 0.75, face)
        self.draw_picture(art, picture.inflate(-picture.width * 0.3, -picture.height * 0.1))
        art.pen.write(self.label, name, min(name.height * 0.8, face.width / 7), color)
        size = min(figure.height * 0.76, face.width / 9)
        fits = not self.brief or art.pen.fits(self.figure, figure.width, size)
        art.pen.write(self.figure if fits else self.brief, figure, size, color)

    def draw_picture(self, art: Art, box: Rect) -> None:
        draw_emblem(art, self._emblem, box)


class ReplaysTile(SectionTile):
    """Its emblem is on a little screen, under a play button."""

    def draw_picture(self, art: Art, box: Rect) -> None:
        tall = min(box.height, box.width / 1.35)
        screen = Rect(0, 0, 1.5 * tall, tall).move_to(center=box.center)
        art.draw_rounded(screen, WHITE, tall * 0.18)
        art.draw_rounded(screen.inflate(-tall * 0.1, -tall * 0.1), art.theme.ink, tall * 0.14)
        draw_emblem(art, self._emblem, screen.inflate(-tall * 0.22, -tall * 0.22))
        art.disc(tall * 0.52, WHITE, art.theme.ink, tall * 0.03).draw(*box.center)
        art.icon("right", tall * 0.26, art.theme.ink).draw(box.centerx + tall * 0.02, box.centery)


class Score(Tile):
    """A best in a table. Its label is what the headers say of it."""

    def __init__(self, label: str, figure: str, hue: str, action: Callable[[], object]) -> None:
        super().__init__(label, action)
        self.figure, self.hue = figure, hue

    def draw_face(self, art: Art, color: Color) -> None:
        face, unit = self.face, self.unit
        draw_rays(art, face.center, max(face.size) * 0.6, face)
        if face.width > face.height * 1.9:
            cup, face = split(face, [face.height, face.width - face.height])
        else:
            cup, face = split(face, [1.25, 1], down=True)
        art.sprite("emblem/trophy", min(cup.size)).draw(*cup.center)
        size = min(unit * 0.62, face.height * 0.9, face.width * 0.3)
        art.pen.write(self.figure, face, size, color, outlined=color == WHITE)


class TablePicture:
    """The headers and the empty cells. Whoever has a best puts a `Score` in its box."""

    def __init__(self, table: Table, room: Rect, row: int) -> None:
        long_way = room.width > room.height * 1.4 and len(table.lines) > len(table.columns)
        self.table = table = table.turned() if long_way else table
        self._row, across, down = row, len(table.columns), len(table.lines)
        named = any(header.name for header in table.columns)
        pictured = max(1.4, min(3, room.height / row / (down + 1.6)))
        top = pictured if table.columns[0].emblem else (WORDS + GAP) * named
        caption = WORDS * bool(table.caption)
        side = 3 if across == 1 else 2 if room.width > 10 * row else 1.7 if across < 4 else 1.4
        side *= any(header.name for header in table.lines)
        wide = side + across * (LARGEST[0] + GAP) + 2 * PAD
        tall = caption + top + down * (LARGEST[1] + GAP) + 2 * PAD
        self._panel = Rect(0, 0, min(room.width, wide * row), min(room.height, tall * row))
        self._panel.center = room.center
        # A low window has no room for a margin.
        pad = max(0.1, min(PAD, (self._panel.height / row - caption - top - down * (1 + GAP)) / 2))
        inside = self._panel.inflate(-2 * PAD * row, -2 * pad * row)
        shares = [caption, top, inside.height / row - caption - top]
        self._caption, head, body = split(inside, shares, down=True)
        shares = [side, inside.width / row - side]
        left, body = split(body, shares, GAP * row)
        head = Rect(body.x, head.y, body.width, head.height - GAP * row)  # clear of a focus ring
        self._columns = split(head, [1] * across, GAP * row)
        self._lines = split(left, [1] * down, GAP * row, down=True)
        self.cells = [
            split(line, [1] * across, GAP * row)
            for line in split(body, [1] * down, GAP * row, down=True)
        ]

    def name(self, line: int, column: int) -> str:
        return joined(self.table.columns[column].name, self.table.lines[line].name)

    def draw(self, art: Art, held: Callable[[str], bool]) -> None:
        table, row = self.table, self._row
        art.draw_panel(self._panel, row * 0.6)
        if table.caption:
            art.pen.write(table.caption, self._caption, row * 0.38, art.theme.accent)
        headers = [*table.columns, *table.lines]
        for header, box in zip(headers, [*self._columns, *self._lines], strict=True):
            self._draw_header(art, header, box)
        for keys, boxes in zip(table.keys, self.cells, strict=True):
            for key, box in zip(keys, boxes, strict=True):
                if not held(key):
                    self._draw_empty(art, box)
        if not any(held(key) for keys in table.keys for key in keys):
            art.pen.read_together(saying=_("No best yet"))

    def _draw_empty(self, art: Art, box: Rect) -> None:
        """The ghost of the cup that is to be won."""
        pictures.draw_inset(art, box)
        art.sprite("emblem/trophy", min(box.size) * 0.62).draw_faded(*box.center, GHOST)

    def _draw_header(self, art: Art, header: Header, box: Rect) -> None:
        row = self._row
        size = row * 0.36
        if header.emblem:
            box = box.inflate(
                0, min(0, box.width + row * 0.2 - box.height, -0.15 * (box.height - row))
            )
            words = min(row * 0.5, box.height * 0.32)
            picture, box = split(box, [box.height - words, words], down=True)
            draw_emblem(art, header.emblem, picture.inflate(-picture.width * 0.15, -row * 0.08))
            size = words * 0.8
        if header.name and (not header.emblem or art.pen.fits(header.name, box.width, size)):
            art.pen.write(header.name, box, size)
