"""Tuck, a careful old turtle, who pulls his head in when things look bad."""

import numpy as np

from art import sdf
from art.cast import features
from art.cast.rig import Character, arms, placed, posed
from art.cast.shapes import directions, mirrored, spots, tube
from art.color import paint, rgb
from art.light import Material
from art.march import Part
from art.maths import Array, length, mix, smooth, unit
from art.poses import Pose
from art.themes import GOLD

FACE = features.Face(
    skin="#6cd0b0",
    belly="#d8f8cc",
    shade="#6898b8",
    line="#243038",
    iris="#c07020",
    lids="#4cb49c",
    eye=(0.2, -0.04),
    cheek=(0.34, 0.17),
    mouth_y=0.225,
    eye_size=0.86,
    mouth_size=(0.8, 0.7),
    droop=0.2,
    slant=-0.2,
    brows=False,
    blush="#ff9c94",
)
PLATES = directions(26)
HAIR = Material("#ffffff", gloss=0.05, glow=0.35, shade="#b0b8e0")


def _skull(q: Array) -> Array:
    dome = sdf.ellipsoid(q, (0, -0.05, 0), (0.42, 0.4, 0.38))
    return sdf.blend(dome, sdf.ellipsoid(q, (0, 0.15, 0.04), (0.45, 0.27, 0.37)), 0.06)


def _markings(q: Array) -> Array:
    age = spots(q, [(-0.05, -0.37, 0.035), (0.07, -0.39, 0.025), (0.03, -0.31, 0.018)])
    return paint(features.bib(q, FACE, 0.18), rgb("#3ca08c"), age)


def _spectacles(q: Array) -> Array:
    x, y, z = m = mirrored(q)
    rims = length(length(x - 0.205, y + 0.035) - 0.18, z - 0.43 + 0.3 * x) - 0.02
    return 0.9 * sdf.union(rims, sdf.limb(m, (0, -0.06, 0.43), (0.03, -0.05, 0.42), 0.018, 0.018))


def head(pose: Pose) -> list[Part]:
    worry = 0.06 * pose.brows
    brow = tube(
        [(0.12, -0.27 - worry, 0.31), (0.27, -0.3, 0.27), (0.46, -0.2 + worry, 0.2)], 0.065, 0.025
    )
    tip = 0.27 - pose.gills / 300
    moustache = tube([(0.05, 0.16, 0.41), (0.17, 0.18, 0.39), (0.3, tip, 0.34)], 0.06, 0.02)

    def whiskers(q: Array) -> Array:
        beard = sdf.limb(q, (0, 0.42, 0.25), (0.02, 0.55, 0.32), 0.07, 0.015)
        return sdf.union(brow(mirrored(q)), moustache(mirrored(q)), beard)

    extras = [Part(_spectacles, Material(GOLD.color, glow=0.3)), Part(whiskers, HAIR)]
    return features.head(_skull, _markings, FACE, pose) + extras


def _seams(p: Array) -> Array:
    """0 where two plates of the shell meet."""
    nearest = np.partition(PLATES.T @ unit(p), -2, axis=0)
    return np.asarray(nearest[-1] - nearest[-2])


def _shell() -> list[Part]:
    def dome(p: Array) -> Array:
        groove = 0.018 * smooth(0.05, 0, _seams(p))
        return sdf.both(0.9 * (sdf.ellipsoid(p, (0, 0, 0), (0.48, 0.58, 0.92)) + groove), p[2])

    def plates(p: Array) -> Array:
        seams = _seams(p)
        return paint(
            mix(rgb("#b85c24"), rgb("#f0a848"), smooth(0.03, 0.16, seams)),
            rgb("#6a2c18"),
            seams - 0.016,
            0.006,
        )

    def rim(p: Array) -> Array:
        return 0.9 * length(length(p[0], p[1] * 0.82) - 0.44, p[2]) - 0.06

    def scutes(p: Array) -> Array:
        lines = sdf.union(np.abs(p[0]), np.abs(np.abs(p[1] - 0.06) - 0.12)) - 0.01
        return paint(rgb("#ffe8a0"), rgb("#d89848"), lines, 0.006)

    return [
        Part(dome, Material(plates, gloss=0.45, glow=0.2)),
        Part(rim, Material("#f8c060", gloss=0.4, glow=0.15)),
        Part(
            lambda p: sdf.ellipsoid(p, (0, 0, 0), (0.42, 0.5, 0.27)),
            Material(scutes, gloss=0.2, glow=0.15, shade="#e0a080"),
        ),
    ]


def figure(pose: Pose) -> list[Part]:
    """He stands side-on and stoops, which shows off the shell."""
    height = -1.32 + (0.2 if pose.eyes == "wide" else 0.5 * pose.sink)
    limbs = list(arms(pose, -0.02, (0.27, -0.72, 0.1), 1.05, both_crank=False))
    # Side-on, the right shoulder is much the nearer.
    limbs = [
        (side, (a[0], a[1], a[2] + 0.2 * side), (b[0], b[1], b[2] + 0.14)) for side, a, b in limbs
    ]

    def flesh(p: Array) -> Array:
        shapes = [sdf.limb(p, (0, -0.9, 0), (-0.2, height + 0.2, 0.15), 0.19, 0.16)]
        for side, shoulder, hand in limbs:
            x, lift = 0.05 + 0.23 * side, (side < 0) * pose.toe / 400
            leg = sdf.limb(p, (x, -0.3, 0.1 * side), (x, -0.12 - lift, 0.1 * side), 0.13, 0.125)
            foot = sdf.ellipsoid(
                p, (x - 0.05, -0.085 - lift, 0.1 * side + 0.06), (0.19, 0.085, 0.2)
            )
            shapes += [sdf.blend(leg, foot, 0.05), sdf.limb(p, shoulder, hand, 0.095, 0.105)]
        return sdf.union(*shapes, sdf.limb(p, (0.5, -0.25, -0.1), (0.9, -0.12, -0.1), 0.09, 0.025))

    parts = [
        Part(flesh, FACE.flesh()),
        *placed(_shell(), (0.1, -0.68, 0), -10, -46),
        *posed(head(pose), (-0.22, height, 0.3), pose),
    ]
    if not pose.cranking:
        x, y, z = limbs[0][2]
        stick = tube(
            [
                (x - 0.17, y - 0.1, z),
                (x - 0.14, y - 0.2, z),
                (x - 0.04, y - 0.17, z),
                (x - 0.04, y, z),
            ],
            0.035,
            0.035,
        )
        foot = (x - 0.06, min(y + 0.53, -0.035), z)
        cane = Part(
            lambda p: sdf.union(stick(p), sdf.limb(p, (x - 0.04, y, z), foot, 0.035, 0.032)),
            Material("#a05028", gloss=0.4, glow=0.2),
        )
        parts.append(cane)
    return parts


TUCK = Character(head, figure, FACE.line)
