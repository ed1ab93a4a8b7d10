"""The HUD's furniture: a plaque for figures and a badge for the combo."""

import numpy as np

from art import kit_aero, kit_candy, sdf
from art.color import ramp, rgb
from art.light import Material
from art.march import Model, Part
from art.maths import Array, length, mix, repeat, smooth
from art.sprite import Sprite, shoot, shoot_tile
from art.themes import CHROME, GOLD, Theme

STUD = 0.13  # half the width of the block at each corner


def _edge(p: Array) -> Array:
    """The rim's outer edge. It is square, so that it is not taken for a button."""
    return sdf.rect(p[0] - 1.5, p[1] - 0.5, 1.48, 0.48, 0.08)


def _studs(corner: list[Part]) -> list[Part]:
    """The field's corner in small. Mirroring the shape alone leaves the light where it is."""
    shrink = STUD / 0.215

    def place(part: Part) -> Part:
        def shape(p: Array) -> Array:
            x, y = np.abs(p[0] - 1.5) - 1.5 + STUD, np.abs(p[1] - 0.5) - 0.5 + STUD
            return shrink * part.shape(np.array([x, y, p[2] - 0.06]) / shrink)

        return Part(shape, part.material)

    return [place(part) for part in corner]


def _glass_rim() -> list[Part]:
    return [
        Part(lambda p: length(np.abs(_edge(p) + 0.075) - 0.048, p[2]) - 0.019, CHROME),
        Part(lambda p: length(_edge(p) + 0.075, p[2]) - 0.038, kit_aero.GLASS),
        *_studs(kit_aero.CORNER),
    ]


def _sugar_rim() -> list[Part]:
    # Stripes run along the rim, where stretching cannot smear them.
    sugar = kit_candy.peppermint(lambda p: (_edge(p) + 0.075) / 0.125, "#ff4f94")
    return [
        Part(lambda p: length(_edge(p) + 0.075, p[2]) - 0.062, sugar),
        *_studs(kit_candy.CORNER),
    ]


RIMS = {"glass": _glass_rim, "coated": _sugar_rim}


def plaque(theme: Theme) -> Sprite:
    def ink(p: Array) -> Array:
        """The rim shades the top and left of the face, which is what makes it look sunk."""
        inside = np.minimum(p[0], p[1])
        return mix(0.25 * rgb(theme.ink), rgb(theme.ink), smooth(0.12, 0.3, inside))

    face = Part(
        lambda p: sdf.slab(_edge(p), p[2] + 0.08, 0.03, 0.005), Material(ink, gloss=0, glow=1)
    )
    return shoot_tile(Model([face, *RIMS[theme.body]()], (0, 0, 3, 1), 0.25))


def badge(theme: Theme) -> Sprite:
    """Aero's is a burst of hot glass; Candy's is a rosette of boiled sugar."""
    glassy = theme.body == "glass"

    def rays(shift: float, reach: float, z: float) -> Part:
        def shape(p: Array) -> Array:
            r, angle = length(p[0], p[1]), repeat(np.arctan2(p[0], -p[1]) + shift, np.pi / 6)
            q = np.array([r * np.sin(angle), r * np.cos(angle), p[2] - z])
            if glassy:
                return 0.85 * sdf.limb(q, (0, 0.56, 0), (0, reach - 0.04, 0), 0.2, 0.04)
            return sdf.ellipsoid(q, (0, reach - 0.3, 0), (0.185, 0.3, 0.15))

        return Part(shape, Material("#ff7a10" if shift else "#ffd21e", glow=0.4))

    def heat(p: Array) -> Array:
        top, bottom = ("#ff4a20", "#d80828") if glassy else ("#ff4064", "#d8084c")
        return ramp(p[1], ((-0.5, top), (0.5, bottom)))

    def boss(p: Array) -> Array:
        return sdf.slab(length(p[0], p[1]) - 0.63, p[2] - 0.12, 0.16, 0.15)

    def ring(p: Array) -> Array:
        return length(length(p[0], p[1]) - 0.65, p[2] - 0.2) - 0.052

    parts = [
        rays(np.pi / 12, 0.93, -0.08),
        rays(0, 0.982, 0.02),
        Part(boss, Material(heat, glow=0.35)),
        Part(ring, GOLD if glassy else Material("#fffaf0", glow=0.3, shade="#e8a0a0")),
    ]
    return shoot(Model(parts, (-1, -1, 1, 1), 0.35), outline="#780c28")
