"""Candy's frames: marshmallow, fondant, wafer, royal icing, chocolate and liquorice."""

import numpy as np

from art import sdf
from art.color import ramp, rgb
from art.frames import Frame, leaf, petals, points, snowflake, spokes, strand
from art.kit_candy import CHOCOLATE, peppermint
from art.light import Material
from art.march import Part, Shape
from art.maths import Array, length, mix, orient, repeat, smooth, turn, vec

ICING = Material("#fffcf8", gloss=0.5, glow=0.35, shade="#d8b0c8")
LEAF = Material("#28c060", gloss=0.5, glow=0.25)
LEMON = Material("#ffd830", glow=0.25)
STRAWBERRY = Material("#ff8cbc", gloss=0.6, glow=0.3)
MALLOWS = ("#ff94c4", "#fff8f0", "#78d0ff", "#ffe468")


def _plank(p: Array) -> Array:
    return sdf.slab(np.abs(p[1]) - 0.137, p[2], 0.06, 0.05)


def _wrapper(p: Array) -> Array:
    x, y, z = orient(p, roll=-35)
    x = np.abs(x)
    fan = sdf.polygon(x, y, [(0.14, 0), (0.38, -0.13), (0.35, 0), (0.38, 0.13)]) - 0.025
    return 0.7 * sdf.slab(fan, z + 0.014 * np.cos(9 * np.arctan2(y, x - 0.1)), 0.04, 0.03)


def _toffee(p: Array) -> Array:
    x, y, z = orient(p, roll=-35)
    return sdf.slab(sdf.rect(x, y, 0.22, 0.19, 0.12), z, 0.16, 0.12)


MORNING = Frame(
    "#98447c",
    [
        Part(strand(1, i / 4, 0.07, 0.07), Material(code, gloss=0.25, glow=0.35, shade="#d098c0"))
        for i, code in enumerate(MALLOWS)
    ],
    [
        Part(_wrapper, Material("#ffb030", glow=0.3)),
        Part(_toffee, peppermint(lambda p: 5.5 * p[0] + 2 * p[2], "#ff7c1c")),
    ],
)


def _piped_leaves(p: Array) -> Array:
    x, y = turn(np.abs(repeat(p[0], 1)) - 0.18, np.abs(p[1]) - 0.052, -20)
    return leaf(x, y, p[2] - 0.08, 0.135, 0.05)


def _blossoms(p: Array) -> Array:
    return np.array([repeat(p[0] - 0.5, 1), p[1], p[2]])


SPRING = Frame(
    "#1c6c50",
    [
        Part(_plank, Material("#a8f4c0", gloss=0.3, glow=0.3)),
        Part(_piped_leaves, LEAF),
        Part(lambda p: petals(5, 0, 0.14, 0.052, 0.06)(_blossoms(p)), STRAWBERRY),
        Part(lambda p: length(*(_blossoms(p) - vec(0, 0, 0.11))) - 0.038, LEMON),
    ],
    [
        Part(petals(8, 0.05, 0.36, 0.075, 0, 0.5), Material("#c8a0ff", gloss=0.4, glow=0.3)),
        Part(petals(8, 0.04, 0.38, 0.076, 0.06), ICING),
        Part(lambda p: sdf.ellipsoid(p, (0, 0, 0.1), (0.105, 0.105, 0.08)), LEMON),
    ],
)


def _waffle(p: Array, period: float) -> Array:
    """1 in the pits and 0 on the ridges between them."""
    u, v = repeat(p[0] + p[1], period), repeat(p[0] - p[1], period)
    return smooth(0.42, 0.28, np.maximum(np.abs(u), np.abs(v)) / period)


def _baked(period: float) -> Material:
    def color(p: Array) -> Array:
        return mix(rgb("#ffdc98"), rgb("#e09c48"), _waffle(p, period))

    return Material(color, gloss=0.1, glow=0.2, shade="#c08860")


def _melt(p: Array) -> Array:
    hem = -0.045 + 0.035 * np.sin(6 * np.pi * p[0]) + 0.022 * np.sin(2 * np.pi * p[0])
    return 0.75 * sdf.slab(sdf.both(p[1] - hem, -0.139 - p[1]), p[2] - 0.06, 0.05, 0.04)


def _cone(p: Array) -> Array:
    cone = sdf.limb(p, (0, 0.02, 0), (0, 0.35, 0), 0.18, 0.025)
    return 0.7 * sdf.both(cone + 0.01 * _waffle(p, 0.125), -p[1])


def _whip(p: Array) -> Array:
    y = p[1] + 0.12 * p[0]
    coils = ((0.0, 0.16, 0.09), (-0.125, 0.11, 0.085), (-0.23, 0.04, 0.075))
    return sdf.union(*(length(length(p[0], p[2]) - r, y - at) - fat for at, r, fat in coils))


SUNSET = Frame(
    "#682830",
    [Part(lambda p: 0.7 * (_plank(p) + 0.02 * _waffle(p, 0.2)), _baked(0.2)), Part(_melt, ICING)],
    [
        Part(_cone, _baked(0.125)),
        Part(_whip, Material("#90f0c8", gloss=0.5, glow=0.3)),
        Part(lambda p: length(*(p - vec(0.02, -0.32, 0.06))) - 0.058, Material("#f5204f")),
    ],
)


def _piping(p: Array) -> Array:
    return 0.6 * (length(p[1] - 0.048 * np.sin(6 * np.pi * p[0]), p[2] - 0.06) - 0.036)


def _biscuit(p: Array) -> Array:
    x, y, z = spokes(p, 6)
    return sdf.slab(sdf.segment(x, y, (0, 0), (0, 0.25)) - 0.13, z, 0.06, 0.05)


GLAZE = Material("#40bce8", gloss=0.6, glow=0.3)
FROST = Frame(
    "#284c88",
    [
        Part(_plank, GLAZE),
        Part(_piping, ICING),
        Part(
            lambda p: length(repeat(p[0], 1 / 14), np.abs(p[1]) - 0.112, p[2] - 0.045) - 0.03, ICING
        ),
    ],
    [
        Part(_biscuit, Material("#d89450", gloss=0.1, glow=0.2)),
        Part(lambda p: _biscuit(p - vec(0, 0, 0.06)) + 0.035, GLAZE),
        Part(lambda p: length(snowflake(p, 0.29), p[2] - 0.09) - 0.025, ICING),
    ],
)


def _squares(p: Array) -> Array:
    square = sdf.rect(repeat(p[0] - 1 / 6, 1 / 3), p[1], 0.148, 0.138, 0.015)
    return sdf.trim(0.75 * (square + 0.8 * p[2]), p[2] - 0.06, 0.012)


def _caramel(p: Array) -> Array:
    hem = -0.085 + 0.03 * np.sin(4 * np.pi * p[0]) + 0.025 * np.sin(6 * np.pi * p[0] + 1)
    return 0.75 * sdf.slab(sdf.both(p[1] - hem, -0.139 - p[1]), p[2] - 0.05, 0.045, 0.035)


def _crystal(lean: float, reach: float) -> Shape:
    def shape(p: Array) -> Array:
        x, y, z = orient(p - vec(0, 0.22, 0), roll=lean)
        side = sdf.both(np.abs(x), 0.6 * np.abs(x) + 0.8 * np.abs(z)) - 0.095
        return sdf.both(sdf.both(side, 0.7 * (side - y - reach + 0.095)), y)

    return shape


STORM = Frame(
    "#240c08",
    [
        Part(lambda p: sdf.both(p[2], np.abs(p[1]) - 0.12), Material("#ff6410", gloss=0, glow=1)),
        Part(_squares, Material("#8c4c2c", gloss=0.5, glow=0.15)),
        Part(_caramel, Material("#ff9418", glow=0.45)),
    ],
    [
        Part(_crystal(0, 0.6), Material("#ff3858", glow=0.3)),
        Part(_crystal(-40, 0.5), Material("#ff8820", glow=0.3)),
        Part(_crystal(40, 0.5), Material("#ffc030", glow=0.3)),
        Part(
            lambda p: sdf.slab(sdf.rect(p[0], p[1] - 0.19, 0.23, 0.1, 0.05), p[2], 0.16, 0.07),
            CHOCOLATE,
        ),
    ],
)


def _liquorice(p: Array) -> Array:
    rib = np.minimum(np.abs(p[1]), np.abs(np.abs(p[1]) - 0.09))
    return length(rib, p[2]) - 0.05


def _sugar_star(shift: float, color: str) -> Part:
    def shape(p: Array) -> Array:
        outline = sdf.star(repeat(p[0] - shift, 1), p[1] - 0.01, 5, 0.11, 0.055) - 0.018
        return sdf.slab(outline, p[2] - 0.06, 0.04, 0.035)

    return Part(shape, Material(color, gloss=0.5, glow=0.45))


def _starlight(p: Array) -> Array:
    return ramp(length(p[0], p[1]), ((0.03, "#ffffff"), (0.3, "#ff9cdc")))


NIGHT = Frame(
    "#200c38",
    [
        Part(_liquorice, Material("#6830a8", glow=0.1)),
        _sugar_star(0.25, "#ffe870"),
        _sugar_star(0.75, "#ffb0e4"),
    ],
    [
        Part(
            lambda p: sdf.slab(sdf.star(p[0], p[1], 5, 0.32, 0.19) - 0.06, p[2], 0.05, 0.04),
            Material("#8c50e8", glow=0.3),
        ),
        Part(
            lambda p: points(5, 0.32, 0.2, 0.13)(p - vec(0, 0, 0.05)),
            Material(_starlight, glow=0.2),
        ),
    ],
)

FRAMES = (MORNING, SPRING, SUNSET, FROST, STORM, NIGHT)
