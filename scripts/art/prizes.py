"""The campaign's tokens: a rating star, its socket, and a padlock."""

import numpy as np

from art import sdf
from art.color import paint, ramp, rgb
from art.light import Material
from art.march import Model, Part
from art.maths import Array, length, smooth, vec
from art.specials import cut_star
from art.sprite import Sprite, shoot
from art.themes import CHROME, Theme

BOX = (-0.52, -0.52, 0.52, 0.52)
OUTER, INNER, ROUNDING = 0.445, 0.235, 0.06
SINK = 0.04  # a star reaches further up than down
BRONZE = "#7a3404"


def _gold(p: Array) -> Array:
    return ramp(p[1], ((-0.35, "#fff070"), (0, "#ffd21a"), (0.45, "#ffa800")))


def _rim(p: Array) -> Array:
    return sdf.star(p[0], p[1] - SINK, 5, OUTER, INNER) - ROUNDING


def star() -> Sprite:
    jewel = cut_star(0.385, 0.2, 0.17, 0.025)
    parts = [
        Part(lambda p: sdf.slab(_rim(p), p[2], 0.07, 0.06), Material("#ffb818", glow=0.2)),
        Part(lambda p: jewel(p - vec(0, SINK, 0.06)), Material(_gold, gloss=0.8, glow=0.1)),
    ]
    return shoot(Model(parts, BOX, 0.35), outline=BRONZE)


def empty(theme: Theme) -> Sprite:
    def dish(p: Array) -> Array:
        hollow = 0.09 * smooth(-0.045, -0.11, _rim(p))
        return 0.5 * sdf.slab(_rim(p), p[2] + hollow, 0.07, 0.04)

    def color(p: Array) -> Array:
        return paint(rgb(theme.socket[0]), rgb(theme.socket[1]), _rim(p) + 0.06, 0.01)

    socket = Part(dish, Material(color, gloss=0.15, shade="#a098c0"))
    return shoot(Model([socket], BOX, 0.2), outline=theme.ink)


def lock(theme: Theme) -> Sprite:
    def keyhole(p: Array) -> Array:
        slot = sdf.rect(p[0], p[1] - 0.17, 0.026, 0.07, 0.02)
        return sdf.union(length(p[0], p[1] - 0.09) - 0.056, slot)

    def body(p: Array) -> Array:
        case = sdf.slab(sdf.rect(p[0], p[1] - 0.13, 0.27, 0.205, 0.09), p[2], 0.12, 0.08)
        return sdf.trim(case, -sdf.both(keyhole(p), 0.07 - p[2]), 0.02)

    def shackle(p: Array) -> Array:
        loop = length(length(p[0], np.minimum(p[1] + 0.13, 0)) - 0.155, p[2]) - 0.05
        return sdf.both(loop, p[1])

    brass = Material(lambda p: paint(_gold(p), rgb(theme.ink), keyhole(p)), gloss=0.8)
    return shoot(Model([Part(body, brass), Part(shackle, CHROME)], BOX, 0.2), outline=theme.ink)
