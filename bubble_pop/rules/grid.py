"""Where the cells are. Lengths are in bubble diameters, x rightwards and y downwards."""

import math
from bisect import insort
from functools import cache

import numpy as np
from numpy.typing import NDArray

WIDTH, CELLS = 9, 111  # of the usual field
ROWS = 13
ROW_HEIGHT = math.sqrt(3) / 2
DANGER_ROW = 12
DANGER_Y = 1 + DANGER_ROW * ROW_HEIGHT
NOWHERE = -1

Cells = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Indices = NDArray[np.intp]
Floats = NDArray[np.float64]


class Grid:
    """Rows alternately of `width` cells and one fewer, numbered row by row. A field has 13."""

    def __init__(self, long_top: bool, rows: int, width: int) -> None:
        self.long_top, self.rows, self.width, self.middle = long_top, rows, width, width / 2
        self.widths = [width - (row + (not long_top)) % 2 for row in range(rows)]
        self.starts = [sum(self.widths[:row]) for row in range(rows + 1)]
        self.places = [(row, col) for row in range(rows) for col in range(self.widths[row])]
        self.xs = [col + 0.5 + (width - self.widths[row]) / 2 for row, col in self.places]

        # A short top row leaves the last cell spare. It lies far away, next to nothing.
        self.size = math.ceil(rows * (width - 0.5))
        spare = self.size - len(self.places)
        self.row: Indices = np.array([row for row, _ in self.places] + [99] * spare)
        self.x: Floats = np.array(self.xs + [0.5] * spare)
        self.top: Mask = self.row == 0

        y = self.row * ROW_HEIGHT
        # With the rows laid end to end, a cell's neighbours are always these same distances away.
        # links[k][i]: cell i touches cell i + k. False at the walls and past the last row.
        self.links: dict[int, Mask] = {}
        self.neighbours: list[list[int]] = [[] for _cell in range(self.size)]
        for k in (1, width - 1, width):
            self.links[k] = touching = np.zeros(self.size, bool)
            touching[:-k] = np.isclose(np.hypot(self.x[k:] - self.x[:-k], y[k:] - y[:-k]), 1)
            for cell in np.flatnonzero(touching).tolist():
                insort(self.neighbours[cell], cell + k)
                insort(self.neighbours[cell + k], cell)

    def __deepcopy__(self, memo: object) -> "Grid":
        return self  # it never changes

    def flipped(self) -> "Grid":
        """With its long and short rows the other way round."""
        return grid(not self.long_top, self.rows, self.width)

    def cell(self, row: int, col: int) -> int:
        return self.starts[row] + col

    def centre(self, cell: int, descents: int = 0) -> tuple[float, float]:
        return self.xs[cell], 0.5 + (self.places[cell][0] + descents) * ROW_HEIGHT


_made = cache(Grid)


def grid(long_top: bool, rows: int = ROWS, width: int = WIDTH) -> Grid:
    return _made(long_top, rows, width)
