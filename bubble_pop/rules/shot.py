"""The path of a shot and the cell where it lands. The guide and the shot both come from here.

Rebounds are unfolded: the shot flies straight on through mirror images of the field, so its first
contact is one ray-and-circle solution. An image is never nearer than the bubble it mirrors.
"""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np

from bubble_pop.rules.board import Board
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH

MAX_AIM = 700  # tenths of a degree from straight up
FASTEST_TURN = 850 / 60  # tenths of a degree a tick, for a stick and for the computer alike
LAUNCH_X, LAUNCH_Y = WIDTH / 2, 13.0  # on the usual field
REACH = 0.85  # under 1, so that a shot can pass through a gap one bubble wide
TIE = 1e-9
DESCENTS = range(15)  # after more, the ceiling would be below the launcher
WHOLE = (int, np.integer)

Point = tuple[float, float]


@dataclass(frozen=True)
class Shot:
    aim: int
    path: tuple[Point, ...]  # the launcher, each rebound, the stopping point
    length: float
    cell: int | None
    width: int = WIDTH  # of the field
    through: tuple[int, ...] = ()  # the cells whose bubbles it knocks out on its way, if it pierces

    @property
    def rebounds(self) -> int:
        return len(self.path) - 2

    def at(self, distance: float) -> Point:
        across, up = heading(self.aim)
        return _point(self.width, self.path[0][0], distance * across, distance * up)


def within_reach(aim: float) -> float:
    return max(-MAX_AIM, min(MAX_AIM, aim))


@cache
def heading(aim: int) -> Point:
    """The sine and the cosine, by their series in whole numbers.

    `math.sin` differs in its last bits between C libraries, which can change a flight's ticks.
    """
    one = 1 << 128
    angle = int(abs(aim) / 10 * (math.pi / 180) * one)
    sums, term, power = [0, 0, 0, 0], one, 0  # the terms go to cos, sin, −cos and −sin in turn
    while term:
        sums[power % 4] += term
        power += 1
        term = term * angle // (one * power)
    return math.copysign((sums[1] - sums[3]) / one, aim), (sums[0] - sums[2]) / one


def _point(width: int, x: float, sideways: float, up: float) -> Point:
    """Where a shot from `x` is, after going so far. Its centre has `span` between the walls."""
    span, middle = width - 1, width / 2
    folded = abs((sideways + (x - middle) - span / 2) % (2 * span) - span) - span / 2
    return middle + folded, LAUNCH_Y - up


def to_ceiling(aim: int, descents: int) -> float:
    return (LAUNCH_Y - 0.5 - descents * ROW_HEIGHT) / heading(aim)[1]


def first_contact(
    board: Board, aim: int, descents: int, x: float, flown: float = 0
) -> tuple[float, int | None]:
    """How far the shot from `x` goes, and the bubble that stops it (None for the ceiling).

    Bubbles that it has left behind, having `flown` so far, do not count.
    Plain Python: it looks at a dozen cells, too few for numpy to pay, and runs every frame.
    """
    grid, cells = board.grid, board.cells.tobytes()
    span, middle, aside = grid.width - 1, grid.middle, x - grid.middle
    across, up = heading(aim)
    length, touched = to_ceiling(aim, descents), None
    for row in reversed(range(board.depth())):
        above = LAUNCH_Y - 0.5 - (row + descents) * ROW_HEIGHT
        if (above - REACH) / up > length:
            break
        crossing, reach = aside + above * across / up, REACH / up
        for image in range(round((crossing - reach) / span), round((crossing + reach) / span) + 1):
            mirror, first = -1 if image % 2 else 1, grid.starts[row]
            nearest = first + middle - grid.xs[first] + (crossing - image * span) * mirror
            last = min(grid.starts[row + 1] - 1, int(nearest + reach))
            for cell in range(max(first, int(nearest - reach)), last + 1):
                if cells[cell]:
                    right = image * span + (grid.xs[cell] - middle) * mirror - aside
                    if (gap := REACH * REACH - (right * up - above * across) ** 2) >= 0:
                        closest, half = right * across + above * up, math.sqrt(gap)
                        if closest - half < length and not (flown and closest + half < flown):
                            length, touched = closest - half, cell
    return length, touched


def checked_descents(descents: int) -> int:
    if descents not in DESCENTS:
        raise RuleError(f"descents is a whole number from 0 to {DESCENTS[-1]}, not {descents!r}")
    return int(descents)


def trace(
    board: Board, aim: int, descents: int = 0, x: float | None = None, flown: float = 0
) -> Shot:
    """From a launcher at `x`, or in the middle."""
    if not isinstance(aim, WHOLE) or not -MAX_AIM <= aim <= MAX_AIM:
        raise RuleError(f"an aim is a whole number of tenths of a degree within ±700, not {aim!r}")
    aim, descents = int(aim), checked_descents(descents)
    grid, cells = board.grid, board.cells.tobytes()
    x = grid.middle if x is None else x
    length, touched = first_contact(board, aim, descents, x, flown)
    around = range(grid.widths[0]) if touched is None else grid.neighbours[touched]
    path = _path(grid.width, x, aim, length)
    free = {
        cell: math.dist(path[-1], grid.centre(cell, descents)) for cell in around if not cells[cell]
    }
    nearest = min(free.values(), default=0.0)
    cell = next((cell for cell, distance in free.items() if distance <= nearest + TIE), None)
    return Shot(aim, path, length, cell, grid.width)


def _path(width: int, x: float, aim: int, length: float) -> tuple[Point, ...]:
    (across, up), span = heading(aim), width - 1
    head_start = x - width / 2 if aim > 0 else width / 2 - x  # towards the first wall
    rebounds = int((abs(across) * length + head_start + span / 2) // span)
    turns = [((wall + 0.5) * span - head_start) / abs(across) for wall in range(rebounds)]
    return tuple([_point(width, x, far * across, far * up) for far in (0.0, *turns, length)])
