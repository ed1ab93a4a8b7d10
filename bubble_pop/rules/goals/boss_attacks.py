"""How each rival fights as a boss: its phases, and the attack of each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.flood import groups_on
from bubble_pop.rules.goals import boss_rages as rages
from bubble_pop.rules.goals.arena import RIM, Arena, Plan
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.specials import BOSS, STONE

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


def _slime(arena: Arena) -> Plan:
    return arena.paint(arena.some(4, arena.free(arena.around())))


def _hop(arena: Arena) -> Plan:
    board = arena.board
    here = np.flatnonzero(board.cells == BOSS).tolist()
    rows = [row for row in HOP_ROWS if row + arena.descents < DANGER_ROW - 2]
    seats = [body(board, cell) for cell, (row, _) in enumerate(board.grid.places) if row in rows]
    fixed = set(np.flatnonzero(board.cells >= BOSS).tolist())  # itself, and any anchors
    seats = [seat for seat in seats if len(seat) == len(here) and fixed.isdisjoint(seat)]
    return dict.fromkeys(arena.chance.pick(seats), BOSS) | arena.paint(here) if seats else {}


def _quills(arena: Arena) -> Plan:
    return arena.paint(arena.some(4, arena.foot()))


def _shell(arena: Arena) -> Plan:
    around = arena.around()
    old = [cell for cell in around if arena.board.cells[cell] == STONE]
    new = sorted(arena.colored(around) + arena.free(around))[-4:]
    return arena.paint(old) | dict.fromkeys(new, STONE)


def _ink(arena: Arena) -> Plan:
    board = arena.board
    cells = arena.colored(list(range(len(board.cells))))
    if not cells:
        return {}
    found = groups_on(board.grid, np.tile(board.cells, (len(cells), 1)), np.array(cells))
    largest = found[::-1][found[::-1].sum(axis=1).argmax()]  # of equals, the lowest
    return arena.paint(np.flatnonzero(largest).tolist())


def _gulp(arena: Arena, bites: int) -> Plan:
    meal = arena.some(bites, arena.colored(arena.around()))
    return dict.fromkeys(meal, EMPTY) | arena.paint(arena.some(3, arena.foot()))


def _trail(arena: Arena) -> Plan:
    edge, rows = arena.edge(), arena.board.grid.row
    lines = ([cell for cell in edge if rows[cell] == row] for row in range(DANGER_ROW))
    return arena.paint_runs(max(lines, key=len)[:5], 5)


def _scatter(arena: Arena) -> Plan:
    return arena.paint(arena.some(6, arena.edge()))


def _pincer(arena: Arena) -> Plan:
    row = arena.free([cell for cell in arena.down_to(RIM + 1) if arena.offset(cell)[1] > RIM])
    return arena.held(arena.paint_runs(row[:2], 2) | arena.paint_runs(row[2:][-2:], 2))


def _swell(arena: Arena) -> Plan:
    nearest = sorted(arena.free(arena.around(DANGER_ROW)), key=arena.steps)
    return arena.held(arena.paint(nearest[:8]))


def _rockfall(arena: Arena) -> Plan:
    # A stone that touches the boss could never drop.
    cells = [cell for cell in arena.foot() if arena.steps(cell) > RIM]
    return dict.fromkeys(arena.some(3, cells), STONE)


def _arms(arena: Arena) -> Plan:
    plan: Plan = {}
    for root, color in arena.paint(arena.some(4, arena.foot())).items():
        arm = [root]
        for _ in range(2):
            arm += arena.some(1, arena.free(arena.under(arm[-1])))
        plan |= dict.fromkeys(arm, color)
    return plan


def _fangs(arena: Arena) -> Plan:
    edge = arena.edge()
    roots = [c for c in edge if c + 1 in edge and c + 1 in arena.board.grid.neighbours[c]]
    plan: Plan = {}
    for on_left in (True, False):
        for root in arena.some(1, [c for c in roots if (arena.offset(c)[0] < -1) == on_left]):
            plan |= arena.paint_runs([root, root + 1, *arena.free(arena.under(root)[-1:])], 2)
    return plan


def _nothing(arena: Arena) -> Plan:
    return {}


class Phase(NamedTuple):
    every: int  # shots
    attack: Callable[[Arena], Plan]  # each cell that it empties heals the boss
    rage: Callable[[Arena], Plan] = _nothing  # as the phase begins
    descends: bool = False  # the attack knocks the ceiling down, unless that very shot hurts it


FIGHTS = {
    "dawdle": (Phase(4, _slime), Phase(4, _trail, rages.coil)),
    "skip": (Phase(4, _hop), Phase(2, _scatter, rages.flood)),
    "pinch": (Phase(4, _nothing, descends=True), Phase(3, _pincer, rages.claws, descends=True)),
    "prickle": (Phase(4, _quills), Phase(2, _swell, rages.puff)),
    "tuck": (Phase(3, _shell), Phase(3, _rockfall, rages.crack, descends=True)),
    "inka": (Phase(2, _ink), Phase(3, _arms, rages.cloud)),
    "gulp": (
        Phase(4, partial(_gulp, bites=2)),
        Phase(3, _fangs, rages.feast),
        Phase(2, _scatter, rages.throne, descends=True),
    ),
}
# Old replays depend on these, so neither they nor their attacks may change.
FIGHTS_AT_RULES_2 = {
    "dawdle": Phase(4, _slime),
    "skip": Phase(4, _hop),
    "pinch": Phase(4, _nothing, descends=True),
    "prickle": Phase(3, _quills),
    "tuck": Phase(3, _shell),
    "inka": Phase(2, _ink),
    "gulp": Phase(3, partial(_gulp, bites=3)),
}
