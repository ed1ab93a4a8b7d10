"""Aero's frames: sea glass, vines, sandstone, ice, lava rock and starry brass."""

import numpy as np

from art import sdf
from art.color import paint, ramp, rgb
from art.frames import Frame, edging, leaf, petals, points, snowflake, spokes, strand
from art.light import Material
from art.march import Part
from art.maths import Array, length, mix, repeat, smooth, turn, vec
from art.themes import CHROME, GOLD

GILT = Material("#ffcc3c", gloss=0.8, glow=0.1)
LEAF = Material("#6ee030", gloss=0.5, glow=0.25)
TURQUOISE = Material("#14d8d0", gloss=0.8, glow=0.25)
# The middles of the stones in one length of bar.
STONES = np.array(
    [(0.06, -0.01), (0.33, 0.11), (0.4, -0.08), (0.66, 0.04), (0.84, -0.13)],
    np.float32,
)


def _scallop(p: Array) -> Array:
    x, y = p[0], p[1] - 0.25
    r, angle = length(x, y), np.arctan2(x, -y)
    ribs = np.abs(np.cos(11 * angle / 2))
    fan = sdf.trim(
        length(x, p[1] + 0.02) - 0.335 - 0.035 * ribs, 0.7 * (np.abs(x) + y) - 0.06, 0.05
    )
    dome = 0.14 * smooth(0.45, 0, length(x, p[1] - 0.05)) + 0.06 * r * ribs
    hinge = sdf.slab(sdf.rect(x, y - 0.02, 0.17, 0.06, 0.03), p[2], 0.05, 0.04)
    return sdf.union(0.6 * sdf.slab(fan, p[2] - dome, 0.04, 0.04), hinge)


def _nacre(p: Array) -> Array:
    return ramp(length(p[0], p[1] - 0.25), ((0.05, "#ff8878"), (0.35, "#ffc8b0"), (0.6, "#fff8ec")))


MORNING = Frame(
    "#14508c",
    [
        Part(strand(1, 0, 0.048, 0.068), Material("#18d0e8", glow=0.35)),
        Part(strand(1, 0.5, 0.048, 0.068), Material("#f0ffff", glow=0.3, shade="#80c8e8")),
        Part(edging(0.02), GOLD),
    ],
    [Part(_scallop, Material(_nacre, gloss=0.7, glow=0.15, shade="#d08098"))],
)


def _bark(p: Array) -> Array:
    grain = np.sin(95 * p[1] + 2 * np.sin(2 * np.pi * p[0]))
    return mix(rgb("#a86430"), rgb("#d89858"), smooth(-0.9, 0.2, grain))


def _vine(p: Array) -> Array:
    return 0.8 * (length(p[1] - 0.085 * np.sin(2 * np.pi * p[0]), p[2] - 0.09) - 0.034)


def _vine_leaves(p: Array) -> Array:
    def side(shift: float, sign: int) -> Array:
        x, y = turn(repeat(p[0] - shift, 1), sign * p[1] + 0.03, -28)
        return leaf(x, y, p[2] - 0.12, 0.18, 0.078)

    return sdf.union(side(0.3, 1), side(0.8, -1))


def _sepals(p: Array) -> Array:
    x, y, z = spokes(p, 5, 0.5)
    return leaf(y - 0.22, x, z, 0.17, 0.08)


SPRING = Frame(
    "#1c4420",
    [
        Part(lambda p: length(p[1], p[2] + 0.05) - 0.137, Material(_bark, gloss=0.1, glow=0.2)),
        Part(_vine, Material("#20a838", gloss=0.5, glow=0.2)),
        Part(_vine_leaves, LEAF),
    ],
    [
        Part(_sepals, LEAF),
        Part(
            petals(5, 0.02, 0.33, 0.115, 0.07),
            Material(
                lambda p: ramp(length(p[0], p[1]), ((0.08, "#ff3c88"), (0.28, "#ffe0ee"))),
                gloss=0.5,
                glow=0.3,
                shade="#e080b0",
            ),
        ),
        Part(lambda p: length(*p[:2], p[2] - 0.11) - 0.07, GILT),
    ],
)


def _blocks(p: Array) -> Array:
    return sdf.slab(sdf.rect(repeat(p[0] - 0.5, 1), p[1], 0.49, 0.136, 0.02), p[2], 0.06, 0.035)


def _inlay(shift: float, reach: float) -> Part:
    def gem(p: Array) -> Array:
        x = np.abs(repeat(p[0] - shift, 1))
        return np.asarray(
            0.05 * (x / reach + np.abs(p[1]) / 0.105 + np.abs(p[2] - 0.06) / 0.07 - 1)
        )

    return Part(gem, TURQUOISE if shift == 0.5 else Material("#c02870", gloss=0.8, glow=0.25))


SUNSET = Frame(
    "#581c48",
    [
        Part(_blocks, Material("#ffd898", gloss=0.05, glow=0.1, shade="#c07860")),
        _inlay(0.5, 0.2),
        _inlay(0.17, 0.09),
        _inlay(0.83, 0.09),
    ],
    [
        Part(points(12, 0.39, 0.15, 0.09), GILT),
        Part(lambda p: sdf.slab(sdf.rect(p[0], p[1], 0.17, 0.17, 0.02), p[2], 0.1, 0.03), GOLD),
        Part(lambda p: 0.65 * (np.abs(p[:2]).max(axis=0) + np.abs(p[2] - 0.1) - 0.13), TURQUOISE),
    ],
)


def _stones(p: Array) -> tuple[Array, Array, Array]:
    """Distance from the nearest joint, and the offset from the middle of this stone."""
    x, y = repeat(p[0] - STONES[:, :1], 1), p[1] - STONES[:, 1:]
    reach = length(x, y)
    first, second = np.partition(reach, 1, axis=0)[:2]
    mine = reach.argmin(axis=0), np.arange(p.shape[1])
    return (second - first) / 2, x[mine], y[mine]


def _ice(p: Array) -> Array:
    joint, x, y = _stones(p)
    ridge = np.minimum(1.1 * np.minimum(joint, 0.14 - np.abs(p[1])), 0.05 + 0.2 * x - 0.15 * y)
    return 0.6 * sdf.both(p[2] - ridge, np.abs(p[1]) - 0.138)


def _frozen(p: Array) -> Array:
    joint, x, y = _stones(p)
    depth = ramp(x + y, ((-0.12, "#f0ffff"), (0, "#90e4ff"), (0.15, "#38a8f8")))
    return paint(depth, rgb("#ffffff"), joint - 0.005)


FROST = Frame(
    "#204898",
    [Part(_ice, Material(_frozen, glow=0.35, shade="#6098e8"))],
    [
        Part(points(6, 0.36, 0.26, 0.07, 0.5), Material("#48bcff", glow=0.3)),
        Part(
            lambda p: length(snowflake(p, 0.345), p[2] - 0.08) - 0.036,
            Material("#ffffff", glow=0.4, shade="#90c0f0"),
        ),
        Part(
            lambda p: points(6, 0.14, 0.2, 0.1)(p - vec(0, 0, 0.1)), Material("#a0ecff", glow=0.3)
        ),
    ],
)


def _basalt(p: Array) -> Array:
    joint, x, y = _stones(p)
    outline = sdf.both(0.017 - joint, np.abs(p[1]) - 0.142)
    return 0.6 * sdf.trim(p[2] - 0.06 - 0.2 * x + 0.3 * np.abs(y), outline + 0.5 * p[2], 0.015)


def _scorched(p: Array) -> Array:
    return ramp(_stones(p)[0], ((0.015, "#ff4808"), (0.034, "#702830"), (0.05, "#544860")))


def _lava(p: Array) -> Array:
    return ramp(np.abs(p[1]), ((0.02, "#fff060"), (0.08, "#ff9410"), (0.15, "#f03008")))


def _ember(p: Array) -> Array:
    return ramp(length(p[0], p[1]), ((0.02, "#fff8a0"), (0.09, "#ffa810"), (0.2, "#f02808")))


STORM = Frame(
    "#1c0c18",
    [
        Part(lambda p: sdf.both(p[2], np.abs(p[1]) - 0.138), Material(_lava, gloss=0, glow=1)),
        Part(_basalt, Material(_scorched, gloss=0.3, glow=0.25)),
    ],
    [
        Part(points(4, 0.39, 0.22, 0.16), Material("#6c5c80", gloss=0.7, glow=0.1)),
        Part(points(4, 0.36, 0.16, 0.1, 0.5), Material("#ff7010", gloss=0.5, glow=0.6)),
        Part(
            lambda p: points(4, 0.19, 0.15, 0.13)(p - vec(0, 0, 0.13)), Material(_ember, glow=0.6)
        ),
    ],
)


def _studs(p: Array) -> Array:
    big = points(4, 0.125, 0.06, 0.06)(np.array([repeat(p[0] - 0.25, 0.5), p[1], p[2] - 0.02]))
    return sdf.union(big, length(repeat(p[0], 0.5), p[1], p[2] - 0.01) - 0.022)


def _crescent(p: Array) -> Array:
    outline = sdf.trim(length(p[0], p[1]) - 0.37, 0.28 - length(p[0] - 0.15, p[1] + 0.11), 0.02)
    return 0.7 * sdf.trim(np.abs(p[2]) - 0.06 + 0.8 * outline, outline, 0.02)


NIGHT = Frame(
    "#140c40",
    [
        Part(lambda p: sdf.both(p[2], np.abs(p[1]) - 0.12), Material("#2c28a8", gloss=0, glow=0.4)),
        Part(edging(0.027), GOLD),
        Part(_studs, Material("#ffe880", glow=0.45)),
    ],
    [
        Part(
            lambda p: sdf.slab(sdf.rect(p[0], p[1], 0.22, 0.22, 0.05), p[2] + 0.08, 0.04, 0.03),
            Material("#2c28a8", glow=0.4),
        ),
        Part(_crescent, GILT),
        Part(lambda p: points(4, 0.2, 0.1, 0.08)(p - vec(0.14, -0.1, 0.03)), CHROME),
    ],
)

FRAMES = (MORNING, SPRING, SUNSET, FROST, STORM, NIGHT)
