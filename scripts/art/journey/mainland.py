"""The ground that a chapter's road lies on, and what stands on it."""

import math
from dataclasses import replace

import numpy as np

from art import sdf, toys
from art.color import paint, ramp, rgb
from art.journey.land import TILT, Region
from art.light import Material
from art.march import Box, Model, Part, pixel_grid, render
from art.maths import Array, length, mix, repeat, smooth
from art.sprite import Sprite, finish, flat, outlined, over

HALF, PERIOD = 2.5, 2.5  # the coast's middle half repeats, both ways
CLIFF, ROUND = 0.42, 0.72
COAST_SCALE, LANDMARK_SCALE = 104, 78


def _wave(along: Array, count: int, phase: float) -> Array:
    return np.asarray(np.sin(along * count * math.tau / PERIOD + phase))


def _inland(x: Array, y: Array) -> Array:
    """How far from the turf's edge."""
    inner = HALF - 0.13 - ROUND
    across, down = np.abs(x) - inner, np.abs(y + CLIFF / 2) - inner + CLIFF / 2
    outside = length(np.maximum(across, 0), np.maximum(down, 0))
    bays = 0.03 * (_wave(x, 1, 1) + _wave(y, 1, 2)) + 0.018 * (_wave(x, 3, 0) + _wave(y, 2, 4))
    return np.asarray(ROUND - outside - np.minimum(np.maximum(across, down), 0) + bays)


def coast(region: Region) -> Sprite:
    """A frame of turf over a cliff. The game fills its middle with a flat colour."""

    def turf(p: Array) -> Array:
        drips = 0.014 * _wave(p[0], 9, 0) * smooth(1.3, 1.7, p[1])
        return 0.8 * sdf.slab(-_inland(p[0], p[1]) + drips, p[2] - 0.2, 0.14, 0.13)

    def rock(p: Array) -> Array:
        crags = np.abs(_wave(p[0], 2, 1)) + 0.5 * np.abs(_wave(p[0], 3, 2.5))
        drop = CLIFF * (0.68 + 0.26 * crags) * smooth(0, 1, p[1])
        edge = 0.03 - _inland(p[0], p[1] - drop)
        return 0.6 * sdf.slab(edge, p[2] + 0.2 - 0.09 * crags, 0.16, 0.12)

    def strata(p: Array) -> Array:
        depth = -_inland(p[0], p[1])
        color = ramp(depth, tuple(zip((0.05, 0.22, 0.42), region.rock, strict=True)))
        seams = np.abs(repeat(depth + 0.025 * _wave(p[0], 4, 0), 0.17))
        if region.veins:
            return paint(color, 1.5 * rgb(region.veins), seams - 0.01, 0.01)
        return paint(color, mix(color, np.sqrt(color), 0.4), seams - 0.025, 0.008)

    def verge(p: Array) -> Array:
        return mix(rgb(region.turf[1]), rgb(region.turf[0]), 0.3 * smooth(0, 0.3, _inland(*p[:2])))

    parts = [
        Part(turf, Material(verge, gloss=0.3, glow=0.25, shade=region.turf[2])),
        Part(rock, Material(strata, gloss=0.3, glow=0.35, shade="#8070a8")),
    ]
    box = (-HALF, -HALF, HALF, HALF)
    image = outlined(render(Model(parts, box, 0.5), COAST_SCALE), region.line, 0.018 * COAST_SCALE)
    x, y = pixel_grid(box, COAST_SCALE)
    ripples = 0.045 * (_wave(x, 2, 2) + _wave(y, 2, 0.5)) + 0.02 * (_wave(x, 5, 1) + _wave(y, 3, 3))
    image *= smooth(0.49, 0.47, _inland(x, y) + ripples)
    return finish(image, box, COAST_SCALE, crop=False)


def patch(region: Region) -> Sprite:
    """A dapple with a few specks round it."""
    box = (-1, -0.5, 1, 0.5)
    x, y = pixel_grid(box, LANDMARK_SCALE)
    blots = ((-0.15, 0, 0.55), (0.35, 0.12, 0.36), (-0.82, 0.26, 0.09), (0.68, -0.2, 0.12))
    blots_and_specks = (*blots, (0.88, -0.06, 0.06), (-0.62, 0.36, 0.06))
    edge = sdf.union(*(length(x - a, 2 * (y - b)) - r for a, b, r in blots_and_specks))
    image = flat(rgb(region.turf[2]), 0.2 * smooth(0.02, -0.02, edge))
    return finish(image, box, LANDMARK_SCALE)


def _standing(region: Region, parts: list[Part], box: Box) -> Array:
    """Without what would lie under the turf."""

    def above_ground(part: Part) -> Part:
        return replace(part, shape=lambda p: sdf.both(part.shape(p), p[1] - 0.03))

    model = Model(toys.put([*map(above_ground, parts)], pitch=-TILT), box, 1.7)
    return outlined(render(model, LANDMARK_SCALE), region.line, 0.022 * LANDMARK_SCALE)


def landmark(region: Region, index: int) -> Sprite:
    box = (-1.5, -2.625, 1.5, 0.75)
    x, y = pixel_grid(box, LANDMARK_SCALE)
    shadow = flat(rgb(region.turf[2]), 0.45 * smooth(1.2, 1.14, length(x, 2.5 * (y - 0.04))))
    image = over(_standing(region, region.sights[index](), box), shadow)
    return finish(image, box, LANDMARK_SCALE)


def trim(region: Region, side: int) -> Sprite:
    """The small things from the left (0) or the right (1) of the island's rim."""
    box = (1.25 * (side - 1), -0.75, 1.25 * side, 0.625)
    sprite = finish(_standing(region, region.trim(), box), box, LANDMARK_SCALE)
    height, width = sprite.pixels.shape[:2]
    return replace(sprite, anchor=(width / 2, height / 2))
