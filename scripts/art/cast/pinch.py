"""Pinch, a crab who hustles at pool, with a bowler hat, a pencil moustache and a cue."""

from itertools import chain

import numpy as np

from art import sdf
from art.cast import features
from art.cast.rig import Character, placed, posed
from art.cast.shapes import ball, mirrored, tube
from art.color import paint, ramp, rgb
from art.light import Material
from art.march import Part
from art.maths import Array, Triple, length, mix, smooth, vec
from art.poses import Pose

FACE = features.Face(
    skin="#ff5434",
    belly="#ffe4bc",
    shade="#d06888",
    line="#501028",
    iris="#10c070",
    lids="#e83828",
    eye=(0.185, -0.52),
    cheek=(0.4, 0),
    mouth_y=0.03,
    mouth_size=(1.3, 1),
    droop=0.26,
    slant=0.12,
    brows=False,
    blush="#ffa890",
)
MIDDLE, HEIGHT = 0.04, -0.58
FELT = Material("#10a868", gloss=0.4, glow=0.25)


def _skull(q: Array) -> Array:
    m = mirrored(q)
    shell = sdf.blend(
        sdf.ellipsoid(q, (0, 0, 0), (0.58, 0.36, 0.4)),
        sdf.limb(m, (0.4, -0.08, 0), (0.63, -0.17, 0), 0.13, 0.025),
        0.06,
    )
    eyes = sdf.ellipsoid(m, (*FACE.eye, 0.12), (0.19, 0.215, 0.18))
    stalks = sdf.limb(m, (0.15, -0.2, 0.1), (*FACE.eye, 0.1), 0.08, 0.07)
    return sdf.blend(shell, sdf.union(eyes, stalks), 0.04)


def _markings(q: Array) -> Array:
    x, y = np.abs(q[0]), q[1]
    whiskers = sdf.stroke(x, y, [(0.035, -0.085), (0.12, -0.06), (0.2, -0.075), (0.25, -0.14)])
    return paint(features.bib(q, FACE, 0.13, 0.2), rgb(FACE.line), whiskers - 0.034 + 0.095 * x)


def _bowler() -> list[Part]:
    def shape(p: Array) -> Array:
        x, y, z = p
        dome = sdf.both(sdf.ellipsoid(p, (0, -0.06, 0), (0.2, 0.2, 0.19)), y)
        return sdf.blend(
            dome, 0.9 * sdf.slab(length(x, z) - 0.3, y + 0.5 * x * x, 0.025, 0.025), 0.02
        )

    def color(p: Array) -> Array:
        band = sdf.both(np.abs(p[1] + 0.065) - 0.035, length(p[0], p[2]) - 0.215)
        return paint(rgb("#3c3458"), FELT.albedo(p), band)

    return [Part(shape, Material(color, gloss=0.4, glow=0.3))]


def _bow_tie(q: Array) -> Array:
    m = mirrored(q)
    wings = sdf.polygon(m[0], m[1] - 0.33, [(0, 0), (0.15, -0.055), (0.15, 0.055)]) - 0.025
    return sdf.union(sdf.slab(wings, q[2] - 0.28, 0.04, 0.04), ball(q, (0, 0.33, 0.31), 0.048))


def head(pose: Pose) -> list[Part]:
    hat = placed(
        _bowler(), (0.1, -0.74 - 0.004 * max(0, pose.gills), 0.08), 14 - pose.gills / 5, 0, -6
    )
    return [*features.head(_skull, _markings, FACE, pose), *hat, Part(_bow_tie, FELT)]


def _claw(side: int, gape: float) -> Part:
    """It points up, with the bigger finger outside."""

    def shape(p: Array) -> Array:
        x, y = side * p[0] + 0.035, p[1]
        notch = sdf.union(
            sdf.both(np.abs(x) + gape * (y + 0.0), y), length(x, 0.8 * (y + 0.07)) - 0.06
        )
        return sdf.trim(sdf.ellipsoid(p, (0, -0.03, 0), (0.245, 0.32, 0.17)), -0.9 * notch, 0.04)

    def color(p: Array) -> Array:
        return mix(rgb(FACE.skin), rgb("#ffc898"), smooth(-0.14, -0.36, p[1]))

    return Part(shape, Material(color, gloss=0.5, glow=0.1, shade=FACE.shade))


def _cue() -> Part:
    bands = [
        (-0.68, "#38a0ff"),
        (-0.67, "#ffffff"),
        (-0.6, "#ffffff"),
        (-0.59, "#f8d088"),
        (0.3, "#f0b868"),
        (0.31, "#6a2c30"),
    ]
    return Part(
        lambda p: sdf.limb(p, (0, 0.62, -0.1), (0, -0.7, -0.1), 0.044, 0.033),
        Material(lambda p: ramp(p[1], bands), gloss=0.4, glow=0.2),
    )


def _arm(side: int, hand: Triple, pose: Pose) -> list[Part]:
    """The claws are held high, and go further than the mascot's hands."""
    x = MIDDLE + side * min(0.74, abs(hand[0]) + 0.33)
    y, z = float(np.interp(hand[1], (-0.76, -0.42, -0.26), (-1.36, -1.1, -0.4))), 0.8 * hand[2]
    roll = side * float(np.interp(y, (-1.1, -0.4), (14 - 110 * (0.74 - abs(x - MIDDLE)), 150)))
    if pose.cranking:
        x, y, z, roll = (hand[0] + 0.12, hand[1], 0.5, -80) if side < 0 else (0.8, -1.1, 0, 14)
    shoulder = (MIDDLE + side * 0.42, HEIGHT + pose.sink + 0.05, 0.05)
    elbow = (0.3 * shoulder[0] + 0.7 * x + side * 0.04, 0.65 * shoulder[1] + 0.35 * y, z / 2)
    arm = Part(tube([shoulder, elbow, (x, y, z)], 0.08, 0.07), FACE.flesh())
    claw = placed([_claw(side, 0.5 if pose.mouth == "laugh" else 0.22)], (x, y, z), roll)
    cue = placed([_cue()], (x, min(y, -0.68), z - 0.12), 4) if side > 0 else []
    return [arm, *claw, *cue]


def _legs(side: int, pose: Pose) -> Part:
    def shape(p: Array) -> Array:
        q, legs = (p - vec(MIDDLE, 0, 0)) * vec(side, 1, 1), []
        for n in range(3):
            tap = (side < 0) * pose.toe / 300
            knee = (0.36 + 0.17 * n, -0.21 - 0.06 * n + 0.4 * pose.sink - tap, 0.16 - 0.16 * n)
            toe = (0.35 + 0.21 * n, -0.05 - tap, knee[2])
            hip = (0.2, -0.4 + pose.sink, 0.6 * knee[2])
            legs += [sdf.limb(q, hip, knee, 0.09, 0.088), sdf.limb(q, knee, toe, 0.088, 0.048)]
        return sdf.union(*legs)

    return Part(shape, FACE.flesh())


def figure(pose: Pose) -> list[Part]:
    parts = posed(head(pose), (MIDDLE + 0.14 * pose.cranking, HEIGHT, 0), pose, 0.65)
    for side, hand in zip((-1, 1), pose.hands, strict=True):
        parts += [_legs(side, pose), *_arm(side, hand, pose)]
    return parts


def bust(pose: Pose) -> list[Part]:
    """Without its claws, a crab's face could be a fruit's."""
    claws = (placed([_claw(side, 0.3)], (0.6 * side, -0.3, -0.1), 14 * side) for side in (-1, 1))
    return [*head(pose), *chain(*claws)]


PINCH = Character(bust, figure, FACE.line)
