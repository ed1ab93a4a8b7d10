"""Chapter 3, the sunset dunes: pyramids, a palm by a pool, and a cactus."""

import numpy as np

from art import sdf, toys
from art.cast.shapes import tube
from art.color import paint, ramp, rgb
from art.journey import props
from art.journey.land import Region
from art.light import Material
from art.march import Part, Shape
from art.maths import Array, Triple, clamp, length, repeat

STONE = "#e88860"


def _ribbed(x: float, top: float, bottom: float, radius: float) -> Shape:
    stem = toys.rod((x, top, 0), (x, bottom, 0), radius)

    def shape(p: Array) -> Array:
        ribs = np.cos(10 * np.arctan2(p[0] - x, p[2])) * clamp(length(p[0] - x, p[2]) / radius)
        return 0.85 * sdf.both(stem(p) - 0.055 * radius * ribs, p[1] - 0.08)

    return shape


def _barrel(at: Triple, size: float) -> list[Part]:
    body = Part(_ribbed(0, -0.95, -0.6, 0.8), toys.plastic("#38c070"))
    return toys.put([body, *props.flower((0, -1.8, 0.1), 0.55, "#ff60a8", pitch=55)], at, size)


def _trim() -> list[Part]:
    return [
        *_barrel((-0.9, 0, 0.35), 0.17),
        props.stones(STONE, (0.92, 0.35, 0.12), (0.78, 0.56, 0.08)),
    ]


def _pyramid() -> list[Part]:
    def slope(p: Array) -> Array:
        faces = sdf.trim(np.abs(p[0]), np.abs(p[2]), 0.05)
        return sdf.both(0.89 * faces - 0.41 * (p[1] + 1.8), p[1] - 0.05)

    def steps(p: Array) -> Array:
        groove = 0.022 * clamp(1 - np.abs(repeat(p[1], 0.26)) / 0.035)
        return 0.8 * sdf.both(slope(p) + groove, -1.3 - p[1])

    def blocks(p: Array) -> Array:
        along = np.where(np.abs(p[0]) > np.abs(p[2]), p[2], p[0]) + 0.17 * np.floor(p[1] / 0.26)
        joints = sdf.union(np.abs(repeat(along, 0.34)), np.abs(repeat(p[1], 0.26))) - 0.01
        color = paint(rgb("#ffd078"), rgb("#d88038"), joints, 0.006)
        door = sdf.both(sdf.rect(p[0], p[1], 0.14, 0.46, 0.1), -p[2])
        return paint(paint(color, rgb("#20b8c8"), door - 0.055), rgb("#501848"), door)

    return [
        Part(steps, toys.pale(blocks, "#c87090")),
        Part(lambda p: sdf.both(slope(p) - 0.02, p[1] + 1.3), Material("#ffd820", glow=0.4)),
    ]


def pyramids() -> list[Part]:
    return [
        *toys.put(_pyramid(), (0.14, 0, 0), 0.9, yaw=-28),
        *toys.put(_pyramid(), (-0.9, 0, 0.28), 0.33, yaw=-28),
        *_barrel((0.95, 0, 0.5), 0.15),
    ]


def palm() -> list[Part]:
    def frond(p: Array) -> Array:
        t = clamp(p[2] / 1.05)
        width = (
            0.23
            * np.sin(np.pi * t**0.8 * 0.97)
            * (0.86 + 0.14 * np.abs(np.sin(17 * t - 9 * np.abs(p[0]))))
        )
        outline = sdf.both(np.abs(p[0]) - width - 0.02, p[2] - 1.05)
        return 0.5 * sdf.slab(
            outline, p[1] + 0.75 * t - 1.1 * t * t - 0.45 * np.abs(p[0]), 0.04, 0.035
        )

    def green(p: Array) -> Array:
        return ramp(length(p[0], p[2]), ((0.1, "#109850"), (0.9, "#70e040")))

    def ripples(p: Array) -> Array:
        r = length(p[0], p[2])
        water = ramp(r, ((0, "#1090f8"), (0.5, "#58e8ff")))
        return paint(water, rgb("#e0ffff"), np.abs(repeat(r - 0.14, 0.2)) - 0.012, 0.01)

    path = [(-0.55 + 0.5 * t**1.7, -1.8 * t, -0.1) for t in np.linspace(0, 1, 8).tolist()]
    trunk = toys.join(
        *(toys.rod(path[i], path[i + 1], 0.135 - 0.007 * i, 0.18 - 0.011 * i) for i in range(7))
    )
    nuts = toys.around(toys.ball((0, 0.2, 0.19), 0.14), 4, 0.5)
    leaves = Material(green, gloss=0.4, glow=0.3)
    crown = [
        Part(toys.around(frond, 6, 0.5), leaves),
        *toys.put([Part(toys.around(frond, 4, 0.3), leaves)], (0, -0.17, 0), 0.68),
        Part(nuts, toys.plastic("#884828")),
    ]
    pool = [
        Part(toys.egg((0, 0, 0), (0.56, 0.06, 0.56)), Material(ripples, gloss=0.6, glow=0.4)),
        Part(toys.hoop(0, 0.55, 0.06), toys.plastic("#70d858")),
    ]
    return [
        Part(trunk, toys.plastic("#d08848", 0.3)),
        *toys.put(crown, (-0.03, -1.98, -0.1), 1.1, 8, pitch=8),
        *toys.put(pool, (0.42, 0, 0.22)),
        *props.tuft((1.02, 0, -0.1), 0.42, "#38c070"),
        props.stones(STONE, (-0.9, 0.35, 0.17), (-0.25, 0.68, 0.1)),
    ]


def cactus() -> list[Part]:
    plant = toys.melt(
        0.07,
        _ribbed(0, -1.78, 0, 0.33),
        _ribbed(-0.72, -1.4, -0.9, 0.2),
        _ribbed(0.72, -1.62, -1.15, 0.2),
        tube([(0, -0.62, 0), (-0.5, -0.66, 0), (-0.72, -0.9, 0)], 0.18, 0.19),
        tube([(0, -0.88, 0), (0.5, -0.92, 0), (0.72, -1.15, 0)], 0.18, 0.19),
    )

    def skin(p: Array) -> Array:
        color = ramp(p[1], ((-2, "#70e060"), (0, "#18a868")))
        spines = length(repeat(p[0], 0.18), repeat(p[1] + 0.15 * np.rint(p[0] / 0.18), 0.3)) - 0.022
        return paint(color, rgb("#fff8c8"), spines)

    return [
        Part(plant, toys.plastic(skin)),
        *props.flower((0.12, -2.1, 0.16), 0.27, "#ff60a8", 6, 45),
        *props.flower((-0.74, -1.62, 0.08), 0.16, "#ffffff", 6, 45),
        *_barrel((0.8, 0, 0.4), 0.26),
        props.stones(STONE, (-0.85, 0.3, 0.2), (-0.56, 0.58, 0.12)),
    ]


REGION = Region(
    ("#ffe498", "#ffb858", "#d87878"),
    ("#f08850", "#d05058", "#903078"),
    "#581840",
    _trim,
    (pyramids, palm, cactus),
)
