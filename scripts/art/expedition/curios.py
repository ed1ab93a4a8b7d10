"""The charms from a house, a garden and the sky."""

import numpy as np

from art import sdf, toys
from art.color import ramp
from art.emblems import BRASS
from art.expedition import stock
from art.expedition.stock import RAINBOW, WHITE, WOOD, arc, curve
from art.march import Part, Shape
from art.maths import Array, length, repeat

STALK = toys.plastic("#40b830")


def satchel() -> list[Part]:
    straps = toys.paired(toys.block((0.22, 0.08, 0.15), (0.045, 0.22, 0.03)))
    buckles = toys.paired(toys.porthole((0.22, 0.15, 0.18), 0.06, 0.025))
    parts = [
        Part(toys.block((0, 0.14, 0), (0.42, 0.29, 0.13), 0.11), toys.plastic("#d87830", 0.4)),
        Part(toys.block((0, -0.01, 0.02), (0.44, 0.17, 0.145), 0.1), toys.plastic("#ffb050", 0.4)),
        Part(
            toys.join(straps, toys.wire(arc((0, -0.14), 0.3, -90, 90, 18), 0.04)),
            toys.plastic("#a85028"),
        ),
        Part(buckles, BRASS),
    ]
    return toys.put(parts, roll=-6, yaw=14)


def comet() -> list[Part]:
    streaks = ((0, -0.72, 0.24), (0.24, -0.45, 0.14), (-0.24, -0.5, 0.14))
    tail = toys.melt(
        0.03, *(toys.rod((x / 2, 0.2, -0.2), (x, y, -0.2), r, 0.015) for x, y, r in streaks)
    )
    glow = toys.fade((-0.7, "#c050ff"), (-0.3, "#4888ff"), (0.1, "#70f0ff"))
    parts = [Part(tail, toys.plastic(glow, 0.5)), stock.star((0, 0.24, 0.08), 0.33, 20)]
    return toys.put(parts, roll=45)


def torch() -> list[Part]:
    cup = toys.melt(0.02, toys.lathe([(0.19, -0.04), (0.09, 0.12)]), toys.hoop(-0.05, 0.2, 0.04))
    parts = [
        Part(toys.rod((0, 0.1, 0), (0, 0.55, 0), 0.09, 0.05), WOOD),
        Part(toys.join(cup, toys.hoop(0.28, 0.075, 0.025)), stock.STEEL),
    ]
    return [*toys.put(parts, roll=20), *stock.flame((0.06, -0.19, -0.03), 0.5, 10)]


def cushion() -> list[Part]:
    def corners(shape: Shape) -> Shape:
        return lambda p: shape(np.array([np.abs(p[0]), np.abs(p[1]), p[2]]))

    def seams(p: Array) -> Array:
        return np.asarray(np.abs(0.6 * np.abs(p[0]) - 0.8 * np.abs(p[1])) - 0.008)

    ear = toys.rod((0.22, 0.16, 0), (0.46, 0.36, 0), 0.19, 0.04)
    stuffed = toys.melt(0.16, toys.egg((0, 0, 0), (0.47, 0.38, 0.3)), corners(ear))
    pillow = toys.carve(stuffed, toys.ball((0, 0, 0.36), 0.1), 0.16)
    tassels = corners(toys.rod((0.49, 0.39, 0), (0.55, 0.46, 0), 0.04, 0.07))
    tucks = ("#8030d0", lambda p: seams(p) + 0.04 * length(p[0], p[1]) - 0.006)
    parts = [
        Part(pillow, toys.plastic(toys.marked("#d078ff", tucks), 0.25)),
        Part(toys.join(tassels, toys.ball((0, 0, 0.23), 0.065)), BRASS),
    ]
    return toys.put(parts, roll=-12, pitch=-14)


def pepper() -> list[Part]:
    pod = stock.horn(
        curve((0.2, -0.17), (0.22, 0.18), (-0.12, 0.42), (-0.46, 0.3), rounds=4), 0.19, 0.025
    )
    cap = toys.moved(toys.around(toys.egg((0, 0, 0.08), (0.08, 0.07, 0.1)), 5), (0.2, -0.31, 0))
    stalk = stock.horn(curve((0.2, -0.33), (0.2, -0.5), (0.04, -0.53)), 0.05, 0.035)
    return toys.put([Part(pod, stock.RED), Part(toys.melt(0.04, cap, stalk), STALK)], roll=12)


def feather() -> list[Part]:
    return toys.put(_plume("#2888ff", "#70e8ff"), roll=36)


def _plume(tip: str, middle: str) -> list[Part]:
    edge = curve((0, -0.62), (0.24, -0.32), (0.23, 0.14), (0, 0.36))
    nicks = (
        [(0.26, -0.26), (0.08, -0.1), (0.26, -0.18)],
        [(-0.26, -0.08), (-0.08, 0.08), (-0.26, 0)],
    )
    vane = toys.carve(stock.patch(stock.mirrored(edge)), toys.join(*map(stock.patch, nicks)), 0.02)

    def barbs(p: Array) -> Array:
        along = p[1] + 0.9 * np.abs(p[0])
        shades = ramp(along, ((-0.5, tip), (-0.1, middle), (0.35, "#ffffff")))
        return np.asarray(shades * (0.9 + 0.1 * np.cos(along * 70)))

    def bent(shape: Shape) -> Shape:
        return lambda p: 0.85 * shape(np.array([p[0] - 0.3 * p[1] * p[1], p[1], p[2]]))

    quill = toys.rod((0, 0.6, 0.03), (0, -0.42, 0.04), 0.032, 0.012)
    return [Part(bent(stock.plate(vane, 0.04)), toys.pale(barbs)), Part(bent(quill), WHITE)]


def prism() -> list[Part]:
    apex, left, right, near = (-0.1, -0.42), (-0.5, 0.32), (0.3, 0.32), (-0.02, 0.42)
    faces = toys.marked(
        toys.fade((-0.4, "#ffffff"), (0.4, "#90e8ff")),
        ("#60a8f8", stock.patch([apex, near, right])),
    )
    edges = toys.join(toys.wire([apex, left, near, right, apex, near], 0.02, 0.1))
    beams = [
        Part(
            toys.rod((0, -0.14 + 0.02 * i, 0), (0.52, -0.32 + 0.1 * i, 0), 0.02, 0.055),
            toys.lamp(color),
        )
        for i, color in enumerate(RAINBOW)
    ]
    glass = Part(toys.cutout([apex, left, near, right], 0.07, 0.04), toys.pale(faces))
    return [
        glass,
        Part(edges, WHITE),
        *beams,
        Part(toys.wire([(-0.52, -0.2), (-0.2, -0.1)], 0.035), WHITE),
    ]


def acorn() -> list[Part]:
    def scales(p: Array) -> Array:
        turn = 0.3 * np.arctan2(p[0], p[2])
        return sdf.union(*(np.abs(repeat(turn + way * p[1], 0.16)) for way in (1, -1))) - 0.012

    nut = toys.melt(0.1, toys.egg((0, 0.08, 0), (0.29, 0.35, 0.29)), toys.ball((0, 0.44, 0), 0.03))
    cap = toys.carve(toys.egg((0, -0.1, 0), (0.37, 0.26, 0.37)), lambda p: -p[1], 0.07)
    stalk = toys.wire(curve((0, -0.33), (0, -0.44), (0.08, -0.5)), 0.042)
    parts = [
        Part(nut, toys.plastic("#f8a838", 0.85)),
        Part(toys.join(cap, stalk), toys.plastic(toys.marked("#b86830", ("#783818", scales)), 0.3)),
    ]
    return toys.put(parts, roll=22)


def cherries() -> list[Part]:
    fruit = toys.join(
        toys.egg((-0.26, 0.2, 0), (0.24, 0.225, 0.22)),
        toys.egg((0.24, 0.28, 0.05), (0.24, 0.225, 0.22)),
    )
    stalks = toys.join(
        toys.wire(curve((-0.24, 0), (-0.16, -0.28), (0.08, -0.44)), 0.028),
        toys.wire(curve((0.23, 0.08), (0.2, -0.2), (0.08, -0.44)), 0.028),
    )
    return [
        Part(fruit, toys.plastic("#f01048", 1)),
        Part(stalks, STALK),
        stock.leaf((0.28, -0.4, 0.03), 0.21, 12),
    ]


def inkpot() -> list[Part]:
    jar = toys.melt(
        0.04,
        toys.lathe([(0.2, 0.1), (0.27, 0.36)], 0.08),
        toys.lathe([(0.12, -0.08), (0.12, 0.05)]),
    )
    label = ("#ffffff", toys.spot(0, 0.24, 0.15)), ("#4030c8", stock.drop((0, 0.28), 0.07))
    pot = [
        Part(jar, toys.plastic(toys.marked("#6858ff", *label), 0.8)),
        Part(toys.hoop(-0.09, 0.14, 0.045), BRASS),
    ]
    return [
        *toys.put(pot, pitch=-12),
        *toys.put(_plume("#ff68b0", "#ffd8f0"), (0.18, -0.32, 0), 0.6, 36),
    ]


def mirror() -> list[Part]:
    def oval(p: Array) -> Array:
        return 0.8 * (length(p[0], p[1] / 1.25) - 0.25)

    glints = toys.join(
        stock.line([(-0.15, 0.02), (0.05, -0.2)], 0.04),
        stock.line([(-0.1, 0.14), (0.15, -0.14)], 0.016),
    )
    glass = toys.marked(toys.fade((-0.3, "#d0f8ff"), (0.3, "#70b8f8")), ("#ffffff", glints))
    scallops = [toys.ball((x, 1.22 * y, 0), 0.062) for x, y in arc((0, 0), 0.31, 0, 180, 8)]
    stand = toys.melt(
        0.05,
        toys.rod((0, 0.38, 0), (0, 0.56, 0), 0.045),
        toys.egg((0, 0.58, 0), (0.24, 0.06, 0.15)),
    )
    return [
        Part(stock.plate(oval, 0.02), toys.lamp(glass)),
        Part(lambda p: length(oval(p), p[2] - 0.03) - 0.032, BRASS),
        Part(toys.join(toys.paired(toys.melt(0.02, *scallops)), stand), stock.PINK),
    ]


def apple() -> list[Part]:
    def fruit(p: Array) -> Array:
        out = length(p[0], p[2], 0.07)
        return 0.8 * sdf.ellipsoid(
            np.array([out + 0.13 * p[1], p[1], 0 * out]), (0.19, 0.06, 0), (0.25, 0.37, 0.3)
        )

    peel = toys.plastic(toys.fade((-0.3, "#b0f030"), (0.4, "#50c818")), 0.9)
    stalk = toys.wire(curve((0, -0.2), (0, -0.38), (-0.08, -0.48)), 0.035)
    return [
        *toys.put([Part(fruit, peel)], pitch=-20),
        Part(stalk, toys.plastic("#985020")),
        stock.leaf((0.2, -0.42, 0.05), 0.19, -22),
    ]


def lantern() -> list[Part]:
    def wick(p: Array) -> Array:
        return sdf.star(p[0], p[1] - 0.08, 5, 0.13, 0.06) - 0.015

    light = toys.marked(toys.fade((-0.15, "#ffd830"), (0.3, "#ff9818")), ("#ffffff", wick))
    case = toys.join(
        toys.lathe([(0.05, -0.34), (0.1, -0.28), (0.3, -0.18)]),
        toys.lathe([(0.18, 0.33), (0.25, 0.42)]),
        toys.around(toys.rod((0, -0.18, 0.27), (0, 0.33, 0.21), 0.03), 4, 0.5),
    )
    return [
        Part(toys.lathe([(0.23, -0.16), (0.17, 0.32)]), toys.lamp(light)),
        Part(case, toys.plastic("#10c0b8", 0.8)),
        Part(toys.porthole((0, -0.44, 0), 0.1, 0.03), BRASS),
    ]


TOYS = (
    *(satchel, comet, torch, cushion, pepper, feather, prism),
    *(acorn, cherries, inkpot, mirror, apple, lantern),
)
