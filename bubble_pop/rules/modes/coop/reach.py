"""Who can ring which anchor, and what becomes of things that are out of reach for good."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.events import Popped
from bubble_pop.rules.field import CLEARED, Field
from bubble_pop.rules.grid import Grid
from bubble_pop.rules.resolve import pop
from bubble_pop.rules.shot import MAX_AIM, trace
from bubble_pop.rules.specials import ANCHOR, BOSS, CREATURE, STONE

LEEWAY = 10  # aims: an anchor must be rung at both ends of such a range, so that a hand can hit it
AIMS = sorted(range(-MAX_AIM, MAX_AIM, LEEWAY), key=abs)


def rung_from(board: Board, cell: int | None) -> int | None:
    """The anchor that a shot rings by landing here."""
    beside = () if cell is None else board.grid.neighbours[cell]
    return next((other for other in beside if board.cells[other] == ANCHOR), None)


def stranded(field: Field) -> bool:
    """Whether no two players could ring two anchors, even with all that can be popped gone."""
    cells = field.board.cells
    lasting = cells * ((cells == STONE) | (cells >= BOSS))
    xs = tuple(launcher.x for launcher in field.launchers)
    return not _can_burst(lasting.tobytes(), field.board.grid, field.descents, xs)


@lru_cache(256)  # few landings change what lasts
def _can_burst(lasting: bytes, grid: Grid, descents: int, xs: tuple[float, ...]) -> bool:
    board = Board(np.frombuffer(lasting, np.uint8).copy(), layout=grid)
    board.cells[board.orphans()] = EMPTY
    found: set[tuple[float, int]] = set()
    for x, anchor in _rings(board, descents, xs):
        if any(x != other_x and anchor != other for other_x, other in found):
            return True
        found.add((x, anchor))
    return False


def _rings(board: Board, descents: int, xs: tuple[float, ...]) -> Iterator[tuple[float, int]]:
    def rung(aim: int, x: float) -> int | None:
        return rung_from(board, trace(board, aim, descents, x).cell)

    for aim in AIMS:
        for x in xs:
            if (anchor := rung(aim, x)) is not None and anchor == rung(aim + LEEWAY, x):
                yield x, anchor


def release(field: Field) -> Popped | None:
    """Pop what nobody could otherwise remove, so that no level has a dead end."""
    cells = field.board.cells
    if ANCHOR in cells:
        stuck = (cells == ANCHOR) & stranded(field)
    else:  # with no colour left, a firefly that is walled in would stay for ever
        stuck = (cells == CREATURE) & (not field.board.colors())
    if not stuck.any():
        return None
    popped = pop(field, int(stuck.argmax()), lambda *_landing: (stuck, []))
    if not field.board.count():
        field.outcome = CLEARED
    field.replace_vanished()
    return popped
