"""The measures of a field, where it is on the screen, and parts of a box."""

import math

from bubble_pop.backend.rect import Rect
from bubble_pop.frozen import Frozen
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.shot import Point

# The well, in bubble diameters and the rules' coordinates.
WALL = 0.3
BEAM = 0.5
FLOOR = 13.9
WELL_TOP = -BEAM - WALL - 0.08
WELL_WIDTH = WIDTH + 2 * (WALL + 0.08)
WELL_HEIGHT = FLOOR + WALL + 0.08 - WELL_TOP
SMALLEST_BUTTON = 44  # points


class Place(Frozen):
    """Where a field is: the pixel at its origin, and pixels a diameter."""

    x: int
    y: int
    unit: int
    width: int = WIDTH  # diameters

    @classmethod
    def of(cls, middle: float, top: float, unit: int, width: int = WIDTH) -> "Place":
        return cls(round(middle - width * unit / 2), round(top - WELL_TOP * unit), unit, width)

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.x + x * self.unit, self.y + y * self.unit

    def box(self, x: float, y: float, width: float, height: float) -> Rect:
        (left, top), (right, bottom) = self.at(x, y), self.at(x + width, y + height)
        left, top = round(left), round(top)
        return Rect(left, top, round(right) - left, round(bottom) - top)

    def from_canvas(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.x) / self.unit, (y - self.y) / self.unit

    @property
    def well(self) -> Rect:
        walls = WELL_WIDTH - WIDTH
        return self.box(-walls / 2, WELL_TOP, self.width + walls, WELL_HEIGHT)


def split(box: Rect, shares: list[float], gap: float = 0, down: bool = False) -> list[Rect]:
    """Parts of a box, side by side or one under the other."""
    room = (box.height if down else box.width) - gap * (len(shares) - 1)
    parts, at, whole = [], 0.0, math.fsum(shares)  # `sum` differs between versions of Python
    for share in shares:
        size = room * share / whole
        start, length = round(at), round(size)
        if down:
            parts.append(Rect(box.x, box.y + start, box.width, length))
        else:
            parts.append(Rect(box.x + start, box.y, length, box.height))
        at += size + gap
    return parts


def arc(start: Point, end: Point, part: float, height: float) -> Point:
    along = part * part * (3 - 2 * part)
    x, y = (one + (other - one) * along for one, other in zip(start, end, strict=True))
    return x, y - 4 * height * part * (1 - part)


def grid(room: Rect, count: int, across: int, gap: float) -> list[list[Rect]]:
    """Boxes of one size. A last line that is short stands in the middle."""
    counts = [min(across, count - first) for first in range(0, count, across)]
    pitch = (room.width + gap) / across
    return [
        split(line.inflate((here - across) * pitch, 0), [1] * here, gap)
        for here, line in zip(counts, split(room, [1] * len(counts), gap, down=True), strict=True)
    ]
