"""The bubbles on a field, and their text form."""

import bisect
from collections.abc import Sequence

import numpy as np

from bubble_pop.language.words import _
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.flood import flood
from bubble_pop.rules.grid import ROWS, WIDTH, Cells, Grid, Mask, grid
from bubble_pop.rules.specials import BOSS, MOST_COLORS, RAINBOW, VALUES

EMPTY = 0
SYMBOLS = {value: symbol for symbol, value in VALUES.items() if value != RAINBOW}


class Board:
    """One flat array: 0 for an empty cell, 1 to 8 for a colour, more for a special."""

    def __init__(
        self, cells: Cells | None = None, long_top: bool = True, *, layout: Grid | None = None
    ) -> None:
        """It is the usual field, unless it is given a `layout`."""
        self.grid = layout or grid(long_top)
        self.cells: Cells = (
            np.zeros(self.grid.size, np.uint8) if cells is None else np.asarray(cells, np.uint8)
        )

    @classmethod
    def from_rows(cls, rows: Sequence[str], room: int = ROWS, width: int = WIDTH) -> "Board":
        """Only the drawing of a level has `room` for more rows than a field."""
        if len(rows) > room:
            raise RuleError(
                _("a field has at most {most} rows, not {count}", most=room, count=len(rows))
            )
        board = cls(layout=grid(not rows or len(rows[0]) != width - 1, room, width))
        for row, text in enumerate(rows):
            if len(text) != board.grid.widths[row]:
                raise RuleError(
                    _(
                        "row {row} must have {width} cells, not {count}",
                        row=row,
                        width=board.grid.widths[row],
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
        return Board(self.cells.copy(), layout=self.grid)

    def under(self, row: Sequence[int]) -> "Board":
        """Pushed down by a new top row, which is cut to its length."""
        layout = self.grid.flipped()
        top = np.array(row[: layout.widths[0]], np.uint8)
        return Board(np.concatenate([top, self.cells])[: layout.size], layout=layout)

    def count(self) -> int:
        return int(np.count_nonzero(self.cells))

    def depth(self) -> int:
        """How many rows reach down to the lowest bubble."""
        return bisect.bisect_left(
            self.grid.starts, len(self.cells.tobytes().rstrip(b"\0")), hi=self.grid.rows
        )

    def orphans(self) -> Mask:
        """The bubbles that hang neither from the top row nor from a boss or an anchor."""
        filled = self.cells != EMPTY
        return np.asarray(filled & ~flood(self.grid.top | (self.cells >= BOSS), filled, self.grid))

    def colors(self) -> list[int]:
        return sorted(value for value in set(self.cells.tolist()) if EMPTY < value <= MOST_COLORS)

    def __str__(self) -> str:
        return "\n".join(" " * (self.grid.width - len(row)) + " ".join(row) for row in self.rows())
