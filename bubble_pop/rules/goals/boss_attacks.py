"""How each rival fights as a boss: how often it attacks, and what it plans to do."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.flood import groups
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.specials import BOSS, MOST_COLORS, STONE

BOSS_CELLS = 7
HOP_ROWS = range(1, 5)


def body(board: Board, middle: int) -> list[int]:
    """The cells of a boss who sits there: seven, unless it is too near an edge."""
    return sorted([middle, *board.grid.neighbours[middle]])


def middle_of(board: Board) -> int | None:
    """None unless there is exactly one whole boss."""
    cells = np.flatnonzero(board.cells == BOSS).tolist()
    whole = len(cells) == BOSS_CELLS and body(board, cells[BOSS_CELLS // 2]) == cells
    return cells[BOSS_CELLS // 2] if whole else None


def rim(board: Board) -> list[int]:
    """The cells that touch the boss."""
    own = np.flatnonzero(board.cells == BOSS).tolist()
    return sorted({other for cell in own for other in board.grid.neighbours[cell]} - set(own))


@dataclass
class Arena:
    """What a boss sees as it plans. Lists of cells are in the grid's order."""

    board: Board
    descents: int
    palette: list[int]
    chance: Chance

    def colored(self, cells: list[int]) -> list[int]:
        return [cell for cell in cells if EMPTY < self.board.cells[cell] <= MOST_COLORS]

    def free(self, cells: list[int]) -> list[int]:
        """Empty, and with a row to spare above the line."""
        rows = self.board.grid.row + self.descents
        return [c for c in cells if not self.board.cells[c] and rows[c] < DANGER_ROW - 1]

    def some(self, count: int, cells: list[int]) -> list[int]:
        left = list(cells)
        return [left.pop(self.chance.draw(len(left))) for _ in range(min(count, len(left)))]

    def paint(self, cells: list[int]) -> dict[int, int]:
        """A new colour for each."""
        others = ([c for c in self.palette if c != self.board.cells[cell]] for cell in cells)
        return dict(zip(cells, (self.chance.pick(c or self.palette) for c in others), strict=True))

    def foot(self) -> list[int]:
        """The free cells under a bubble of the lowest two rows."""
        grid, lowest = self.board.grid, self.board.depth() - 2
        filled = [cell for cell in self.board.cells.nonzero()[0] if grid.row[cell] >= lowest]
        under = {other for cell in filled for other in grid.neighbours[cell] if other > cell + 1}
        return self.free(sorted(under))


def _slime(arena: Arena) -> dict[int, int]:
    return arena.paint(arena.some(4, arena.free(rim(arena.board))))


def _hop(arena: Arena) -> dict[int, int]:
    board = arena.board
    here = np.flatnonzero(board.cells == BOSS).tolist()
    rows = [row for row in HOP_ROWS if row + arena.descents < DANGER_ROW - 2]
    seats = [body(board, cell) for cell, (row, _) in enumerate(board.grid.places) if row in rows]
    seats = [seat for seat in seats if len(seat) == len(here) and not set(seat) & set(here)]
    return dict.fromkeys(arena.chance.pick(seats), BOSS) | arena.paint(here) if seats else {}


def _quills(arena: Arena) -> dict[int, int]:
    return arena.paint(arena.some(4, arena.foot()))


def _shell(arena: Arena) -> dict[int, int]:
    around = rim(arena.board)
    old = [cell for cell in around if arena.board.cells[cell] == STONE]
    new = sorted(arena.colored(around) + arena.free(around))[-4:]
    return arena.paint(old) | dict.fromkeys(new, STONE)


def _ink(arena: Arena) -> dict[int, int]:
    board = arena.board
    cells = arena.colored(list(range(len(board.cells))))
    if not cells:
        return {}
    found = groups(np.tile(board.cells, (len(cells), 1)), np.array(cells), board.grid.long_top)
    largest = found[::-1][found[::-1].sum(axis=1).argmax()]  # of equals, the lowest
    return arena.paint(np.flatnonzero(largest).tolist())


def _gulp(arena: Arena) -> dict[int, int]:
    meal = arena.some(3, arena.colored(rim(arena.board)))
    return dict.fromkeys(meal, EMPTY) | arena.paint(arena.some(3, arena.foot()))


class Fight(NamedTuple):
    every: int  # shots
    plan: Callable[[Arena], dict[int, int]]  # what cells are to hold. Each one emptied heals it.
    descends: bool = False  # it knocks the ceiling down, unless that very shot hurts it


FIGHTS = {
    "dawdle": Fight(4, _slime),
    "skip": Fight(4, _hop),
    "pinch": Fight(4, lambda arena: {}, descends=True),
    "prickle": Fight(3, _quills),
    "tuck": Fight(3, _shell),
    "inka": Fight(2, _ink),
    "gulp": Fight(3, _gulp),
}
