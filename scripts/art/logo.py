"""The title's letters: pen strokes blown up like balloons."""

import math

import numpy as np
from scipy import ndimage

from art import sdf
from art.color import overexposed, rgb
from art.light import Material
from art.march import Model, Part, pixel_grid
from art.maths import Array, Point, length, mix, smooth, turn
from art.sprite import Sprite, shoot
from art.themes import Theme

FATNESS = 0.213
PLAN_SCALE = 100
PLAN_REACH = 1.6


def _bow(x: float, y: float, rx: float, ry: float, start: int, end: int) -> list[Point]:
    """Part of an ellipse; degrees run clockwise from the top."""
    angles = [math.radians(start + (end - start) * i / 24) for i in range(25)]
    return [(x + rx * math.sin(a), y - ry * math.cos(a)) for a in angles]


STROKES: dict[str, list[list[Point]]] = {
    "B": [
        [(-0.33, -0.6), (-0.33, 0.6)],
        [(-0.33, -0.6), *_bow(0.02, -0.32, 0.29, 0.3, 0, 180), (-0.25, -0.02)],
        [*_bow(0.05, 0.3, 0.32, 0.32, 0, 180), (-0.33, 0.6)],
    ],
    "U": [[(0.34, -0.58), *_bow(0, 0.2, 0.34, 0.39, 90, 270), (-0.34, -0.58)]],
    "L": [[(-0.24, -0.58), (-0.26, 0.57)], [(-0.26, 0.57), (0.3, 0.56)]],
    "E": [
        [(0.31, -0.58), (-0.27, -0.57), (-0.27, 0.57), (0.32, 0.57)],
        [(-0.27, 0), (0.2, 0)],
    ],
    "P": [
        [(-0.3, -0.55), (-0.3, 0.58)],
        [(-0.3, -0.55), *_bow(0.02, -0.22, 0.31, 0.33, 0, 180), (-0.3, 0.11)],
    ],
    "O": [_bow(0, 0, 0.42, 0.55, 0, 360)],
}

# Letter, centre, tilt in degrees, size.
LETTERS = (
    ("B", (-3.26, -0.825), -9, 1.12),
    ("U", (-1.85, -1.025), -5, 1.0),
    ("B", (-0.48, -1.125), -2, 1.0),
    ("B", (0.86, -1.125), 2, 1.0),
    ("L", (2.15, -1.035), 5, 1.0),
    ("E", (3.32, -0.845), 9, 1.04),
    ("P", (-1.56, 0.945), -7, 1.14),
    ("O", (0.0, 0.875), 2, 1.14),
    ("P", (1.64, 0.955), 7, 1.14),
)


def _plan(letter: str) -> Array:
    """Distance from the pen's path, tabulated once and blurred so that joins do not crease."""
    x, y = pixel_grid((-PLAN_REACH, -PLAN_REACH, PLAN_REACH, PLAN_REACH), PLAN_SCALE)
    squared = sdf.union(*(sdf.stroke(x, y, points) for points in STROKES[letter])) ** 2
    return np.asarray(np.sqrt(ndimage.gaussian_filter(squared, 3.5)))


def letter(theme: Theme, index: int) -> Sprite:
    character, (cx, cy), tilt, size = LETTERS[index]
    plan = _plan(character)

    def off_path(p: Array, drop: float = 0) -> Array:
        x, y = turn((p[0] - cx) / size, (p[1] - cy - drop) / size, tilt)
        cells = (np.array([y, x]) + PLAN_REACH) * PLAN_SCALE - 0.5
        return np.asarray(size * ndimage.map_coordinates(plan, cells, order=1, mode="nearest"))

    def dye(p: Array) -> Array:
        """Glass pales towards the foot of a letter, where its light gathers."""
        color = rgb(theme.letters[index])
        pale = 0.9 if theme.body == "glass" else 0.0
        return mix(color, overexposed(color), pale * smooth(-0.5, 0.8, p[1] - cy))

    fat = (FATNESS + 0.012) * size
    body = Material(dye, theme.body, glow=0.12)
    parts = [
        Part(lambda p: length(off_path(p), p[2]) - fat, body),
        Part(
            lambda p: sdf.slab(off_path(p, 0.035) - fat - 0.095, p[2] + 0.08, 0.06, 0.04),
            Material(theme.ink, gloss=0.1, glow=0.6),
        ),
        Part(
            lambda p: sdf.slab(off_path(p, 0.035) - fat - 0.155, p[2] + 0.16, 0.06, 0.04),
            Material("#ffffff", glow=0.85),
        ),
    ]
    return shoot(Model(parts, (cx - 1.1, cy - 1.2, cx + 1.1, cy + 1.3), 0.35))
