"""A chapter's field frame, and the shapes that both themes' frames are built from.

A bar is modelled once, along x, with y from -0.15 to 0.15. It must repeat every diameter.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from art import sdf
from art.light import Material
from art.march import Model, Part, Shape
from art.maths import Array, length, repeat, vec
from art.sprite import Sprite, shoot, shoot_tile

HALF = 0.15
RAIL_LENGTH = 9


@dataclass(frozen=True)
class Frame:
    line: str  # shows in the bar's gaps and outlines the corner
    bar: list[Part]
    corner: list[Part]


def moved(part: Part, local: Shape) -> Part:
    """The part, with its colouring, in other coordinates."""
    material = replace(part.material, color=lambda p: part.material.albedo(local(p)))
    return Part(lambda p: part.shape(local(p)), material)


def _tile(frame: Frame, local: Shape, width: float, height: float) -> Sprite:
    backing = Part(lambda p: p[2] + 0.1, Material(frame.line, gloss=0, glow=0.8))
    parts = [backing, *(moved(part, local) for part in frame.bar)]
    return shoot_tile(Model(parts, (0, 0, width, height), 0.3))


def wall(frame: Frame) -> Sprite:
    return _tile(frame, lambda p: p[[1, 0, 2]] - vec(0, HALF, 0), 2 * HALF, 1)


def rail(frame: Frame) -> Sprite:
    piece = _tile(frame, lambda p: p - vec(0, HALF, 0), 1, 2 * HALF)
    return replace(piece, pixels=np.tile(piece.pixels, (1, RAIL_LENGTH, 1)))


def corner(frame: Frame) -> Sprite:
    return shoot(Model(frame.corner, (-0.4, -0.4, 0.4, 0.4), 0.35), outline=frame.line)


def edging(radius: float) -> Shape:
    """A rod down each side of a bar."""
    return lambda p: length(np.abs(p[1]) - (HALF - 0.012 - radius), p[2]) - radius


def strand(turns: int, phase: float, swing: float, radius: float) -> Shape:
    """One strand of a rope that makes `turns` turns a diameter."""

    def shape(p: Array) -> Array:
        angle = math.tau * (turns * p[0] + phase)
        off = length(p[1] - swing * np.sin(angle), p[2] - swing * np.cos(angle))
        return (off - radius) / math.hypot(1, math.tau * turns * swing)

    return shape


def spokes(p: Array, count: int, shift: float = 0) -> Array:
    """Fold space so that a thing lying along y appears `count` times, the first pointing up."""
    angle = repeat(np.arctan2(p[0], -p[1]) + shift * math.tau / count, math.tau / count)
    r = length(p[0], p[1])
    return np.array([r * np.sin(angle), r * np.cos(angle), p[2]])


def petals(count: int, start: float, end: float, width: float, z: float, shift: float = 0) -> Shape:
    centre, radii = (0, (start + end) / 2, z), (width, (end - start) / 2, 0.06)
    return lambda p: sdf.ellipsoid(spokes(p, count, shift), centre, radii)


def points(count: int, reach: float, width: float, height: float, shift: float = 0) -> Shape:
    """A star cut in flat facets."""
    slope = math.hypot(1 / width, 1 / reach, 1 / height)

    def shape(p: Array) -> Array:
        x, y, z = np.abs(spokes(p, count, shift))
        return np.asarray((x / width + y / reach + z / height - 1) / slope)

    return shape


def leaf(x: Array, y: Array, z: Array, half_length: float, half_width: float) -> Array:
    """A pointed leaf along x, creased down its middle."""
    radius = (half_length**2 + half_width**2) / (2 * half_width)
    outline = length(x, np.abs(y) + radius - half_width) - radius
    return 0.85 * sdf.slab(outline, z - 0.35 * np.abs(y), 0.022, 0.02)


def snowflake(p: Array, reach: float) -> Array:
    """Distance across the picture from the lines of a snowflake."""
    x, y, _ = spokes(p, 6)
    stem = sdf.segment(x, y, (0, 0), (0, reach))
    barb = sdf.segment(np.abs(x), y, (0, 0.55 * reach), (0.25 * reach, 0.76 * reach))
    return sdf.union(stem, barb)
