"""What each of the 1,401 angles would do."""

from dataclasses import dataclass

import numpy as np

from bubble_pop.bot.paths import AIMS, paths
from bubble_pop.rules.board import Board
from bubble_pop.rules.flood import groups, orphans
from bubble_pop.rules.grid import NOWHERE, Cells, Indices
from bubble_pop.rules.specials import SMALLEST_MATCH


@dataclass(frozen=True)
class Outcomes:
    """Arrays with one entry an angle, from −700 to 700."""

    aims: Indices
    cells: Indices  # −1 where the shot has nowhere to land
    matched: Indices  # 0 for a miss
    dropped: Indices


def land_all(
    boards: Cells, cells: Indices, color: int, long_top: bool
) -> tuple[Cells, Indices, Indices]:
    """Land a bubble on each board of a batch: the boards after, and how many matched and fell."""
    after = np.array(np.broadcast_to(boards, (len(cells), boards.shape[-1])), order="C")
    after[np.arange(len(cells)), cells] = color
    group = groups(after, cells, long_top)
    matched = group.sum(axis=1)
    matched[matched < SMALLEST_MATCH] = 0
    popped = matched.nonzero()[0]
    left = after[popped] * ~group[popped]
    fallen = orphans(left, long_top)
    after[popped] = left * ~fallen
    dropped = np.zeros_like(matched)
    dropped[popped] = fallen.sum(axis=1)
    return after, matched, dropped


def outcomes(board: Board, color: int, descents: int = 0) -> Outcomes:
    cells = paths(board.grid, descents).landings(board)
    # Many angles share a landing, so each landing is worked out once.
    landings, which = np.unique(cells, return_inverse=True)
    _, matched, dropped = land_all(board.cells, landings, color, board.grid.long_top)
    legal = landings != NOWHERE
    aims = np.arange(AIMS.start, AIMS.stop)
    return Outcomes(aims, cells, (matched * legal)[which], (dropped * legal)[which])
