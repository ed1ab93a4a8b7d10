"""Candy's machinery: peppermint, chocolate, wafer and icing."""

from collections.abc import Callable

import numpy as np

from art import sdf
from art.color import paint, rgb
from art.kit import ROW, FieldSprites
from art.light import Material
from art.march import Part
from art.maths import Array, length, repeat, scatter, smooth
from art.themes import GOLD

CHOCOLATE = Material("#7e4022", gloss=0.45)
BISCUIT = Material("#ffcc84", gloss=0.1, grain=0.04, shade="#c08860")
ICING = Material("#ff8cc0", glow=0.15)
MINT = Material("#3fe0b0")
JAM = Material("#ff1f55", "glass", glow=0.2)
SPRINKLES = ("#ffffff", "#25e0a0", "#ffdf1f", "#2fb0ff", "#9040f0")


def peppermint(phase: Callable[[Array], Array], stripe: str = "#f5204f") -> Material:
    """White sugar with one broad and one fine stripe in each whole step of `phase`."""

    def color(p: Array) -> Array:
        t = np.abs(repeat(phase(p), 1))
        return paint(rgb("#fffaf6"), rgb(stripe), sdf.union(t - 0.21, 0.475 - t), 0.012)

    return Material(color, gloss=0.7, shade="#b86c90")


def launcher(local: Callable[[Array], Array]) -> list[Part]:
    def barrel(p: Array) -> Array:
        x, y, z = local(p)
        tube = sdf.slab(length(x, z) - (0.53 + 0.1 * y), y + 0.85, 0.65, 0.05)
        return sdf.both(tube, 0.62 - length(x, y))

    def spiral(p: Array) -> Array:
        x, y, z = local(p)
        return np.asarray(2.5 * y + np.arctan2(x, z) * 0.48)

    def muzzle(p: Array) -> Array:
        x, y, z = local(p)
        return sdf.slab(length(x, z) - 0.49, y + 1.485, 0.1, 0.095)

    def band(p: Array) -> Array:
        x, y, z = local(p)
        return length(length(x, z) - 0.39, y + 1.36) - 0.036

    return [Part(barrel, peppermint(spiral)), Part(muzzle, GOLD), Part(band, MINT)]


def _pearls(p: Array) -> Array:
    x, y, z = p
    around = 0.615 * repeat(np.arctan2(x, y), np.pi / 6)
    return length(length(x, y) - 0.615, around, z - 0.54) - 0.052


def _collar(p: Array) -> Array:
    ring = np.abs(length(p[0], p[1]) - 0.635) - 0.115
    return sdf.slab(ring, p[2] - 0.2, 0.36, 0.115)


HUB = [
    Part(_collar, Material("#fffaf6", glow=0.1, shade="#d890ac")),
    Part(lambda p: length(length(p[0], p[1]) - 0.73, p[2] - 0.48) - 0.042, GOLD),
    Part(_pearls, Material("#f5204f", glow=0.3)),
    Part(lambda p: sdf.slab(length(p[0], p[1]) - 0.6, p[2] - 0.25, 0.05, 0.02), CHOCOLATE),
]


def _carriage(p: Array) -> Array:
    outline = sdf.polygon(p[0], p[1], [(-0.62, -0.1), (0.62, -0.1), (0.8, 0.72), (-0.8, 0.72)])
    return sdf.slab(outline - 0.1, p[2], 0.15, 0.08)


def _wheel(p: Array) -> Array:
    x, y = np.abs(p[0]) - 0.7, p[1] - 0.515
    r, angle = length(x, y), np.arctan2(y, x)
    biscuit = sdf.slab(r - 0.358 - 0.018 * np.cos(12 * angle), p[2] - 0.25, 0.09, 0.07)
    holes = length(r - 0.245, r * repeat(angle, np.pi / 6), p[2] - 0.34) - 0.024
    return sdf.trim(biscuit, -holes, 0.015)


BASE = [
    Part(_carriage, CHOCOLATE),
    Part(_wheel, BISCUIT),
    Part(lambda p: length(np.abs(p[0]) - 0.7, p[1] - 0.515, p[2] - 0.25) - 0.18, JAM),
]


def _case(p: Array) -> Array:
    pleats = 0.012 * np.cos(22 * np.arctan2(p[0], p[2]))
    wall = length(p[0], p[2]) - (0.47 - 0.27 * p[1]) - pleats
    return 0.8 * sdf.slab(wall, p[1] - 0.515, 0.18, 0.02)


def _frosting(p: Array) -> Array:
    ruffle = 0.014 * np.cos(11 * np.arctan2(p[0], p[2]) + 14 * p[1])
    ring: Array = length(length(p[0], p[2]) - 0.33, p[1] - 0.3) - 0.1 - ruffle
    return 0.9 * ring


CUP = [
    Part(_case, Material("#58c4ff", gloss=0.3)),
    Part(_frosting, Material("#fffaf0", gloss=0.4, glow=0.2, shade="#e0a8b0")),
]


def _squares(p: Array) -> Array:
    square = sdf.rect(repeat(p[0] - 0.375, 0.75), p[1] - 0.23, 0.355, 0.25, 0.03)
    return sdf.trim(0.7 * (square + p[2] - 0.04), p[2] - 0.12, 0.02)


def _drips(p: Array) -> Array:
    hem = 0.215 + 0.045 * np.sin(p[0] * 9.8) + 0.03 * np.sin(p[0] * 4.2 + 1)
    return 0.85 * sdf.slab(p[1] - hem, p[2] - 0.1, 0.09, 0.07)


def _sprinkles(p: Array) -> Array:
    cell = np.rint(p[0] / 0.22)
    x, y = repeat(p[0], 0.22), p[1] - 0.06 - 0.05 * scatter(cell, 1)
    tilt = np.pi * scatter(cell, 2)
    u, v = x * np.cos(tilt) + y * np.sin(tilt), y * np.cos(tilt) - x * np.sin(tilt)
    return length(np.maximum(np.abs(u) - 0.035, 0), v, p[2] - 0.195) - 0.02


def _sprinkle_color(p: Array) -> Array:
    palette = np.hstack([rgb(code) for code in SPRINKLES])
    return palette[:, np.rint(p[0] / 0.22).astype(int) * 2 % 5]


CEILING = [
    Part(lambda p: sdf.union(_squares(p), p[2] - 0.04), CHOCOLATE),
    Part(_drips, ICING),
    Part(_sprinkles, Material(_sprinkle_color, glow=0.3)),
]


def _wafer(p: Array) -> Array:
    y = repeat(p[1] - ROW / 2, ROW)
    u, v = repeat(p[0] + y, ROW / 3), repeat(p[0] - y, ROW / 3)
    pits = 0.035 * smooth(0.125, 0.085, np.maximum(np.abs(u), np.abs(v)))
    return 0.7 * sdf.slab(np.abs(y) - 0.345, p[2] + pits * smooth(0.3, 0.27, np.abs(y)), 0.1, 0.04)


def _post_x(p: Array) -> Array:
    return np.asarray(np.abs(p[0] - 4.5) - 2.6)


SHUTTER = [
    Part(_wafer, BISCUIT),
    Part(lambda p: sdf.union(length(repeat(p[1], ROW), p[2] + 0.04) - 0.11, p[2]), CHOCOLATE),
    Part(
        lambda p: length(_post_x(p), p[2] - 0.15) - 0.2,
        peppermint(lambda p: 2 * p[1] / ROW + 0.35 * np.arctan2(_post_x(p), p[2] - 0.15)),
    ),
]


def bar(along: int) -> list[Part]:
    def twist(p: Array) -> Array:
        return np.asarray(2 * p[along] + 0.3 * np.arctan2(p[1 - along] - 0.15, p[2]))

    return [
        Part(lambda p: p[2] + 0.1, Material("#a8306c", gloss=0, glow=0.7)),
        Part(lambda p: length(p[1 - along] - 0.15, p[2]) - 0.138, peppermint(twist, "#ff4f94")),
    ]


def _praline(p: Array) -> Array:
    return sdf.trim(0.7 * (sdf.rect(p[0], p[1], 0.2, 0.2, 0.05) + np.abs(p[2])), p[2] - 0.07, 0.02)


CORNER = [
    Part(_praline, CHOCOLATE),
    Part(lambda p: sdf.slab(sdf.star(p[0], p[1], 4, 0.1, 0.04) - 0.02, p[2], 0.11, 0.035), GOLD),
]

KIT = FieldSprites(launcher, HUB, BASE, CUP, CEILING, SHUTTER, bar, CORNER)
