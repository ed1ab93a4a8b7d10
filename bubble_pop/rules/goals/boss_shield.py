"""In co-op, the two anchors that shield a boss as each later phase begins."""

import math
from collections.abc import Sequence

from bubble_pop.rules.goals.arena import RIM, SAFE_ROWS, Arena, Plan
from bubble_pop.rules.grid import DANGER_ROW, ROW_HEIGHT
from bubble_pop.rules.shot import trace
from bubble_pop.rules.specials import ANCHOR


def shield(arena: Arena, xs: Sequence[float]) -> Plan:
    """One over each outer launcher."""
    return {_in_sight_of(arena, x): ANCHOR for x in (min(xs), max(xs))}


def _in_sight_of(arena: Arena, x: float) -> int:
    """Beside the boss, or as much lower as it takes to be in the open; never near the line."""
    grid, descents = arena.board.grid, arena.descents
    open_air = trace(arena.board, 0, descents, x).path[-1][1]
    spot = x, max(open_air, grid.centre(arena.middle, descents)[1] + ROW_HEIGHT)
    rows = max(1, DANGER_ROW - SAFE_ROWS - descents)
    cells = (cell for cell in range(grid.starts[rows]) if arena.steps(cell) > RIM)
    # Rounded, so that a tie goes to the same cell on every machine.
    return min(cells, key=lambda cell: round(math.dist(spot, grid.centre(cell, descents)), 6))
