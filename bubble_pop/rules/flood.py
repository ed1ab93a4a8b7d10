"""Match and orphan detection, for one board or a batch: the last axis is always the cells."""

import numpy as np
from numpy.typing import ArrayLike

from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.grid import Cells, Grid, Mask, grid


def flood(seeds: Mask, inside: Mask, layout: Grid) -> Mask:
    """Every cell of `inside` that a chain of neighbours in `inside` joins to a seed."""
    if inside.shape[-1:] != layout.top.shape:
        raise RuleError(f"a board has {layout.size} cells, not the shape {inside.shape}")
    # No link leaves a board, so a whole batch can be shifted as one long row.
    reached = (seeds & inside).reshape(-1)
    flat = inside.reshape(-1)
    shifts = []
    for offset, link in layout.links.items():
        joined = (inside & link).reshape(-1)[:-offset] & flat[offset:]
        shifts.append((reached[:-offset], reached[offset:], joined))

    before, now = 0, int(np.count_nonzero(reached))
    while now > before:
        for earlier, later, joined in shifts:
            later |= earlier & joined
            earlier |= later & joined
        before, now = now, int(np.count_nonzero(reached))
    return reached.reshape(inside.shape)


def groups_on(layout: Grid, cells: Cells, at: ArrayLike) -> Mask:
    """The touching bubbles of one colour around cell `at` (in a batch, one `at` a board)."""
    index = np.asarray(at)[..., None]
    if ((index < 0) | (index >= layout.size)).any():
        raise RuleError(f"a cell is a number from 0 to {layout.size - 1}, not {at!r}")
    color = np.take_along_axis(cells, index, axis=-1) if cells.ndim > 1 else cells[index]
    return flood(np.arange(layout.size) == index, (cells == color) & (cells > 0), layout)


def groups(cells: Cells, at: ArrayLike, long_top: bool = True) -> Mask:
    """On the usual field."""
    return groups_on(grid(long_top), cells, at)


def orphans(cells: Cells, long_top: bool = True) -> Mask:
    """The bubbles with no chain of neighbours to the top row, on the usual field."""
    layout = grid(long_top)
    filled = cells > 0
    return filled & ~flood(layout.top, filled, layout)
