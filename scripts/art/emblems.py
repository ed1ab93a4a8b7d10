"""The pictures on the home's doors, and the rays that shine behind anything on show."""

import numpy as np

from art import sdf, toys
from art.color import WHITE, paint, rgb
from art.goals import RED, icon
from art.light import Material
from art.march import Part, pixel_grid
from art.maths import Array, length, repeat, smooth
from art.sprite import Sprite, finish, flat
from art.themes import CHROME, GOLD

RAYS, RAYS_SCALE = 14, 192
SCALE = 320
BRASS = Material(toys.fade((-0.4, "#ffe850"), (0.4, "#ffa800")), gloss=0.9, glow=0.2)


def _emblem(parts: list[Part], ink: str) -> Sprite:
    return icon(parts, ink, scale=SCALE)


def trophy(ink: str) -> Sprite:
    bowl = [(0.27, -0.42), (0.255, -0.2), (0.17, -0.03), (0.03, 0.07), (0.03, 0.2), (0.14, 0.28)]
    handles = toys.paired(toys.porthole((0.31, -0.22, 0), 0.125, 0.036))
    parts = [
        Part(toys.melt(0.02, toys.lathe(bowl), handles, toys.hoop(-0.43, 0.29, 0.03)), BRASS),
        Part(toys.block((0, 0.385, 0), (0.24, 0.085, 0.2)), toys.plastic("#8a48e8")),
        Part(toys.moved(toys.star(0.13), (0, -0.22, 0.27)), RED),
    ]
    return _emblem(toys.put(parts, pitch=-8), ink)


def pencil(ink: str) -> Sprite:
    wood = toys.marked("#ffe0b0", ("#40286c", toys.ball((0, 0.6, 0), 0.14)))
    flutes = toys.stripes("#ffc818", "#ff9c10", 0.17, (1, 0, 0))
    parts = [
        Part(toys.lathe([(0.125, -0.28), (0.125, 0.25)], 0.012), toys.plastic(flutes)),
        Part(toys.lathe([(0.12, 0.26), (0.004, 0.57)], 0.012), toys.pale(wood, "#d8a070")),
        Part(toys.lathe([(0.13, -0.38), (0.13, -0.3)], 0.015), CHROME),
        Part(toys.lathe([(0.07, -0.5), (0.07, -0.42)], 0.065), toys.plastic("#ff68a0")),
    ]
    return _emblem(toys.put(parts, roll=42), ink)


def gear(ink: str) -> Sprite:
    teeth = toys.dial(toys.block((0, -0.37, 0), (0.085, 0.1, 0.085), 0.045), 8)

    def wheel(p: Array) -> Array:
        return sdf.slab(np.abs(length(p[0], p[1]) - 0.245) - 0.11, p[2], 0.1, 0.06)

    steel = toys.pale(toys.fade((-0.4, "#ffffff"), (0.4, "#a8c0f0")), gloss=0.8)
    parts = [
        Part(toys.melt(0.03, wheel, teeth), steel),
        Part(toys.porthole((0, 0, 0.08), 0.16, 0.04), BRASS),
    ]
    return _emblem(parts, ink)


def calendar(ink: str) -> Sprite:
    def page(p: Array) -> Array:
        days = sdf.rect(repeat(p[0], 0.22), repeat(p[1] + 0.02, 0.2), 0.07, 0.06, 0.025)
        printed = sdf.both(days, sdf.rect(p[0], p[1] - 0.08, 0.33, 0.2))
        return paint(paint(WHITE, rgb("#b8c0f0"), printed), rgb("#f82848"), p[1] + 0.17)

    rings = toys.paired(toys.rod((0.2, -0.47, 0.04), (0.2, -0.32, 0.09), 0.042))
    parts = [
        Part(toys.block((0, 0, 0), (0.41, 0.4, 0.07), 0.065), toys.pale(page)),
        Part(rings, CHROME),
        Part(toys.moved(toys.star(0.22), (0.2, 0.2, 0.12)), BRASS),
    ]
    return _emblem(toys.put(parts, roll=-6), ink)


def globe(ink: str) -> Sprite:
    spots = [(-0.2, -0.22, 0.3, 0.19), (-0.08, -0.04, 0.44, 0.1), (0.0, 0.18, 0.4, 0.15)]
    spots += [(0.33, -0.16, 0.24, 0.17), (0.4, 0.12, 0.15, 0.13)]
    land = toys.melt(0.12, *(toys.ball((x, y, z), radius) for x, y, z, radius in spots))
    sea = toys.marked(toys.fade((-0.4, "#38c0ff"), (0.4, "#1060f0")), ("#58e050", land))
    return _emblem([Part(toys.ball((0, 0, 0), 0.45), toys.plastic(sea, 0.9))], ink)


def house(ink: str) -> Sprite:
    door = toys.rod((0, 0.2, 0.22), (0, 0.5, 0.22), 0.11)
    walls = toys.cutout([(-0.3, 0.42), (-0.3, -0.04), (0, -0.3), (0.3, -0.04), (0.3, 0.42)], 0, 0.2)

    def roof(p: Array) -> Array:
        eaves = sdf.stroke(p[0], p[1], [(-0.42, 0), (0, -0.38), (0.42, 0)]) - 0.07
        return sdf.slab(eaves, p[2], 0.27, 0.06)

    parts = [
        Part(walls, toys.pale(toys.marked("#fff4dc", ("#2870f0", door)), "#d8b8a0")),
        Part(roof, RED),
        Part(toys.ball((0, -0.08, 0.17), 0.07), GOLD),
    ]
    return _emblem(parts, ink)


def expedition(ink: str) -> Sprite:
    """A compass."""
    points = toys.dial(toys.rod((0, -0.25, 0.05), (0, -0.3, 0.05), 0.03, 0.012), 8)
    face = toys.marked("#fff4d8", ("#3868d8", points))
    needle = toys.cutout([(0, -0.3), (0.085, 0), (0, 0.3), (-0.085, 0)], 0.09, 0.025, 0.012)
    poles = toys.plastic(toys.marked("#2060f0", ("#f82040", lambda p: p[1])), 0.3)
    case = toys.join(
        toys.porthole((0, 0, 0.02), 0.37, 0.058),
        toys.porthole((0, -0.49, 0), 0.075, 0.03),
        toys.ball((0, 0, 0.11), 0.045),
    )
    parts = [
        Part(toys.egg((0, 0, 0), (0.37, 0.37, 0.06)), toys.lamp(face)),
        Part(case, BRASS),
        *toys.put([Part(needle, poles)], roll=48),
    ]
    return _emblem(toys.put(parts, (0, 0.06, 0), roll=-12), ink)


def rays() -> Sprite:
    """Painted. White, and fading to nothing one diameter from the middle."""
    box = (-1.0, -1.0, 1.0, 1.0)
    x, y = pixel_grid(box, RAYS_SCALE)
    r = length(x, y)
    beams = smooth(-0.004, 0.004, r * np.sin(RAYS * np.arctan2(y, x)) / RAYS)
    alpha = smooth(1, 0.1, r) * (0.12 + 0.3 * beams) + 0.4 * smooth(0.6, 0, r)
    return finish(flat(WHITE, alpha), box, RAYS_SCALE, crop=False)


EMBLEMS = {
    make.__name__: make for make in (trophy, pencil, gear, calendar, globe, house, expedition)
}
