"""The paints and pieces that Expedition's toys share."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from art import sdf, toys
from art.emblems import BRASS
from art.march import Part, Shape
from art.maths import Array, Point, Triple, length

INK = "#2c1860"
RAINBOW = ("#ff2840", "#ff9818", "#ffe020", "#30d840", "#3090ff", "#c068ff")
RED, ORANGE, YELLOW, GREEN, BLUE, VIOLET = (toys.plastic(color, 0.85) for color in RAINBOW)
PINK, TEAL = toys.plastic("#ff70b0", 0.7), toys.plastic("#20e0d0", 0.8)
WHITE, BLACK = toys.pale("#ffffff", gloss=0.5), toys.plastic("#484078", 0.8)
WOOD = toys.plastic(toys.fade((-0.4, "#f0a850"), (0.4, "#d88038")), 0.4)
STEEL = toys.pale(toys.fade((-0.4, "#f4f8ff"), (0.4, "#a0b4e8")), "#8890d0", 0.8)


def arc(at: Point, radius: float, first: float, last: float, steps: int = 10) -> list[Point]:
    """Between two bearings, in degrees clockwise from twelve."""
    angles = np.radians(np.linspace(first, last, steps + 1))
    return [(at[0] + radius * math.sin(a), at[1] - radius * math.cos(a)) for a in angles]


def curve(*points: Point, rounds: int = 3) -> list[Point]:
    """From the first point to the last, with the corners between them rounded off."""
    line = np.array(points)
    for _ in range(rounds):
        cuts = [a + (b - a) * share for a, b in pairwise(line) for share in (0.25, 0.75)]
        line = np.array([line[0], *cuts[1:-1], line[-1]])
    return [(float(x), float(y)) for x, y in line]


def mirrored(half: Sequence[Point]) -> list[Point]:
    return [*half, *((-x, y) for x, y in reversed(half) if x)]


def horn(points: Sequence[Point], first: float, last: float, z: float = 0) -> Shape:
    """A wire that tapers."""
    along = np.cumsum([0, *(math.dist(a, b) for a, b in pairwise(points))])
    joints = zip(points, (first + (last - first) * along / along[-1]).tolist(), strict=True)
    return toys.join(*(toys.rod((*a, z), (*b, z), r, s) for (a, r), (b, s) in pairwise(joints)))


def plate(outline: Shape, half: float, z: float = 0) -> Shape:
    """A mark given thickness, and a fully round edge."""
    return lambda p: sdf.slab(outline(p), p[2] - z, half, half)


def line(points: Sequence[Point], half: float) -> Shape:
    """A mark that goes right through."""
    return lambda p: sdf.stroke(p[0], p[1], points) - half


def patch(corners: Sequence[Point]) -> Shape:
    """A mark that goes right through."""
    return lambda p: sdf.polygon(p[0], p[1], corners) - 0.008


def drop(at: Point, radius: float) -> Shape:
    """A mark that goes right through, pointed at the top."""
    return patch([(at[0], at[1] - 2.1 * radius), *arc(at, radius, 62, 298, 14)])


def bubble(at: Triple, radius: float, color: int) -> Part:
    return Part(toys.ball(at, radius), toys.plastic(RAINBOW[color], 0.95))


def star(at: Triple, size: float, roll: float = 0) -> Part:
    return Part(toys.moved(toys.star(size), at, roll), BRASS)


def leaf(at: Triple, long: float, roll: float) -> Part:
    """It points right."""

    def lens(p: Array) -> Array:
        return length(p[0], np.abs(p[1]) + 0.75 * long) - 1.25 * long

    return Part(toys.moved(plate(lens, 0.04), at, roll), toys.plastic("#18b048"))


def flame(at: Triple, size: float, roll: float = 0) -> list[Part]:
    """It rises `size` from its heart."""
    tongues = (
        horn(curve((0, 0), (-0.12, -0.5), (0.12, -1)), 0.42, 0.02),
        horn(curve((0.1, 0), (0.42, -0.2), (0.44, -0.62)), 0.3, 0.02),
        horn(curve((-0.1, 0), (-0.42, -0.15), (-0.5, -0.5)), 0.3, 0.02),
    )
    core = drop((0, 0.08), 0.24)
    heat = toys.fade((-0.9, "#ff3020"), (-0.3, "#ff8010"), (0.3, "#ffb818"))
    fire = Part(toys.melt(0.05, *tongues), toys.lamp(toys.marked(heat, ("#fff468", core))))
    return toys.put([fire], at, size, roll)


def coin(at: Triple, size: float, yaw: float = 0) -> list[Part]:
    parts = [
        Part(plate(toys.spot(0, 0, 0.45), 0.05), toys.plastic("#ffa808", 0.2)),
        Part(toys.porthole((0, 0, 0.02), 0.43, 0.07), BRASS),
        star((0, 0.01, 0.05), 0.29),
    ]
    return toys.put(parts, at, size, yaw=yaw)
