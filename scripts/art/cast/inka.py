"""Inka, a clever octopus in a mortarboard."""

import numpy as np

from art import sdf
from art.cast import features
from art.cast.rig import Character, arms, placed, posed
from art.cast.shapes import ball, mirrored, spline, spots, tube
from art.color import paint, rgb
from art.light import Material
from art.march import Part
from art.maths import Array, Triple, length, turn
from art.poses import Pose

FACE = features.Face(
    skin="#bc5cf8",
    belly="#dc94ff",
    shade="#9070d0",
    line="#240a44",
    iris="#ffb818",
    lids="#38d8e0",
    eye=(0.245, 0.08),
    cheek=(0.38, 0.3),
    mouth_y=0.29,
    mouth_size=(0.85, 0.85),
    droop=0.2,
    slant=0.08,
    lashes=True,
    blush="#ff78c0",
)
SUCKERS = "#ffd8f0"


def _skull(q: Array) -> Array:
    mantle = sdf.ellipsoid(q, (0, -0.1, -0.05), (0.58, 0.52, 0.5))
    return sdf.blend(mantle, sdf.ellipsoid(q, (0, 0.24, 0.02), (0.48, 0.28, 0.41)), 0.08)


def _markings(q: Array) -> Array:
    dapples = spots(
        q, [(-0.36, -0.33, 0.06), (-0.46, -0.19, 0.035), (-0.23, -0.41, 0.03), (0.44, -0.24, 0.04)]
    )
    return paint(features.bib(q, FACE, 0.25), rgb(FACE.belly), dapples)


def _mortarboard(pose: Pose) -> list[Part]:
    def cap(p: Array) -> Array:
        board = sdf.slab(
            sdf.rect(*turn(p[0], p[2], 40), 0.34, 0.34, 0.03), p[1] + 0.12, 0.025, 0.02
        )
        return sdf.union(board, sdf.slab(length(p[0], p[2]) - 0.26, p[1], 0.11, 0.03))

    end = (0.46 + pose.gills / 400, 0.13, 0.14)

    def tassel(p: Array) -> Array:
        cord = sdf.union(
            sdf.limb(p, (0, -0.16, 0), (0.4, -0.15, 0.12), 0.016, 0.016),
            sdf.limb(p, (0.4, -0.15, 0.12), (0.42, -0.03, 0.13), 0.016, 0.016),
        )
        return sdf.union(
            cord, ball(p, (0, -0.16, 0), 0.04), sdf.limb(p, (0.42, -0.03, 0.13), end, 0.028, 0.055)
        )

    return [
        Part(cap, Material("#343478", gloss=0.2, glow=0.35)),
        Part(tassel, Material("#ffd030", gloss=0.3, glow=0.3)),
    ]


def head(pose: Pose) -> list[Part]:
    hat = placed(_mortarboard(pose), (0.1, -0.6, 0.03), roll=11, pitch=-20)
    return features.head(_skull, _markings, FACE, pose) + hat


def _tentacle(points: list[Triple], pair: bool = False) -> Part:
    """With a row of suckers down its front. A pair is mirrored."""
    first, last = 0.135, 0.04
    shape, path = tube(points, first, last), spline(points, 2)
    radii = 0.42 * np.linspace(first, last, path.shape[1])
    suckers = list(
        zip(path[0].tolist(), (path[1] + 0.7 * radii).tolist(), radii.tolist(), strict=True)
    )[2:]

    def fold(p: Array) -> Array:
        return mirrored(p) if pair else p

    def color(p: Array) -> Array:
        return paint(rgb(FACE.skin), rgb(SUCKERS), spots(fold(p), suckers), 0.006)

    return Part(lambda p: shape(fold(p)), FACE.flesh(color))


def _arm(side: int, root: Triple, hand: Triple, pose: Pose) -> Part:
    """It sags on its way to the hand, and curls over beyond it."""
    x, y, z = hand
    if pose.cranking and side < 0:
        y += 0.06
    sag = ((root[0] + x) / 2, max(root[1], y) + 0.03, (root[2] + z) / 2)
    return _tentacle(
        [root, sag, (x, y, z), (x + side * 0.03, y - 0.16, z), (x - side * 0.08, y - 0.2, z)]
    )


def figure(pose: Pose) -> list[Part]:
    top, curl = -0.66 + pose.sink, (pose.gills + pose.toe / 2) / 500
    legs: list[list[Triple]] = [
        [
            (0.1, top, 0.04),
            (0.14, -0.33, 0.24),
            (0.22, -0.1, 0.36),
            (0.38, -0.09, 0.42),
            (0.4, -0.22 - curl, 0.45),
        ],
        [
            (0.22, top, 0),
            (0.38, -0.3, 0),
            (0.58, -0.1, 0.03),
            (0.8, -0.12, 0.05),
            (0.86, -0.28 - curl, 0.05),
            (0.74, -0.33 - curl, 0.05),
        ],
    ]
    hind = Part(lambda p: sdf.limb(p, (0, top, -0.2), (0, -0.2, -0.25), 0.24, 0.1), FACE.flesh())
    limbs = arms(pose, 0, (0.28, -0.64, 0.04), 1, both_crank=False)
    raised = []
    for side, root, (x, y, z) in limbs:
        if not (pose.cranking and side < 0):
            x, y = side * float(np.clip(1.55 * abs(x), 0.5, 0.88)), -0.7 + 0.85 * (y + 0.54)
        raised.append(_arm(side, root, (x, y, z + 0.06), pose))
    return [
        hind,
        *(_tentacle(leg, pair=True) for leg in legs),
        *raised,
        *posed(head(pose), (0, -1.13, 0.04), pose, 0.9),
    ]


INKA = Character(head, figure, FACE.line)
