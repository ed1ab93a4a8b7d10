"""Solids that several of the cast are built from."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.interpolate import CubicSpline

from art import sdf
from art.color import rgb
from art.light import Material
from art.march import Part, Shape
from art.maths import Array, Triple, clamp, length, mix, smooth, turn, vec

FAR = 0.18  # nothing further off than this casts a shadow that shows


def ball(p: Array, centre: Triple, radius: float) -> Array:
    return np.asarray(length(*(p - vec(*centre))) - radius)


def mirrored(p: Array) -> Array:
    """Whatever is built on the right appears on the left too."""
    return np.array([np.abs(p[0]), p[1], p[2]])


def spline(points: Sequence[Triple], steps: int = 4) -> Array:
    """A smooth path through `points`, as (3, N)."""
    knots = np.arange(len(points))
    path = CubicSpline(knots, points)(np.linspace(0, knots[-1], steps * knots[-1] + 1))
    return np.asarray(path.T, np.float32)


def tube(points: Sequence[Triple], first: float, last: float) -> Shape:
    """A bendy limb through `points`, whose radius runs from `first` to `last`."""
    path = spline(points)
    joints = list(
        zip(path.T.tolist(), np.linspace(first, last, path.shape[1]).tolist(), strict=True)
    )
    low, high = path.min(axis=1, keepdims=True), path.max(axis=1, keepdims=True)

    def shape(p: Array) -> Array:
        # Its many segments are slow, and from afar its bounding box will do.
        gap = length(*(p - p.clip(low, high))) - max(first, last)
        near = gap < FAR
        q = p.compress(near, axis=1)
        gap[near] = sdf.union(*(sdf.limb(q, a, b, r, s) for (a, r), (b, s) in pairwise(joints)))
        return np.asarray(gap)

    return shape


def fin(root: Triple, tip: Triple, spread: float, inner: str, outer: str) -> Part:
    """A ribbed fan that opens `spread` degrees to each side."""
    dx, dy, dz = np.subtract(tip, root).tolist()
    size, half = math.hypot(dx, dy), math.radians(spread)

    def polar(p: Array) -> tuple[Array, Array, Array]:
        x, y, z = p - vec(*root)
        along, across = turn(x, y, math.degrees(math.atan2(dy, dx)))
        reach = length(along, across)
        return reach, np.arctan2(np.abs(across), along), z - dz * clamp(reach / size)

    def ribs(angle: Array) -> Array:
        return np.asarray(np.abs(np.cos(1.5 * math.pi * angle / half)))

    def shape(p: Array) -> Array:
        reach, angle, z = polar(p)
        edge = reach - size * (0.9 + 0.14 * ribs(angle) - 0.12 * clamp(angle / half) ** 2)
        sides = reach * np.sin(clamp(angle - half, -1.5, 1.5)) - 0.04
        return 0.6 * sdf.slab(sdf.trim(edge, sides, 0.06), z, 0.045, 0.045)

    def color(p: Array) -> Array:
        reach, angle, _ = polar(p)
        web = smooth(0.2, 1, reach / size) * smooth(0.05, 0.5, ribs(angle))
        return mix(rgb(inner), rgb(outer), web)

    return Part(shape, Material(color, gloss=0.25, glow=0.35))


def directions(count: int) -> Array:
    """Unit vectors spread evenly over a sphere, as (3, count)."""
    z = 1 - (2 * np.arange(count) + 1) / count
    angle, ring = np.arange(count) * math.pi * (3 - math.sqrt(5)), np.sqrt(1 - z * z)
    return np.array([ring * np.cos(angle), ring * np.sin(angle), z], np.float32)


def spots(p: Array, places: Sequence[tuple[float, float, float]]) -> Array:
    """Discs at (x, y, radius), to paint with."""
    return sdf.union(*(length(p[0] - x, p[1] - y) - radius for x, y, radius in places))
