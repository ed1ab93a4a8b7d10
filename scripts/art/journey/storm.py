"""Chapter 5, the storm: a volcano, powder kegs, and a dead tree under a thundercloud."""

import numpy as np

from art import sdf, toys
from art.cast.shapes import tube
from art.color import paint, ramp, rgb
from art.journey import props
from art.journey.land import Region
from art.light import Material
from art.march import Part
from art.maths import Array, Triple, clamp, length, repeat
from art.specials import ZIGZAG
from art.themes import GOLD

BASALT = "#786890"
EMBER = ("#ff3810", "#ffd840")


def _trim() -> list[Part]:
    return [
        *props.crystals((0.92, 0, 0.3), 0.4, *EMBER),
        props.stones(BASALT, (-0.92, 0.35, 0.13), (-0.77, 0.57, 0.08)),
    ]


def _cloud(at: Triple, size: float) -> list[Part]:
    puffs = toys.melt(
        0.04,
        toys.ball((0, -0.1, 0), 0.34),
        toys.paired(toys.ball((0.36, 0.02, 0), 0.25)),
        toys.paired(toys.ball((0.15, 0.08, 0.17), 0.21)),
    )
    smoke = toys.pale(toys.fade((-0.4, "#e0d8f0"), (0.3, "#9080b8")), "#9078b0")
    return toys.put([Part(puffs, smoke)], at, size)


def volcano() -> list[Part]:
    cone = toys.lathe([(0.33, -1.38), (0.45, -0.9), (0.68, -0.4), (0.98, 0)], 0.06)

    def mountain(p: Array) -> Array:
        ridges = (
            0.04 * np.abs(np.sin(4.5 * np.arctan2(p[0], p[2]) + 0.6 * p[1])) * clamp(1.3 + p[1])
        )
        return 0.8 * sdf.trim(cone(p) - ridges, 0.32 - length(p[0], p[1] + 1.58, p[2]), 0.06)

    def lava(p: Array) -> Array:
        angle = np.arctan2(p[0], p[2])
        hem = (
            -1.12 + (0.5 + 0.3 * np.cos(2 * angle - 0.5)) * (0.5 + 0.5 * np.cos(7 * angle - 1)) ** 2
        )
        return 0.6 * sdf.trim(mountain(p) - 0.045, 0.4 * (p[1] - hem), 0.04)

    heat = Material(toys.fade((-1.5, "#ffe840"), (-1.1, "#ff8010"), (-0.4, "#ff3010")), glow=0.8)
    spurt = toys.join(
        toys.rod((0, -1.3, 0), (0, -1.75, 0), 0.12, 0.17),
        toys.rod((-0.3, -1.62, 0.1), (-0.52, -1.8, 0.1), 0.03, 0.09),
        toys.rod((0.32, -1.6, 0.1), (0.58, -1.7, 0.1), 0.03, 0.08),
    )
    return [
        Part(mountain, toys.pale(toys.fade((-1.3, "#684868"), (0, "#98687c")), "#806098", 0.1)),
        Part(lava, heat),
        Part(spurt, Material(toys.fade((-1.95, "#ff7010"), (-1.45, "#fff060")), glow=0.85)),
        *_cloud((0.06, -1.98, -0.12), 0.92),
        props.stones(BASALT, (-1.05, 0.35, 0.14), (0.95, 0.5, 0.12)),
    ]


def _keg(at: Triple, roll: float = 0) -> list[Part]:
    def barrel(p: Array) -> Array:
        side = length(p[0], p[2]) - 0.46 + 0.36 * clamp(p[1], -0.6, 0.6) ** 2
        return 0.9 * sdf.trim(
            sdf.slab(side, p[1], 0.48, 0.03), -sdf.both(side + 0.06, p[1] + 0.43), 0.02
        )

    def staves(p: Array) -> Array:
        seams = 0.4 * np.abs(repeat(np.arctan2(p[0], p[2]), 0.5)) - 0.008
        wood = paint(rgb("#e84830"), rgb("#901820"), sdf.both(seams, -0.42 - p[1]))
        x, y = p[0], p[1] + 0.04
        bone = sdf.blend(length(x, y + 0.02) - 0.15, sdf.rect(x, y - 0.12, 0.08, 0.06, 0.03), 0.03)
        skull = sdf.both(bone, 0.043 - length(np.abs(x) - 0.062, y))
        return paint(wood, rgb("#fff8e8"), sdf.both(skull, -p[2]))

    hoops = toys.join(toys.hoop(-0.31, 0.42, 0.036), toys.hoop(0.31, 0.42, 0.036))
    return toys.put([Part(barrel, toys.plastic(staves, 0.4)), Part(hoops, GOLD)], at, roll=roll)


def kegs() -> list[Part]:
    fuse = tube([(0, -1.8, 0), (0.06, -2.08, 0), (0.36, -2.14, 0)], 0.035, 0.035)
    shot = toys.join(toys.ball((0.98, -0.19, 0.5), 0.2), toys.ball((-0.72, -0.15, 0.72), 0.16))
    return [
        *_keg((-0.48, -0.47, 0.05)),
        *_keg((0.48, -0.47, 0.05)),
        *_keg((0, -1.43, 0), -4),
        Part(fuse, toys.pale("#f4d8a0")),
        props.star((0.44, -2.14, 0.05), 0.2, 15),
        Part(shot, toys.plastic("#383060", 0.9)),
    ]


def dead_tree() -> list[Part]:
    tree = toys.melt(
        0.09,
        tube([(0, 0, 0), (0.08, -0.6, 0), (-0.12, -1.2, 0), (0, -1.9, 0)], 0.3, 0.05),
        tube([(0, -0.8, 0), (-0.55, -1.05, 0), (-0.72, -1.5, 0), (-0.52, -1.66, 0)], 0.13, 0.035),
        tube([(0.05, -0.65, 0), (0.5, -0.82, 0), (0.72, -1.15, 0)], 0.12, 0.035),
        toys.rod((-0.1, -1.35, 0), (0.3, -1.62, 0), 0.07, 0.03),
        toys.rod((-0.55, -1.05, 0), (-0.9, -1.05, 0), 0.06, 0.025),
        toys.around(toys.rod((0, -0.12, 0.15), (0, 0.02, 0.58), 0.14, 0.05), 5),
    )

    def bark(p: Array) -> Array:
        grain = np.sin(38 * p[0] + 4 * np.sin(5 * p[1]))
        return ramp(grain, ((0.3, "#a06858"), (0.9, "#804848")))

    eyes = toys.join(
        toys.egg((-0.03, -0.7, 0.2), (0.055, 0.08, 0.05)),
        toys.egg((0.15, -0.7, 0.2), (0.055, 0.08, 0.05)),
    )
    hollow = toys.marked(bark, ("#301028", toys.egg((0.06, -0.69, 0.2), (0.19, 0.17, 0.2))))
    bolt = Part(toys.cutout(ZIGZAG, 0, 0.05), Material("#ffe830", glow=0.75))
    return [
        *toys.put(
            [
                Part(toys.carve(tree, lambda p: 0.06 - p[1]), toys.plastic(hollow, 0.25)),
                Part(eyes, props.WINDOW),
            ],
            (-0.28, 0, 0.1),
        ),
        *_cloud((0.68, -2, 0), 0.95),
        *toys.put([bolt], (0.85, -1.48, 0.05), 0.85, pitch=15),
        *props.crystals((0.85, 0, 0.4), 0.5, *EMBER),
    ]


REGION = Region(
    ("#e0d0e0", "#ac94bc", "#a878a8"),
    ("#785888", "#684070", "#883050"),
    "#200c28",
    _trim,
    (volcano, kegs, dead_tree),
    veins="#ff7818",
)
