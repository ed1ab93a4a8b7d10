"""Array helpers.

Points, directions and colours are (3, N) float32 arrays, so `x, y, z = p` gives contiguous rows.
Lengths are in bubble diameters: x runs right, y down and z towards the viewer.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Value = Array | float
Point = tuple[float, float]
Triple = tuple[float, float, float]


def vec(x: float, y: float, z: float) -> Array:
    return np.array([[x], [y], [z]], np.float32)


def dot(a: Array, b: Array) -> Array:
    return np.asarray(a[0] * b[0] + a[1] * b[1] + a[2] * b[2])


def length(first: Value, *rest: Value) -> Array:
    total = first * first
    for part in rest:
        total = total + part * part
    return np.asarray(np.sqrt(total))


def unit(v: Array) -> Array:
    return np.asarray(v / (length(*v) + 1e-12))


def clamp(x: Value, low: float = 0.0, high: float = 1.0) -> Array:
    return np.asarray(x).clip(low, high)


def mix(a: Value, b: Value, t: Value) -> Array:
    return np.asarray(a + (b - a) * t)


def smooth(start: float, end: float, x: Value) -> Array:
    """Ease from 0 at `start` to 1 at `end`, whichever is larger."""
    t = clamp((x - start) / (end - start))
    return np.asarray(t * t * (3 - 2 * t))


def bell(x: Array, width: Value) -> Array:
    return np.asarray(np.exp(-np.minimum((x / width) ** 2, 30)))


def repeat(x: Array, period: float) -> Array:
    """The offset from the nearest multiple of `period`."""
    return np.asarray(x - period * np.rint(x / period))


def turn(x: Array, y: Array, degrees: float) -> tuple[Array, Array]:
    """Coordinates in the frame of an object that has turned clockwise on screen."""
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return c * x + s * y, c * y - s * x


def orient(p: Array, roll: float = 0, yaw: float = 0, pitch: float = 0) -> Array:
    """Coordinates in the frame of an object rolled clockwise, facing right and facing up."""
    x, y = turn(p[0], p[1], roll)
    z, x = turn(p[2], x, yaw)
    y, z = turn(y, z, pitch)
    return np.array([x, y, z])


def scatter(cell: Array, salt: int) -> Array:
    """A repeatable pseudo-random number in [0, 1) for each whole number."""
    n = (cell.astype(np.int64) + 131 * salt) % 9973
    return np.asarray((n * n * 7919 + n * (104729 + salt * 613)) % 1009 / 1009, np.float32)
