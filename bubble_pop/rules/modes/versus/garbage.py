"""Where an attack's bubbles land. Each character's come in a pattern of its own."""

from bubble_pop.rules.board import Board
from bubble_pop.rules.grid import DANGER_ROW

# How far from the left wall each bubble in turn aims, in diameters. With none, they land anywhere.
PATTERNS: dict[str, tuple[float, ...]] = {
    "lottie": (),
    "dawdle": (0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5),
    "skip": (0.5, 2.5, 4.5, 6.5, 8.5, 7.5, 5.5, 3.5, 1.5),
    "pinch": (0.5, 8.5, 1.5, 7.5, 2.5, 6.5),
    "prickle": (4.5, 3.5, 5.5, 2.5, 6.5, 1.5, 7.5, 0.5, 8.5),
    "tuck": (8.5, 7.5, 6.5, 5.5, 0.5, 1.5, 2.5, 3.5),
    "inka": (1, 1, 4.5, 4.5, 8, 8),
    "gulp": (2, 7, 1, 8, 3, 6),
}
CAST = tuple(PATTERNS)
# Where attacks decide the round, Skip's spikes in every other lane would win six matches in ten.
SURVIVAL_PATTERNS = PATTERNS | {"skip": (0.5, 3, 6, 8.5, 7.5, 4.5, 1.5)}


def hooks(board: Board, descents: int) -> list[int]:
    """Where garbage can land: at the foot of each lane, and above the line if it can."""
    grid, filled = board.grid, board.cells.nonzero()[0].tolist()
    lowest = {grid.xs[cell]: grid.places[cell][0] for cell in filled}
    feet = {x: 1 + max(lowest.get(x - 0.5, -1), lowest.get(x + 0.5, -1)) for x in set(grid.xs)}
    found = [
        cell
        for cell, x in enumerate(grid.xs)
        if grid.places[cell][0] == feet[x] > lowest.get(x, -1)
    ]
    return [cell for cell in found if grid.places[cell][0] + descents < DANGER_ROW] or found


def wanted(board: Board, descents: int, pattern: tuple[float, ...], count: int) -> list[int]:
    """The hooks that suit a pattern best, after so many of its bubbles."""
    found = hooks(board, descents)
    if not pattern:
        return found
    away = {cell: abs(board.grid.xs[cell] - pattern[count % len(pattern)]) for cell in found}
    nearest = min(away.values())
    return [cell for cell in found if away[cell] == nearest]
