"""A drawing that is taller than the field. Its rows come down as those below them go."""

import numpy as np

from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.events import Bubble, Event, Fell, Lowered
from bubble_pop.rules.field import CLEARED, PLAYING, Field
from bubble_pop.rules.goals.goal import Goal, shed
from bubble_pop.rules.grid import ROW_HEIGHT, Cells, grid

IN_VIEW = 7  # rows


class Tall(Goal):
    most_rows = 48
    above = 0  # rows that have not come down yet

    def open(self, allowance: int) -> Field:
        self.above = max(0, self.drawing.depth() - IN_VIEW)
        foot = self.drawing.cells[self.drawing.grid.starts[self.above] :]
        return Field(self._board(foot), Chance(self.seed, "level"), allowance * self.has_ceiling)

    @property
    def hidden(self) -> Cells:
        return self.drawing.cells[: self.drawing.grid.starts[self.above]]

    def has_room(self, field: Field) -> bool:
        """For one more row."""
        return field.board.depth() < IN_VIEW

    def come_down(self, field: Field) -> list[Event]:
        starts, rows = self.drawing.grid.starts, 0
        fallen: list[Bubble] = []
        while self.above and self.has_room(field):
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

    def _board(self, cells: Cells) -> Board:
        whole = self.drawing.grid
        layout = grid(whole.widths[self.above] == whole.width, width=whole.width)
        return Board(np.pad(cells, (0, layout.size))[: layout.size], layout=layout)
