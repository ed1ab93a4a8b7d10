"""A trophy for each award: a toy on a plinth."""

import math
from collections.abc import Callable

import numpy as np

from art import sdf, toys
from art.emblems import BRASS
from art.goals import RED, icon
from art.march import Part
from art.maths import Array, length
from art.sprite import Sprite
from art.themes import CHROME

INK, SCALE = "#2c1860", 280
COLORS = ("#ff2840", "#ff9818", "#ffe020", "#30d840", "#2878ff", "#b050ff")
BLUE, WOOD = toys.plastic("#2878ff"), toys.plastic(toys.fade((-0.4, "#f0a850"), (0.4, "#c06828")))


def trophy(toy: Callable[[], list[Part]]) -> Sprite:
    plinth = [
        Part(toys.lathe([(0.25, 0.39), (0.29, 0.46)], 0.02), toys.plastic("#7038d8")),
        Part(toys.join(toys.hoop(0.375, 0.25, 0.024), toys.hoop(0.475, 0.3, 0.024)), BRASS),
    ]
    parts = [*toys.put(toy(), (0, -0.08, 0), 0.9), *toys.put(plinth, (0, 0, 0.05), pitch=-8)]
    return icon(parts, INK, scale=SCALE)


def _bubble(x: float, y: float, radius: float, color: int, z: float = 0) -> Part:
    return Part(toys.ball((x, y, z), radius), toys.plastic(COLORS[color], 0.95))


def _star(x: float, y: float, size: float, z: float = 0) -> Part:
    return Part(toys.moved(toys.star(size), (x, y, z)), BRASS)


def long_drop() -> list[Part]:
    def gores(p: Array) -> Array:
        return np.asarray(0.1 * np.cos(5 * np.arctan2(p[0], p[2])))

    canopy = toys.carve(toys.egg((0, -0.1, 0), (0.45, 0.38, 0.4)), toys.ball((0, 1.9, 0), 2))
    cords = [toys.wire([(x, -0.1), (0, 0.3)], 0.015) for x in (0.14, 0.4)]
    return [
        Part(canopy, toys.pale(toys.marked("#ffffff", (COLORS[0], gores)))),
        Part(toys.paired(toys.join(*cords)), BRASS),
        _bubble(0, 0.32, 0.17, 4),
    ]


def landslide() -> list[Part]:
    def snow(p: Array) -> Array:
        return np.asarray(p[1] + 0.14 + 0.04 * np.sin(p[0] * 36))

    rock = toys.pale(toys.marked("#8878c8", ("#ffffff", snow)))
    peak = toys.moved(toys.lathe([(0.01, -0.44), (0.3, 0.4)], 0.04), (-0.05, 0, -0.15))
    fall = ((0.17, -0.29, 0.09), (0.3, -0.08, 0.11), (-0.3, 0.16, 0.12), (0.37, 0.2, 0.125))
    bubbles = [_bubble(*one, color, 0.2) for color, one in enumerate(fall)]
    return [Part(peak, rock), *bubbles, _bubble(0.14, 0.37, 0.135, 4, 0.27)]


def big_bunch() -> list[Part]:
    grapes = [
        _bubble((at - (count - 1) / 2) * 0.22, -0.17 + row * 0.18, 0.13, 5, 0.08 * (at % 2))
        for row, count in enumerate((4, 3, 2, 1))
        for at in range(count)
    ]
    leaf = toys.moved(toys.egg((0, 0, 0), (0.2, 0.1, 0.04)), (0.2, -0.36, 0.14), roll=-18)
    stalk = toys.wire([(0, -0.2), (-0.02, -0.38), (-0.1, -0.47)], 0.035)
    return [*grapes, Part(leaf, toys.plastic(COLORS[3])), Part(stalk, WOOD)]


def on_a_roll() -> list[Part]:
    six = [(x, y, 0.3) for x in (-0.12, 0.12) for y in (-0.15, 0, 0.15)]
    sides = [(x, at, at) for x in (-0.3, 0.3) for at in (-0.13, 0.13)]
    spots = [*six, *sides, (0, -0.3, 0), (0, 0.3, 0)]
    pips = toys.join(*(toys.ball(spot, 0.06) for spot in spots))
    paint = toys.plastic(toys.marked(COLORS[0], ("#ffffff", pips)), 0.8)
    die = Part(toys.block((0, 0, 0), (0.3, 0.3, 0.3), 0.08), paint)
    return toys.put([die], (0, 0.06, 0), roll=16, yaw=24, pitch=-22)


def unstoppable() -> list[Part]:
    tongues = ((0, -0.6, 0.27), (0.24, -0.36, 0.16), (-0.24, -0.3, 0.16))
    flames = toys.melt(
        0.05, *(toys.rod((x / 2, 0.2, -0.1), (x, y, -0.1), r, 0.02) for x, y, r in tongues)
    )
    fire = toys.lamp(toys.fade((-0.55, "#ff2820"), (-0.15, "#ff9010"), (0.15, "#fff040")))
    return toys.put([Part(flames, fire), _bubble(0, 0.23, 0.24, 4, 0.1)], (0, 0.04, 0), roll=32)


def bank_job() -> list[Part]:
    body = toys.melt(
        0.04,
        toys.egg((0, 0.12, 0), (0.4, 0.31, 0.3)),
        toys.egg((0, 0.19, 0.3), (0.15, 0.11, 0.09)),
        toys.paired(toys.rod((0.2, 0.3, 0.08), (0.21, 0.42, 0.1), 0.08)),
        toys.paired(toys.rod((0.22, -0.06, 0.1), (0.33, -0.21, 0.14), 0.1, 0.03)),
    )
    marks = toys.paired(toys.join(toys.spot(0.17, 0.06, 0.045), toys.spot(0.05, 0.19, 0.026)))
    coin = toys.join(
        toys.egg((0, -0.33, 0), (0.15, 0.15, 0.03)), toys.porthole((0, -0.33, 0), 0.14, 0.03)
    )
    return [Part(body, toys.plastic(toys.marked("#ff88b8", (INK, marks)), 0.2)), Part(coin, BRASS)]


def trick_shot() -> list[Part]:
    def eight(p: Array) -> Array:
        loops = toys.spot(-0.06, 0.085, 0.042)(p), toys.spot(-0.06, 0.18, 0.052)(p)
        return sdf.union(*map(np.abs, loops)) - 0.017

    paint = toys.marked("#302858", ("#ffffff", toys.spot(-0.06, 0.135, 0.17)), (INK, eight))
    path = toys.wire([(0.2, 0), (0.43, -0.18), (0.1, -0.44), (-0.2, -0.3)], 0.035, -0.1)
    ball = Part(toys.ball((-0.04, 0.15, 0), 0.34), toys.plastic(paint, 0.9))
    return [ball, Part(path, BRASS), _star(-0.3, -0.3, 0.17)]


def fireworks() -> list[Part]:
    tube = toys.lathe([(0.13, -0.2), (0.13, 0.2)])
    rocket = [
        Part(tube, toys.pale(toys.stripes("#ffffff", COLORS[0], 0.2, (0.5, 0.87, 0)))),
        Part(toys.lathe([(0.005, -0.5), (0.2, -0.23)]), BLUE),
        Part(toys.rod((0, 0.2, 0), (0, 0.52, 0), 0.03), WOOD),
    ]
    stars = _star(-0.3, -0.28, 0.18), _star(0.33, 0.22, 0.15), _star(-0.37, 0.1, 0.1)
    return [*toys.put(rocket, roll=22), *stars]


def close_call() -> list[Part]:
    bands = toys.marked(
        "#ffffff", (COLORS[0], lambda p: 0.3 * np.abs(np.abs(p[0]) - np.abs(p[1])) - 0.05)
    )
    rope = toys.porthole((0, 0, -0.04), 0.46, 0.02)
    return [
        Part(toys.porthole((0, 0, 0), 0.31, 0.13), toys.pale(bands, gloss=0.7)),
        Part(rope, BRASS),
    ]


def flawless() -> list[Part]:
    angles = np.arange(8) * np.pi / 4
    x, z = np.sin(angles), np.cos(angles)
    crown, point = [0.75 * x, 0 * x - 0.66, 0.75 * z], [0.8 * x, 0 * x + 0.6, 0.8 * z]
    normals = np.hstack([crown, point, [[0], [-1], [0]]])
    gem = toys.faceted(normals, np.array([0.4] * 8 + [0.28] * 8 + [0.32]), 0.004)
    ice = toys.plastic(toys.fade((-0.35, "#d8ffff"), (-0.1, "#58e0ff"), (0.4, "#28a0ff")), 1)
    return [*toys.put([Part(gem, ice)], (0, 0.03, 0), pitch=-10), _star(0.3, -0.32, 0.13, 0.3)]


def six_of_the_best() -> list[Part]:
    turns = [color * math.tau / 6 for color in range(6)]
    petals = [
        _bubble(0.32 * math.sin(t), -0.32 * math.cos(t), 0.165, i) for i, t in enumerate(turns)
    ]
    return [*petals, _star(0, 0, 0.2, 0.15)]


def eagle() -> list[Part]:
    tips = ((0.48, -0.38), (0.5, -0.15), (0.45, 0.05), (0.35, 0.2))
    feathers = (toys.rod((0.14, 0.12, -0.15), (x, y, -0.15), 0.09, 0.06) for x, y in tips)
    head = toys.melt(0.08, toys.ball((0, -0.08, 0), 0.21), toys.egg((0, 0.2, 0), (0.2, 0.28, 0.18)))
    frown = toys.join(
        toys.spot(0.09, -0.1, 0.034),
        lambda p: sdf.segment(p[0], p[1], (0.04, -0.125), (0.15, -0.175)) - 0.014,
    )
    plumes = toys.marked(
        "#ffffff",
        ("#b86828", lambda p: 0.16 - p[1] + 0.03 * np.cos(p[0] * 50)),
        (INK, toys.paired(frown)),
    )
    beak = toys.rod((0, -0.02, 0.19), (0, 0.1, 0.28), 0.07, 0.015)
    wings = toys.paired(toys.join(*feathers))
    return [Part(wings, WOOD), Part(head, toys.pale(plumes)), Part(beak, BRASS)]


def sprinter() -> list[Part]:
    face = toys.marked(
        "#ffffff",
        ("#ffc0c8", lambda p: sdf.both(sdf.both(-p[0], p[1]), length(p[0], p[1]) - 0.27)),
        (INK, toys.dial(toys.spot(0, -0.25, 0.02), 12)),
    )
    crown = toys.join(
        toys.block((0, -0.5, 0), (0.1, 0.045, 0.06)),
        toys.rod((0, -0.36, 0), (0, -0.48, 0), 0.04),
        toys.rod((0.25, -0.27, 0), (0.32, -0.35, 0), 0.05),
    )
    parts = [
        Part(toys.egg((0, 0, 0), (0.35, 0.35, 0.06)), toys.lamp(face)),
        Part(toys.porthole((0, 0, 0), 0.35, 0.06), BLUE),
        Part(crown, BRASS),
        Part(toys.rod((0, 0, 0.07), (0.24, 0, 0.07), 0.045, 0.015), RED),
    ]
    return toys.put(parts, (0, 0.08, 0))


def jailbreak() -> list[Part]:
    key = toys.melt(
        0.02,
        toys.porthole((0, -0.3, 0), 0.2, 0.065),
        toys.rod((0, -0.08, 0), (0, 0.52, 0), 0.06),
        toys.hoop(0, 0.07, 0.035),
        *(toys.block((0.13, y, 0), (0.11, 0.05, 0.04)) for y in (0.27, 0.44)),
    )
    light = Part(toys.ball((0, -0.3, 0), 0.14), toys.lamp("#b0f830"))
    return toys.put([Part(key, BRASS), light], (0, 0.04, 0), roll=28)


def first_thought() -> list[Part]:
    glass = toys.melt(0.1, toys.ball((0, -0.06, 0), 0.26), toys.ball((0, 0.2, 0), 0.12))
    glow = toys.plastic(toys.fade((-0.3, "#fffcc0"), (0.25, "#ffd818")), 1)
    thread = toys.join(*(toys.hoop(y, 0.09, 0.04) for y in (0.32, 0.39, 0.46)))
    ray = toys.rod((0, -0.36, 0), (0, -0.44, 0), 0.032)
    rays = toys.join(*(toys.moved(ray, (0, -0.06, 0), roll) for roll in range(-80, 81, 40)))
    return [Part(glass, glow), Part(thread, CHROME), Part(rays, toys.lamp(COLORS[1]))]


def express_lift() -> list[Part]:
    return [
        Part(toys.wire([(-0.3, y), (0, y + 0.22), (0.3, y)], 0.09), toys.plastic(color, 0.9))
        for y, color in ((-0.39, "#b8f838"), (-0.11, "#40d848"), (0.17, "#08b088"))
    ]


def haymaker() -> list[Part]:
    mitt = toys.melt(
        0.08, toys.egg((0.04, -0.16, 0), (0.31, 0.3, 0.24)), toys.ball((0.03, 0.1, 0), 0.2)
    )
    thumb = toys.rod((-0.12, 0.1, 0.12), (-0.27, -0.06, 0.17), 0.11)
    glove = [
        Part(toys.melt(0.015, mitt, thumb), toys.plastic(COLORS[0], 0.9)),
        Part(toys.lathe([(0.16, 0.27), (0.17, 0.42)], 0.04), toys.pale("#ffffff")),
    ]
    return [*toys.put(glove, roll=10), _star(-0.33, -0.36, 0.14), _star(0.4, 0.14, 0.11)]


def spoilsport() -> list[Part]:
    half = [(0, -0.44), (0.36, -0.32), (0.35, 0.04), (0.23, 0.29), (0, 0.45)]
    corners = half + [(-x, y) for x, y in half[-2:0:-1]]
    halves = toys.marked("#2878ff", ("#58b0ff", lambda p: p[0]))
    return [
        Part(toys.cutout(corners, 0, 0.05), toys.plastic(halves, 0.3)),
        Part(toys.paired(toys.wire(half, 0.05, 0.04)), CHROME),
        _star(0, -0.02, 0.23, 0.08),
    ]


def marathon() -> list[Part]:
    glass = toys.melt(0.04, *(toys.rod((0, y, 0), (0, 0, 0), 0.21, 0.03) for y in (-0.25, 0.25)))

    def sand(p: Array) -> Array:
        return sdf.union(np.abs(p[1] + 0.09) - 0.11, 0.2 + 0.5 * np.abs(p[0]) - p[1])

    ends = toys.join(*(toys.lathe([(0.31, y), (0.31, y + 0.04)]) for y in (-0.44, 0.4)))
    return [
        Part(glass, toys.pale(toys.marked("#c8f0ff", (COLORS[1], sand)), gloss=1)),
        Part(ends, RED),
        Part(toys.paired(toys.rod((0.28, -0.4, 0), (0.28, 0.4, 0), 0.026)), BRASS),
    ]


def dominoes() -> list[Part]:
    def piece(color: str) -> list[Part]:
        spots = ((0, -0.5), (-0.06, -0.24), (0.06, -0.1))
        pips = toys.join(*(toys.spot(x, y, 0.048) for x, y in spots))
        marks = toys.marked("#ffffff", (color, pips), (INK, lambda p: np.abs(p[1] + 0.34) - 0.012))
        return [Part(toys.block((0, -0.34, 0), (0.16, 0.34, 0.05), 0.04), toys.pale(marks))]

    return [
        *toys.put(piece(COLORS[3]), (-0.12, 0.42, -0.15), 1.1, roll=-20),
        *toys.put(piece(COLORS[4]), (0, 0.45, 0), 1.25),
        *toys.put(piece(COLORS[0]), (0.1, 0.42, 0.15), 1.05, roll=26),
    ]


def giant_killer() -> list[Part]:
    fork = toys.paired(toys.wire([(0, 0.44), (0, 0.12), (0.24, -0.08), (0.31, -0.4)], 0.07))
    band = toys.paired(toys.wire([(0.36, -0.32), (0.24, -0.3), (0, -0.14)], 0.032, 0.08))
    grip = toys.join(*(toys.hoop(y, 0.06, 0.03) for y in (0.24, 0.3, 0.36)))
    return [Part(fork, WOOD), Part(toys.join(band, grip), RED), _bubble(0, -0.24, 0.15, 4, 0.16)]


# By each award's key, with an underscore for a space.
TOYS = {
    toy.__name__: toy
    for toy in (
        *(long_drop, landslide, big_bunch, on_a_roll, unstoppable, bank_job, trick_shot),
        *(fireworks, close_call, flawless, six_of_the_best, eagle, sprinter, jailbreak),
        *(first_thought, express_lift, haymaker, spoilsport, marathon, dominoes, giant_killer),
    )
}
