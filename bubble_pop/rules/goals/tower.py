"""Tower: only its foot is on the field. Pop a bubble of its top row, with the shots given."""

import numpy as np

from bubble_pop.language.words import _
from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.events import Bubble, Event, Fell, Hurried, Lowered, Popped
from bubble_pop.rules.field import CLEARED, LOST, PLAYING, Field
from bubble_pop.rules.goals.goal import Goal, shed, win
from bubble_pop.rules.goals.settings import SHOTS
from bubble_pop.rules.grid import CELLS, ROW_HEIGHT, WIDTH, Cells

IN_VIEW = 7  # rows
FEW_SHOTS = 5


class Tower(Goal):
    name = "tower"
    settings = ("shots",)
    most_rows = 48
    has_ceiling = False
    above = 0  # rows that have not come down yet

    def fault(self) -> str:
        if self.terms.shots in SHOTS:
            return ""
        return _("a tower needs from 1 to {most} shots", most=SHOTS[-1])

    def open(self, allowance: int) -> Field:
        self.above = max(0, self.drawing.depth() - IN_VIEW)
        foot = self.drawing.cells[self.drawing.grid.starts[self.above] :]
        return Field(self._board(foot), Chance(self.seed, "level"), allowance=0)

    def _board(self, cells: Cells) -> Board:
        padded = np.pad(cells, (0, CELLS))[:CELLS]
        return Board(padded, self.drawing.grid.widths[self.above] == WIDTH)

    @property
    def most_shots(self) -> int:
        return self.terms.shots

    def left(self, field: Field) -> int:
        return self.above

    def after(self, field: Field, popped: Popped | None) -> list[Event]:
        if not self.above and popped and any(bubble.y < 1 for bubble in popped.matched):
            return win(field)
        events = self._come_down(field)
        if field.shots >= self.most_shots:
            field.outcome = LOST
        elif self.most_shots - field.shots <= FEW_SHOTS:
            events.append(Hurried(field.player))
        return events

    def _come_down(self, field: Field) -> list[Event]:
        starts, rows = self.drawing.grid.starts, 0
        fallen: list[Bubble] = []
        while self.above and field.board.depth() < IN_VIEW:
            self.above, rows = self.above - 1, rows + 1
            row = self.drawing.cells[starts[self.above] : starts[self.above + 1]]
            field.board = self._board(np.concatenate([row, field.board.cells]))
            for fell in shed(field, field.board.orphans()):
                fallen += [old._replace(y=old.y - rows * ROW_HEIGHT) for old in fell.bubbles]
        if not rows:
            return []
        if field.outcome == CLEARED:  # only what was in view
            field.outcome = PLAYING
            field.reload()
        field.replace_vanished()
        return [*([Fell(field.player, tuple(fallen))] if fallen else []), Lowered(0, rows)]
