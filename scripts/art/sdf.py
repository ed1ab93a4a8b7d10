"""Signed distance functions: negative inside, and never more than the true distance outside."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from art.maths import Array, Point, Triple, Value, clamp, length


def union(first: Array, *rest: Array) -> Array:
    for other in rest:
        first = np.minimum(first, other)
    return first


def both(a: Array, b: Array) -> Array:
    return np.asarray(np.maximum(a, b))


def blend(a: Array, b: Array, reach: float) -> Array:
    """A union with a fillet."""
    h = np.maximum(reach - np.abs(a - b), 0)
    return np.asarray(np.minimum(a, b) - h * h * (0.25 / reach))


def trim(a: Array, b: Array, reach: float) -> Array:
    """An intersection with a rounded edge."""
    return -blend(-a, -b, reach)


def rect(x: Array, y: Array, half_x: Value, half_y: Value, radius: float = 0) -> Array:
    dx, dy = np.abs(x) - (half_x - radius), np.abs(y) - (half_y - radius)
    outside = length(np.maximum(dx, 0), np.maximum(dy, 0))
    return np.asarray(outside + np.minimum(np.maximum(dx, dy), 0) - radius)


def segment(x: Array, y: Array, a: Point, b: Point) -> Array:
    ex, ey = b[0] - a[0], b[1] - a[1]
    px, py = x - a[0], y - a[1]
    t = clamp((px * ex + py * ey) / (ex * ex + ey * ey))
    return length(px - ex * t, py - ey * t)


def stroke(x: Array, y: Array, points: Sequence[Point]) -> Array:
    return union(*(segment(x, y, a, b) for a, b in pairwise(points)))


def polygon(x: Array, y: Array, corners: Sequence[Point]) -> Array:
    ring = [*corners, corners[0]]
    inside = np.zeros(x.shape, bool)
    for (ax, ay), (bx, by) in pairwise(ring):
        if ay != by:
            inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * ((bx - ax) / (by - ay)))
    edge = stroke(x, y, ring)
    return np.where(inside, -edge, edge)


def star(x: Array, y: Array, points: int, outer: float, inner: float) -> Array:
    corners = []
    for i in range(2 * points):
        radius, angle = inner if i % 2 else outer, math.pi * i / points
        corners.append((radius * math.sin(angle), -radius * math.cos(angle)))
    return polygon(x, y, corners)


def slab(outline: Array, z: Array, half_depth: float, bevel: float) -> Array:
    """A flat outline given thickness and a round edge."""
    a, b = outline + bevel, np.abs(z) - (half_depth - bevel)
    outside = length(np.maximum(a, 0), np.maximum(b, 0))
    return np.asarray(outside + np.minimum(np.maximum(a, b), 0) - bevel)


def ellipsoid(p: Array, centre: Triple, radii: Triple) -> Array:
    x, y, z = ((p[i] - centre[i]) * (1 / radii[i]) for i in range(3))
    k = length(x, y, z)
    slope = length(x * (1 / radii[0]), y * (1 / radii[1]), z * (1 / radii[2]))
    return np.asarray(k * (k - 1) / (slope + 1e-9))


def limb(p: Array, a: Triple, b: Triple, radius_a: float, radius_b: float) -> Array:
    """A capsule that tapers from `a` to `b`."""
    ex, ey, ez = (b[i] - a[i] for i in range(3))
    x, y, z = (p[i] - a[i] for i in range(3))
    t = clamp((x * ex + y * ey + z * ez) / (ex * ex + ey * ey + ez * ez))
    reach = length(x - ex * t, y - ey * t, z - ez * t)
    return np.asarray(reach - (radius_a + (radius_b - radius_a) * t))
