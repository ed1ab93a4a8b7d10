"""The field as a boss sees it: which cells lie where around it, and colours to fill them with."""

from dataclasses import dataclass

import numpy as np

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.specials import MOST_COLORS

RIM = 2  # steps from its middle to the twelve cells that touch it
SAFE_ROWS = 3  # above the line, that an unmarked change does not bring the field into

Plan = dict[int, int]  # what cells are to hold


@dataclass
class Arena:
    """Lists of cells are in the grid's order."""

    board: Board
    middle: int  # the boss's
    descents: int
    palette: list[int]
    chance: Chance

    def offset(self, cell: int) -> tuple[int, int]:
        """From its middle: half diameters to the right, and rows down."""
        xs, places = self.board.grid.xs, self.board.grid.places
        return round(2 * (xs[cell] - xs[self.middle])), places[cell][0] - places[self.middle][0]

    def steps(self, cell: int) -> int:
        across, down = map(abs, self.offset(cell))
        return down + max(0, across - down) // 2

    def around(self, steps: int = RIM) -> list[int]:
        """The cells within so many steps of its middle, but not its own."""
        cells = range(len(self.board.grid.places))
        return [cell for cell in cells if RIM <= self.steps(cell) <= steps]

    def down_to(self, rows: int) -> list[int]:
        """The cells from the ceiling to so many rows under its middle, but not its own."""
        cells = range(len(self.board.grid.places))
        return [c for c in cells if self.offset(c)[1] <= rows and self.steps(c) >= RIM]

    def colored(self, cells: list[int]) -> list[int]:
        return [cell for cell in cells if EMPTY < self.board.cells[cell] <= MOST_COLORS]

    def free(self, cells: list[int]) -> list[int]:
        """Empty, and with a row to spare above the line."""
        rows = self.board.grid.row + self.descents
        return [c for c in cells if not self.board.cells[c] and rows[c] < DANGER_ROW - 1]

    def safe(self, cells: list[int]) -> list[int]:
        """Free, and either far from the line or no lower than the field is already."""
        rows = max(self.board.depth(), DANGER_ROW - SAFE_ROWS - self.descents)
        return [cell for cell in self.free(cells) if self.board.grid.row[cell] < rows]

    def colored_or_safe(self, cells: list[int]) -> list[int]:
        return sorted(self.colored(cells) + self.safe(cells))

    def under(self, cell: int) -> list[int]:
        return [other for other in self.board.grid.neighbours[cell] if other > cell + 1]

    def foot(self) -> list[int]:
        """The free cells under a bubble of the lowest two rows."""
        rows, lowest = self.board.grid.row, self.board.depth() - 2
        filled = [c for c in np.flatnonzero(self.board.cells).tolist() if rows[c] >= lowest]
        return self.free(sorted({other for cell in filled for other in self.under(cell)}))

    def edge(self) -> list[int]:
        """The free cells under any bubble."""
        filled = np.flatnonzero(self.board.cells).tolist()
        return self.free(sorted({other for cell in filled for other in self.under(cell)}))

    def some(self, count: int, cells: list[int]) -> list[int]:
        return self.chance.some(count, cells)

    def paint(self, cells: list[int]) -> Plan:
        """A new colour for each."""
        others = ([c for c in self.palette if c != self.board.cells[cell]] for cell in cells)
        return dict(zip(cells, (self.chance.pick(c or self.palette) for c in others), strict=True))

    def paint_runs(self, cells: list[int], length: int) -> Plan:
        """In chains of one colour, of at most that length."""
        plan: Plan = {}
        for first in cells:
            if first not in plan:
                plan |= self.paint([first])
                last = first
                for _ in range(length - 1):
                    beside = self.board.grid.neighbours[last]
                    last = next((c for c in beside if c in cells and c not in plan), last)
                    plan[last] = plan[first]
        return plan

    def after(self, plan: Plan) -> Board:
        board = self.board.copy()
        board.cells[list(plan)] = list(plan.values())
        return board

    def held(self, plan: Plan) -> Plan:
        """Without the bubbles that would hang from nothing."""
        loose = self.after(plan).orphans()
        return {cell: value for cell, value in plan.items() if not loose[cell]}
