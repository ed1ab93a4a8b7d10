"""King Gulp, an anglerfish who is mostly grin, in a crown and an ermine cape."""

import math

import numpy as np

from art import sdf
from art.cast import features
from art.cast.rig import Character, fins, placed, posed
from art.cast.shapes import ball, fin, mirrored, spots, tube
from art.color import WHITE, paint, rgb
from art.light import Material
from art.march import Part
from art.maths import Array, clamp, length, mix, repeat, smooth
from art.poses import Pose

# For each of the mascot's mouths: half the width, how far the corners turn up, and the gape.
GRINS = {
    "smile": (0.58, 0.17, 0.3),
    "laugh": (0.58, 0.16, 0.43),
    "wobble": (0.46, -0.1, 0.17),
    "frown": (0.4, -0.17, 0.09),
    "yawn": (0.3, -0.1, 0.44),
    "flat": (0.48, 0.02, 0.11),
}
TOOTH = 0.2
FINS = ("#8030d0", "#ff80d0")
GILT = Material("#ffcc30", glow=0.3)
MIDDLE = 0.1


def _lips(x: Array, y: Array, pose: Pose) -> tuple[Array, Array, Array]:
    """Distance below the upper lip and above the lower one, and from the mouth as a whole."""
    width, corners, gape = GRINS[pose.mouth]
    u = clamp(np.abs(x) / width)
    below = np.asarray(y - features.MASCOT_MOUTH + corners * u * u + 0.5 * min(0, corners))
    above = gape * (1 - u**2.6) - below
    slope = length(1, 2.6 * gape / width * u**1.6)
    return below, above, sdf.both(sdf.both(-below, -above / slope), np.abs(x) - width)


def _grin(color: Array, x: Array, y: Array, pose: Pose, line: Array) -> Array:
    below, above, hollow = _lips(x, y, pose)
    inside = paint(
        rgb("#6a1040"),
        rgb("#ff6f8e"),
        length(0.6 * x, above + 0.02) - 0.2 + 0.2 * (pose.mouth == "smile"),
    )
    for depth, shift in ((below, TOOTH / 2), (above, 0)):
        teeth = depth - 0.105 * (1 - np.abs(repeat(x + shift, TOOTH) / (0.47 * TOOTH)) ** 2.2)
        inside = paint(paint(inside, line, teeth - 0.014), 1.5 * WHITE, teeth)
    color = paint(color, rgb("#a8d8ff"), hollow - 0.05 * smooth(0, 0.05, below), 0.008)
    return paint(paint(color, inside, hollow), line, np.abs(hollow) - 0.013)


FACE = features.Face(
    skin="#3470f0",
    belly="#68c0ff",
    shade="#8878c8",
    line="#0e0c3c",
    iris="#ffc010",
    lids="#7848e0",
    eye=(0.29, -0.23),
    cheek=(0.6, -0.1),
    mouth_y=0.12,
    eye_size=1.12,
    droop=0.24,
    slant=0.3,
    blush="#f070d0",
    mouth=_grin,
)


def _crown() -> list[Part]:
    def spoke(p: Array) -> Array:
        """One sixth of it, repeated all round."""
        angle, r = repeat(np.arctan2(p[0], p[2]), math.pi / 3), length(p[0], p[2])
        return np.array([r * np.sin(angle), p[1], r * np.cos(angle)])

    def gold(p: Array) -> Array:
        x, y, z = q = spoke(p)
        wall = np.abs(length(x, z) - 0.26 + 0.25 * y) - 0.025
        band = 0.6 * sdf.trim(wall, sdf.both(y - 0.06, -y - 0.31 + 1.15 * np.abs(x)), 0.02)
        return sdf.union(
            band, ball(q, (0, -0.31, 0.335), 0.048), length(length(x, z) - 0.26, y - 0.04) - 0.045
        )

    def velvet(p: Array) -> Array:
        return sdf.union(ball(p, (0, -0.06, 0), 0.22), ball(spoke(p), (0, -0.1, 0.29), 0.046))

    return [Part(gold, GILT), Part(velvet, Material("#f01848", glow=0.2))]


def _lure(pose: Pose) -> list[Part]:
    sag = -pose.gills / 130
    bulb = (-0.84, -0.72 + 1.3 * sag, 0.3)
    rod = tube(
        [
            (-0.14, -0.55, 0.2),
            (-0.3, -0.88 + 0.3 * sag, 0.25),
            (-0.62, -1.0 + 0.8 * sag, 0.3),
            (-0.82, bulb[1] - 0.13, 0.3),
        ],
        0.05,
        0.028,
    )

    def light(q: Array) -> Array:
        return mix(rgb("#ffd820"), WHITE, smooth(0.03, 0.14, q[2] - bulb[2]))

    lamp = (
        Material("#c8b878", glow=0.3)
        if pose.mouth == "frown"
        else Material(light, gloss=0.3, glow=1)
    )
    return [Part(rod, FACE.flesh()), Part(lambda q: ball(q, bulb, 0.135), lamp)]


def head(pose: Pose) -> list[Part]:
    def skull(q: Array) -> Array:
        brow = sdf.ellipsoid(q, (0, -0.1, 0), (0.68, 0.58, 0.56))
        jaw = sdf.ellipsoid(q, (0, 0.22, 0.04), (0.78, 0.46, 0.58))
        return sdf.blend(brow, jaw, 0.08)

    def markings(q: Array) -> Array:
        lights = spots(
            mirrored(q), [(0.56, -0.33, 0.028), (0.5, -0.43, 0.02), (0.62, -0.24, 0.018)]
        )
        return paint(features.bib(q, FACE, 0.1), rgb("#80f8ff"), lights)

    crown = placed(_crown(), (0.16, -0.66, 0.02), roll=13 - pose.gills / 4, pitch=-8)
    return [*features.head(skull, markings, FACE, pose), *crown, *_lure(pose)]


def _cape(pose: Pose) -> list[Part]:
    def cloth(p: Array) -> Array:
        folds = 0.025 * np.cos(14 * np.arctan2(p[0], p[2])) * smooth(-0.55, -0.1, p[1])
        return 0.7 * sdf.trim(
            sdf.ellipsoid(p, (0.04, -0.1, 0), (0.74, 0.66, 0.54)) + folds, p[1], 0.12
        )

    def robe(p: Array) -> Array:
        opening = np.abs(p[0]) - 0.3 - 0.35 * p[1]
        return paint(
            paint(rgb("#e81840"), rgb("#ffcc30"), opening - 0.04), rgb(FACE.belly), opening
        )

    def collar(p: Array) -> Array:
        x, y, z = p
        tufts = 0.012 * np.cos(16 * np.arctan2(x, z))
        ring = length(length(x, z) - 0.52, y + 0.5 - pose.sink - 0.2 * z)
        return np.asarray(0.9 * (ring - 0.115 - tufts))

    def ermine(p: Array) -> Array:
        tails = length(
            0.6 * repeat(np.arctan2(p[0], p[2]), math.pi / 6),
            0.6 * (p[1] + 0.47 - pose.sink - 0.2 * p[2]),
        )
        return paint(WHITE, rgb(FACE.line), tails - 0.022)

    def medal(p: Array) -> Array:
        return sdf.slab(
            sdf.star(p[0], p[1] + 0.23 - 0.5 * pose.sink, 5, 0.13, 0.06) - 0.015,
            p[2] - 0.58,
            0.04,
            0.035,
        )

    return [
        Part(medal, GILT),
        Part(cloth, Material(robe, gloss=0.2, glow=0.25)),
        Part(collar, Material(ermine, gloss=0.05, glow=0.4, shade="#b8b0e0")),
    ]


def figure(pose: Pose) -> list[Part]:
    parts = posed(head(pose), (MIDDLE, -1.1, 0), pose, 0.6) + placed(_cape(pose), (MIDDLE, 0, 0))
    parts.append(
        fin((0.7, -0.16, -0.1), (1.1, -0.32 - pose.gills / 400, -0.1), 30, *FINS)
    )  # the tail
    return parts + fins(pose, MIDDLE, (0.66, -0.86, 0.26), FINS)


GULP = Character(head, figure, FACE.line)
