"""Hats to earn. Each is drawn over the mascot, so each is big enough to hide her own."""

from collections.abc import Callable

import numpy as np

from art import mascot, sdf, toys
from art.cast.shapes import tube
from art.color import WHITE, paint, rgb
from art.light import Material
from art.march import Model, Part, render
from art.maths import Array, clamp, length, repeat, smooth
from art.poses import Pose
from art.sprite import Sprite, finish, outlined
from art.themes import GOLD

HAT_SCALE = 200
LINE = "#42185e"
BOX = (-1.0, -2.5, 0.9, -0.95)
# Where her own hats sit, in the head's frame. The models here stand on the origin.
SEAT, ROLL, PITCH = (0.045, -0.44, 0.04), 7, -15


def bow() -> list[Part]:
    """A bow dips just where the cherry is, so it is tied on a frilly cap."""

    def frill(p: Array) -> Array:
        waves = np.cos(13 * np.arctan2(p[0], p[2]))
        return 0.8 * (
            length(length(p[0], p[2]) - 0.28 - 0.012 * waves, p[1] - 0.01 + 0.014 * waves) - 0.052
        )

    lobes = toys.melt(
        0.08,
        toys.rod((0.05, 0, 0), (0.34, -0.13, -0.04), 0.05, 0.15),
        toys.rod((0.05, 0, 0), (0.36, 0.05, -0.04), 0.05, 0.125),
    )
    loop = toys.carve(lobes, toys.rod((0.08, 0, 0.075), (0.24, -0.025, 0.125), 0.02, 0.042))

    def dots(p: Array) -> Array:
        x, y = np.abs(p[0]) + p[1], np.abs(p[0]) - p[1]
        spots = 0.7 * length(repeat(x, 0.2), repeat(y - 0.1, 0.2)) - 0.028
        return paint(
            rgb("#10b4ff"), WHITE, sdf.both(spots, sdf.both(0.2 - np.abs(p[0]), -0.01 - p[2]))
        )

    ribbon = toys.join(toys.paired(loop), toys.egg((0, 0, 0.03), (0.1, 0.115, 0.1)))
    return [
        Part(
            toys.join(toys.egg((0, -0.1, 0), (0.29, 0.28, 0.29)), frill),
            Material("#ffffff", gloss=0.2, glow=0.35, shade="#b8a8e8"),
        ),
        *toys.put(
            [Part(ribbon, toys.pale(dots, "#6070e0", 0.7))], (0, -0.22, 0.3), 1.08, 3, pitch=8
        ),
    ]


def straw() -> list[Part]:
    def weave(p: Array) -> Array:
        rows = length(p[0], p[2]) - p[1]
        return paint(rgb("#ffdc80"), rgb("#e8a848"), np.abs(repeat(rows, 0.06)) - 0.006, 0.008)

    def brim(p: Array) -> Array:
        r = length(p[0], p[2])
        droop = 0.05 * smooth(0.25, 0.6, r) * np.cos(2 * np.arctan2(p[0], p[2]))
        return 0.85 * sdf.slab(
            r - 0.6, p[1] + 0.06 - 0.05 * smooth(0.28, 0.65, r) + 0.4 * droop, 0.028, 0.028
        )

    top = toys.melt(
        0.03, lambda p: sdf.slab(length(p[0], p[2]) - 0.31, p[1] + 0.13, 0.24, 0.17), brim
    )
    petals = toys.dial(toys.egg((0, -0.075, 0), (0.04, 0.06, 0.025)), 7)
    daisy = [
        Part(petals, Material("#ffffff", glow=0.6, shade="#c0b0e0")),
        Part(toys.ball((0, 0, 0.01), 0.045), toys.plastic("#ffb810")),
    ]
    return [
        Part(
            toys.carve(top, lambda p: 0.04 - p[1]),
            Material(weave, gloss=0.15, glow=0.3, shade="#d89070"),
        ),
        Part(
            lambda p: sdf.slab(length(p[0], p[2]) - 0.325, p[1] + 0.14, 0.055, 0.02),
            toys.plastic("#18b868"),
        ),
        *toys.put(daisy, (0.2, -0.17, 0.32), yaw=22, pitch=10),
    ]


def pirate() -> list[Part]:
    def outline(p: Array) -> Array:
        peak = length(p[0], p[1] + 0.2) - 0.3
        horns = (
            sdf.segment(np.abs(p[0]), p[1], (0.1, -0.1), (0.5, -0.17)) - 0.12 + 0.09 * np.abs(p[0])
        )
        return sdf.trim(sdf.blend(peak, horns, 0.2), p[1] + 0.02 + 0.25 * p[0] ** 2, 0.03)

    def sweep(p: Array) -> Array:
        return np.asarray(p[2] - 0.33 + 0.6 * clamp(p[0], -0.7, 0.7) ** 2)

    def badge(p: Array) -> Array:
        x, y = np.abs(p[0]), p[1] + 0.27
        skull = sdf.blend(length(x, y) - 0.098, sdf.rect(x, y - 0.085, 0.052, 0.04, 0.02), 0.02)
        across = np.abs(y - 0.04)
        knuckles = sdf.union(length(x - 0.185, across - 0.075), length(x - 0.163, across - 0.108))
        bones = sdf.union(sdf.segment(x, across, (0, 0), (0.17, 0.09)) - 0.018, knuckles - 0.024)
        white = sdf.union(
            sdf.both(skull, 0.029 - length(x - 0.041, y - 0.01)), sdf.both(bones, 0.014 - skull)
        )
        return paint(rgb("#302858"), WHITE, white)

    plume = toys.melt(
        0.02,
        tube([(0.2, -0.3, 0.1), (0.34, -0.52, 0.1), (0.56, -0.54, 0.1)], 0.075, 0.04),
        tube([(0.22, -0.28, 0.12), (0.4, -0.41, 0.12), (0.58, -0.38, 0.12)], 0.065, 0.035),
    )
    return [
        Part(
            lambda p: 0.75 * sdf.slab(outline(p), sweep(p), 0.035, 0.03),
            Material(badge, gloss=0.12, glow=0.55, shade="#a0a0d0"),
        ),
        Part(lambda p: 0.75 * (length(outline(p), sweep(p) - 0.02) - 0.028), GOLD),
        Part(toys.egg((0, -0.14, 0), (0.31, 0.28, 0.3)), toys.plastic("#302858", 0.3)),
        Part(toys.hoop(0.0, 0.26, 0.06), toys.plastic("#f02838")),
        Part(plume, Material("#ffffff", gloss=0.2, glow=0.35, shade="#a8b0e8")),
    ]


def wizard() -> list[Part]:
    cone = toys.melt(
        0.05,
        toys.carve(toys.rod((0, 0, 0), (0, -0.52, 0.02), 0.3, 0.1), lambda p: 0.02 - p[1]),
        tube([(0, -0.5, 0.02), (0.09, -0.66, 0.02), (0.28, -0.62, 0.04)], 0.105, 0.03),
    )

    def brim(p: Array) -> Array:
        r = length(p[0], p[2])
        wave = 0.03 * smooth(0.25, 0.55, r) * np.cos(3 * np.arctan2(p[0], p[2]) + 0.6)
        return 0.85 * sdf.slab(r - 0.55, p[1] + 0.02 + wave, 0.03, 0.03)

    def stars(p: Array) -> Array:
        places = ((-0.04, -0.29, 0.085), (0.06, -0.47, 0.05), (0.16, -0.24, 0.04))
        marks = sdf.union(*(sdf.star(p[0] - x, p[1] - y, 5, r, 0.45 * r) for x, y, r in places))
        return paint(rgb("#5040f0"), rgb("#ffe040"), marks - 0.005)

    return [
        Part(toys.melt(0.04, cone, brim), Material(stars, gloss=0.35, glow=0.3)),
        Part(toys.hoop(-0.085, 0.285, 0.045), GOLD),
        Part(toys.moved(toys.star(0.1), (0.33, -0.55, 0.08), 15), Material("#ffe040", glow=0.5)),
    ]


def crown() -> list[Part]:
    def points(p: Array) -> Array:
        angle = np.abs(repeat(np.arctan2(p[0], p[2]), np.pi / 3))
        wall = np.abs(length(p[0], p[2]) - 0.3 + 0.25 * p[1]) - 0.022
        return 0.75 * sdf.trim(
            sdf.both(wall, p[1]), 0.6 * (0.3 * angle - 0.33 - p[1]) + 0.02 * angle, 0.02
        )

    spots = toys.around(toys.rod((0, -0.01, 0.36), (0, 0.025, 0.36), 0.012, 0.022), 10, 0.5)
    gold = Material(toys.fade((-0.35, "#fff060"), (0, "#ffb810")), gloss=0.8, glow=0.3)
    return [
        Part(toys.egg((0, -0.2, 0), (0.3, 0.21, 0.3)), toys.plastic("#c81850", 0.25)),
        Part(points, gold),
        Part(toys.around(toys.ball((0, -0.335, 0.385), 0.045), 6), toys.pale("#ffffff", gloss=1)),
        Part(
            toys.join(toys.ball((0, -0.44, 0), 0.06), toys.moved(toys.star(0.095), (0, -0.56, 0))),
            gold,
        ),
        Part(
            toys.hoop(0, 0.29, 0.07),
            Material(toys.marked("#ffffff", (LINE, spots)), gloss=0.1, glow=0.35, shade="#b8a8e0"),
        ),
        Part(
            toys.around(toys.egg((0, -0.155, 0.355), (0.048, 0.06, 0.035)), 6),
            Material("#10a0ff", glow=0.4),
        ),
    ]


HATS = {make.__name__: make for make in (bow, straw, pirate, wizard, crown)}


def worn(hat: Callable[[], list[Part]], pose: Pose) -> Sprite:
    """Only what her head and gills leave in sight."""

    def shot(parts: list[Part]) -> Array:
        posed = toys.put(parts, mascot.head_centre(pose), 1, pose.roll, pose.yaw, pose.pitch)
        return render(Model(posed, BOX, 0.9), HAT_SCALE)

    parts = toys.put(hat(), SEAT, roll=ROLL, pitch=PITCH)
    whole = Part(toys.join(*(part.shape for part in parts)), Material("#ffffff", gloss=0, glow=1))
    seen = shot([whole, Part(mascot.bare_head(pose), Material("#000000", gloss=0, glow=1))])[0]
    image = shot(parts)
    image *= np.minimum(1, 1.002 * seen / np.maximum(image[3], 1e-6))
    return finish(outlined(image, LINE, 0.017 * HAT_SCALE), BOX, HAT_SCALE)
