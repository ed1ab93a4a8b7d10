"""Where every angle lands.

A shot stops about half a diameter from the nearest cell beside what it touched, well within its
reach, so that cell is empty: had it been filled, the shot would have stopped sooner. Where an angle
lands therefore depends only on what it touches first, and all of that fits in a table.

Rows are counted from the ceiling's first position, so one table serves every height of the ceiling,
and a second one the fields whose long and short rows lie the other way.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from bubble_pop.bot.bitboards import bit_grid, to_bits, to_mask
from bubble_pop.rules.board import Board
from bubble_pop.rules.field import Field
from bubble_pop.rules.grid import DANGER_ROW, NOWHERE, ROW_HEIGHT, ROWS, WIDTH, Grid, Indices
from bubble_pop.rules.grid import grid as grid_of
from bubble_pop.rules.shot import LAUNCH_X, LAUNCH_Y, MAX_AIM, REACH, TIE, heading, trace

AIMS = range(-MAX_AIM, MAX_AIM + 1)
WIDE = 16  # aims in a range of 1.5°, which a person can hit
AIMS_A_SLICE = 6
NEIGHBOURS = 6


class Paths:
    """For a launcher at `x`."""

    def __init__(self, grid: Grid, x: float) -> None:
        self.grid, self._launcher = grid, x
        self._stops = grid.size + ROWS  # what can stop a shot: each cell, then each ceiling
        # For each stop and aim: its turn along the path in the high bits, and the landing in the
        # low ones. The least of a column is then the first touch, and carries its landing with it.
        self.low_bits = self._stops.bit_length()
        largest = (1 << 2 * self.low_bits) - 1
        self.table = np.zeros((self._stops, len(AIMS)), np.min_scalar_type(largest))
        self.built = 0  # aims, from straight up outwards
        # One spare cell, far from everything, pads the lists of cells beside each stop.
        self._x = np.append(grid.x, np.inf)
        self._y = np.append(0.5 + grid.row * ROW_HEIGHT, np.inf)
        rows = [list(range(*grid.starts[row : row + 2])) for row in range(ROWS)]
        most = max(grid.width, NEIGHBOURS)
        self._beside = np.array(
            [(cells + [grid.size] * most)[:most] for cells in grid.neighbours + rows]
        )
        self._mirror = np.arange(self._stops)
        for row in rows:
            self._mirror[row] = row[::-1]

    def build(self) -> Iterator[None]:
        """It goes on from wherever an earlier call was left."""
        aside = self._launcher - self.grid.middle
        while self.built <= MAX_AIM:
            aims = np.arange(self.built, min(self.built + AIMS_A_SLICE, MAX_AIM + 1))
            left, right = self._follow(aims, aside)
            if aside:  # a shot to the left mirrors one to the right from the opposite place
                left = self._follow(aims, -aside)[0]
            self.table[:, MAX_AIM - aims] = left.T[self._mirror]
            self.table[:, MAX_AIM + aims] = right.T  # last, since straight up is in both halves
            self.built = int(aims[-1]) + 1
            yield

    def _follow(self, aims: Indices, aside: float) -> tuple[Indices, Indices]:
        """`rules.shot.trace` for every stop at once: a few aims' mirror images, and the aims."""
        size, middle, span = self.grid.size, self.grid.middle, self.grid.width - 1
        across, up = np.array([heading(aim) for aim in aims.tolist()]).T[:, :, None]
        ceilings = (LAUNCH_Y - 0.5 - np.arange(ROWS) * ROW_HEIGHT) / up
        rebounds = int((aside + across[-1, 0] * ceilings[-1, 0] + span / 2) // span)
        images = np.arange(rebounds + 1)[:, None, None]
        beyond = span * images + (1 - 2 * (images % 2)) * (self.grid.x - middle) - aside
        above = LAUNCH_Y - self._y[:size]
        gap = REACH**2 - (beyond * up - above * across) ** 2
        touch = beyond * across + above * up - np.sqrt(np.abs(gap))
        touch = np.where((gap >= 0) & (touch > 0), touch, np.inf).min(axis=0)
        lengths = np.hstack([touch, ceilings])

        turns, order = np.empty(lengths.shape, np.intp), lengths.argsort(kind="stable")
        turns[np.arange(len(aims))[:, None], order] = np.arange(self._stops)

        aim, stop = np.isfinite(lengths).nonzero()
        length = lengths[aim, stop]
        sideways = length * across[aim, 0] + aside
        x = middle + np.abs((sideways - span / 2) % (2 * span) - span) - span / 2
        y = LAUNCH_Y - length * up[aim, 0]
        beside = self._beside[stop].T.copy()
        away = np.sqrt((self._x[beside] - x) ** 2 + (self._y[beside] - y) ** 2)
        nearest = away <= away.min(axis=0) + TIE
        # A tie goes to the lower cell on both sides, so it is the one thing that is not mirrored.
        left, right = turns << self.low_bits, turns << self.low_bits
        left[aim, stop] |= np.where(nearest, self._mirror[beside], size).min(axis=0)
        right[aim, stop] |= np.where(nearest, beside, size).min(axis=0)
        return left, right


_paths = cache(Paths)


def warm_up(width: int = WIDTH, x: float = LAUNCH_X) -> Iterator[None]:
    """Build a launcher's two tables a slice at a time, so that no frame has to wait for one."""
    for long_top in (True, False):
        bit_grid(grid := grid_of(long_top, width=width))
        yield
        table = _paths(grid, x)
        yield
        yield from table.build()


def paths(grid: Grid, descents: int, x: float) -> Paths:
    """The table for such a field, finished now if it has to be."""
    found = _paths(grid_of(grid.long_top == (descents % 2 == 0), width=grid.width), x)
    for _ in found.build() if found.built <= MAX_AIM else ():
        pass
    return found


def landings(filled: int, grid: Grid, descents: int, x: float | None = None) -> Indices:
    """The cell in which each aim lands, from a launcher at `x` or in the middle."""
    layout, x = bit_grid(grid), grid.middle if x is None else x
    if layout.depth(filled) + descents > DANGER_ROW:  # a lost field can be too full for the table
        board = Board(to_mask(filled, grid.size).astype(np.uint8), layout=grid)
        cells = (trace(board, aim, descents, x).cell for aim in AIMS)
        return np.array([NOWHERE if cell is None else cell for cell in cells])
    found = paths(grid, descents, x)
    above, size = found.grid.starts[descents], found.grid.size
    exposed = filled & layout.spread(~filled)
    stops = to_mask(exposed << above | 1 << size + descents, size + ROWS)
    first = np.minimum.reduce(found.table.compress(stops, axis=0))
    return np.asarray(first & (1 << found.low_bits) - 1, np.intp) - above


def landings_on(field: Field) -> Indices:
    board = field.board
    return landings(to_bits(board.cells != 0), board.grid, field.descents, field.launcher.x)


def _edges(cells: Indices) -> tuple[list[int], list[int]]:
    ends = [*((cells[1:] != cells[:-1]).nonzero()[0] + 1).tolist(), len(cells)]
    return [0, *ends[:-1]], ends


def ranges(cells: Indices) -> list[range]:
    """Of aims that land in one cell, from left to right."""
    return [AIMS[start:end] for start, end in zip(*_edges(cells), strict=True)]


def windows(cells: Indices, least_width: int = 1) -> dict[int, tuple[int, int]]:
    """Each landing's widest range of aims, as its middle and its width.

    If no range is as wide as `least_width`, there are only the widest.
    """
    starts, ends = _edges(cells)
    found: dict[int, tuple[int, int]] = {}
    for cell, start, end in zip(cells[starts].tolist(), starts, ends, strict=True):
        width = end - start
        if width >= least_width and (cell not in found or width > found[cell][1]):
            found[cell] = AIMS.start + (start + end - 1) // 2, width
    return found or windows(cells, int(np.subtract(ends, starts).max()))
