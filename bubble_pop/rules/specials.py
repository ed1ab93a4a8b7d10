"""Special bubbles. Each is a record: a value on the board, a symbol, and what it takes."""

from collections.abc import Callable

import numpy as np

from bubble_pop.frozen import Frozen
from bubble_pop.rules.flood import groups_on
from bubble_pop.rules.grid import ROW_HEIGHT, Cells, Grid, Mask

MOST_COLORS = 8
STONE, BOMB, STAR, LIGHTNING, RAINBOW, CREATURE, BOSS = range(MOST_COLORS + 1, MOST_COLORS + 8)
ANCHOR = BOSS + 1  # like a boss, it holds itself up, and no special takes it
SMALLEST_MATCH = 3
BLAST = 1.8  # diameters: the twelve nearest cells

# Given the cells, the grid, its own cell and the shot's colour.
Takes = Callable[[Cells, Grid, int, int], Mask]


class Special(Frozen):
    name: str
    symbol: str
    takes: Takes | None  # None if it cannot be set off


def _blast(cells: Cells, grid: Grid, at: int, shot: int) -> Mask:
    away = np.hypot(grid.x - grid.x[at], (grid.row - grid.row[at]) * ROW_HEIGHT)
    return np.asarray(away < BLAST)


def _whole_color(cells: Cells, grid: Grid, at: int, shot: int) -> Mask:
    return np.asarray((cells == shot) & (shot <= MOST_COLORS))


def _whole_row(cells: Cells, grid: Grid, at: int, shot: int) -> Mask:
    return np.asarray(grid.row == grid.row[at])


def _every_group(cells: Cells, grid: Grid, at: int, shot: int) -> Mask:
    colored = [cell for cell in grid.neighbours[at] if 0 < cells[cell] <= MOST_COLORS]
    batch = np.tile(cells, (len(colored), 1))
    return np.asarray(groups_on(grid, batch, np.array(colored, int)).any(axis=0))


SPECIALS = {
    STONE: Special("stone", "x", None),
    BOMB: Special("bomb", "b", _blast),
    STAR: Special("star", "*", _whole_color),
    LIGHTNING: Special("lightning", "z", _whole_row),
    RAINBOW: Special("rainbow", "r", _every_group),
    CREATURE: Special("creature", "o", None),
    BOSS: Special("boss", "@", None),
    ANCHOR: Special("anchor", "&", None),
}
ON_THE_FIELD = (STONE, BOMB, STAR, LIGHTNING)  # of any level, and of Endless
VALUES = {symbol: value for value, symbol in enumerate(".12345678")}
VALUES |= {special.symbol: value for value, special in SPECIALS.items()}


def strike(cells: Cells, grid: Grid, at: int) -> tuple[Mask, list[int]]:
    """What the shot that has just landed at `at` removes, and the specials that it sets off."""
    shot = int(cells[at])
    taken = groups_on(grid, cells, at)
    if shot > MOST_COLORS or np.count_nonzero(taken) < SMALLEST_MATCH:
        taken[:] = False
    live = (cells > STONE) & (cells < CREATURE)
    set_off = [cell for cell in (at, *grid.neighbours[at]) if live[cell]]
    for cell in set_off:  # it grows as one sets off another
        takes = SPECIALS[int(cells[cell])].takes
        assert takes
        taken |= takes(cells, grid, cell, shot) & (cells > 0) & (cells != STONE) & (cells < BOSS)
        taken[[at, cell]] = True
        set_off += [
            other for other in np.flatnonzero(taken & live).tolist() if other not in set_off
        ]
    creatures = np.flatnonzero(cells == CREATURE).tolist()
    taken[[cell for cell in creatures if taken[grid.neighbours[cell]].any()]] = True
    return taken, set_off
