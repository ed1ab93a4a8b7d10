"""The way that news flies from one field to another, round the nameplates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.grid import Floats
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
        self._scores, self._plates, self._width = _edges(scores), _edges(plates), width
        self._swings, self._sags = unit * np.array(SWINGS)[:, None], unit * np.array(SAGS)

    def arc(self, start: Point, end: Point) -> Arc:
        """The shallowest that misses every plate, or else the one that crosses scores least."""
        (x, y), (to_x, to_y) = start, end
        xs, ys = np.empty((len(SWINGS), 4)), np.empty((len(SAGS), 4))  # of each arc's points
        xs[:], ys[:] = (x, x, to_x, to_x), (y, y, to_y, to_y)
        xs[:, 1:3] = (xs[:, 1:3] + self._swings).clip(0, self._width)
        ys[:, 2] += self._sags
        ys[:, 1] = np.maximum(y, ys[:, 2])
        spots = xs @ _TRIED, ys @ _TRIED
        crossings = _within(self._plates, *spots), _within(self._scores, *spots)
        swing, sag = divmod(int(np.lexsort(crossings)[0]), len(SAGS))
        return Arc(*zip(xs[swing].tolist(), ys[sag].tolist(), strict=True))


def _edges(boxes: Sequence[Rect]) -> Floats:
    return np.array([[b.left, b.right, b.top, b.bottom] for b in boxes], float).T[..., None]


def _within(edges: Floats, xs: Floats, ys: Floats) -> Floats:
    """For each swing and then each sag, how many of that arc's spots are in a box."""
    (left, right, top, bottom), xs, ys = edges, xs[:, None], ys[:, None]
    across = ((left < xs) & (xs < right)).reshape(len(xs), -1)
    down = ((top < ys) & (ys < bottom)).reshape(len(ys), -1)
    counts: Floats = across.astype(float) @ down.T
    return counts.ravel()
