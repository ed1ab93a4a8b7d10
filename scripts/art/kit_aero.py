"""Aero's machinery: chrome, blue glass and indigo enamel."""

from collections.abc import Callable

import numpy as np

from art import sdf
from art.color import paint, ramp, rgb
from art.kit import ROW, FieldSprites
from art.light import Material
from art.march import Part
from art.maths import Array, length, repeat, smooth
from art.themes import CHROME

GLASS = Material("#14b8ff", "glass", glow=0.3)
ENAMEL = Material("#3034b0", gloss=0.7)
NIGHT = Material("#23237a", gloss=0.3)
LAMP = Material("#6ff0ff", glow=0.85)
ARROW = [(0, -1.53), (0.5, -0.98), (0.22, -1.02), (0.3, -0.5)]


def launcher(local: Callable[[Array], Array]) -> list[Part]:
    def arrow(p: Array) -> Array:
        x, y, _ = local(p)
        return sdf.polygon(x, y, ARROW + [(-a, b) for a, b in ARROW[:0:-1]]) - 0.025

    def gem(p: Array) -> Array:
        outline = arrow(p)
        roof = np.abs(p[2]) - 0.19 * np.sqrt(0.02 + smooth(0.06, -0.36, outline))
        return sdf.both(sdf.both(0.7 * roof, outline + 0.03), 0.66 - length(p[0], p[1]))

    def edging(p: Array) -> Array:
        return sdf.both(length(arrow(p), p[2] - 0.06) - 0.04, 0.66 - length(p[0], p[1]))

    return [Part(gem, Material("#10b0ff", "glass", gloss=0.3, glow=0.35)), Part(edging, CHROME)]


def _clamps(p: Array) -> Array:
    x, y, z = p
    around = 0.65 * repeat(np.arctan2(x, y), 2 * np.pi / 3)
    return sdf.slab(length(length(x, y) - 0.645, z - 0.08) - 0.125, around, 0.13, 0.04)


HUB = [
    Part(lambda p: length(length(p[0], p[1]) - 0.64, p[2] - 0.08) - 0.1, CHROME),
    Part(_clamps, GLASS),
    Part(lambda p: sdf.slab(length(p[0], p[1]) - 0.6, p[2] + 0.1, 0.05, 0.02), NIGHT),
]


def _housing(p: Array) -> Array:
    dial = length(p[0], p[1]) - 0.93
    skirt = sdf.rect(p[0], p[1] - 0.78, 1.0, 0.16, 0.14)
    return sdf.trim(sdf.blend(dial, skirt, 0.35), p[1] - 0.8, 0.03)


def _dial(p: Array) -> Array:
    """Enamel with a lit mark every ten degrees of aim."""
    r, angle = length(p[0], p[1]), np.arctan2(p[0], -p[1])
    marks = sdf.rect(r * repeat(angle, np.radians(10).item()), r - 0.83, 0.016, 0.042, 0.014)
    body = ramp(p[1], [(-0.9, "#2c2c98"), (0.8, "#4860ec")])
    return paint(body, 1.3 * rgb("#9ff6ff"), sdf.both(marks, np.abs(angle) - 1.3))


BASE = [
    Part(lambda p: sdf.slab(_housing(p), p[2], 0.16, 0.1), Material(_dial, gloss=0.7)),
    Part(lambda p: length(_housing(p) + 0.015, p[2] - 0.08) - 0.035, CHROME),
    Part(
        lambda p: sdf.slab(sdf.rect(p[0], p[1] - 0.82, 1.08, 0.08, 0.07), p[2], 0.3, 0.08), CHROME
    ),
    Part(lambda p: length(np.abs(p[0]) - 0.74, p[1] - 0.58, p[2] - 0.14) - 0.065, LAMP),
]


def _goblet(p: Array) -> Array:
    bowl = sdf.trim(length(*p) - 0.43, 0.22 - p[1], 0.02)
    stem = sdf.limb(p, (0, 0.4, 0), (0, 0.62, 0), 0.07, 0.09)
    return sdf.blend(bowl, stem, 0.1)


CUP = [
    Part(_goblet, GLASS),
    Part(lambda p: length(length(p[0], p[2]) - 0.37, p[1] - 0.22) - 0.045, CHROME),
    Part(lambda p: sdf.slab(length(p[0], p[2]) - 0.34, p[1] - 0.645, 0.055, 0.055), CHROME),
]


def _chevrons(p: Array) -> Array:
    x = np.abs(repeat(p[0] - 0.5, 0.5))
    arrow = sdf.segment(x, p[1], (0, 0.295), (0.115, 0.195))
    return sdf.both(length(arrow, p[2] - 0.11) - 0.036, np.abs(repeat(p[0] - 4.5, 3)) - 0.75)


def _plates(p: Array) -> Array:
    plate = sdf.rect(repeat(p[0], 3), p[1] - 0.24, 0.66, 0.16, 0.05)
    return sdf.slab(plate, p[2], 0.17, 0.07)


def _hazard(p: Array) -> Array:
    stripe = np.abs(repeat(np.abs(p[0] - 4.5) + p[1], 0.42)) - 0.105
    return paint(rgb("#2b2c94"), rgb("#ffd23c"), stripe)


CEILING = [
    Part(lambda p: p[2] - 0.1, NIGHT),
    Part(lambda p: length(p[1] - 0.055, p[2] - 0.14) - 0.036, CHROME),
    Part(lambda p: length(p[1] - 0.425, p[2] - 0.14) - 0.046, CHROME),
    Part(_plates, Material(_hazard, gloss=0.6, glow=0.3)),
    Part(_chevrons, LAMP),
]


def _slats(p: Array) -> Array:
    y = repeat(p[1] - ROW / 4, ROW / 2)
    return sdf.trim(length(y, p[2] + 0.3) - 0.37, np.abs(y) - 0.2, 0.04)


def _piston_x(p: Array) -> Array:
    return np.asarray(np.abs(p[0] - 4.5) - 1.5)


def _brackets(p: Array) -> Array:
    plate = sdf.rect(_piston_x(p), repeat(p[1] - ROW / 2, ROW), 0.33, 0.1, 0.04)
    return sdf.slab(plate, p[2], 0.3, 0.07)


def _vents(p: Array) -> Array:
    slot = sdf.rect(repeat(p[0] - 4.5, 3), repeat(p[1] - ROW / 4, ROW / 2), 0.62, 0.035, 0.035)
    return paint(rgb("#6c80e8"), rgb("#282c88"), slot)


SHUTTER = [
    Part(lambda p: p[2] + 0.05, NIGHT),
    Part(_slats, Material(_vents, gloss=0.8)),
    Part(lambda p: length(_piston_x(p), p[2] - 0.08) - 0.2, CHROME),
    Part(_brackets, ENAMEL),
]


def bar(along: int) -> list[Part]:
    def across(p: Array) -> Array:
        return np.asarray(p[1 - along] - 0.15)

    return [
        Part(lambda p: p[2] + 0.03, NIGHT),
        Part(lambda p: length(np.abs(across(p)) - 0.11, p[2]) - 0.03, CHROME),
        Part(lambda p: length(across(p), p[2]) - 0.085, GLASS),
    ]


CORNER = [
    Part(lambda p: sdf.slab(sdf.rect(p[0], p[1], 0.2, 0.2, 0.07), p[2], 0.1, 0.07), CHROME),
    Part(lambda p: 0.58 * (np.abs(p[0]) + np.abs(p[1]) + np.abs(p[2] - 0.1) - 0.15), GLASS),
]

KIT = FieldSprites(launcher, HUB, BASE, CUP, CEILING, SHUTTER, bar, CORNER)
