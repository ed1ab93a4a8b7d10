"""Where every angle lands.

For one ceiling height, the cells that an angle's path touches, in order, do not depend on the
board. With those in a table, all the landings are a gather.
"""

from functools import lru_cache

import numpy as np

from bubble_pop.rules.board import Board
from bubble_pop.rules.grid import CELLS, NOWHERE, ROW_HEIGHT, WIDTH, Grid, Indices
from bubble_pop.rules.shot import (
    LAUNCH_X,
    LAUNCH_Y,
    MAX_AIM,
    SPAN,
    TIE,
    contacts,
    to_ceiling,
)

AIMS = range(-MAX_AIM, MAX_AIM + 1)
CEILING = CELLS  # stands at the end of every path, as one more cell that is always filled


class Paths:
    def __init__(self, grid: Grid, descents: int) -> None:
        # One spare entry, for the ceiling and for padding: infinitely far from everything.
        self.x = np.append(grid.x, np.inf)
        self.y = np.append(0.5 + (grid.row + descents) * ROW_HEIGHT, np.inf)
        self.around = np.full((CELLS + 1, WIDTH), CEILING)
        for cell, cells in enumerate([*grid.neighbours, list(range(grid.widths[0]))]):
            self.around[cell, : len(cells)] = cells

        distances = np.empty((len(AIMS), CELLS + 1))
        for row, aim in enumerate(AIMS):
            distances[row, CEILING] = limit = to_ceiling(aim, descents)
            distances[row, :CELLS] = contacts(grid.x, self.y[:CELLS], aim, limit)
        longest = np.isfinite(distances).sum(axis=1).max()
        self.touched = distances.argsort(axis=1, kind="stable")[:, :longest]
        self.distances = np.take_along_axis(distances, self.touched, axis=1)
        angles = np.radians(np.array(AIMS) / 10)
        self.across, self.up = np.sin(angles), np.cos(angles)

    def landings(self, board: Board) -> Indices:
        filled = np.append(board.cells > 0, True)
        each = np.arange(len(AIMS))
        first = filled.take(self.touched).argmax(axis=1)
        length = self.distances[each, first]
        x = LAUNCH_X + np.abs((length * self.across - SPAN / 2) % (2 * SPAN) - SPAN) - SPAN / 2
        y = LAUNCH_Y - length * self.up

        around = self.around[self.touched[each, first]].T
        free_x = np.where(filled, np.inf, self.x)
        away = np.sqrt((free_x[around] - x) ** 2 + (self.y[around] - y) ** 2)
        nearest = away.min(axis=0)
        chosen = (away <= nearest + TIE).argmax(axis=0)
        return np.where(np.isfinite(nearest), around[chosen, each], NOWHERE)


@lru_cache(maxsize=14)
def paths(grid: Grid, descents: int) -> Paths:
    return Paths(grid, descents)
