"""A picture for each thing that can happen on the way."""

import numpy as np

from art import goals, sdf, toys
from art.color import ramp
from art.emblems import BRASS
from art.expedition import stock
from art.expedition.stock import INK, WHITE, WOOD, arc, curve
from art.light import Material
from art.march import Part
from art.maths import Array, Triple, length, repeat


def _eyes(at: Triple, radius: float) -> Part:
    x, y, _z = at
    pupils = toys.paired(toys.spot(x, y + 0.1 * radius, 0.55 * radius))
    return Part(
        toys.paired(toys.ball(at, radius)), toys.pale(toys.marked("#ffffff", (INK, pupils)))
    )


def clam() -> list[Part]:
    def valve(p: Array) -> Array:
        """A dish that faces the viewer, hinged at the origin."""
        ribs = 0.016 * np.cos(18 * np.arctan2(p[0], 0.1 - p[1]))
        outside = sdf.ellipsoid(p, (0, -0.28, 0), (0.5, 0.34, 0.2)) + ribs
        return 0.7 * sdf.trim(np.abs(outside + 0.03) - 0.03, p[2] - 0.02, 0.03)

    def lining(p: Array) -> Array:
        return sdf.ellipsoid(p, (0, -0.28, 0.03), (0.44, 0.28, 0.2))

    shell = [Part(valve, toys.pale(toys.marked("#a868f8", ("#ffb8dc", lining)), gloss=0.6))]
    return [
        *toys.put(shell, (0, 0.1, -0.2), pitch=8),
        *toys.put(shell, (0, 0.1, -0.2), roll=180, pitch=-62),
        Part(toys.ball((0, 0.08, 0.1), 0.17), toys.pale("#ffffff", gloss=1)),
        stock.star((0.2, -0.12, 0.2), 0.08),
    ]


def well() -> list[Part]:
    def mortar(p: Array) -> Array:
        turn = 0.35 * np.arctan2(p[0], p[2]) + 0.11 * np.floor(p[1] / 0.11)
        return sdf.union(np.abs(repeat(p[1], 0.11)), np.abs(repeat(turn, 0.22))) - 0.009

    def wall(p: Array) -> Array:
        return sdf.rect(length(p[0], p[2]) - 0.3, p[1] - 0.3, 0.06, 0.16, 0.03)

    def roof(p: Array) -> Array:
        return sdf.slab(
            stock.line([(-0.44, -0.26), (0, -0.52), (0.44, -0.26)], 0.055)(p), p[2], 0.2, 0.04
        )

    frame = toys.join(
        toys.paired(toys.rod((0.3, -0.3, 0), (0.3, 0.15, 0), 0.035)),
        toys.wire([(-0.3, -0.2), (0.42, -0.2), (0.42, -0.1)], 0.026),
    )
    parts = [
        Part(wall, toys.pale(toys.marked("#b8b8e0", ("#686098", mortar)))),
        Part(toys.lathe([(0.24, 0.22), (0.24, 0.3)]), toys.lamp("#30b8ff")),
        Part(roof, toys.plastic(toys.stripes("#ff4048", "#e02040", 0.14, (1, 0, 0)))),
        Part(frame, WOOD),
        Part(toys.rod((0, -0.2, 0), (0, -0.08, 0), 0.014), WHITE),
        Part(toys.lathe([(0.085, -0.07), (0.06, 0.05)], 0.02), BRASS),
    ]
    return [*toys.put(parts, pitch=-18), *stock.coin((0.36, 0.44, 0.35), 0.22)]


def wreck() -> list[Part]:
    side = [
        (-0.42, 0),
        (-0.2, 0),
        (-0.18, 0.08),
        (0.3, 0.08),
        (0.52, -0.02),
        *curve((0.48, 0.05), (0.36, 0.36), (-0.38, 0.36)),
    ]
    gash = stock.patch(
        [
            (0.02, 0.04),
            (0.1, 0.16),
            (0.06, 0.2),
            (0.16, 0.3),
            (0.17, 0.18),
            (0.22, 0.15),
            (0.2, 0.04),
        ]
    )
    planks = toys.marked("#c07038", ("#783818", lambda p: np.abs(repeat(p[1], 0.085)) - 0.007))
    rags = [
        (-0.26, -0.42),
        (0.2, -0.42),
        (0.25, -0.14),
        (0.14, -0.23),
        (0.07, -0.08),
        (-0.03, -0.2),
        (-0.12, -0.1),
        (-0.16, -0.24),
        (-0.24, -0.16),
    ]
    spars = toys.join(
        toys.wire([(-0.04, 0.1), (-0.04, -0.58)], 0.028),
        toys.wire([(-0.3, -0.43), (0.24, -0.43)], 0.022, 0.06),
    )
    ports = toys.join(*(toys.porthole((x, 0.18, 0.14), 0.04, 0.016) for x in (-0.26, -0.1)))
    ship = [
        Part(toys.carve(toys.cutout(side, 0, 0.14), gash, 0.01), toys.plastic(planks, 0.3)),
        Part(toys.cutout(rags, 0.05, 0.02, 0.008), toys.pale("#fff4dc")),
        Part(spars, WOOD),
        Part(ports, BRASS),
        Part(toys.cutout([(-0.02, -0.6), (0.16, -0.55), (-0.02, -0.5)], 0, 0.02, 0.008), stock.RED),
    ]
    waves = toys.melt(
        0.03, *(toys.egg((0.2 * i, 0.38, 0.1), (0.15, 0.1, 0.16)) for i in range(-2, 3))
    )
    sea = toys.plastic(toys.fade((0.28, "#b0f4ff"), (0.42, "#2098ff")), 0.8)
    return [*toys.put(ship, roll=-18), Part(waves, sea)]


def smith() -> list[Part]:
    """A furnace, and the bubbles that are blown in it."""

    def bricks(p: Array) -> Array:
        across = p[0] + 0.1 * np.floor(p[1] / 0.12)
        return sdf.union(np.abs(repeat(p[1], 0.12)), np.abs(repeat(across, 0.2))) - 0.008

    dome = toys.carve(toys.rod((0, 0.05, -0.15), (0, 0.5, -0.15), 0.38), lambda p: 0.42 - p[1])
    kiln = toys.join(dome, toys.block((0, -0.36, -0.15), (0.1, 0.14, 0.1)))
    door = stock.line([(0, 0.14), (0, 0.5)], 0.2)
    walls = toys.marked("#e87050", ("#ffd0b0", bricks), ("#701830", lambda p: door(p) - 0.02))
    mouth = toys.carve(kiln, lambda p: sdf.both(door(p), -p[2]))
    furnace = [Part(mouth, toys.plastic(walls, 0.2)), *stock.flame((0, 0.29, 0.05), 0.28)]
    blown = toys.melt(0.14, toys.ball((0, -0.22, 0), 0.21), toys.ball((0, 0.06, 0), 0.04))
    molten = toys.fade((-0.3, "#30d8ff"), (-0.12, "#70e8ff"), (0.02, "#ffb020"))
    pipe = [
        Part(blown, Material(molten, "glass", glow=0.4)),
        Part(toys.rod((0, 0.08, 0), (0, 0.82, 0), 0.022), stock.BLACK),
        Part(toys.rod((0, 0.6, 0), (0, 0.74, 0), 0.038), WOOD),
    ]
    fine = ((0.3, 0.33, 0.1, "#ff50b0"), (0.47, 0.35, 0.08, "#50e040"))
    return [
        *toys.put(furnace, (-0.1, 0, -0.08)),
        *toys.put(pipe, (0.2, -0.08, 0.24), roll=62),
        *(Part(toys.ball((x, y, 0.2), r), Material(color, "glass")) for x, y, r, color in fine),
    ]


def pedlar() -> list[Part]:
    """A hermit crab."""
    whorls = ((0, 0, 0.29), (0, -0.22, 0.21), (0, -0.39, 0.13), (0, -0.5, 0.065))
    spire = toys.melt(0.015, *(toys.egg((x, y, 0), (1.1 * r, 0.8 * r, r)) for x, y, r in whorls))
    shell = Part(
        spire, toys.pale(toys.stripes("#fff0dc", "#b878f8", 0.16, (0.3, 0.95, 0)), gloss=0.7)
    )
    claw = toys.carve(
        toys.egg((0.31, 0.06, 0.1), (0.11, 0.14, 0.08)),
        stock.patch([(0.3, 0.07), (0.28, -0.12), (0.4, -0.1)]),
        0.015,
    )
    legs = (toys.wire(curve((0.1, 0.14), (x, 0.16), (x, 0.33)), 0.028) for x in (0.16, 0.26))
    body = toys.melt(
        0.03,
        toys.egg((0, 0.1, 0), (0.21, 0.15, 0.16)),
        toys.rod((0.07, 0, 0.05), (0.1, -0.12, 0.05), 0.028),
        toys.rod((0.15, 0.16, 0.05), (0.3, 0.16, 0.1), 0.04),
        claw,
        *legs,
    )
    smile = stock.line(arc((0, 0.06), 0.09, 125, 235, 6), 0.013)
    crab = [
        Part(toys.paired(body), toys.plastic(toys.marked("#ff6030", (INK, smile)))),
        _eyes((0.1, -0.15, 0.07), 0.07),
    ]
    return [
        *toys.put([shell], (0.14, 0.06, -0.15), 1.15, roll=34),
        *toys.put(crab, (-0.08, 0.17, 0.22)),
        stock.bubble((-0.42, 0.02, 0.3), 0.11, 3),
    ]


def whirlpool() -> list[Part]:
    def swirl(p: Array) -> Array:
        return repeat(length(p[0], p[2]) + 0.33 * np.arctan2(p[0], p[2]) / (2 * np.pi), 0.165)

    def water(p: Array) -> Array:
        out = length(p[0], p[2])
        surface = 0.2 * np.exp(-14 * out * out) - 0.025 * np.cos(swirl(p) * 2 * np.pi / 0.165)
        return 0.55 * sdf.trim(
            np.abs(p[1] - surface - 0.05) - 0.05, out - 0.5 + 0.3 * np.abs(swirl(p)), 0.04
        )

    def depths(p: Array) -> Array:
        return ramp(length(p[0], p[2]), ((0.04, "#201878"), (0.2, "#2060f0"), (0.5, "#30d0f8")))

    def foam(p: Array) -> Array:
        return np.asarray(np.abs(swirl(p)) - 0.05 * length(p[0], p[2]) + 0.002)

    sea = Part(water, toys.plastic(toys.marked(depths, ("#ffffff", foam)), 0.5))
    heart = Part(goals.plump_heart(), stock.RED)
    return [
        *toys.put([sea], pitch=-48),
        *toys.put([heart], (0.2, -0.33, 0.1), 0.3, 18),
        stock.star((-0.33, -0.32, 0.1), 0.1),
    ]


TOYS = (clam, well, wreck, smith, pedlar, whirlpool)
