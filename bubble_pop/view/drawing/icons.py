"""The font has no arrows or stars. Each icon is polygons in a unit square."""

import math
from collections.abc import Sequence

from bubble_pop.backend.drawing import Outline


def _star(point: int) -> tuple[float, float]:
    radius, angle = (0.24 if point % 2 else 0.52), point * math.pi / 5
    return 0.5 + radius * math.sin(angle), 0.55 - radius * math.cos(angle)


def _bar(left: float, right: float) -> Outline:
    return [(left, 0.1), (right, 0.1), (right, 0.9), (left, 0.9)]


def _bulb(point: int) -> tuple[float, float]:
    angle = math.radians(-133 + 19 * point)
    return 0.5 + 0.35 * math.sin(angle), 0.35 - 0.35 * math.cos(angle)


def _lens() -> Outline:
    """A ring, as one outline that goes round and comes back inside itself."""
    turns = [math.tau * step / 24 for step in range(25)]
    sides = [(0.4, turn) for turn in turns] + [(0.27, turn) for turn in reversed(turns)]
    return [(0.4 + reach * math.cos(turn), 0.4 + reach * math.sin(turn)) for reach, turn in sides]


def _vein(inner: float, outer: float, sweep: float) -> list[Outline]:
    """Four arcs, each bent around a corner of the square."""
    turns = [math.radians(45 + sweep * (step / 8 - 0.5)) for step in range(9)]
    sides = [(outer, turn) for turn in turns] + [(inner, turn) for turn in reversed(turns)]
    arc = [(0.06 + reach * math.cos(turn), 0.06 + reach * math.sin(turn)) for reach, turn in sides]
    return [[(abs(a - x), abs(b - y)) for x, y in arc] for a in (0, 1) for b in (0, 1)]


HALF_A_Z = [(0.1, 0.3), (0.1, 0.1), (0.9, 0.1), (0.9, 0.3), (0.42, 0.7)]
BULB_FOOT = [(0.35, 0.82), (0.65, 0.82), (0.65, 0.92), (0.57, 1), (0.43, 1), (0.35, 0.92)]
ALERT_DOT = [(0.38, 0.76), (0.62, 0.76), (0.62, 1), (0.38, 1)]
CROSS = [(0.16, 0), (1, 0.84), (0.84, 1), (0, 0.16)]
UNDO = [
    *((0, 0.38), (0.4, 0.04), (0.4, 0.26), (0.64, 0.28), (0.86, 0.4), (0.98, 0.62), (0.96, 0.94)),
    *((0.82, 0.68), (0.64, 0.54), (0.4, 0.5), (0.4, 0.72)),
]
ICONS: dict[str, Sequence[Outline]] = {
    "left": [[(0.8, 0.08), (0.12, 0.5), (0.8, 0.92)]],
    "tail": [[(1, 0), (0, 1), (1, 0.55)]],  # of a balloon
    "right": [[(0.2, 0.08), (0.88, 0.5), (0.2, 0.92)]],
    "up": [[(0.08, 0.8), (0.5, 0.12), (0.92, 0.8)]],
    "down": [[(0.08, 0.2), (0.5, 0.88), (0.92, 0.2)]],
    "pause": [_bar(0.14, 0.4), _bar(0.6, 0.86)],
    "earlier": [_bar(0.05, 0.22), [(0.92, 0.1), (0.26, 0.5), (0.92, 0.9)]],
    "later": [_bar(0.78, 0.95), [(0.08, 0.1), (0.74, 0.5), (0.08, 0.9)]],
    "menu": [[(0.08, y), (0.92, y), (0.92, y + 0.18), (0.08, y + 0.18)] for y in (0.1, 0.41, 0.72)],
    "cross": [CROSS, [(1 - x, y) for x, y in CROSS]],
    "undo": [UNDO],
    "redo": [[(1 - x, y) for x, y in UNDO]],
    "plus": [_bar(0.4, 0.6), [(y, x) for x, y in _bar(0.4, 0.6)]],
    "zoom": [_lens(), [(0.7, 0.58), (1, 0.86), (0.86, 1), (0.58, 0.7)]],
    "tick": [[(0, 0.56), (0.17, 0.39), (0.37, 0.59), (0.83, 0.1), (1, 0.27), (0.37, 0.93)]],
    "alert": [[(0.36, 0), (0.64, 0), (0.58, 0.64), (0.42, 0.64)], ALERT_DOT],
    "bulb": [[*map(_bulb, range(15)), (0.65, 0.74), (0.35, 0.74)], BULB_FOOT],
    "diamond": [[(0.5, 0), (0.9, 0.5), (0.5, 1), (0.1, 0.5)]],
    "z": [[*HALF_A_Z, *((1 - x, 1 - y) for x, y in HALF_A_Z)]],
    "vein": _vein(0.26, 0.39, 88),
    "vein_rim": _vein(0.21, 0.435, 104),
    "star": [[_star(point) for point in range(10)]],
}
