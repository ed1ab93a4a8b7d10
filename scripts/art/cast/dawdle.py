"""Dawdle, a sleepy snail, who wears a nightcap on one eye."""

import math
from dataclasses import replace

import numpy as np

from art import sdf
from art.cast import features
from art.cast.rig import Character, arms, placed, posed
from art.cast.shapes import ball, mirrored, tube
from art.color import paint, rgb
from art.light import Material
from art.march import Part
from art.maths import Array, length, mix, smooth
from art.poses import Pose

FACE = features.Face(
    skin="#ffe2a0",
    belly="#fff8dc",
    shade="#e8a888",
    line="#5a2a3c",
    iris="#8a5cf0",
    lids="#f8c088",
    eye=(0.24, -0.6),
    cheek=(0.26, 0.02),
    mouth_y=0,
    droop=0.4,
    slant=-0.2,
    brows=False,
)
TURNS = 4


def _nightcap() -> list[Part]:
    cloth = tube([(0, -0.02, 0), (0.03, -0.14, 0), (0.16, -0.22, 0), (0.3, -0.1, 0)], 0.155, 0.03)

    def stripes(q: Array) -> Array:
        return paint(rgb("#3f78f0"), rgb("#b8dcff"), np.sin(42 * (q[1] - 0.8 * q[0])), 0.2)

    def fleece(q: Array) -> Array:
        cuff = length(length(q[0], q[2]) - 0.16, q[1] - 0.01) - 0.05
        return sdf.union(cuff, ball(q, (0.32, -0.04, 0), 0.075))

    return [
        Part(
            lambda q: sdf.both(cloth(q), sdf.union(q[1], 0.2 - q[0])),
            Material(stripes, gloss=0.15, glow=0.2),
        ),
        Part(fleece, Material("#ffffff", gloss=0.1, glow=0.3, shade="#b8b8e8")),
    ]


def head(pose: Pose) -> list[Part]:
    """The stalks wilt as the mascot's gills do."""
    wilt = math.radians(20 - 0.8 * pose.gills)
    x, y = 0.09 + 0.45 * math.sin(wilt), -0.17 - 0.45 * math.cos(wilt)
    x = max(x, 0.225)
    look = replace(FACE, eye=(x, y))
    stalk = tube(
        [(0.11, -0.18, 0), (0.08 + 0.3 * x, 0.62 * y - 0.04, 0), (x, y, 0.03)], 0.07, 0.055
    )

    def skull(q: Array) -> Array:
        eyes = sdf.ellipsoid(mirrored(q), (x, y, 0.04), (0.19, 0.21, 0.18))
        chops = sdf.ellipsoid(q, (0, 0.02, 0), (0.4, 0.3, 0.33))
        return sdf.blend(sdf.blend(eyes, stalk(mirrored(q)), 0.04), chops, 0.07)

    parts = features.head(skull, lambda q: features.bib(q, look, 0.05), look, pose)
    return parts + placed(_nightcap(), (x + 0.07, y - 0.17, 0.02), roll=24, pitch=10)


def _coil(turns: Array) -> Array:
    return np.asarray(0.47 * 0.55**turns)


def _whorls(p: Array) -> tuple[Array, Array]:
    """Distance from each turn of the shell, and how many turns along it that is."""
    x, y, z = p
    along = np.arctan2(x + 0.7 * y, y - 0.7 * x) / (2 * math.pi) % 1
    along = along + np.arange(TURNS, dtype=np.float32)[:, None]
    radius = _coil(along)
    return length(length(x, y) - radius, z - 0.3 + 0.7 * radius) - 0.46 * radius - 0.012, along


def _shell(p: Array) -> Array:
    return sdf.union(0.9 * _whorls(p)[0].min(axis=0), ball(p, (0, 0, 0.26), 0.06))


def _shell_color(p: Array) -> Array:
    gaps, turns = _whorls(p)
    along = np.take_along_axis(turns, gaps.argmin(axis=0)[None], axis=0)[0]
    color = mix(rgb("#f0488c"), rgb("#ff8c30"), smooth(0.2, 2.6, along))
    # A pale stripe along the crest draws the spiral.
    inwards = 1 - length(p[0], p[1]) / _coil(along)
    return paint(color, rgb("#fff0dc"), np.abs(inwards + 0.02) - 0.085, 0.015)


def figure(pose: Pose) -> list[Part]:
    throat = (-0.2 + 0.5 * pose.lean, -0.85 + pose.sink, 0.1)
    tail = tube(
        [(0, -0.14, 0), (0.5, -0.11, 0), (0.85, -0.1, 0), (1, -0.2 - pose.toe / 400, 0)], 0.2, 0.04
    )
    limbs = list(arms(pose, -0.15, (0.17, -0.54, 0.2), 0.85))

    def body(p: Array) -> Array:
        x, y, z = p
        skirt = sdf.ellipsoid(
            np.array([x, y + 0.014 * np.sin(24 * x), z]), (0.16, -0.075, 0.08), (0.72, 0.075, 0.36)
        )
        neck = sdf.limb(p, throat, (-0.14, -0.24, 0.1), 0.19, 0.28)
        shape = sdf.blend(sdf.blend(neck, tail(p), 0.1), 0.9 * skirt, 0.07)
        for _, shoulder, hand in limbs:
            shape = sdf.blend(shape, sdf.limb(p, shoulder, hand, 0.065, 0.08), 0.03)
        return sdf.both(shape, y)

    def color(p: Array) -> Array:
        return paint(rgb(FACE.skin), rgb("#ffb878"), -p[1] - 0.1 + 0.014 * np.sin(24 * p[0]), 0.02)

    shell = [Part(_shell, Material(_shell_color, gloss=0.6, glow=0.2))]
    return [
        Part(body, FACE.flesh(color)),
        *placed(shell, (0.44, -0.78 + 0.3 * pose.sink, -0.24), roll=-0.8 * pose.roll),
        *posed(head(pose), (-0.2, -0.97, 0.16), pose),
    ]


DAWDLE = Character(head, figure, FACE.line)
