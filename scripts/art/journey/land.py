"""Floating land, and the camera that sees it from a little above."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from art import sdf, toys
from art.color import paint, ramp, rgb
from art.light import Material
from art.march import Box, Model, Part, Shape, render
from art.maths import Array, length, mix, repeat, smooth
from art.sprite import Sprite, finish, outlined

MAP_SCALE = 128
TILT = 22  # degrees, which makes a top 2.4 wide look 0.9 deep
RADIUS = 1.18
SIGHT_SPREAD = 1.14
# Each hanging crag: x, z, radius at the top, and how far down it reaches.
CRAGS = (
    (0.05, 0.1, 0.8, 1.2),
    (-0.66, 0.25, 0.54, 0.84),
    (0.68, 0.2, 0.52, 0.9),
    (-0.3, 0.66, 0.5, 0.76),
    (0.38, 0.66, 0.46, 0.64),
)


@dataclass(frozen=True)
class Region:
    turf: tuple[str, str, str]  # its middle, its edge, and the tint of its shadows
    rock: tuple[str, str, str]  # from top to bottom
    line: str
    trim: Callable[
        [], list[Part]
    ]  # small things on the island's rim, clear of whoever stands there
    sights: tuple[Callable[[], list[Part]], ...]  # each stands on the origin
    veins: str | None = None  # what glows between the layers of rock


def _crag(x: float, z: float, radius: float, depth: float, rng: np.random.Generator) -> Shape:
    """Steep facets above and shallow ones below, so that it hangs like a bud."""
    angles = (np.arange(14) + rng.uniform(-0.3, 0.3, 14)) * math.tau / 14
    steep = np.arange(14) % 2 == 0
    slope = np.where(steep, 0.42, 1.7) * radius / depth
    reach = np.where(steep, 0.98, 1.7) * radius * rng.uniform(0.95, 1.03, 14)
    normals = np.array([np.sin(angles), slope, np.cos(angles)])
    return toys.moved(toys.faceted(normals, reach / np.hypot(1, slope), 0.014), (x, 0, z))


def ground(region: Region, seed: int) -> list[Part]:
    rng = np.random.default_rng(seed)
    crags = toys.melt(0.015, *(_crag(*crag, rng) for crag in CRAGS))

    def layers(p: Array) -> Array:
        waves = 0.035 * np.sin(5 * p[0] + seed) + 0.018 * np.sin(11 * p[0] + 2 * seed)
        return np.abs(repeat(p[1] + waves - 0.12, 0.3))

    def rock(p: Array) -> Array:
        return sdf.trim(sdf.both(crags(p), 0.1 - p[1]), length(p[0], p[2]) - RADIUS + 0.07, 0.03)

    def strata(p: Array) -> Array:
        color = ramp(p[1], tuple(zip((0.25, 0.65, 1.15), region.rock, strict=True)))
        if region.veins:
            return paint(color, 1.5 * rgb(region.veins), layers(p) - 0.016, 0.014)
        return paint(color, mix(color, np.sqrt(color), 0.4), layers(p) - 0.045, 0.008)

    def turf(p: Array) -> Array:
        r, angle = length(p[0], p[2]), np.arctan2(p[0], p[2])
        drips = 0.038 * np.cos(15 * angle + seed) + 0.022 * np.cos(7 * angle + 2 * seed)
        hem = 0.1 + (0.01 + 0.6 * drips) * smooth(0.6, 1, r) * smooth(0.05, 0.15, p[1])
        edge = r - RADIUS - 0.012 * np.cos(5 * angle + seed)
        return 0.8 * sdf.slab(edge, p[1] - hem, 0.11, 0.1) - 0.008

    def lawn(p: Array) -> Array:
        r = length(p[0], p[2])
        color = ramp(r, ((0.35, region.turf[0]), (RADIUS, region.turf[1])))
        dapples = np.sin(6 * p[0] + 2 * np.sin(4 * p[2] + seed)) * np.sin(6 * p[2] + seed)
        return mix(
            color, rgb(region.turf[0]), 0.45 * smooth(0.45, 0.6, dapples) * smooth(1.1, 0.95, r)
        )

    return [
        Part(turf, Material(lawn, gloss=0.45, glow=0.12, shade=region.turf[2])),
        Part(
            rock, Material(strata, gloss=0.3, glow=0.45 if region.veins else 0.3, shade="#8070a8")
        ),
    ]


def _shoot(parts: list[Part], line: str, box: Box) -> Sprite:
    model = Model(toys.put(parts, pitch=-TILT), box, 1.7)
    return finish(outlined(render(model, MAP_SCALE), line, 0.022 * MAP_SCALE), box, MAP_SCALE)


def island(region: Region) -> Sprite:
    return _shoot(ground(region, 1) + region.trim(), region.line, (-1.375, -1, 1.375, 1.375))


def sight(region: Region, index: int) -> Sprite:
    def spread(shape: Shape) -> Shape:
        """Wider and shallower than an island, to leave the height to what stands on it."""
        stretch = np.array([[1 / SIGHT_SPREAD], [1.13], [1]], np.float32)
        return lambda p: shape(p * stretch)

    land = [
        Part(spread(part.shape), replace(part.material, color=spread(part.material.albedo)))
        for part in ground(region, index + 2)
    ]
    sprite = _shoot(land + region.sights[index](), region.line, (-1.625, -2.625, 1.625, 1.25))
    height, width = sprite.pixels.shape[:2]
    return replace(sprite, anchor=(width / 2, height / 2))
