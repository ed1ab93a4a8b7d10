"""The hand-wheel that the mascot cranks, on its post."""

import numpy as np

from art import kit_aero, kit_candy, sdf
from art.frames import spokes
from art.light import Material
from art.march import Model, Part
from art.maths import Array, length, orient, vec
from art.poses import HUB, handle
from art.sprite import Sprite, shoot
from art.themes import CHROME, GOLD, Theme

RADIUS = 0.25
SPOKES = 5  # four would look the same after each quarter turn, and three would seem to go backwards


def wheel(theme: Theme, quarter: int) -> Sprite:
    x, y = HUB

    def local(p: Array) -> Array:
        return orient(p - vec(x, y, 0.1), roll=90 * quarter)

    def rim(p: Array) -> Array:
        return length(length(p[0] - x, p[1] - y) - RADIUS, p[2] - 0.1) - 0.052

    def arms(p: Array) -> Array:
        rods = sdf.limb(spokes(local(p), SPOKES), (0, 0, 0), (0, RADIUS + 0.085, 0), 0.022, 0.036)
        return sdf.union(rods, length(*local(p)) - 0.07)

    def post(p: Array) -> Array:
        return sdf.limb(p, (x, y, -0.08), (x, -0.08, -0.08), 0.055, 0.075)

    def foot(p: Array) -> Array:
        return sdf.slab(length(p[0] - x, p[2] + 0.08) - 0.22, p[1] + 0.055, 0.05, 0.045)

    def stripes(p: Array) -> Array:
        return np.asarray(SPOKES * np.arctan2(*local(p)[:2]) / (2 * np.pi))

    if theme.body == "glass":
        hoop, rods, stand = Material("#14b8ff", glow=0.25), CHROME, kit_aero.ENAMEL
    else:
        hoop, rods, stand = kit_candy.peppermint(stripes), GOLD, kit_candy.CHOCOLATE
    knob = vec(*handle(quarter), 0.2)
    parts = [
        Part(rim, hoop),
        Part(arms, rods),
        Part(lambda p: length(*(p - knob)) - 0.065, Material("#ffc820", glow=0.2)),
        Part(post, stand),
        Part(foot, rods),
    ]
    return shoot(Model(parts, (-1.15, -0.9, -0.25, 0.02), 0.4), outline=theme.ink)
