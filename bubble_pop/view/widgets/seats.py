"""The seats of a match, each a tile in its team's colour with its character on it."""

from collections.abc import Callable

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import FADED
from bubble_pop.view.widgets.characters import draw_figure, draw_vacancy
from bubble_pop.view.widgets.tile import Tile

SMALLEST_FIGURE = 1.6  # in rows: below this a face shows better
SMALLEST_TEXT = 9


def seat_boxes(box: Rect, count: int, across: int, gap: float) -> list[Rect]:
    """In the middle of the box, and neither very tall nor very wide."""
    down = count // across
    box = box.inflate(0, min(0, box.width / across * 1.9 * down - box.height))
    box = box.inflate(min(0, box.height / down * 2 * across - box.width), 0)
    lines = split(box, [1] * down, gap, down=True)
    return [part for line in lines for part in split(line, [1] * across, gap)]


class SeatTile(Tile):
    """With no character it is empty."""

    character = ""

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        face = self.face
        line = min(self.unit * 0.75, face.height * 0.16, face.width * 0.17)
        line = min(max(line, self.unit * 0.42), face.height * 0.3)
        self.top, self.name_box, self.line_box = split(
            face, [face.height - 1.8 * line, line, line * 0.8], down=True
        )

    def draw(self, art: Art, lit: bool) -> None:
        if self.character:
            super().draw(art, lit)
            return
        if lit:
            self.draw_ring(art)
        draw_vacancy(art, self.box, self.unit)
        self.draw_face(art, art.theme.soft_ink)

    def draw_character(self, art: Art, pose: str = "look3") -> None:
        top, size = self.top, min(self.top.size)
        if not self.character:
            art.disc(size * 0.6, (*WHITE, 160), art.theme.soft_ink, size * 0.025).draw(*top.center)
        elif size < SMALLEST_FIGURE * self.unit:
            art.sprite(f"face/{self.character}", size * 0.95).draw(*top.center)
        else:
            draw_figure(art, self.character, pose, top)

    def draw_words(self, art: Art, name: str, line: str, color: Color) -> None:
        for words, box, share in ((name, self.name_box, 0.85), (line, self.line_box, 0.78)):
            room, size = box.inflate(self.unit * 0.14, 0), box.height * share
            while size > SMALLEST_TEXT and not art.pen.fits(words, room.width, size):
                size -= 1
            art.pen.write(words, room, size, color)

    def draw_letter(self, art: Art, letter: str, corner: Rect) -> None:
        art.disc(corner.width, art.theme.ink, WHITE, corner.width * 0.07).draw(*corner.center)
        art.pen.write(letter, corner, corner.height * 0.62, WHITE, exact=True)

    @property
    def corner(self) -> Rect:
        side = min(self.unit * 0.8, max(self.unit * 0.52, min(self.top.size) * 0.24))
        return Rect(self.top.x, self.top.y, side, side)


class Seat(SeatTile):
    """Of a match on one machine."""

    def __init__(self, duel: VersusSetup, at: int, pick: Callable[[], None]) -> None:
        filled = at < duel.players
        super().__init__(names.seat(duel, at) if filled else _("Empty seat"), pick)
        self._letter = names.team(duel, at) if filled else ""
        self._number, self._is_person = str(at + 1), at < duel.people
        if filled:
            self.character, self.hue = duel.character(at), duel.team(at)

    def describe_value(self, written: list[str]) -> str:
        team = self._letter and _("Team {letter}", letter=self._letter)
        said = [words for words in written if words not in (self._number, self._letter)]
        return joined(_("Seat {number}", number=self._number), *said, team)

    def draw_face(self, art: Art, color: Color) -> None:
        self.draw_character(art, "cheer0" if self._is_person else "look3")
        if not self.character:
            size = min(self.top.size) * 0.3
            art.icon("plus", size, color).draw(*self.top.center)
            self.draw_words(art, self.label, _("Add a player"), color)
            return
        self.draw_words(art, self.label, names.character(self.character), color)
        self.draw_letter(art, self._number, self.corner)
        if self._letter:
            self.draw_letter(art, self._letter, self.corner.move_to(right=self.top.right))


class SitterTile(Tile):
    """One of those who may have a seat. The one who has it is gold, with a tick."""

    hue = "gold"
    chosen = False

    def describe_value(self, written: list[str]) -> str:
        return _("Selected") if self.chosen else ""

    def draw(self, art: Art, lit: bool) -> None:
        if self.chosen:
            super().draw(art, lit)
            return
        if lit:
            self.draw_ring(art)
        draw_vacancy(art, self.box, self.unit)
        self.draw_face(art, art.theme.ink if self.enabled else FADED)

    def draw_face(self, art: Art, color: Color) -> None:
        face, size = self.face, self.text_size
        step = size * self.chosen
        written = art.pen.write(self.label, face.inflate(-step, 0).move(step / 2, 0), size, color)
        if self.chosen:
            art.icon("tick", size * 0.75, color).draw(written.left - step * 0.6, face.centery)
