"""What a landing does to a field, in order."""

import math
from collections.abc import Callable

from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.events import (
    Bubble,
    Descended,
    Event,
    Knocked,
    Landed,
    Missed,
    Popped,
    Warned,
)
from bubble_pop.rules.field import CLEARED, LOST, Field
from bubble_pop.rules.grid import Cells, Grid, Mask
from bubble_pop.rules.specials import STONE, strike

MATCH_POINTS, DROP_POINTS = 10, 20
Strike = Callable[[Cells, Grid, int], tuple[Mask, list[int]]]


def resolve(field: Field, cell: int | None, color: int) -> list[Event]:
    field.shots += 1
    if cell is None:
        field.outcome = LOST
        return []

    board, player = field.board, field.player
    events = place(field, cell, color)
    popped = pop(field, cell)
    if not popped:
        field.combo = 0
    events.append(popped or Missed(player))
    if field.allowance:
        events += count_misses(field, missed=not popped)

    if not board.count():
        field.outcome = CLEARED
    elif field.rows_to_spare() < 0:
        field.outcome = LOST
    else:
        field.reload()
    return events


def place(field: Field, cell: int, color: int) -> list[Event]:
    board, player = field.board, field.player
    board.cells[cell] = color
    stones = [other for other in board.grid.neighbours[cell] if board.cells[other] == STONE]
    knocks = [Knocked(player, field.bubble(stone)) for stone in stones[:1]]
    return [Landed(player, cell, field.bubble(cell)), *knocks]


def pop(field: Field, cell: int, strike: Strike = strike) -> Popped | None:
    """Take away and score whatever the bubble that has landed in this cell sets off."""
    board, shot = field.board, field.bubble(cell)
    taken, specials = strike(board.cells, board.grid, cell)
    if not taken.any():
        return None
    set_off = tuple(map(field.bubble, specials))
    matched = _take(field, taken, shot)
    dropped = _take(field, board.orphans(), shot)
    field.combo += 1
    points = (MATCH_POINTS * len(matched) + DROP_POINTS * len(dropped)) * field.combo
    field.score += points
    field.matched += len(matched)
    field.dropped += len(dropped)
    return Popped(field.player, matched, dropped, field.combo, points, set_off)


def count_misses(field: Field, missed: bool) -> list[Event]:
    field.misses_left = field.misses_left - 1 if missed else field.allowance
    field.warned = field.misses_left == 1
    if field.misses_left:
        return [Warned(field.player)] if field.warned else []
    field.descents += 1
    field.misses_left = field.allowance
    return [Descended(field.player)]


def _take(field: Field, mask: Mask, shot: Bubble) -> tuple[Bubble, ...]:
    bubbles = [field.bubble(cell) for cell in mask.nonzero()[0].tolist()]
    field.board.cells[mask] = EMPTY
    return tuple(sorted(bubbles, key=lambda bubble: math.dist(bubble[:2], shot[:2])))
