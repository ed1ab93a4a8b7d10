"""A shot that charms have carried further, or to another cell."""

from dataclasses import dataclass, replace

import numpy as np

from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.field import Field
from bubble_pop.rules.flood import groups
from bubble_pop.rules.shot import Shot, first_contact, trace
from bubble_pop.rules.specials import MOST_COLORS, SMALLEST_MATCH, strike


@dataclass(frozen=True)
class Bent(Shot):
    by: tuple[str, ...] = ()  # which charms


def misses(field: Field, shot: Bent) -> bool:
    """Whether the bubble in hand would take nothing there, by the plain rules."""
    if shot.cell is None:
        return False
    cells = field.board.cells.copy()
    cells[list(shot.through)], cells[shot.cell] = EMPTY, field.launcher.in_hand
    return not strike(cells, field.board.grid, shot.cell)[0].any()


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
    cells = [shot.cell, *(at for at in board.grid.neighbours[shot.cell] if not board.cells[at])]
    tries = np.tile(board.cells, (len(cells), 1))
    tries[range(len(cells)), cells] = field.launcher.in_hand
    pops = groups(tries, cells, board.grid.long_top).sum(axis=1) >= SMALLEST_MATCH
    return replace(shot, cell=cells[pops.argmax()]) if pops.any() else None
