"""The way that news flies from one field to another, round the nameplates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.shot import Point

SAGS = (1.5, 6, 9, 13)  # diameters by which a bend may lie under its end
SWINGS = (0, -3, 3, -6, 6)  # and to one side, to pass a plate that lies across the way
STEPS = 24  # at which an arc is tried


def _weights(part: float) -> tuple[float, float, float, float]:
    rest = 1 - part
    return rest**3, 3 * rest * rest * part, 3 * rest * part * part, part**3


_TRIED = np.array([_weights(step / STEPS) for step in range(1, STEPS)]).T


class Arc(NamedTuple):
    """A Bézier curve."""

    start: Point
    first_bend: Point
    last_bend: Point
    end: Point

    def at(self, part: float) -> Point:
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = self
        a, b, c, d = _weights(part)
        return a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy


class Airspace:
    def __init__(
        self, scores: Sequence[Rect], plates: Sequence[Rect], width: int, unit: float
    ) -> None:
        self._scores, self._plates, self._width, self._unit = scores, plates, width, unit

    def arc(self, start: Point, end: Point) -> Arc:
        """The shallowest that misses every plate, or else the one that crosses scores least."""
        arcs = []
        for swing in SWINGS:
            x, to_x = (max(0, min(self._width, at[0] + swing * self._unit)) for at in (start, end))
            for low in (end[1] + sag * self._unit for sag in SAGS):
                arcs.append(Arc(start, (x, max(start[1], low)), (to_x, low), end))
        x_and_y = np.array(arcs).transpose(2, 0, 1) @ _TRIED
        crossings = _within(self._plates, x_and_y), _within(self._scores, x_and_y)
        return arcs[int(np.lexsort(crossings)[0])]


def _within(boxes: Sequence[Rect], x_and_y: NDArray[np.float64]) -> NDArray[np.int_]:
    """For each arc, how many of its spots are in a box."""
    x, y = x_and_y
    left, top, width, height = np.array([[*box] for box in boxes], float).T[..., None, None]
    inside = (left < x) & (x < left + width) & (top < y) & (y < top + height)
    counts: NDArray[np.int_] = inside.sum(axis=(0, 2))
    return counts
