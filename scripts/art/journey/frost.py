"""Chapter 4, the frost: snowy firs, an igloo with a snowman, and ice crystals."""

import numpy as np

from art import sdf, toys
from art.color import paint, rgb
from art.journey import props
from art.journey.land import Region
from art.light import Material
from art.march import Part
from art.maths import Array, Triple, length, repeat

SNOW = toys.pale("#ffffff", "#90b0f0")
ICE = ("#28a8ff", "#d8fcff")


def _trim() -> list[Part]:
    drift = toys.melt(
        0.05, toys.ball((0.92, -0.04, 0.35), 0.13), toys.ball((0.78, -0.02, 0.55), 0.09)
    )
    return [*props.crystals((-0.92, 0, 0.3), 0.42, *ICE), Part(drift, SNOW)]


def _fir(at: Triple, size: float) -> list[Part]:
    def tier(top: float, bottom: float, radius: float) -> list[Part]:
        cone = toys.lathe([(0, top), (radius, bottom)], 0.06)

        def snow(p: Array) -> Array:
            hem = 0.25 * top + 0.75 * bottom + 0.045 * np.cos(8 * np.arctan2(p[0], p[2]))
            return 0.85 * sdf.trim(cone(p) - 0.04, p[1] - hem, 0.04)

        return [Part(cone, toys.plastic("#10a080", 0.4)), Part(snow, SNOW)]

    trunk = Part(toys.rod((0, 0, 0), (0, -0.5, 0), 0.13), props.WOOD)
    tiers = tier(-1.4, -0.42, 0.64) + tier(-1.75, -1.0, 0.48) + tier(-2.1, -1.55, 0.31)
    return toys.put([trunk, *tiers], at, size)


def firs() -> list[Part]:
    return [
        *_fir((0.05, 0, -0.2), 1),
        *_fir((-0.78, 0, 0.3), 0.6),
        *_fir((0.8, 0, 0.36), 0.5),
        props.star((0.05, -2.24, -0.12), 0.17),
    ]


def _snowman() -> list[Part]:
    eyes = toys.paired(toys.ball((0.08, -0.9, 0.21), 0.033))
    buttons = toys.join(toys.ball((0, -0.42, 0.3), 0.035), toys.ball((0, -0.28, 0.33), 0.035))
    hat = toys.lathe([(0.13, -1.28), (0.12, -1.06), (0.22, -1.05), (0.22, -1.04)], 0.02)
    scarf = toys.join(
        toys.hoop(-0.6, 0.19, 0.06), toys.rod((0.14, -0.58, 0.2), (0.2, -0.36, 0.27), 0.05)
    )
    return [
        Part(toys.join(toys.ball((0, -0.28, 0), 0.34), toys.ball((0, -0.82, 0), 0.24)), SNOW),
        Part(toys.join(eyes, buttons, hat), toys.plastic("#302870")),
        Part(scarf, toys.plastic("#ff3050")),
        Part(
            toys.rod((0, -0.82, 0.22), (-0.1, -0.84, 0.42), 0.045, 0.015), toys.plastic("#ff8010")
        ),
    ]


def igloo() -> list[Part]:
    def joints(p: Array) -> Array:
        r = length(p[0], p[2])
        up = np.arctan2(-p[1], r)
        across = r * repeat(np.arctan2(p[0], p[2]) + 0.3 * np.floor(up / 0.33), 0.6)
        return sdf.union(np.abs(repeat(up, 0.33)), np.abs(across) + (up > 1.32))

    def dome(p: Array) -> Array:
        groove = 0.02 * np.exp(-np.minimum((joints(p) / 0.025) ** 2, 20))
        return 0.8 * sdf.both(length(p[0], 0.8 * p[1], p[2]) - 0.88 + groove, p[1] - 0.05)

    def porch(p: Array) -> Array:
        arch = length(p[0], np.minimum(p[1] + 0.2, 0)) - 0.31
        return sdf.both(sdf.slab(np.abs(arch) - 0.075, p[2] - 0.75, 0.3, 0.05), p[1] - 0.05)

    def bricks(p: Array) -> Array:
        return paint(rgb("#f0fcff"), rgb("#58b0f0"), joints(p) - 0.014, 0.008)

    def arch(p: Array) -> Array:
        seams = 0.3 * np.abs(repeat(np.arctan2(p[0], -0.1 - p[1]) + 0.3, 0.6))
        return paint(rgb("#f0fcff"), rgb("#58b0f0"), seams - 0.01, 0.006)

    house = [
        Part(dome, toys.pale(bricks, "#80a8f0", 0.6)),
        Part(porch, toys.pale(arch, "#80a8f0")),
        Part(
            toys.block((0, -0.2, 0.85), (0.25, 0.27, 0.07)),
            toys.lamp(toys.fade((-0.45, "#ff8820"), (0, "#ffe870"))),
        ),
        Part(toys.rod((0, -1, 0), (0, -1.75, 0), 0.03), props.WOOD),
    ]
    pennant = Part(
        toys.cutout([(-0.25, -1.74), (0.25, -1.6), (-0.25, -1.46)], -0.12, 0.03),
        toys.plastic("#a060ff"),
    )
    return [
        *toys.put(house, (-0.28, 0, -0.12), yaw=-14),
        pennant,
        *toys.put(_snowman(), (0.85, 0, 0.4), 0.92, 4),
    ]


def ice() -> list[Part]:
    arm = toys.join(
        toys.rod((0, 0, 0), (0, -0.26, 0), 0.03),
        toys.paired(toys.rod((0, -0.14, 0), (0.07, -0.21, 0), 0.022)),
    )
    flake = Part(toys.dial(arm, 6), Material("#ffffff", glow=0.7, shade="#90b0f0"))
    return [
        *props.crystals((0, 0, -0.15), 2.3, *ICE),
        *props.crystals((-0.78, 0, 0.42), 0.8, "#9868ff", "#f0e0ff"),
        *props.crystals((0.72, 0, 0.52), 0.66, "#20d0d0", "#e8fff8"),
        *toys.put([flake], (0.95, -1.9, 0), 1, 12, pitch=22),
        *toys.put([flake], (-0.72, -1.98, 0), 0.75, -10, pitch=22),
    ]


REGION = Region(
    ("#ffffff", "#e0f0ff", "#90b0f0"),
    ("#90e8ff", "#48b0f8", "#5070e8"),
    "#243890",
    _trim,
    (firs, igloo, ice),
)
