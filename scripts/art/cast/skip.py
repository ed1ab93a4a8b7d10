"""Skip, a hasty frog, whose scarf streams behind him even when he stands still."""

import numpy as np

from art import sdf
from art.cast import features
from art.cast.rig import Character, arms, placed, posed
from art.cast.shapes import ball, mirrored, spots
from art.color import paint, rgb
from art.light import Material
from art.march import Part
from art.maths import Array, Triple, clamp, length, turn, vec
from art.poses import Pose

FACE = features.Face(
    skin="#62dc3c",
    belly="#f8ffc0",
    shade="#58a890",
    line="#143c34",
    iris="#ff9c10",
    lids="#3cb434",
    eye=(0.31, -0.33),
    cheek=(0.44, 0.03),
    mouth_y=0.02,
    eye_size=1.12,
    mouth_size=(1.75, 1.15),
    brows=False,
    blush="#ff9078",
)
MOTTLE, PADS = "#2ca838", "#ffb030"


def _skull(q: Array) -> Array:
    bumps = sdf.ellipsoid(mirrored(q), (*FACE.eye, 0.1), (0.25, 0.275, 0.24))
    return sdf.blend(sdf.ellipsoid(q, (0, 0.03, 0), (0.6, 0.34, 0.42)), bumps, 0.07)


def _markings(q: Array) -> Array:
    color = paint(features.bib(q, FACE, 0.08, 0.5), rgb(MOTTLE), spots(q, [(0, -0.24, 0.035)]))
    return paint(color, rgb(FACE.line), spots(mirrored(q), [(0.05, -0.08, 0.013)]))


def head(pose: Pose) -> list[Part]:
    return features.head(_skull, _markings, FACE, pose)


def _digits(p: Array, root: Triple, tips: list[Triple]) -> Array:
    return sdf.union(
        *(sdf.union(sdf.limb(p, root, tip, 0.05, 0.03), ball(p, tip, 0.052)) for tip in tips)
    )


def _leg(side: int, pose: Pose) -> Part:
    """Folded to spring, and thrown out straight in a hop."""
    leap, tap = 10 * pose.hop, (side < 0) * pose.toe / 250
    hip, knee = (0.15, -0.34, 0), (0.52 - 0.08 * leap, -0.52 + 0.2 * leap + pose.sink, 0.02)
    heel = (0.3 + 0.2 * leap, -0.08 - 0.04 * leap, 0.05)
    toes = [
        (heel[0] + x, y - tap, z)
        for x, y, z in ((0.4, -0.13, 0.05), (0.33, -0.055, 0.22), (0.14, -0.055, 0.34))
    ]

    def shape(p: Array) -> Array:
        q = p * vec(side, 1, 1)
        leg = sdf.union(sdf.limb(q, hip, knee, 0.15, 0.115), sdf.limb(q, knee, heel, 0.11, 0.06))
        return sdf.blend(leg, _digits(q, heel, toes), 0.04)

    def color(p: Array) -> Array:
        q, (x, y, _) = p * vec(side, 1, 1), knee
        skin = paint(
            rgb(FACE.skin),
            rgb(MOTTLE),
            spots(q, [(x, y - 0.02, 0.045), (x - 0.12, y + 0.02, 0.03)]),
        )
        return paint(skin, rgb(PADS), sdf.union(*(ball(q, toe, 0.065) for toe in toes)), 0.015)

    return Part(shape, FACE.flesh(color))


def _arm(shoulder: Triple, hand: Triple) -> Part:
    way = np.subtract(hand, shoulder)[:2]
    way = 0.1 * way / np.hypot(*way)
    tips = []
    for angle in (-55, 0, 55):
        x, y = turn(way[0], way[1], angle)
        tips.append((hand[0] + float(x), hand[1] + float(y), hand[2] + 0.03))

    def color(p: Array) -> Array:
        return paint(
            rgb(FACE.skin), rgb(PADS), sdf.union(*(ball(p, tip, 0.06) for tip in tips)), 0.015
        )

    return Part(
        lambda p: sdf.blend(sdf.limb(p, shoulder, hand, 0.06, 0.05), _digits(p, hand, tips), 0.02),
        FACE.flesh(color),
    )


def _scarf(pose: Pose) -> Part:
    def shape(p: Array) -> Array:
        ends = []
        for angle, size in ((-14, 0.78), (12, 0.6)):
            along, across = turn(p[0] - 0.2, p[1], angle - 1.1 * pose.gills)
            across = across + 0.035 * np.sin(13 * along + pose.yaw / 8 + pose.roll)
            strip = sdf.both(
                np.abs(across) - 0.035 - 0.075 * clamp(along),
                np.abs(along - size / 2) - size / 2 + 0.07 - 0.7 * np.abs(across),
            )
            ends.append(0.7 * sdf.slab(strip, p[2] + 0.2 + angle / 400, 0.025, 0.025))
        return sdf.union(length(length(p[0], p[2]) - 0.22, p[1] - 0.2 * p[2]) - 0.075, *ends)

    return Part(shape, Material("#ff3828", gloss=0.35, glow=0.25))


def figure(pose: Pose) -> list[Part]:
    def belly(p: Array) -> Array:
        return paint(rgb(FACE.skin), rgb(FACE.belly), length(p[0], 0.8 * (p[1] - 0.04)) - 0.2, 0.02)

    trunk = Part(lambda p: sdf.ellipsoid(p, (0, 0, 0), (0.3, 0.38, 0.27)), FACE.flesh(belly))
    return [
        *placed(
            [trunk],
            (0.2 * pose.lean, -0.53 + 0.5 * pose.sink, 0.03),
            60 * pose.lean,
            0.6 * pose.twist,
        ),
        *placed([_scarf(pose)], (0.5 * pose.lean, -0.84 + pose.sink, 0.03)),
        *(_leg(side, pose) for side in (-1, 1)),
        *(_arm(shoulder, hand) for _, shoulder, hand in arms(pose, 0, (0.21, -0.7, 0.17), 0.95)),
        *posed(head(pose), (0, -1.22, 0.04), pose),
    ]


SKIP = Character(head, figure, FACE.line)
