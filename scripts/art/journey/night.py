"""Chapter 6, the night sky: an observatory, a ringed planet and a rocket."""

import numpy as np

from art import sdf, toys
from art.color import ramp
from art.journey import props
from art.journey.land import Region
from art.light import Material
from art.march import Part
from art.maths import Array, length
from art.themes import GOLD

GEM = ("#18b8e0", "#c0fff8")


def _crater(x: float, z: float, radius: float) -> Part:
    return Part(
        toys.moved(toys.hoop(-0.02, radius, 0.05), (x, 0, z)), toys.pale("#a890f8", "#7868d0")
    )


def _trim() -> list[Part]:
    return [
        *props.crystals((-0.92, 0, 0.3), 0.4, *GEM),
        props.star((0.92, -0.14, 0.35), 0.17, 14),
        _crater(0.5, 0.78, 0.1),
    ]


def observatory() -> list[Part]:
    def dome(p: Array) -> Array:
        return sdf.both(length(p[0], p[1] + 0.85, p[2]) - 0.78, p[1] + 0.85)

    def slit(p: Array) -> Array:
        return sdf.both(np.abs(p[0]) - 0.2, -p[2] - 0.2)

    panels = toys.marked("#48a8ff", ("#ffffff", lambda p: slit(p) - 0.06), ("#181050", slit))
    barrel = toys.lathe([(0.2, -1.4), (0.2, -1.1), (0.15, -1.08), (0.13, 0)], 0.02)
    telescope = [
        Part(barrel, toys.pale("#ffffff", gloss=0.7)),
        Part(toys.join(toys.hoop(-1.4, 0.2, 0.045), toys.hoop(-1.1, 0.2, 0.035)), GOLD),
        Part(toys.egg((0, -1.42, 0), (0.18, 0.07, 0.18)), toys.lamp("#80f0ff")),
    ]
    windows = toys.around(toys.rod((0, -0.5, 0.67), (0, -0.36, 0.67), 0.1), 8)
    return [
        Part(
            toys.lathe([(0.7, -0.82), (0.7, -0.12), (0.78, -0.1), (0.78, 0)]), toys.pale("#fff4f0")
        ),
        Part(toys.hoop(-0.84, 0.76, 0.06), GOLD),
        Part(windows, props.WINDOW),
        Part(
            toys.moved(
                toys.cutout([(0, -0.42), (0.01, 0), (-0.01, 0)], 0, 0.06, 0.17), (0, 0, 0.77)
            ),
            toys.plastic("#6030c0"),
        ),
        *toys.put([Part(dome, toys.pale(panels, "#7070d0", 0.8))], yaw=52),
        *toys.put(toys.put(telescope, pitch=-48), (0, -0.95, 0), yaw=52),
        props.star((-0.8, -1.9, 0), 0.2, -14),
        props.star((0.25, -2.2, 0), 0.13, 10),
        *props.crystals((1.02, 0, 0.3), 0.42, *GEM),
    ]


def planet() -> list[Part]:
    def bands(p: Array) -> Array:
        waves = np.sin(9 * p[1] + 0.5 * np.sin(5 * p[0]))
        return ramp(
            waves, ((-0.6, "#ff58a0"), (-0.4, "#ff9060"), (0.4, "#ff9060"), (0.6, "#ffd880"))
        )

    def rings(p: Array) -> Array:
        return sdf.slab(np.abs(length(p[0], p[2]) - 1.08) - 0.18, p[1], 0.03, 0.03)

    def ring_color(p: Array) -> Array:
        return ramp(
            length(p[0], p[2]),
            ((1.03, "#50e0ff"), (1.05, "#ffffff"), (1.11, "#ffffff"), (1.13, "#a0f8e0")),
        )

    globe = [
        Part(toys.ball((0, 0, 0), 0.74), Material(bands, gloss=0.8, glow=0.25)),
        Part(rings, Material(ring_color, gloss=0.3, glow=0.55)),
    ]
    return [
        *toys.put(globe, (0, -1.42, 0), roll=-16, pitch=5),
        props.star((-0.95, -2.05, 0), 0.18, -12),
        Part(toys.ball((0.98, -0.8, 0.1), 0.15), toys.pale("#e8f0ff", gloss=0.8)),
        _crater(0, 0.3, 0.3),
        _crater(0.75, 0.45, 0.14),
        *props.crystals((-0.9, 0, 0.35), 0.5, *GEM),
    ]


def rocket() -> list[Part]:
    def hull(p: Array) -> Array:
        return sdf.trim(length(length(p[0], p[2]) + 1.25, p[1] + 1.1) - 1.75, p[1] + 0.42, 0.04)

    coat = toys.marked(
        "#ffffff",
        ("#ff3050", lambda p: p[1] + 1.75),
        ("#ff3050", lambda p: np.abs(p[1] + 0.66) - 0.05),
    )
    fin = toys.moved(
        toys.cutout(
            [(0.4, -1.05), (0.75, -0.65), (0.82, -0.03), (0.6, -0.36), (0.35, -0.5)], 0, 0.06, 0.04
        ),
        (0, 0, 0),
        yaw=-90,
    )
    ship = [
        Part(hull, toys.pale(coat, gloss=0.8)),
        Part(toys.around(fin, 3), toys.plastic("#ff3050", 0.8)),
        Part(
            toys.join(
                toys.porthole((0, -1.32, 0.46), 0.21, 0.05),
                toys.lathe([(0.2, -0.45), (0.28, -0.24)]),
            ),
            GOLD,
        ),
        Part(toys.egg((0, -1.32, 0.44), (0.2, 0.2, 0.12)), Material("#30b8ff", "glass", glow=0.4)),
    ]
    return [
        *toys.put(ship, (0, 0, 0), 1.04),
        props.star((-0.9, -1.6, 0), 0.2, -14),
        props.star((0.85, -1.95, 0), 0.14, 12),
        _crater(-0.85, 0.4, 0.16),
        *props.crystals((0.95, 0, 0.35), 0.45, *GEM),
    ]


REGION = Region(
    ("#d8d0ff", "#a088f8", "#7868d0"),
    ("#7050e0", "#5038c0", "#3828a0"),
    "#180c50",
    _trim,
    (observatory, planet, rocket),
    veins="#58e0ff",
)
