"""Ready-made solids and paints, for models that are many small pieces stuck together."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

import numpy as np

from art import sdf
from art.cast.rig import placed
from art.cast.shapes import directions
from art.color import paint, ramp, rgb
from art.light import Material
from art.march import Part, Shape
from art.maths import Array, Point, Triple, clamp, dot, length, orient, repeat, unit, vec

ORIGIN = (0, 0, 0)


def ball(at: Triple, radius: float) -> Shape:
    centre = vec(*at)
    return lambda p: length(*(p - centre)) - radius


def egg(at: Triple, radii: Triple) -> Shape:
    return lambda p: sdf.ellipsoid(p, at, radii)


def rod(a: Triple, b: Triple, first: float, last: float | None = None) -> Shape:
    """Two balls and the cone that touches both. `sdf.limb` has a crease where it tapers fast."""
    start, span = vec(*a), math.dist(a, b)
    way, slope = unit(vec(*b) - start), 0 if last is None else (first - last) / span
    lean = slope / math.sqrt(1 - slope * slope)

    def shape(p: Array) -> Array:
        along = dot(p - start, way)
        off = length(*(p - start - way * along))
        t = clamp(along - lean * off, 0, span)
        return length(off, along - t) - (first - slope * t)

    return shape


def wire(points: Sequence[Point], radius: float, z: float = 0) -> Shape:
    return lambda p: length(sdf.stroke(p[0], p[1], points), p[2] - z) - radius


def spot(x: float, y: float, radius: float) -> Shape:
    """A mark that goes right through."""
    return lambda p: length(p[0] - x, p[1] - y) - radius


def hoop(y: float, radius: float, thickness: float) -> Shape:
    """A level ring round the upright axis."""
    return lambda p: length(length(p[0], p[2]) - radius, p[1] - y) - thickness


def porthole(at: Triple, radius: float, thickness: float) -> Shape:
    """A ring that faces the viewer."""
    x, y, z = at
    return lambda p: length(length(p[0] - x, p[1] - y) - radius, p[2] - z) - thickness


def block(at: Triple, half: Triple, bevel: float = 0.03) -> Shape:
    x, y, z = at
    return lambda p: sdf.slab(
        sdf.rect(p[0] - x, p[1] - y, half[0], half[1], bevel), p[2] - z, half[2], bevel
    )


def lathe(profile: Sequence[Point], rounding: float = 0.03) -> Shape:
    """Turned about the upright axis. The profile is (radius, y), from one end to the other."""
    outline = [(-1.0, profile[0][1]), *profile, (-1.0, profile[-1][1])]
    return lambda p: sdf.polygon(length(p[0], p[2]), p[1], outline) - rounding


def cutout(corners: Sequence[Point], z: float, half: float, rounding: float = 0.02) -> Shape:
    """A flat shape with soft edges, like a biscuit."""
    return lambda p: sdf.slab(
        sdf.polygon(p[0], p[1], corners) - rounding, p[2] - z, half, min(0.9 * half, 0.05)
    )


def star(size: float) -> Shape:
    """A plump one, that faces the viewer."""

    def shape(p: Array) -> Array:
        outline = sdf.star(p[0], p[1], 5, 0.82 * size, 0.38 * size) - 0.18 * size
        return sdf.slab(outline, p[2], 0.25 * size, 0.25 * size)

    return shape


def faceted(normals: Array, depths: Array, soft: float = 0.02) -> Shape:
    """What lies behind every one of some planes, with worn edges."""
    ways, limits = unit(normals).T.astype(np.float32), depths.astype(np.float32)[:, None]

    def shape(p: Array) -> Array:
        faces = ways @ p - limits
        top = faces.max(axis=0)
        shares = np.exp(np.maximum((faces - top) / soft, -20))
        return np.asarray(top + soft * np.log(shares.sum(axis=0)))

    return shape


def boulder(at: Triple, radius: float, seed: int = 0) -> Shape:
    ways = directions(16) + np.random.default_rng(seed).normal(0, 0.16, (3, 16))
    return moved(faceted(ways, np.full(16, 0.9 * radius)), at)


def crystal(height: float, radius: float) -> Shape:
    """A pointed six-sided prism that stands on the origin."""
    angles = np.arange(6) * np.pi / 3 + 0.25
    x, z = np.sin(angles), np.cos(angles)
    sides, tips = np.array([x, 0 * x + 0.06, z]), np.array([0.8 * x, 0 * x - 0.6, 0.8 * z])
    depths = np.array([0.75 * radius] * 6 + [0.6 * height] * 6 + [0.1])
    return faceted(np.hstack([sides, tips, vec(0, 1, 0)]), depths, 0.006)


def join(*shapes: Shape) -> Shape:
    return lambda p: sdf.union(*(shape(p) for shape in shapes))


def melt(reach: float, *shapes: Shape) -> Shape:
    return lambda p: reduce(lambda a, b: sdf.blend(a, b, reach), (shape(p) for shape in shapes))


def carve(shape: Shape, hole: Shape, reach: float = 0.03) -> Shape:
    return lambda p: sdf.trim(shape(p), -hole(p), reach)


def paired(shape: Shape) -> Shape:
    """Whatever is built on the right appears on the left too."""
    return lambda p: shape(np.array([np.abs(p[0]), p[1], p[2]]))


def around(shape: Shape, count: int, phase: float = 0) -> Shape:
    """Copies round the upright axis of something built towards the viewer."""

    def copies(p: Array) -> Array:
        angle = repeat(np.arctan2(p[0], p[2]) - phase * 2 * np.pi / count, 2 * np.pi / count)
        r = length(p[0], p[2])
        return shape(np.array([r * np.sin(angle), p[1], r * np.cos(angle)]))

    return copies


def dial(shape: Shape, count: int, phase: float = 0) -> Shape:
    """Copies, like the hours on a clock, of something built at twelve."""

    def copies(p: Array) -> Array:
        angle = repeat(np.arctan2(p[0], -p[1]) - phase * 2 * np.pi / count, 2 * np.pi / count)
        r = length(p[0], p[1])
        return shape(np.array([r * np.sin(angle), -r * np.cos(angle), p[2]]))

    return copies


def moved(shape: Shape, at: Triple, roll: float = 0, yaw: float = 0, pitch: float = 0) -> Shape:
    centre, rotation = vec(*at), orient(np.eye(3, dtype=np.float32), roll, yaw, pitch)
    return lambda p: shape(rotation @ (p - centre))


def put(
    parts: Sequence[Part],
    at: Triple = ORIGIN,
    size: float = 1,
    roll: float = 0,
    yaw: float = 0,
    pitch: float = 0,
) -> list[Part]:
    """Parts resized, turned and moved, with their markings."""

    def resized(part: Part) -> Part:
        material = replace(part.material, color=lambda p: part.material.albedo(p / size))
        return Part(lambda p: size * part.shape(p / size), material)

    return placed(parts if size == 1 else [resized(part) for part in parts], at, roll, yaw, pitch)


def fade(*stops: tuple[float, str]) -> Shape:
    """A colour that changes from top to bottom."""
    return lambda p: ramp(p[1], stops)


def stripes(first: str, second: str, period: float, way: Triple = (0, 1, 0)) -> Shape:
    def color(p: Array) -> Array:
        return paint(
            rgb(first), rgb(second), np.abs(repeat(dot(p, vec(*way)), period)) - period / 4
        )

    return color


def marked(under: str | Shape, *marks: tuple[str, Shape]) -> Shape:
    """A colour, with others painted wherever their shapes reach."""

    def color(p: Array) -> Array:
        out = rgb(under) if isinstance(under, str) else under(p)
        for code, shape in marks:
            out = paint(out, rgb(code), shape(p), 0.005)
        return out

    return color


def plastic(color: str | Shape, gloss: float = 0.55) -> Material:
    return Material(color, gloss=gloss, glow=0.15)


def pale(color: str | Shape, shade: str = "#a8a8e0", gloss: float = 0.3) -> Material:
    """For whites and creams, which would turn muddy in shadow."""
    return Material(color, gloss=gloss, glow=0.15, shade=shade)


def lamp(color: str | Shape) -> Material:
    """It takes no shade."""
    return Material(color, gloss=0.15, glow=1)
