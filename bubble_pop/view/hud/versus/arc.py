"""The way that news flies from one field to another, round the nameplates."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.shot import Point

SAGS = (1.5, 6, 9, 13)  # diameters by which a bend may lie under its end
SWINGS = (0, -3, 3, -6, 6)  # and to one side, to pass a plate that lies across the way
STEPS = 24  # at which an arc is tried


class Arc(NamedTuple):
    """A Bézier curve."""

    start: Point
    first_bend: Point
    last_bend: Point
    end: Point

    def at(self, part: float) -> Point:
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = self
        rest = 1 - part
        a, b, c, d = rest**3, 3 * rest * rest * part, 3 * rest * part * part, part**3
        return a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy


class Airspace:
    def __init__(
        self, scores: Sequence[Rect], plates: Sequence[Rect], width: int, unit: float
    ) -> None:
        self._scores, self._plates, self._width, self._unit = scores, plates, width, unit

    def arc(self, start: Point, end: Point) -> Arc:
        """The shallowest that misses every plate, or else the one that crosses scores least."""
        tried: list[tuple[tuple[int, int], int, Arc]] = []
        for swing, sag in product(SWINGS, SAGS):
            low = end[1] + sag * self._unit
            x, to_x = (max(0, min(self._width, at[0] + swing * self._unit)) for at in (start, end))
            arc = Arc(start, (x, max(start[1], low)), (to_x, low), end)
            spots = [arc.at(step / STEPS) for step in range(1, STEPS)]
            crossings = _within(self._scores, spots), _within(self._plates, spots)
            if not any(crossings):
                return arc
            tried.append((crossings, len(tried), arc))
        return min(tried)[2]


def _within(boxes: Sequence[Rect], spots: Sequence[Point]) -> int:
    return sum(
        1
        for left, top, width, height in boxes
        for x, y in spots
        if 0 < y - top < height and 0 < x - left < width
    )
