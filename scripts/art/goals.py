"""Icons for a level's goal and its rewards, and the bubble that holds a rival."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from art import sdf, toys
from art.color import WHITE, paint, ramp, rgb
from art.light import Material
from art.march import Box, Model, Part, Shape, pixel_grid, render
from art.maths import Array, bell, clamp, length, repeat, smooth, turn
from art.specials import cut_star
from art.sprite import Sprite, finish, flat, outlined, over
from art.themes import CHROME, GOLD

ICON_SCALE = 200
ORB_SCALE, ORB_RADIUS = 150, 1.3
SQUARE = (-0.6, -0.6, 0.6, 0.6)
RED = toys.plastic(toys.fade((-0.9, "#ff4050"), (0.5, "#f00838")))


class Metal(NamedTuple):
    """A medal's colours."""

    light: str
    deep: str
    star: str
    ribbon: str
    rim: Material


GOLDEN = Metal("#ffc820", "#f09000", "#fff080", "#2060ff", GOLD)
SILVER = Metal("#d4dcec", "#8490b0", "#ffffff", "#f02050", CHROME)
BRONZE = Metal("#c8702c", "#803810", "#f8b078", "#10a858", Material("#e08c50", "metal"))


def icon(parts: list[Part], ink: str, box: Box = SQUARE, scale: int = ICON_SCALE) -> Sprite:
    """Ink for light grounds, and a pale line outside that for dark ones."""
    image = outlined(render(Model(parts, box, 0.5), scale), ink, 0.024 * scale)
    return finish(outlined(image, "#ffffff", 0.016 * scale), box, scale)


def _pennant(long: float, high: float) -> Part:
    """It flies to the right from the origin."""
    corners = [(0, -high / 2), (long, 0.02), (0, high / 2)]

    def cloth(p: Array) -> Array:
        wave = np.sin(p[0] * 7.5 / long)
        outline = sdf.polygon(p[0], p[1] + 0.04 * long * wave, corners) - 0.02
        return 0.7 * sdf.slab(outline, p[2] - 0.06 * long * wave, 0.03, 0.03)

    return Part(cloth, RED)


def puzzle(ink: str) -> Sprite:
    def piece(p: Array) -> Array:
        x, y = turn(p[0] + 0.085, p[1] - 0.1, -8)
        knobs = sdf.union(length(x, y + 0.41) - 0.125, length(x - 0.41, y) - 0.125)
        holes = sdf.union(length(x, y - 0.225) - 0.1, length(x + 0.225, y) - 0.1)
        outline = sdf.trim(sdf.blend(sdf.rect(x, y, 0.31, 0.31, 0.07), knobs, 0.025), -holes, 0.04)
        return sdf.slab(outline, p[2], 0.11, 0.095)

    green = toys.plastic(toys.fade((-0.4, "#70f050"), (0.4, "#10c070")), 0.9)
    return icon([Part(piece, green)], ink)


def tower(ink: str) -> Sprite:
    def masonry(p: Array) -> Array:
        course = np.rint(p[1] / 0.11)
        upright = 0.22 * repeat(np.arctan2(p[0], p[2]) + 0.4 * course, 0.8)
        joints = sdf.union(0.055 - np.abs(repeat(p[1], 0.11)), np.abs(upright)) - 0.006
        wall = paint(rgb("#f4eeff"), rgb("#b0a4e0"), sdf.both(joints, 0.02 - p[1]))
        return paint(wall, rgb("#502878"), door(p) - 0.012)

    door = toys.rod((0, 0.3, 0.27), (0, 0.5, 0.27), 0.085)
    wall = toys.lathe([(0.26, -0.09), (0.26, -0.03), (0.18, 0.03), (0.24, 0.39)], 0.025)
    merlons = toys.around(toys.block((0, -0.14, 0.24), (0.07, 0.07, 0.045), 0.02), 7)
    parts = [
        Part(toys.carve(toys.join(wall, merlons), door, 0.01), toys.pale(masonry, "#9888d8")),
        Part(toys.rod((0, -0.1, 0), (0, -0.46, 0), 0.02), GOLD),
        Part(toys.ball((0, 0.11, 0.175), 0.055), toys.lamp("#ffc820")),
        *toys.put([_pennant(0.32, 0.16)], (0.03, -0.38, 0)),
    ]
    return icon(toys.put(parts, pitch=-10), ink)


def flag(ink: str) -> Sprite:
    pole = toys.join(
        toys.rod((0, -0.06, 0), (0, -0.78, 0), 0.032),
        toys.ball((0, -0.8, 0), 0.06),
        toys.egg((0, -0.045, 0), (0.11, 0.045, 0.11)),
    )
    parts = [Part(pole, GOLD), *toys.put([_pennant(0.54, 0.34)], (0.04, -0.55, 0))]
    return icon(parts, ink, (-0.2, -1, 0.7, 0.1))


def plump_heart() -> Shape:
    lobe = toys.rod((0.235, -0.15, 0), (0.06, 0.27, 0), 0.26, 0.13)

    def plump(p: Array) -> Array:
        """The cleft is sharp at the top, and melts away lower down."""
        x = length(p[0], 0.02 + 0.11 * smooth(-0.35, 0.1, p[1]))
        return 0.7 * lobe(
            np.array(
                [x, p[1] - 0.2 * (0.2 - length(p[0], 0.05)) * smooth(0, 0.4, p[1]), 1.2 * p[2]]
            )
        )

    return plump


def heart(ink: str) -> Sprite:
    return icon([Part(plump_heart(), Material(RED.color, glow=0.3))], ink)


def medal(ink: str, metal: Metal = GOLDEN) -> Sprite:
    def ribbon(p: Array) -> Array:
        stripe = np.abs(np.abs(p[0]) - 0.2 + 0.5 * (p[1] + 0.44)) - 0.035
        return paint(rgb(metal.ribbon), WHITE, stripe)

    band = toys.paired(
        toys.cutout([(0.09, -0.44), (0.31, -0.44), (0.11, -0.04), (-0.11, -0.04)], -0.06, 0.03)
    )
    face = Material(toys.fade((-0.1, metal.light), (0.45, metal.deep)), gloss=0.4, glow=0.2)
    parts = [
        Part(band, toys.pale(ribbon)),
        Part(lambda p: sdf.slab(length(p[0], p[1] - 0.14) - 0.3, p[2], 0.04, 0.02), face),
        Part(toys.porthole((0, 0.14, 0.03), 0.28, 0.045), metal.rim),
        Part(
            toys.moved(cut_star(0.19, 0.095, 0.08, 0.015), (0, 0.15, 0.04)),
            Material(metal.star, gloss=0.7, glow=0.2),
        ),
    ]
    return icon(parts, ink)


def orb() -> Sprite:
    """Painted, since nearly all of it is see-through."""
    box = (-ORB_RADIUS, -ORB_RADIUS, ORB_RADIUS, ORB_RADIUS)
    x, y = (side / ORB_RADIUS for side in pixel_grid(box, ORB_SCALE))
    r, angle = length(x, y), np.arctan2(y, x)
    inside = clamp((1 - r) * ORB_RADIUS * ORB_SCALE)
    stops = ((0.5, "#9050f0"), (0.82, "#8030e8"), (0.93, "#c060ff"), (0.955, "#f0b8ff"))
    film = ramp(r.ravel(), (*stops, (0.972, "#7820d0"), (0.99, "#38087c"))).reshape(3, *r.shape)
    image = flat(WHITE, inside * (0.16 + 0.8 * clamp(r / 0.97) ** 7))
    image[:3] *= film

    def streak(radius: float, degrees: float, span: float, width: float) -> Array:
        along = repeat(angle - math.radians(degrees), math.tau) / math.radians(span)
        return smooth(0.006, -0.006, np.abs(r - radius) - width * np.sqrt(clamp(1 - along**2))) * (
            np.abs(along) < 1
        )

    pool = 0.7 * bell(r - 0.88, 0.07) * smooth(0.2, 1, 0.55 * x + 0.85 * y)
    image = over(flat(rgb("#ff60d8"), pool * inside), image)
    glints = 0.9 * streak(0.82, -130, 21, 0.05) + 0.85 * streak(0.82, -160, 4, 0.035)
    return finish(
        over(flat(WHITE, glints + 0.6 * streak(0.87, 50, 26, 0.018)), image),
        box,
        ORB_SCALE,
        crop=False,
    )


ICONS = {make.__name__: make for make in (puzzle, tower, flag, heart, medal)}
ICONS |= {"silver": partial(medal, metal=SILVER), "bronze": partial(medal, metal=BRONZE)}
