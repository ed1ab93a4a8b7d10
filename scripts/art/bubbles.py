"""Bubbles, plain and embossed, and their shadow."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from art import sdf
from art.color import WHITE, deepen, luminance, paint, rgb
from art.light import Material
from art.march import Model, Part, pixel_grid
from art.maths import Array, length, smooth
from art.sprite import SCALE, Sprite, finish, flat, shoot
from art.themes import Theme

BUBBLE_SCALE = 256
Outline = Callable[[Array, Array], Array]


LOBE = [(0.118 + 0.125 * math.cos(a / 6), 0.125 * math.sin(a / 6) - 0.09) for a in range(-16, 6)]
HEART = [*LOBE, (0, 0.235), *((-x, y) for x, y in reversed(LOBE))]
DIAMOND = [(0, -0.32), (0.135, 0), (0, 0.32), (-0.135, 0)]

# They differ in silhouette, not detail, to survive being 31 pixels across.
SYMBOLS: tuple[Outline, ...] = (
    lambda x, y: sdf.polygon(x, y, HEART) - 0.025,
    lambda x, y: sdf.trim(length(x, y) - 0.28, 0.22 - length(x - 0.15, y + 0.08), 0.03),
    lambda x, y: sdf.polygon(x, y, [(0, -0.26), (0.24, 0.16), (-0.24, 0.16)]) - 0.03,
    lambda x, y: sdf.polygon(x, y, DIAMOND) - 0.022,
    lambda x, y: sdf.union(sdf.rect(x, y, 0.28, 0.08, 0.04), sdf.rect(x, y, 0.08, 0.28, 0.04)),
    lambda x, y: np.abs(length(x, y) - 0.21) - 0.065,
    lambda x, y: sdf.rect(x, y, 0.215, 0.215, 0.035),
    lambda x, y: sdf.rect(x, np.abs(y) - 0.13, 0.24, 0.07, 0.05),
)


def sphere(material: Material, extras: Sequence[Part] = ()) -> Sprite:
    """A ball one diameter across, with any further parts set into it."""
    ball = Part(lambda p: length(*p) - 0.5, material)
    return shoot(Model([ball, *extras], (-0.5, -0.5, 0.5, 0.5), 0.6), BUBBLE_SCALE)


def emboss(outline: Outline, color: str) -> Part:
    """A raised enamel badge: dark on a light bubble and white on a dark one, edged in the other."""
    dark = 0.2 * deepen(rgb(color))
    face, edge = (dark, WHITE) if luminance(rgb(color))[0] > 0.45 else (WHITE, dark)

    def shape(p: Array) -> Array:
        inset = outline(p[0], p[1])
        pillow = 0.04 * smooth(0.035, -0.08, inset)
        return 0.75 * sdf.trim(length(*p) - 0.515 - pillow, inset - 0.028, 0.02)

    def enamel(p: Array) -> Array:
        return paint(edge, face, outline(p[0], p[1]))

    return Part(shape, Material(enamel, gloss=0.2, glow=0.2, shade="#b8b4d8"))


def bubble(theme: Theme, index: int) -> Sprite:
    return sphere(theme.solid(theme.colors[index]))


def symbol(theme: Theme, index: int) -> Sprite:
    color = theme.colors[index]
    return sphere(theme.solid(color), [emboss(SYMBOLS[index], color)])


def shadow(theme: Theme) -> Sprite:
    box = (-0.65, -0.65, 0.65, 0.65)
    x, y = pixel_grid(box, SCALE)
    alpha = 0.45 * smooth(0.56, 0.41, length(x - 0.05, y - 0.065))
    return finish(flat(rgb(theme.shadow), alpha), box, SCALE)
