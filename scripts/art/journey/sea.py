"""Chapter 1, the morning sea: a lighthouse, a pearl among coral, and a sailing boat."""

import numpy as np

from art import sdf, toys
from art.cast.shapes import tube
from art.color import ramp
from art.journey import props
from art.journey.land import Region
from art.light import Material
from art.march import Part
from art.maths import Array, Triple, clamp, length
from art.themes import GOLD

RED = toys.plastic("#ff3848")


def _starfish(at: Triple, size: float) -> Part:
    return Part(toys.moved(toys.star(size), at, pitch=62), toys.plastic("#ff6048"))


def _trim() -> list[Part]:
    return [
        _starfish((-0.72, -0.04, 0.68), 0.2),
        props.stones("#b8d0f0", (0.92, 0.35, 0.12), (0.8, 0.55, 0.08)),
        *props.tuft((-0.92, 0, -0.3), 0.3, "#20c890"),
    ]


def lighthouse() -> list[Part]:
    roof = toys.lathe([(0, -2.3), (0.36, -2.03)])
    bars = toys.around(toys.rod((0, -1.62, 0.27), (0, -2, 0.27), 0.022), 6, 0.5)
    rail = toys.join(
        toys.lathe([(0.47, -1.56), (0.33, -1.46)]),
        toys.hoop(-1.73, 0.46, 0.022),
        toys.around(toys.rod((0, -1.56, 0.46), (0, -1.73, 0.46), 0.018), 10),
    )
    wall = toys.marked(
        toys.stripes("#ffffff", "#ff3848", 0.66),
        ("#1c48c0", toys.rod((0, -0.27, 0.5), (0, 0, 0.55), 0.14)),
    )
    tower = [
        Part(toys.lathe([(0.31, -1.5), (0.52, 0)]), toys.pale(wall, gloss=0.6)),
        Part(toys.join(rail, bars), toys.plastic("#2050d0")),
        Part(
            toys.lathe([(0.23, -2), (0.23, -1.6)]),
            toys.lamp(toys.fade((-2, "#ffffd0"), (-1.6, "#ffc820"))),
        ),
        Part(roof, RED),
        Part(
            toys.join(toys.ball((0, -2.37, 0), 0.065), toys.porthole((0, -0.98, 0.42), 0.1, 0.03)),
            GOLD,
        ),
        Part(toys.ball((0, -0.98, 0.36), 0.11), toys.plastic("#40c0ff")),
    ]
    hut = [
        Part(toys.block((0, -0.2, 0), (0.32, 0.26, 0.26)), toys.pale("#fff8ec")),
        Part(toys.cutout([(-0.38, -0.46), (0, -0.72), (0.38, -0.46)], 0, 0.32, 0.03), RED),
        Part(toys.block((0, -0.24, 0.25), (0.09, 0.09, 0.03)), props.WINDOW),
    ]
    return [
        *toys.put(tower, (-0.2, 0, 0)),
        *toys.put(hut, (0.62, 0, 0), yaw=-20),
        props.stones("#b8d0f0", (-0.88, 0.3, 0.22), (-0.68, 0.58, 0.13)),
        _starfish((0.45, -0.04, 0.78), 0.2),
    ]


def _coral(at: Triple, size: float, foot: str, tip: str, yaw: float = 0) -> list[Part]:
    branches = toys.melt(
        0.06,
        tube([(0, 0, 0), (0.04, -0.5, 0), (-0.02, -1, 0)], 0.11, 0.075),
        tube([(0, -0.22, 0), (-0.27, -0.4, 0.05), (-0.33, -0.74, 0.05)], 0.08, 0.068),
        tube([(0.04, -0.38, 0), (0.28, -0.55, 0.05), (0.32, -0.84, 0.05)], 0.08, 0.065),
        toys.rod((0.02, -0.68, 0), (-0.17, -0.88, 0), 0.055),
        toys.rod((0.26, -0.52, 0.05), (0.47, -0.58, 0.05), 0.055),
    )
    return toys.put(
        [Part(branches, toys.plastic(toys.fade((-1, tip), (-0.3, foot))))], at, size, yaw=yaw
    )


def pearl() -> list[Part]:
    def valve(p: Array) -> Array:
        """A ribbed dish, hinged at the origin and hollow towards the viewer."""
        ribs = np.abs(np.cos(6 * np.arctan2(p[0], 0.12 - p[1])))
        r = length(p[0], p[1] + 0.5)
        dish = p[2] + 0.2 - 0.5 * np.minimum(r, 0.8) ** 2 + 0.035 * ribs * clamp(-1.5 * p[1])
        return 0.6 * sdf.slab(r - 0.56 - 0.07 * ribs * clamp(-1.5 * p[1]), dish, 0.05, 0.05)

    def nacre(p: Array) -> Array:
        return ramp(length(p[0], p[1]), ((0.2, "#ff70b0"), (0.7, "#ffc0e0"), (1.1, "#fff0fa")))

    shell = [Part(valve, Material(nacre, gloss=0.5, glow=0.25, shade="#c078d0"))]
    return [
        *_coral((-0.66, 0, -0.62), 1.75, "#ff4878", "#ffb0a0"),
        *_coral((0.85, 0, -0.5), 1.2, "#9040f0", "#f090ff", 160),
        *toys.put(shell, (0.1, -0.2, -0.1), pitch=14),
        *toys.put(shell, (0.1, -0.26, -0.1), roll=180, pitch=-84),
        Part(toys.ball((0.1, -0.4, 0.42), 0.28), toys.pale("#ffffff", "#b0b0f0", 1)),
        *props.tuft((-0.95, 0, 0.35), 0.45, "#20c890"),
        _starfish((0.92, -0.04, 0.5), 0.19),
    ]


def boat() -> list[Part]:
    def water(p: Array) -> Array:
        r = length(p[0] / 1.16, p[2])
        return 0.8 * sdf.slab(r - 0.98, p[1] + 0.014 * np.sin(19 * r), 0.06, 0.05)

    def ripples(p: Array) -> Array:
        stops = ((0.4, "#0880f0"), (0.84, "#30d8f8"), (0.89, "#50e8f8"), (0.91, "#ffffff"))
        return ramp(length(p[0] / 1.16, p[2]) + 0.012 * np.sin(14 * np.arctan2(p[0], p[2])), stops)

    def hull(p: Array) -> Array:
        shell = sdf.ellipsoid(p, (0, -0.55, 0), (0.95, 0.65, 0.4))
        deck = sdf.both(shell + 0.07, p[1] + 0.36)
        return sdf.trim(sdf.trim(shell, -0.42 - 0.16 * p[0] ** 2 - p[1], 0.04), -deck, 0.02)

    def planks(p: Array) -> Array:
        stops = ((-0.35, "#ffffff"), (-0.29, "#ffffff"), (-0.28, "#ff3848"))
        return ramp(p[1] + 0.16 * p[0] ** 2, stops)

    def sail(corners: list[tuple[float, float]], middle: float) -> Part:
        cloth = toys.cutout(corners, 0, 0.03)

        def bellied(p: Array) -> Array:
            belly = 0.16 * np.cos(clamp(3.6 * (p[0] - middle), -3, 3))
            return 0.7 * cloth(
                np.array(
                    [
                        p[0] - 0.07 * np.sign(middle) * np.sin(-2.2 * (p[1] + 0.7)),
                        p[1],
                        p[2] - belly,
                    ]
                )
            )

        color = toys.stripes("#ffffff", "#30a8ff", 0.42) if middle < 0 else "#ffe860"
        return Part(bellied, Material(color, gloss=0.3, glow=0.55, shade="#e0b8c0"))

    vessel = [
        Part(hull, toys.pale(planks, gloss=0.7)),
        Part(
            toys.join(
                toys.rod((0.08, -0.3, 0), (0.08, -2.25, 0), 0.04),
                toys.rod((0.08, -0.7, 0.1), (-0.8, -0.7, 0.1), 0.03),
            ),
            props.WOOD,
        ),
        sail([(0.02, -2), (0.02, -0.8), (-0.78, -0.8)], -0.3),
        sail([(0.16, -1.85), (0.82, -0.76), (0.16, -0.76)], 0.4),
        Part(toys.cutout([(0.1, -2.26), (0.46, -2.17), (0.1, -2.08)], 0, 0.025), RED),
        Part(toys.porthole((0.3, -0.2, 0.33), 0.07, 0.025), GOLD),
        Part(toys.porthole((-0.1, -0.2, 0.34), 0.07, 0.025), GOLD),
    ]
    return [
        Part(water, Material(ripples, gloss=0.5, glow=0.4)),
        *toys.put(vessel, (0, -0.04, 0.1), roll=-5),
    ]


REGION = Region(
    ("#fff2c0", "#ffd888", "#e0a080"),
    ("#48d0e0", "#2898e8", "#4060e0"),
    "#1c3080",
    _trim,
    (lighthouse, pearl, boat),
)
