"""The charms from a workshop."""

import numpy as np

from art import sdf, toys
from art.emblems import BRASS
from art.expedition import stock
from art.expedition.stock import BLACK, BLUE, INK, RAINBOW, RED, STEEL, WOOD, arc, curve
from art.march import Part
from art.maths import Array, length, repeat


def drill() -> list[Part]:
    vents = toys.join(*(stock.line([(x, -0.28), (x, -0.16)], 0.014) for x in (-0.38, -0.31, -0.24)))
    body = toys.melt(
        0.05,
        toys.block((-0.17, -0.22, 0), (0.3, 0.15, 0.13), 0.12),
        toys.rod((-0.2, -0.1, 0), (-0.28, 0.28, 0), 0.1),
    )
    dark = toys.join(
        toys.block((-0.23, 0.35, 0), (0.22, 0.08, 0.12), 0.05),
        toys.rod((0.12, -0.22, 0), (0.21, -0.22, 0), 0.11, 0.08),
    )
    flutes = toys.stripes("#ffffff", "#7888c8", 0.09, (0.85, 0.5, 0))
    parts = [
        Part(body, toys.plastic(toys.marked("#ffc810", (INK, vents)), 0.7)),
        Part(dark, BLACK),
        Part(toys.rod((-0.07, -0.06, 0), (-0.08, 0.03, 0), 0.045), RED),
        Part(toys.rod((0.25, -0.22, 0), (0.58, -0.22, 0), 0.055, 0.025), toys.pale(flutes)),
    ]
    return toys.put(parts, roll=-14)


def spring() -> list[Part]:
    def coil(p: Array) -> Array:
        y = p[1] - 0.23 * np.arctan2(p[0], p[2]) / (2 * np.pi)
        turn = length(length(p[0], p[2]) - 0.23, repeat(y, 0.23)) - 0.05
        return sdf.both(0.9 * turn, np.abs(p[1]) - 0.42)

    ends = toys.join(toys.hoop(-0.42, 0.23, 0.055), toys.hoop(0.42, 0.23, 0.055))
    return toys.put([Part(toys.join(coil, ends), stock.TEAL)], roll=24, pitch=-12)


def chalk() -> list[Part]:
    def scrawl(p: Array) -> Array:
        return np.abs(sdf.star(p[0] + 0.13, p[1] + 0.01, 5, 0.19, 0.085)) - 0.018

    frame = stock.plate(lambda p: np.abs(sdf.rect(p[0], p[1], 0.42, 0.32, 0.05)) - 0.05, 0.05)
    slate = toys.plastic(toys.marked("#10986c", ("#ffffff", scrawl)), 0.05)
    stick = Part(toys.lathe([(0.065, -0.27), (0.075, 0.27)], 0.02), stock.WHITE)
    board = [Part(toys.block((0, 0, -0.02), (0.42, 0.32, 0.03)), slate), Part(frame, WOOD)]
    return [*toys.put(board, roll=-8), *toys.put([stick], (0.27, 0.17, 0.17), roll=-38, pitch=15)]


def net() -> list[Part]:
    def mesh(p: Array) -> Array:
        return sdf.union(*(np.abs(repeat(p[0] + way * p[1], 0.16)) for way in (1, -1))) - 0.024

    threads = toys.pale(toys.marked("#38a8f8", ("#ffffff", mesh)), gloss=0.1)
    sock = stock.horn(curve((0.1, -0.2), (0.42, -0.1), (0.4, 0.3)), 0.26, 0.12, -0.25)
    hoop = toys.moved(toys.porthole((0, 0, 0), 0.31, 0.05), (0.02, -0.2, 0.08), roll=20, yaw=-38)
    return [
        Part(sock, threads),
        Part(hoop, stock.GREEN),
        Part(toys.rod((-0.1, 0.12, 0.08), (-0.32, 0.56, 0.08), 0.055), WOOD),
    ]


def anvil() -> list[Part]:
    waist = curve((0.47, -0.17), (0.14, -0.08), (0.14, 0.16), (0.36, 0.22))
    back = curve((-0.26, 0.22), (-0.04, 0.16), (-0.04, -0.02), (-0.18, -0.06))
    outline = [(-0.18, -0.28), (0.47, -0.28), *waist, (0.36, 0.32), (-0.26, 0.32), *back]
    beak = toys.rod((-0.17, -0.15, 0), (-0.54, -0.23, 0), 0.115, 0.02)
    iron = toys.pale(toys.fade((-0.3, "#d0dcf8"), (-0.2, "#a0b0e8"), (0.3, "#7880d0")), gloss=0.7)
    body = Part(toys.melt(0.02, toys.cutout(outline, 0, 0.15), beak), iron)
    return toys.put([body], roll=-8, yaw=-24, pitch=-24)


def scissors() -> list[Part]:
    def half(z: float) -> list[Part]:
        blade = toys.cutout([(0, -0.58), (0.075, -0.3), (0.06, 0.08), (-0.04, 0.08)], z, 0.025)
        grip = toys.melt(
            0.04, toys.porthole((0, 0.38, z), 0.125, 0.052), toys.wire([(0, 0.1), (0, 0.22)], 0.055)
        )
        return [Part(blade, STEEL), Part(grip, stock.ORANGE)]

    pair = [*toys.put(half(0.02), roll=29), *toys.put(half(0.02), roll=-29, yaw=180)]
    return [*pair, Part(toys.ball((0, -0.02, 0.04), 0.045), BRASS)]


def horseshoe() -> list[Part]:
    side = [(0.25, -0.38), *arc((0, 0.04), 0.35, 68, 180, 14)]
    heel = stock.line([(0.2, -0.4), (0.35, -0.42)], 0.055)
    iron = toys.melt(0.04, stock.line(side, 0.105), heel)
    nails = [(0.29, -0.25), *arc((0, 0.04), 0.35, 80, 148, 2)]
    holes = toys.paired(toys.join(*(toys.spot(x, y, 0.033) for x, y in nails)))
    gold = toys.plastic(toys.marked(BRASS.albedo, ("#904010", holes)), 0.9)
    return toys.put([Part(toys.paired(stock.plate(iron, 0.06)), gold)], roll=-10)


def pickaxe() -> list[Part]:
    head = toys.paired(stock.horn(arc((0, 0.35), 0.72, 0, 42, 6), 0.105, 0.018))
    parts = [
        Part(head, STEEL),
        Part(toys.rod((0, -0.48, 0), (0, 0.55, 0), 0.055, 0.068), WOOD),
        Part(toys.block((0, -0.36, 0), (0.095, 0.12, 0.12), 0.04), BLUE),
    ]
    return toys.put(parts, roll=38)


def brush() -> list[Part]:
    def wet(p: Array) -> Array:
        return np.asarray(0.3 + 0.035 * np.sin(p[0] * 34) - p[1])

    hairs = toys.stripes("#ffe8b0", "#e8b868", 0.07, (1, 0, 0))
    grip = toys.melt(
        0.1,
        toys.rod((0, -0.52, 0), (0, -0.15, 0), 0.085, 0.05),
        toys.block((0, -0.06, 0), (0.22, 0.07, 0.06), 0.06),
    )
    bristles = toys.cutout([(-0.2, 0.1), (0.2, 0.1), (0.24, 0.46), (-0.24, 0.46)], 0, 0.065, 0.03)
    parts = [
        Part(toys.carve(grip, toys.spot(0, -0.52, 0.03)), RED),
        Part(toys.block((0, 0.05, 0), (0.24, 0.07, 0.085)), STEEL),
        Part(bristles, toys.plastic(toys.marked(hairs, (RAINBOW[4], wet)))),
    ]
    return toys.put(parts, roll=36)


def anchor() -> list[Part]:
    iron = toys.melt(
        0.03,
        toys.porthole((0, -0.42, 0), 0.095, 0.045),
        toys.rod((0, -0.28, 0), (0, 0.46, 0), 0.06),
        toys.wire(arc((0, 0.04), 0.38, 100, 180), 0.062),
        toys.cutout([(0.42, -0.04), (0.48, 0.2), (0.25, 0.14)], 0, 0.055),
    )
    bar = toys.join(
        toys.rod((0, -0.18, 0.03), (0.22, -0.18, 0), 0.05), toys.ball((0.24, -0.18, 0), 0.07)
    )
    return toys.put([Part(toys.paired(iron), BLUE), Part(toys.paired(bar), BRASS)], roll=10)


def magnet() -> list[Part]:
    def iron(p: Array) -> Array:
        bend = np.abs(length(p[0], np.maximum(p[1], 0)) - 0.26) - 0.125
        return sdf.slab(sdf.trim(bend, -0.36 - p[1], 0.03), p[2], 0.11, 0.06)

    poles = toys.pale(toys.marked(RAINBOW[0], ("#f0f4ff", lambda p: p[1] + 0.17)), gloss=0.8)
    pull = toys.wire([(0.25, -0.45), (0.32, -0.52), (0.22, -0.56), (0.28, -0.65)], 0.028)
    return toys.put([Part(iron, poles), Part(toys.paired(pull), stock.YELLOW)], roll=42, yaw=12)


def saw() -> list[Part]:
    teeth = [(0.6 - 0.062 * i, 0.06 + 0.009 * i + 0.08 * (i % 2)) for i in range(13)]
    blade = toys.cutout([(-0.16, -0.2), (0.6, -0.09), *teeth], 0, 0.025, 0.008)
    grip = stock.plate(lambda p: np.abs(sdf.rect(p[0] + 0.3, p[1], 0.12, 0.18, 0.08)) - 0.06, 0.06)
    rivets = toys.join(*(toys.ball((-0.18, y, 0.05), 0.032) for y in (-0.09, 0.09)))
    parts = [Part(blade, STEEL), Part(grip, stock.GREEN), Part(rivets, BRASS)]
    return toys.put(parts, roll=-34)


def battery() -> list[Part]:
    bolt = [(0.08, -0.12), (-0.13, 0.14), (-0.01, 0.14), (-0.07, 0.36), (0.14, 0.07), (0.02, 0.07)]
    label = toys.marked(
        "#20c040", ("#403870", lambda p: p[1] + 0.19), ("#fff030", stock.patch(bolt))
    )
    ends = toys.join(
        toys.lathe([(0.07, -0.5), (0.07, -0.4)]), toys.lathe([(0.2, -0.41), (0.2, 0.43)])
    )
    can = Part(toys.lathe([(0.23, -0.37), (0.23, 0.39)]), toys.plastic(label, 0.6))
    return toys.put([can, Part(ends, STEEL)], roll=16, pitch=-12)


def needle() -> list[Part]:
    eye = stock.line([(0, -0.52), (0, -0.38)], 0.032)
    steel = toys.melt(
        0.04,
        toys.rod((0, -0.3, 0), (0, 0.66, 0), 0.075, 0.016),
        toys.egg((0, -0.45, 0), (0.115, 0.21, 0.06)),
    )
    over = curve((0.29, -0.34), (0.5, -0.2), (0.42, 0.12), (0.1, 0.2), (0.16, 0.44), (0.42, 0.4))
    under = curve((0.29, -0.34), (0.05, -0.5), (-0.14, -0.26), (-0.34, -0.34))
    thread = toys.join(toys.wire(over, 0.036, 0.06), toys.wire(under, 0.036, -0.06))
    return [
        *toys.put([Part(toys.carve(steel, eye, 0.02), STEEL)], roll=40),
        Part(thread, stock.PINK),
    ]


def keg() -> list[Part]:
    def staves(p: Array) -> Array:
        return np.asarray(0.3 * np.abs(repeat(np.arctan2(p[0], p[2]), 0.55)) - 0.007)

    def blast(p: Array) -> Array:
        return sdf.both(sdf.star(p[0], p[1], 8, 0.17, 0.095), -p[2])

    cask = toys.lathe(curve((0.25, -0.36), (0.39, 0), (0.25, 0.36), rounds=5))
    wood = toys.marked("#e08838", ("#783818", staves), ("#ffe020", blast))
    hoops = toys.join(*(toys.lathe([(0.325, y), (0.325, y + 0.02)], 0.028) for y in (-0.25, 0.23)))
    parts = [
        Part(cask, toys.plastic(wood, 0.4)),
        Part(hoops, BLACK),
        Part(toys.wire(curve((0, -0.36), (0, -0.52), (0.16, -0.52)), 0.028), stock.WHITE),
    ]
    return [*toys.put(parts, pitch=-14), *stock.flame((0.22, -0.49, 0), 0.22, 25)]


def fuse() -> list[Part]:
    def spark(p: Array) -> Array:
        return sdf.star(p[0] - 0.32, p[1] + 0.3, 7, 0.23, 0.1) - 0.01

    sticks = [
        Part(toys.moved(toys.lathe([(0.08, -0.28), (0.08, 0.28)]), (x, 0, z)), RED)
        for x, z in ((-0.17, -0.06), (0, 0.06), (0.17, -0.06))
    ]
    strap = Part(toys.block((0, 0.02, 0), (0.3, 0.055, 0.19), 0.05), BLACK)
    cord = toys.wire(
        curve((-0.24, -0.08), (-0.36, -0.44), (-0.05, -0.5), (0.05, -0.2), (0.3, -0.3)), 0.032
    )
    twist = toys.pale(toys.stripes("#fff4d8", "#d8a860", 0.07, (0.9, 0.4, 0)))
    heat = toys.lamp(toys.marked("#ffa010", ("#fff880", toys.spot(0.32, -0.3, 0.08))))
    bundle = toys.put([*sticks, strap], (-0.12, 0.18, 0), roll=-24, pitch=-14)
    return [*bundle, Part(cord, twist), Part(stock.plate(spark, 0.03, 0.05), heat)]


TOYS = (
    *(drill, spring, chalk, net, anvil, scissors, horseshoe, pickaxe),
    *(brush, anchor, magnet, saw, battery, needle, keg, fuse),
)
