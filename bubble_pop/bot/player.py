"""A player who looks one shot ahead."""

import numpy as np

from bubble_pop.bot.outcomes import land_all
from bubble_pop.bot.paths import AIMS, paths
from bubble_pop.rules.field import Field
from bubble_pop.rules.flood import groups
from bubble_pop.rules.grid import DANGER_ROW, NOWHERE, Indices


def windows(landings: Indices) -> tuple[Indices, Indices, Indices]:
    """Each run of angles with one landing: its cell, its middle aim and its width in tenths."""
    starts = np.flatnonzero(np.diff(landings, prepend=NOWHERE - 1))
    widths = np.diff(starts, append=len(landings))
    return landings[starts], AIMS.start + starts + (widths - 1) // 2, widths


def best_aim(field: Field) -> int:
    """The middle of the range of angles whose landing leaves the field looking best."""
    board, grid = field.board, field.board.grid
    cells, aims, widths = windows(paths(grid, field.descents).landings(board))
    after, matched, dropped = land_all(board.cells, cells, field.current, grid.long_top)

    missed = matched == 0
    lowest = np.where(after > 0, grid.row, -1).max(axis=1)
    lowest += field.descents + (missed & (field.misses_left == 1))
    pairs = groups(after, cells, grid.long_top).sum(axis=1) == 2
    worth = (
        matched
        + 1.5 * dropped
        + missed * (1.5 * pairs - 0.1 * grid.row[cells])
        - 0.5 * np.maximum(lowest - 8, 0) ** 2
        + np.minimum(widths, 40) / 200  # of two equal shots, the one that is easier to make
        - 1000 * ((lowest >= DANGER_ROW) | (cells == NOWHERE))
    )
    return int(aims[worth.argmax()])
