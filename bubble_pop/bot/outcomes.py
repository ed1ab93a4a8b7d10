"""What each of the 1,401 angles would do."""

import numpy as np

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import AIMS, landings
from bubble_pop.frozen import Frozen
from bubble_pop.rules.board import Board
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.grid import NOWHERE, Indices
from bubble_pop.rules.shot import checked_descents
from bubble_pop.rules.specials import RAINBOW


class Outcomes(Frozen):
    """Arrays with one entry an angle, from −700 to 700."""

    aims: Indices
    cells: Indices  # −1 where the shot has nowhere to land
    matched: Indices  # 0 for a miss
    dropped: Indices


def outcomes(board: Board, color: int, descents: int = 0, x: float | None = None) -> Outcomes:
    if color not in range(1, RAINBOW + 1):
        raise RuleError(f"a color is a whole number from 1 to {RAINBOW}, not {color!r}")
    bubbles = Bubbles.of(board)
    cells = landings(bubbles.filled, board.grid, checked_descents(descents), x)
    # Many angles share a landing, so each landing is worked out once. The last entry is NOWHERE's.
    reached = np.zeros(board.grid.size + 1, np.bool_)
    reached[cells] = True
    reached[NOWHERE] = False
    matched, dropped = np.zeros((2, len(reached)), np.intp)
    for cell in reached.nonzero()[0].tolist():
        popped, fallen = bubbles.strike(cell, int(color))
        if popped:
            matched[cell], dropped[cell] = popped.bit_count(), fallen.bit_count()
    return Outcomes(np.arange(AIMS.start, AIMS.stop), cells, matched[cells], dropped[cells])
