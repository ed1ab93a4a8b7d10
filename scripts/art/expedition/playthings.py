"""The charms from a toy box."""

import numpy as np

from art import sdf, toys
from art.emblems import BRASS
from art.expedition import stock
from art.expedition.stock import BLUE, INK, RAINBOW, RED, WHITE, WOOD, arc, curve
from art.march import Part, Shape
from art.maths import Array, length, repeat


def boomerang() -> list[Part]:
    outer = curve((0, -0.38), (0.17, -0.38), (0.32, -0.08), (0.55, 0.26))
    inner = curve((0.35, 0.38), (0.14, -0.06), (0, -0.08))
    tip = arc((0.45, 0.32), 0.117, 75, 225)
    wing = stock.plate(stock.patch(stock.mirrored([*outer, *tip, *inner])), 0.055)

    def bars(p: Array) -> Array:
        return np.asarray(np.abs(0.55 * np.abs(p[0]) + 0.83 * p[1] - 0.28))

    marks = toys.marked(
        "#ffa030",
        ("#ffffff", lambda p: bars(p) - 0.11),
        ("#08b0b8", lambda p: bars(p) - 0.055),
        ("#f02848", toys.spot(0, -0.23, 0.06)),
    )
    return toys.put([Part(wing, toys.plastic(marks, 0.8))], roll=-65)


def balloon() -> list[Part]:
    skin = toys.melt(
        0.1, toys.ball((0, -0.2, 0), 0.32), toys.rod((0, -0.15, 0), (0, 0.13, 0), 0.28, 0.09)
    )
    knot = toys.lathe([(0.01, 0.22), (0.05, 0.29)], 0.02)
    string = toys.wire(curve((0, 0.3), (0.03, 0.42), (-0.14, 0.42), (-0.1, 0.58)), 0.02)
    rubber = toys.plastic("#ff50a0", 1)
    return toys.put([Part(toys.join(skin, knot), rubber), Part(string, WHITE)], roll=14)


def twins() -> list[Part]:
    face = toys.join(
        toys.paired(stock.line([(0.09, -0.02), (0.09, 0.02)], 0.032)),
        stock.line(arc((0, 0.07), 0.09, 120, 240, 6), 0.018),
    )
    cheeks = toys.paired(toys.spot(0.18, 0.1, 0.04))
    skin = toys.plastic(toys.marked("#58d8ff", (INK, face), ("#ff90c0", cheeks)), 0.3)
    bow = toys.paired(toys.rod((0.02, -0.3, 0.08), (0.12, -0.32, 0.08), 0.035, 0.075))
    twin = [Part(toys.ball((0, 0, 0), 0.29), skin), Part(bow, stock.YELLOW)]
    return [
        *toys.put(twin, (-0.23, 0.12, 0.08), roll=-12),
        *toys.put(twin, (0.23, -0.1, -0.1), roll=14),
    ]


def palette() -> list[Part]:
    board = toys.carve(
        lambda p: 0.8 * (length(p[0] / 1.2, p[1]) - 0.41),
        toys.join(toys.spot(0.36, 0.3, 0.15), toys.spot(0.08, 0.17, 0.065)),
        0.09,
    )
    spots = ((-0.17, 0.23), (-0.32, 0.03), (-0.2, -0.19), (0.04, -0.25), (0.28, -0.12))
    dabs = [
        Part(toys.egg((x, y, 0.04), (0.1, 0.095, 0.06)), toys.plastic(RAINBOW[color], 0.9))
        for (x, y), color in zip(spots, (5, 4, 3, 2, 0), strict=True)
    ]
    return toys.put(
        [Part(stock.plate(board, 0.045), toys.pale("#ffdca0", "#d8a070")), *dabs], roll=-10
    )


def drum() -> list[Part]:
    def cords(p: Array) -> Array:
        across = np.abs(repeat(np.arctan2(p[0], p[2]), np.pi / 4))
        return np.asarray(0.4 * np.abs(across - (p[1] + 0.15) * 1.3) - 0.018)

    shell = toys.marked(RAINBOW[0], ("#ffffff", cords))
    body = [
        Part(toys.lathe([(0.36, -0.16), (0.36, 0.17)]), toys.pale(shell, gloss=0.5)),
        Part(toys.lathe([(0.33, -0.175), (0.33, -0.16)]), toys.lamp("#fff4dc")),
        Part(toys.join(toys.hoop(-0.18, 0.38, 0.045), toys.hoop(0.18, 0.38, 0.045)), BLUE),
    ]
    return [
        *toys.put(body, (0, 0.14, 0), pitch=-26),
        Part(toys.paired(toys.rod((0.12, -0.2, 0.15), (0.42, -0.44, 0.15), 0.032)), WOOD),
        Part(toys.paired(toys.ball((0.12, -0.2, 0.15), 0.07)), BRASS),
    ]


def bell() -> list[Part]:
    flare = curve((0.01, -0.34), (0.24, -0.33), (0.22, 0.08), (0.38, 0.24), rounds=6)
    metal = toys.melt(0.02, toys.lathe(flare), toys.hoop(0.26, 0.38, 0.045))
    parts = [
        Part(toys.join(metal, toys.porthole((0, -0.42, 0), 0.075, 0.035)), BRASS),
        Part(toys.hoop(0.08, 0.265, 0.028), RED),
        Part(toys.ball((0.06, 0.38, 0.1), 0.11), stock.ORANGE),
    ]
    return toys.put(parts, roll=16, pitch=6)


def kite() -> list[Part]:
    def quarter(across: int, down: int) -> Shape:
        return lambda p: sdf.both(across * p[0], down * p[1])

    cloth = toys.marked(
        RAINBOW[0],
        (RAINBOW[2], quarter(1, 1)),
        (RAINBOW[4], quarter(1, -1)),
        (RAINBOW[3], quarter(-1, -1)),
    )
    spars = toys.join(
        toys.wire([(0, -0.3), (0, 0.48)], 0.018, 0.04),
        toys.wire([(-0.32, 0), (0.32, 0)], 0.018, 0.04),
    )
    sail = toys.cutout(stock.mirrored([(0, -0.3), (0.32, 0), (0, 0.48)]), 0, 0.04)
    bow = toys.paired(toys.cutout([(0, 0), (0.085, -0.05), (0.085, 0.05)], 0.02, 0.03, 0.012))
    tail = curve((-0.2, 0.2), (-0.36, 0.42), (-0.05, 0.48), (0.15, 0.36), (0.36, 0.44))
    return [
        *toys.put(
            [Part(sail, toys.plastic(cloth, 0.3)), Part(spars, WHITE)], (0.08, -0.18, 0), roll=36
        ),
        Part(toys.wire(tail, 0.018), WHITE),
        Part(toys.moved(bow, (-0.1, 0.45, 0), 90), stock.PINK),
        Part(toys.moved(bow, (0.2, 0.39, 0), 90), stock.ORANGE),
    ]


def glove() -> list[Part]:
    mitt = toys.melt(
        0.1, toys.block((0.04, -0.18, 0), (0.3, 0.28, 0.22), 0.22), toys.ball((0.02, 0.1, 0), 0.21)
    )
    thumb = stock.horn(curve((-0.08, 0.13), (-0.3, 0.06), (-0.28, -0.1)), 0.12, 0.1, 0.13)
    laces = toys.join(
        *(stock.line([(-0.07, 0.36 - y), (0.07, 0.36 + y)], 0.016) for y in (-0.05, 0.05))
    )
    cuff = toys.pale(toys.marked("#ffffff", (RAINBOW[0], laces)))
    parts = [
        Part(toys.melt(0.012, mitt, thumb), RED),
        Part(toys.lathe([(0.17, 0.29), (0.18, 0.44)], 0.04), cuff),
    ]
    return toys.put(parts, roll=32)


def piggy() -> list[Part]:
    body = toys.melt(
        0.04,
        toys.egg((0, 0.1, 0), (0.33, 0.31, 0.38)),
        *(toys.rod((0.16, 0.3, z), (0.17, 0.4, z), 0.075) for z in (-0.17, 0.17)),
        toys.rod((0.17, -0.08, 0.16), (0.25, -0.22, 0.22), 0.09, 0.03),
    )
    snout = toys.moved(toys.lathe([(0.1, -0.06), (0.1, 0.06)]), (0, 0.16, 0.37), pitch=90)
    nostrils = toys.marked("#ff70a8", (INK, toys.paired(toys.spot(0.05, 0.16, 0.026))))
    pig = [
        Part(toys.paired(body), toys.pale("#ffa8d0", "#f090c0", 0.3)),
        Part(snout, toys.plastic(nostrils)),
        Part(toys.paired(toys.ball((0.135, 0, 0.31), 0.045)), toys.plastic(INK, 1)),
    ]
    return [
        *toys.put(pig, yaw=-34),
        Part(toys.porthole((0.39, 0, -0.1), 0.05, 0.025), stock.PINK),
        *stock.coin((0.06, -0.32, -0.1), 0.32),
    ]


def rocket() -> list[Part]:
    hull = toys.lathe(
        curve((0.005, -0.56), (0.24, -0.28), (0.2, 0.1), (0.11, 0.26), rounds=5), 0.02
    )
    fins = toys.paired(
        toys.cutout([(0.15, -0.02), (0.34, 0.16), (0.34, 0.38), (0.12, 0.22)], 0, 0.04)
    )
    parts = [
        Part(
            hull, toys.pale(toys.marked("#ffffff", (RAINBOW[0], lambda p: p[1] + 0.32)), gloss=0.7)
        ),
        Part(fins, RED),
        Part(toys.porthole((0, -0.12, 0.225), 0.1, 0.028), BRASS),
        Part(toys.ball((0, -0.12, 0.16), 0.12), BLUE),
        *stock.flame((0, 0.33, 0), 0.36, 180),
    ]
    return toys.put(parts, roll=42)


def dice() -> list[Part]:
    def die(body: str, pip: str) -> list[Part]:
        five = [(0, 0, 0.25), *((x, y, 0.25) for x in (-0.12, 0.12) for y in (-0.12, 0.12))]
        sides = [(x, at, at) for x in (-0.25, 0.25) for at in (-0.1, 0.1)]
        pips = toys.join(*(toys.ball(at, 0.052) for at in (*five, *sides, (0, -0.25, 0))))
        paint = toys.pale(toys.marked(body, (pip, pips)), gloss=0.7)
        return [Part(toys.block((0, 0, 0), (0.25, 0.25, 0.25), 0.07), paint)]

    return [
        *toys.put(die("#a048ff", "#ffffff"), (0.24, -0.2, -0.2), 0.85, 18, -24, -20),
        *toys.put(die("#ffffff", INK), (-0.17, 0.16, 0.1), 1, -12, 22, -22),
    ]


TOYS = (boomerang, balloon, twins, palette, drum, bell, kite, glove, piggy, rocket, dice)
