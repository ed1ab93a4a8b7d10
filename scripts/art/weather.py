"""Skies and what falls from them, painted for both themes' chapters.

A coat paints over colours, given their x and y in picture heights from the top middle.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from scipy import ndimage

from art import sdf
from art.color import WHITE, ramp, rgb
from art.march import pixel_grid
from art.maths import Array, bell, clamp, length, mix, smooth, turn

Coat = Callable[[Array, Array, Array], Array]
Stops = Sequence[tuple[float, str]]


def apply(image: Array, coats: Sequence[Coat]) -> Array:
    """Paint on a (3, height, width) picture."""
    _, height, width = image.shape
    half = width / height / 2
    x, y = (axis.ravel() for axis in pixel_grid((-half, 0, half, 1), height))
    color = image.reshape(3, -1).copy()
    for coat in coats:
        color = coat(color, x, y)
    return color.reshape(image.shape)


def billow(x: Array, y: Array, seed: int, octaves: int = 4) -> Array:
    """Fractal noise around 0.5, with features about a unit across."""
    lattice = np.random.default_rng(seed).random((32, 32), np.float32) - 0.5
    total = np.full_like(x, 0.5)
    for octave in range(octaves):
        at = np.array([x, y]) * 2.1**octave + 7 * octave
        eased = np.floor(at) + smooth(0, 1, at % 1)
        total += (
            0.6 * 0.5**octave * ndimage.map_coordinates(lattice, eased, order=1, mode="grid-wrap")
        )
    return total


def sky(stops: Stops) -> Coat:
    return lambda color, x, y: ramp(y, stops)


def sun(side: float, height: float, radius: float, tint: str) -> Coat:
    """`side` runs from -1 at the left edge to 1 at the right."""

    def coat(color: Array, x: Array, y: Array) -> Array:
        dx, dy = x - side * x.max(), y - height
        r, angle = length(dx, dy), np.arctan2(dy, dx)
        beams = smooth(-0.3, 1.5, np.sin(angle * 14) + 0.6 * np.sin(angle * 23 + 1))
        color = mix(color, rgb(tint), clamp(0.8 * bell(r, 3 * radius) + 0.3 * beams * bell(r, 0.6)))
        return mix(color, rgb("#fffdea"), smooth(1.12 * radius, 0.9 * radius, r))

    return coat


def moon(side: float, height: float) -> Coat:
    def coat(color: Array, x: Array, y: Array) -> Array:
        dx, dy = x - side * x.max(), y - height
        color = mix(color, rgb("#b8c0ff"), 0.3 * bell(length(dx, dy), 0.14))
        crescent = sdf.both(length(dx, dy) - 0.07, 0.062 - length(dx + 0.032, dy + 0.018))
        return mix(color, rgb("#fff6c8"), smooth(0.0015, -0.0015, crescent))

    return coat


def clouds(top: float, bottom: float, cover: float, lit: str, shade: str) -> Coat:
    """A bank of cloud, shaded by how much more of it lies towards the light."""

    def coat(color: Array, x: Array, y: Array) -> Array:
        band = bell(y - (top + bottom) / 2, (bottom - top) / 1.4)
        dense, above = (billow(4 * x + 3 * d, 11 * (y + d), 2) for d in (0, -0.018))
        tone = mix(rgb(shade), rgb(lit), smooth(-0.12, 0.14, dense - above))
        return mix(color, tone, 0.9 * smooth(0.95 - cover, 1.1 - cover, dense * band))

    return coat


def aurora(tint: str) -> Coat:
    def coat(color: Array, x: Array, y: Array) -> Array:
        for height, phase in ((0.34, 0.5), (0.47, 2.9)):
            up = height + 0.07 * np.sin(4 * x + phase) + 0.02 * np.sin(11 * x + phase) - y
            folds = billow(30 * x + 3 * y, np.full_like(x, phase), 4, 2)
            curtain = smooth(-0.015, 0.012, up) * bell(up, 0.03 + 0.14 * folds) * folds
            color = mix(color, rgb(tint), 0.75 * curtain)
        return color

    return coat


def fork(side: float, tint: str) -> Coat:
    """Distant lightning."""

    def coat(color: Array, x: Array, y: Array) -> Array:
        trunk = [
            (0, 0.17),
            (-0.03, 0.27),
            (0.005, 0.3),
            (-0.035, 0.42),
            (-0.01, 0.45),
            (-0.06, 0.7),
        ]
        branch = [(0.005, 0.3), (0.05, 0.36), (0.04, 0.4), (0.085, 0.48)]
        dx = x - side * x.max() + 0.004 * np.sin(170 * y) * np.sin(67 * y)
        d = sdf.union(sdf.stroke(dx, y, trunk), sdf.stroke(dx, y, branch) + 0.0012)
        color = mix(color, rgb(tint), 0.25 * bell(d, 0.09) + 0.4 * bell(d, 0.01))
        return mix(color, WHITE, bell(d, 0.0026))

    return coat


def _specks(
    x: Array, y: Array, count: int, seed: int
) -> Iterator[tuple[Array, Array, Array, float]]:
    """For each speck: the pixels near it, their offsets from it, and a chance from 0 to 1."""
    half = float(x.max())
    for u, v, chance in np.random.default_rng(seed).random((round(count * half), 3)).tolist():
        start, end = np.searchsorted(y, np.array([v - 0.04, v + 0.04], y.dtype))
        near = start + np.flatnonzero(np.abs(x[start:end] - (2 * u - 1) * half) < 0.04)
        yield near, x[near] - (2 * u - 1) * half, y[near] - v, chance


def strew(speck: Callable[[Array, Array, float], Array], count: int, tint: str) -> Coat:
    def coat(color: Array, x: Array, y: Array) -> Array:
        for near, dx, dy, chance in _specks(x, y, count, count):
            color[:, near] = mix(color[:, near], rgb(tint), clamp(speck(dx, dy, chance)))
        return color

    return coat


def star(x: Array, y: Array, chance: float) -> Array:
    size = 0.001 + 0.015 * chance**8
    cross = bell(x, size) * bell(y, 0.001) + bell(y, size) * bell(x, 0.001)
    return np.asarray(0.7 * cross + 0.4 * bell(length(x, y), 0.35 * size + 0.001))


def flake(x: Array, y: Array, chance: float) -> Array:
    if chance < 0.85:
        return 0.9 * bell(length(x, y), 0.0015 + 0.003 * chance)
    angle = np.abs((np.arctan2(y, x) + 40 * chance) % (np.pi / 3) - np.pi / 6)
    u, v = length(x, y) * np.cos(angle), length(x, y) * np.sin(angle)
    arm = sdf.union(
        sdf.segment(u, v, (0, 0), (0.017, 0)), sdf.segment(u, v, (0.009, 0), (0.013, 0.005))
    )
    return bell(arm, 0.0014)


def petal(x: Array, y: Array, chance: float) -> Array:
    u, v = turn(x, y, 900 * chance)
    size = 0.006 + 0.007 * chance
    return 0.9 * smooth(0.001, -0.001, length(u, np.abs(v) + 0.7 * size) - 1.2 * size)


def raindrop(x: Array, y: Array, chance: float) -> Array:
    u, v = turn(x, y, 16)
    return np.asarray((0.08 + 0.2 * chance) * bell(u, 0.001) * bell(v, 0.017))


def ember(x: Array, y: Array, chance: float) -> Array:
    u, v = turn(x, y, 10 + 40 * chance)
    r = length(u, 0.4 * v) / (0.001 + 0.0016 * chance)
    return np.asarray(bell(r, 1) + 0.12 * bell(r, 3.5))
