"""Launchers to earn. They stand on either theme's base, with the pivot and reach of its own."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art import sdf, toys
from art.color import ramp
from art.light import Material
from art.march import Model, Part
from art.maths import Array, length, repeat
from art.sprite import Sprite, shoot
from art.themes import CHROME, GOLD

LAUNCHER_SCALE = 200
ROOT = 0.62  # the hub hides everything nearer the pivot than this
PEARL = toys.pale("#ffffff", "#b0a8e8", 1)
RED = toys.plastic("#ff3048", 0.8)


@dataclass(frozen=True)
class Design:
    barrel: Callable[[], list[Part]]  # pointing straight up
    ring: Callable[[], list[Part]]
    well: str  # behind the loaded bubble
    line: str


def _conch() -> list[Part]:
    """A spiral shell between two fans of coral."""
    spire = toys.rod((0, -0.6, 0), (0, -1.5, 0), 0.43, 0.06)

    def twist(p: Array) -> Array:
        return np.abs(repeat(p[1] + 0.075 * np.arctan2(p[0], p[2]), 0.23)) / 0.115

    def shell(p: Array) -> Array:
        return np.asarray(0.7 * (spire(p) - 0.055 * np.sqrt(1.05 - twist(p) ** 2) + 0.025))

    def nacre(p: Array) -> Array:
        return ramp(twist(p), ((0.2, "#d8fff4"), (0.6, "#50e8d8"), (1, "#10a0d0")))

    twigs = (
        ((0.3, -0.5), (0.56, -0.8)),
        ((0.56, -0.8), (0.52, -1.06)),
        ((0.52, -1.06), (0.42, -1.2)),
        ((0.52, -1.04), (0.62, -1.2)),
        ((0.56, -0.8), (0.74, -0.9)),
        ((0.72, -0.9), (0.79, -1.05)),
        ((0.5, -0.6), (0.76, -0.62)),
        ((0.76, -0.62), (0.88, -0.78)),
        ((0.76, -0.62), (0.91, -0.54)),
    )
    fan = toys.melt(0.03, *(toys.rod((*a, 0), (*b, 0), 0.055, 0.066) for a, b in twigs))

    def polyps(p: Array) -> Array:
        return ramp(length(p[0], p[1]), ((0.8, "#ff4070"), (1.3, "#ffa8b0")))

    return [
        Part(shell, toys.pale(nacre, "#78a0e0", 0.8)),
        Part(toys.paired(fan), Material(polyps, gloss=0.6, glow=0.4)),
        Part(toys.ball((0, -1.51, 0.03), 0.1), PEARL),
    ]


def _reef() -> list[Part]:
    ring = toys.melt(
        0.04,
        toys.porthole((0, 0, 0.08), 0.62, 0.085),
        toys.dial(toys.ball((0, -0.66, 0.06), 0.095), 18, 0.5),
    )
    return [
        Part(ring, Material("#ff6888", gloss=0.6, glow=0.3)),
        Part(toys.dial(toys.ball((0, -0.635, 0.17), 0.062), 6, 0.5), PEARL),
        Part(toys.moved(toys.star(0.17), (0, 0.62, 0.22)), Material("#ffd030", glow=0.35)),
    ]


def _rocket() -> list[Part]:
    def hull(p: Array) -> Array:
        return sdf.trim(length(length(p[0], p[2]) + 0.85, p[1] + 0.67) - 1.3, -1.61 - p[1], 0.06)

    coat = toys.marked("#ffffff", ("#ff3048", lambda p: p[1] + 1.27))

    def fin(p: Array) -> Array:
        edge = sdf.trim(
            length(p[0] - 0.2, p[1] + 0.42) - 0.74, 0.42 - length(p[0] - 0.55, p[1] + 0.12), 0.08
        )
        return sdf.slab(sdf.both(sdf.both(edge, p[1] + 0.25), 0.2 - p[0]), p[2], 0.14, 0.14)

    return [
        Part(hull, toys.pale(coat, gloss=0.8)),
        Part(toys.paired(fin), RED),
        Part(
            toys.join(toys.porthole((0, -0.99, 0.39), 0.14, 0.038), toys.hoop(-1.27, 0.28, 0.028)),
            GOLD,
        ),
        Part(toys.egg((0, -0.99, 0.37), (0.14, 0.14, 0.1)), Material("#20b0ff", "glass", glow=0.4)),
    ]


def _hatch() -> list[Part]:
    def rim(p: Array) -> Array:
        return sdf.slab(np.abs(length(p[0], p[1]) - 0.65) - 0.095, p[2] - 0.05, 0.1, 0.08)

    lamps = toys.dial(toys.ball((0, -0.66, 0.14), 0.05), 8, 0.5)
    return [
        Part(rim, RED),
        Part(toys.porthole((0, 0, 0.13), 0.565, 0.04), CHROME),
        Part(lamps, toys.lamp("#fff070")),
    ]


def _cannon() -> list[Part]:
    """Its muzzle is a crown, and it has a swan's wings."""

    def points(p: Array) -> Array:
        angle = np.abs(repeat(np.arctan2(p[0], p[2]), np.pi / 4))
        wall = np.abs(length(p[0], p[2]) - 0.3 + 0.4 * (p[1] + 1.2)) - 0.03
        return 0.7 * sdf.trim(sdf.both(wall, p[1] + 1.18), 0.6 * (0.48 * angle - 1.55 - p[1]), 0.02)

    def plumage(p: Array) -> Array:
        return ramp(np.abs(p[0]), ((0.6, "#ffffff"), (0.9, "#ffd040")))

    wing = toys.melt(
        0.015,
        toys.rod((0.3, -0.7, 0.06), (0.52, -0.98, 0.06), 0.13, 0.11),
        toys.rod((0.52, -0.98, 0.04), (0.94, -1.14, 0), 0.11, 0.035),
        toys.rod((0.52, -0.86, 0), (0.94, -0.95, -0.03), 0.105, 0.04),
        toys.rod((0.48, -0.76, -0.02), (0.88, -0.77, -0.05), 0.1, 0.04),
        toys.rod((0.44, -0.66, -0.04), (0.79, -0.61, -0.07), 0.09, 0.04),
    )
    gold = Material(toys.fade((-1.55, "#fff060"), (-1.2, "#ffb810")), gloss=0.8, glow=0.35)
    return [
        Part(
            toys.lathe([(0.25, -1.36), (0.36, -0.5)], 0.04),
            Material("#a030e8", gloss=0.8, glow=0.25),
        ),
        Part(points, gold),
        Part(toys.around(toys.ball((0, -1.54, 0.435), 0.052), 8), PEARL),
        Part(
            toys.join(
                toys.hoop(-1.18, 0.31, 0.05),
                toys.moved(toys.porthole((0, 0, 0), 0.1, 0.028), (0, -0.94, 0.36)),
            ),
            GOLD,
        ),
        Part(toys.egg((0, -0.94, 0.35), (0.1, 0.1, 0.08)), Material("#ff1848", glow=0.35)),
        Part(toys.paired(wing), Material(plumage, gloss=0.4, glow=0.3, shade="#c8a0d0")),
    ]


def _setting() -> list[Part]:
    def gems(color: str, phase: float) -> Part:
        return Part(
            toys.dial(toys.egg((0, -0.645, 0.17), (0.085, 0.065, 0.06)), 4, phase),
            Material(color, glow=0.35),
        )

    return [
        Part(toys.porthole((0, 0, 0.08), 0.635, 0.09), GOLD),
        Part(toys.dial(toys.ball((0, -0.72, 0.06), 0.04), 40), GOLD),
        gems("#ff1848", 0),
        gems("#18b0ff", 0.5),
    ]


LAUNCHERS = {
    "coral": Design(_conch, _reef, "#0c4868", "#502050"),
    "rocket": Design(_rocket, _hatch, "#202458", "#281850"),
    "royal": Design(_cannon, _setting, "#401060", "#401450"),
}


def barrel(design: Design, aim: int) -> Sprite:
    def clear_of_hub(part: Part) -> Part:
        return Part(lambda p: sdf.both(part.shape(p), ROOT - length(p[0], p[1])), part.material)

    parts = [clear_of_hub(part) for part in toys.put(design.barrel(), roll=aim)]
    left, right = (-1.8, 1.0) if aim < 0 else (-1.0, 1.8)
    return shoot(Model(parts, (left, -1.8, right, 1.0), 0.7), LAUNCHER_SCALE, design.line)


def hub(design: Design) -> Sprite:
    well = Part(
        lambda p: sdf.slab(length(p[0], p[1]) - 0.6, p[2] + 0.1, 0.05, 0.02),
        Material(design.well, gloss=0.3),
    )
    return shoot(
        Model([*design.ring(), well], (-0.9, -0.9, 0.9, 0.9), 0.7), LAUNCHER_SCALE, design.line
    )
