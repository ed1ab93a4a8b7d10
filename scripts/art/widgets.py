"""Buttons, tiles and the panel. The game stretches their middles, where nothing varies along x."""

import numpy as np

from art import sdf
from art.color import WHITE, ramp, rgb
from art.light import Material
from art.march import Model, Part, render
from art.maths import Array, length, mix, smooth
from art.sprite import SCALE, Sprite, finish, shoot_tile
from art.themes import Theme


def button(colors: tuple[str, str, str]) -> Sprite:
    top, bottom, skirt = colors

    def face_outline(p: Array) -> Array:
        return sdf.rect(p[0] - 1.5, p[1] - 0.465, 1.465, 0.43, 0.36)

    def face_color(p: Array) -> Array:
        color = ramp(p[1], [(0.15, top), (0.75, bottom)])
        # Gloss and caustic keep to the top and bottom fifths, clear of the label.
        cap = smooth(0.006, -0.006, sdf.rect(p[0] - 1.5, p[1] - 0.135, 1.27, 0.055, 0.055))
        color = mix(color, WHITE, cap * (0.08 + 0.55 * smooth(0.2, 0.06, p[1])))
        return mix(color, np.sqrt(rgb(top)), 0.7 * smooth(0.8, 0.9, p[1]))

    def skirt_shape(p: Array) -> Array:
        return sdf.slab(sdf.rect(p[0] - 1.5, p[1] - 0.5, 1.5, 0.5, 0.39), p[2] + 0.08, 0.1, 0.07)

    face = Part(
        lambda p: sdf.slab(face_outline(p), p[2], 0.14, 0.12),
        Material(face_color, gloss=0.7, glow=0.6),
    )
    base = Part(skirt_shape, Material(skirt, gloss=0.3, glow=0.55))
    return shoot_tile(Model([face, base], (0, 0, 3, 1), 0.25))


def tile(colors: tuple[str, str, str]) -> Sprite:
    """A key as large as a card."""
    top, bottom, skirt = colors

    def face_outline(p: Array) -> Array:
        return sdf.rect(p[0] - 1, p[1] - 0.955, 0.965, 0.92, 0.33)

    def face_color(p: Array) -> Array:
        color = ramp(p[1], [(0.1, top), (1.6, bottom)])
        cap = smooth(0.006, -0.006, sdf.rect(p[0] - 1, p[1] - 0.125, 0.76, 0.04, 0.04))
        return mix(color, WHITE, cap * (0.08 + 0.5 * smooth(0.18, 0.06, p[1])))

    def skirt_shape(p: Array) -> Array:
        return sdf.slab(sdf.rect(p[0] - 1, p[1] - 1, 1, 1, 0.36), p[2] + 0.08, 0.1, 0.07)

    face = Part(
        lambda p: sdf.slab(face_outline(p), p[2], 0.14, 0.1),
        Material(face_color, gloss=0.7, glow=0.6),
    )
    base = Part(skirt_shape, Material(skirt, gloss=0.3, glow=0.55))
    return shoot_tile(Model([face, base], (0, 0, 2, 2), 0.25))


def panel(theme: Theme) -> Sprite:
    def outline(p: Array) -> Array:
        return sdf.rect(p[0] - 1.5, p[1] - 1.5, 1.5, 1.5, 0.46)

    def paper(p: Array) -> Array:
        return mix(rgb(theme.paper), rgb(theme.button[1]), 0.7 * smooth(-0.4, -0.1, outline(p)))

    edge = Material(theme.button_primary[1], gloss=0, glow=0.7)
    parts = [
        Part(
            lambda p: sdf.slab(outline(p) + 0.01, p[2] + 0.06, 0.03, 0.01),
            Material(paper, glow=0.8),
        ),
        Part(lambda p: length(outline(p) + 0.025, p[2] + 0.02) - 0.025, edge),
        Part(lambda p: length(outline(p) + 0.072, p[2]) - 0.052, theme.trim),
        Part(lambda p: length(outline(p) + 0.14, p[2]) - 0.026, theme.piping),
    ]
    model = Model(parts, (0, 0, 3, 3), 0.15)
    return finish(0.98 * render(model, SCALE), model.box, SCALE, crop=False)
