"""A shot that charms have carried further, or to another cell."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.field import Field
from bubble_pop.rules.flood import groups
from bubble_pop.rules.grid import Grid
from bubble_pop.rules.shot import Shot, first_contact, trace
from bubble_pop.rules.specials import MOST_COLORS, SMALLEST_MATCH, strike

LANDINGS_KEPT = 64  # a guide that turns asks about the same few, frame after frame


@dataclass(frozen=True)
class Bent(Shot):
    by: tuple[str, ...] = ()  # which charms


def misses(field: Field, shot: Bent) -> bool:
    """Whether the bubble in hand would take nothing there, by the plain rules."""
    board, color = field.board, field.launcher.in_hand
    return shot.cell is not None and _misses(
        board.cells.tobytes(), board.grid, shot.cell, color, shot.through
    )


@lru_cache(LANDINGS_KEPT)
def _misses(held: bytes, grid: Grid, cell: int, color: int, through: tuple[int, ...]) -> bool:
    cells = np.frombuffer(held, np.uint8).copy()
    cells[list(through)], cells[cell] = EMPTY, color
    return not strike(cells, grid, cell)[0].any()


def pierce(field: Field, shot: Bent) -> Bent | None:
    """On through the coloured bubble that stops it, if that is what does."""
    board = field.board.copy()
    board.cells[list(shot.through)] = EMPTY
    touched = first_contact(board, shot.aim, field.descents, field.launcher.x)[1]
    if touched is None or board.cells[touched] > MOST_COLORS:
        return None
    board.cells[touched] = EMPTY
    further, through = trace(board, shot.aim, field.descents), (*shot.through, touched)
    return Bent(shot.aim, further.path, further.length, further.cell, through=through, by=shot.by)


def slide(field: Field, shot: Bent) -> Bent | None:
    """From a miss to a free cell beside it in which it pops."""
    if shot.cell is None or shot.through or not misses(field, shot):
        return None
    board = field.board
    cell = _pop_beside(board.cells.tobytes(), board.grid, shot.cell, field.launcher.in_hand)
    return None if cell is None else replace(shot, cell=cell)


@lru_cache(LANDINGS_KEPT)
def _pop_beside(held: bytes, grid: Grid, cell: int, color: int) -> int | None:
    cells = [cell, *(at for at in grid.neighbours[cell] if not held[at])]
    tries = np.tile(np.frombuffer(held, np.uint8), (len(cells), 1))
    tries[range(len(cells)), cells] = color
    pops = groups(tries, cells, grid.long_top).sum(axis=1) >= SMALLEST_MATCH
    return cells[pops.argmax()] if pops.any() else None
