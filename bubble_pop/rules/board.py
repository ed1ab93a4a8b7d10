"""The bubbles on a field, and their text form."""

import bisect
from collections.abc import Sequence

import numpy as np

from bubble_pop.language.words import _
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.flood import flood
from bubble_pop.rules.grid import ROWS, WIDTH, Cells, Mask, grid
from bubble_pop.rules.specials import BOSS, MOST_COLORS, RAINBOW, VALUES

EMPTY = 0
SYMBOLS = {value: symbol for symbol, value in VALUES.items() if value != RAINBOW}


class Board:
    """One flat array: 0 for an empty cell, 1 to 8 for a colour, more for a special."""

    def __init__(self, cells: Cells | None = None, long_top: bool = True, room: int = ROWS) -> None:
        """Only the drawing of a level has `room` for more rows than a field."""
        self.grid = grid(long_top, room)
        self.cells: Cells = (
            np.zeros_like(self.grid.top, np.uint8) if cells is None else np.asarray(cells, np.uint8)
        )

    @classmethod
    def from_rows(cls, rows: Sequence[str], room: int = ROWS) -> "Board":
        if len(rows) > room:
            raise RuleError(
                _("a field has at most {most} rows, not {count}", most=room, count=len(rows))
            )
        board = cls(long_top=not rows or len(rows[0]) != WIDTH - 1, room=room)
        for row, text in enumerate(rows):
            width = board.grid.widths[row]
            if len(text) != width:
                raise RuleError(
                    _(
                        "row {row} must have {width} cells, not {count}",
                        row=row,
                        width=width,
                        count=len(text),
                    )
                )
            for col, symbol in enumerate(text):
                if symbol not in SYMBOLS.values():
                    raise RuleError(
                        _("row {row} has the unknown symbol {symbol}", row=row, symbol=repr(symbol))
                    )
                board.cells[board.grid.cell(row, col)] = VALUES[symbol]
        return board

    def rows(self) -> list[str]:
        text = "".join(SYMBOLS[value] for value in self.cells.tolist())
        starts = self.grid.starts
        return [text[starts[row] : starts[row + 1]] for row in range(self.depth())]

    def copy(self) -> "Board":
        return Board(self.cells.copy(), self.grid.long_top, len(self.grid.widths))

    def under(self, row: Sequence[int]) -> "Board":
        """Pushed down by a new top row, which is cut to its length."""
        long_top = not self.grid.long_top
        top = np.array(row[: WIDTH - (not long_top)], np.uint8)
        return Board(np.concatenate([top, self.cells])[: len(self.cells)], long_top)

    def count(self) -> int:
        return int(np.count_nonzero(self.cells))

    def depth(self) -> int:
        """How many rows reach down to the lowest bubble."""
        return bisect.bisect_left(
            self.grid.starts, len(self.cells.tobytes().rstrip(b"\0")), hi=len(self.grid.widths)
        )

    def orphans(self) -> Mask:
        """The bubbles that hang neither from the top row nor from a boss."""
        filled = self.cells != EMPTY
        return np.asarray(filled & ~flood(self.grid.top | (self.cells == BOSS), filled, self.grid))

    def colors(self) -> list[int]:
        return sorted(value for value in set(self.cells.tolist()) if EMPTY < value <= MOST_COLORS)

    def __str__(self) -> str:
        return "\n".join(" " * (WIDTH - len(row)) + " ".join(row) for row in self.rows())
