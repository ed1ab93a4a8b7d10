"""The sides of a challenge: each one's field and figures, and a sentence under them."""

from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined, number
from bubble_pop.rules.field import Field
from bubble_pop.rules.match import Match
from bubble_pop.view import challenge_words
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.results.blocks import GAP, Block, Fact, draw_cell, row_of
from bubble_pop.view.results.showcase import PALE_GOLD
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.small_field import SmallField

NAME, FACTS, WIDEST_FACTS = 0.62, 0.95, 3.4  # rows


@dataclass
class Side(Block):
    name: str
    match: Match
    field: Field  # as it opened, or as it ended
    won: bool = False

    def place(self, art: Art, box: Rect) -> None:
        super().place(art, box)
        row, boss, width = row_of(art), self.match.setup.boss_fought, self.match.setup.width
        gap, inner = GAP * row * 0.6, box.inflate(-row * 0.2, -row * 0.2)
        self._name, body = split(inner, [NAME * row, inner.height - NAME * row], gap, down=True)
        if body.width > body.height * 0.95:
            self._small = SmallField(art, body.move_to(width=body.width * 0.56), boss, width)
            frame = self._small.frame
            wide = min(body.width - frame.width - 2 * gap, WIDEST_FACTS * row)
            frame.x = round(body.centerx - (frame.width + 2 * gap + wide) / 2)
            column = Rect(frame.right + 2 * gap, frame.y, wide, frame.height)
            self._cells = split(column, [1, 1, 1], gap, down=True)
        else:
            under = (FACTS + 0.55) * row
            room, foot = split(body, [body.height - under, under], gap, down=True)
            self._small = SmallField(art, room, boss, width)
            ending, figures = split(foot, [0.55, FACTS], gap, down=True)
            self._cells = [ending, *split(figures, [1, 1.25], gap)]

    def draw(self, shown: int, now: float) -> None:
        art, match, name = self.art, self.match, self._name
        draw_cell(art, self.box, PALE_GOLD if self.won else None)
        step = name.height * self.won
        room = name.inflate(-step, 0).move(step / 2, 0)
        written = art.pen.write(self.name, room, name.height * 0.78)
        if self.won:
            art.sprite("emblem/trophy", step * 0.95).draw(written.left - step * 0.55, name.centery)
        self._small.draw(self.field)
        if not self.field.board.count():
            pane = self._small.pane
            pictures.draw_mascot(
                art, "cheer0", pane.inflate(-pane.width * 0.25, -pane.height * 0.4)
            )
        ending, *cells = self._cells
        draw_cell(art, ending)
        words = joined(challenge_words.ending(match), challenge_words.help_had(match))
        art.pen.paragraph(words, ending.inflate(-6, -2), row_of(art) * 0.4)
        facts = [(_("Shots"), match.shots), (_("Score"), match.field.score)]
        for (label, value), cell in zip(facts, cells, strict=True):
            Fact(label, number(value)).draw(art, cell)


class Sides(Block):
    def __init__(self, *sides: Side) -> None:
        self._sides = sides

    def place(self, art: Art, box: Rect) -> None:
        boxes = split(box, [1] * len(self._sides), GAP * row_of(art))
        for side, its_box in zip(self._sides, boxes, strict=True):
            side.place(art, its_box)

    def draw(self, shown: int, now: float) -> None:
        for side in self._sides:
            side.draw(shown, now)


@dataclass
class Sentence(Block):
    words: str
    grows = False

    def height_at(self, width: float) -> float:
        return 0.6 if width > 10 else 1.0

    def draw(self, shown: int, now: float) -> None:
        self.art.pen.paragraph(self.words, self.box, row_of(self.art) * 0.38)
