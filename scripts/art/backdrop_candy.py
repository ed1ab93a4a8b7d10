"""Candy's backdrop: ray-marched scenery in layers, hazier and more blurred with distance.

The picture is ten units high, with x = 0 at its middle.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from art import sdf
from art.color import paint, ramp, rgb
from art.kit_candy import peppermint
from art.light import Material
from art.march import Box, Model, Part, pixel_grid, render
from art.maths import Array, length, mix, repeat, scatter, smooth, turn, vec
from art.sprite import over

SKY = ((0, "#ffe0f0"), (1.4, "#ffd6ec"), (3.6, "#ffc2e2"), (5.6, "#ffd8d4"), (7, "#fff2d4"))
RAINBOW = ((0, "#c8a8ff"), (0.25, "#98dcff"), (0.5, "#a8f8d0"), (0.75, "#fff4a0"), (1, "#ff9cc0"))
SPRINKLES = ("#ff6aa8", "#58c8ff", "#ffffff", "#48e0b0", "#b080ff")
HAZE = "#ffe2e6"
SHADE = "#eca4bc"  # sugar glows pink in shadow
# A cloud's puffs: x, y, z, radius.
PUFFS = (
    (0, -0.15, 0, 0.55),
    (-0.62, 0.1, 0.1, 0.42),
    (0.6, 0.02, 0, 0.45),
    (-1.12, 0.27, 0, 0.26),
    (1.13, 0.22, 0.05, 0.3),
    (0.15, 0.24, 0.3, 0.34),
)


def sugar(color: str) -> Material:
    return Material(color, gloss=0.15, glow=0.1, shade=SHADE)


def cloud(x: float, y: float, size: float, color: str) -> Model:
    def shape(p: Array) -> Array:
        q = (p - vec(x, y, 0)) / size
        q[0] *= 1 if x < 0 else -1
        q = q + 0.03 * np.sin(9 * q[[1, 2, 0]] + 2 * np.sin(6 * q[[2, 0, 1]]))
        d = np.full_like(q[0], 9)
        for a, b, c, radius in PUFFS:
            d = sdf.blend(d, length(q[0] - a, q[1] - b, q[2] - c) - radius, 0.1)
        return 0.8 * size * sdf.trim(d, q[1] - 0.5, 0.2)

    floss = Material(color, gloss=0, glow=0.5, shade="#ffc8f4")
    return Model([Part(shape, floss)], (x - 1.6 * size, y - size, x + 1.6 * size, y + size), size)


def _sprinkled(p: Array, color: str) -> Array:
    cell = np.rint(p[0] / 0.5) + 61 * np.rint(p[1] / 0.3)
    x = repeat(p[0], 0.5) + 0.26 * (scatter(cell, 1) - 0.5)
    y = 1.3 * (repeat(p[1], 0.3) + 0.1 * (scatter(cell, 2) - 0.5))
    tilt = np.pi * scatter(cell, 3)
    u, v = x * np.cos(tilt) + y * np.sin(tilt), y * np.cos(tilt) - x * np.sin(tilt)
    rod = length(np.maximum(np.abs(u) - 0.06, 0), v) - 0.028 + (scatter(cell, 4) > 0.5)
    palette = np.hstack([rgb(code) for code in SPRINKLES])
    return paint(rgb(color), palette[:, (scatter(cell, 5) * len(SPRINKLES)).astype(int)], rod)


def hill(x: float, top: float, half_width: float, body: str, sauce: str, hem: float) -> Model:
    """A mound of cream, with sauce running `hem` down from its top."""
    rise = 10.6 - top

    def mound(p: Array) -> Array:
        return sdf.ellipsoid(p, (x, 10.6, 0), (half_width, rise, 2.2))

    def topping(p: Array) -> Array:
        drips = 0.24 * np.abs(np.sin(3.2 * p[0] + x)) - 0.12 + 0.09 * np.sin(2.3 * p[0])
        return sdf.trim(mound(p) - 0.08, 0.6 * (p[1] - top - hem - drips), 0.08)

    glaze = Material(sauce, gloss=0.3, glow=0.1, shade=SHADE)
    box = (x - half_width, top - 0.2, x + half_width, 10)
    return Model([Part(mound, sugar(body)), Part(topping, glaze)], box, 2.4)


def meadow(x: float, top: float, half_width: float, color: str) -> Model:
    def mound(p: Array) -> Array:
        return sdf.ellipsoid(p, (x, 11, 0), (half_width, 11 - top, 1.6))

    cream = Material(lambda p: _sprinkled(p, color), gloss=0.1, shade="#e8a088")
    return Model([Part(mound, cream)], (x - half_width, top - 0.1, x + half_width, 10), 2.6)


def lollipop(x: float, y: float, radius: float, lean: float, colors: Sequence[str]) -> Model:
    def coil(p: Array) -> Array:
        u, v = p[0] - x, p[1] - y
        return np.asarray(2.2 * length(u, v) / radius + np.arctan2(v, u) / np.pi)

    def sweet(p: Array) -> Array:
        ridges = 0.03 * radius * np.abs(np.sin(2 * np.pi * coil(p)))
        disc = sdf.slab(length(p[0] - x, p[1] - y) - radius, p[2], 0.2 * radius, 0.2 * radius)
        return 0.8 * (disc - ridges)

    def swirl(p: Array) -> Array:
        return paint(rgb(colors[0]), rgb(colors[1]), np.sin(2 * np.pi * coil(p)), 0.08)

    def stick(p: Array) -> Array:
        u, v = turn(p[0] - x, p[1] - y, lean)
        return length(u, np.minimum(v, 0), p[2]) - 0.085 * radius

    parts = [Part(sweet, Material(swirl, glow=0.15, shade=SHADE)), Part(stick, sugar("#fffaf4"))]
    return Model(parts, (x - radius - 0.7, y - 1.1 * radius, x + radius + 0.7, 10), 0.6)


def cane(x: float, y: float, size: float, lean: float) -> Model:
    """A candy cane whose crook turns the way that it leans."""

    def frame(p: Array) -> tuple[Array, Array]:
        u, v = turn((p[0] - x) / size, (p[1] - y) / size, lean)
        return u if lean > 0 else -u, v

    def shape(p: Array) -> Array:
        u, v = frame(p)
        legs = sdf.union(np.abs(u + 1), length(u - 1, np.maximum(v - 0.4, 0)))
        return size * (length(np.where(v < 0, length(u, v) - 1, legs), p[2] / size) - 0.36)

    def twist(p: Array) -> Array:
        u, v = frame(p)
        crook = np.arctan2(-v, -u) + length(u, v)
        return np.asarray(0.75 * np.where(v < 0, crook, np.where(u < 0, -v - u, np.pi + v + u)))

    box = (x - 1.4 * size - 0.8, y - 1.5 * size, x + 1.4 * size + 0.8, 10)
    return Model([Part(shape, peppermint(twist, "#ff4f86"))], box, size)


class Layer(NamedTuple):
    haze: float
    blur: float
    models: list[Model]
    light: str = "#ffffff"


PINK, BLUE, LEMON = ("#ff4f9e", "#fff4f6"), ("#3cb8ff", "#f4fcff"), ("#ffd21f", "#ff8a50")
MINT, GRAPE = ("#2fdca4", "#fafff0"), ("#a468f8", "#ffe4f8")


def _wide() -> list[Layer]:
    clouds = [
        (-6.6, 1.5, 1.25, "#ffffff"),
        (6.3, 1.3, 1.1, "#ffffff"),
        (-3.4, 4.2, 0.75, "#ffeaf8"),
    ]
    clouds += [(4.3, 3.9, 0.85, "#e4f2ff"), (8.7, 3.2, 0.7, "#ffeaf8"), (0.6, 0.7, 0.6, "#fff6fc")]
    far = [
        hill(-6.2, 4.7, 2.7, "#d4b8ff", "#ffffff", 0.9),
        hill(6.9, 4.9, 2.9, "#a8ecdc", "#ffffff", 0.9),
        hill(2.6, 5.7, 2.6, "#ffb4d4", "#ffffff", 0.7),
        hill(-2.3, 5.9, 2.8, "#b4e0ff", "#ffffff", 0.6),
    ]
    middle = [
        lollipop(-4.9, 5.9, 0.62, 4, MINT),
        lollipop(5.0, 5.8, 0.66, -4, GRAPE),
        hill(0.3, 7.3, 4.6, "#ffe6b8", "#fffaf0", 0.5),
        hill(-5.6, 6.9, 4.4, "#ffe2b0", "#ff9cc6", 0.65),
        hill(5.9, 6.9, 4.3, "#ffeac4", "#b9785a", 0.65),
    ]
    near = [
        lollipop(-6.5, 6.5, 0.8, 7, LEMON),
        lollipop(-7.9, 4.7, 1.3, -4, PINK),
        lollipop(7.75, 5.1, 1.2, 4, BLUE),
        cane(6.2, 6.9, 0.4, -8),
        meadow(5.6, 8.3, 7, "#ffeec8"),
        meadow(-5.4, 8.45, 7.5, "#fff6de"),
    ]
    return [
        Layer(0.1, 0.04, [cloud(*c) for c in clouds]),
        Layer(0.35, 0.04, far),
        Layer(0.15, 0.025, middle),
        Layer(0, 0.012, near),
    ]


def _tall() -> list[Layer]:
    """The field covers nearly all of this one, so nothing in it is small and round."""
    clouds = [
        (-2.2, 2.3, 0.85, "#ffffff"),
        (2.3, 3.3, 0.75, "#ffffff"),
        (-1.7, 5.0, 0.5, "#e4f2ff"),
    ]
    far = [
        hill(-2.2, 5.9, 1.9, "#d4b8ff", "#ffffff", 0.6),
        hill(2.3, 6.1, 1.9, "#a8ecdc", "#ffffff", 0.6),
        hill(0.1, 6.7, 1.9, "#ffb4d4", "#ffffff", 0.5),
    ]
    middle = [
        hill(2.2, 7.7, 2.9, "#ffeac4", "#fffaf0", 0.45),
        hill(-2.0, 7.7, 2.9, "#ffe2b0", "#ff9cc6", 0.45),
    ]
    near = [
        lollipop(-2.85, 6.7, 0.85, -3, PINK),
        lollipop(2.9, 7.0, 0.8, 3, BLUE),
        meadow(2.4, 8.8, 4.5, "#ffeec8"),
        meadow(-2.2, 9.0, 4.8, "#fff6de"),
    ]
    return [
        Layer(0.1, 0.03, [cloud(*c) for c in clouds]),
        Layer(0.35, 0.03, far),
        Layer(0.15, 0.02, middle),
        Layer(0, 0.012, near),
    ]


def _sky(frame: Box, scale: float) -> Array:
    x, y = pixel_grid(frame, scale)
    band = (length(x, y - 8.4) - min(5.6, frame[2] + 1.2)) / 1.1
    bow = 0.5 * smooth(-0.15, 0.1, band) * smooth(1.15, 0.9, band)
    return np.concatenate([mix(ramp(y, SKY), ramp(band, RAINBOW), bow), np.ones_like(x)[None]])


def _layer(models: list[Model], frame: Box, scale: float, canvas: Array) -> Array:
    for model in models:
        corner = np.tile(frame[:2], 2)
        limit = np.tile(canvas.shape[:0:-1], 2)
        cells = np.rint((model.box - corner) * scale).clip(0, limit).astype(int)
        left, top, right, bottom = cells
        box = tuple((cells / scale + corner).tolist())
        picture = render(Model(model.parts, box, model.depth), scale)
        canvas[:, top:bottom, left:right] = over(picture, canvas[:, top:bottom, left:right])
    return canvas


def scenery(layers: list[Layer], haze: str, width: int, height: int, detail: float) -> Array:
    """Premultiplied layers, far to near. Being soft, they are marched at `detail` scale."""
    frame, scale = _frame(width, height), detail * height / 10
    image = np.zeros((4, round(detail * height), round(detail * width)), np.float32)
    for thickness, blur, models, light in layers:
        layer = _layer(models, frame, scale, np.zeros_like(image))
        lit = layer[:3] * rgb(light)[:, :, None]
        layer[:3] = mix(lit, rgb(haze)[:, :, None] * layer[3], thickness)
        image = over(ndimage.gaussian_filter(layer, (0, blur * scale, blur * scale)), image)
    return np.array([ndimage.zoom(c, 1 / detail, mode="nearest", grid_mode=True) for c in image])


def _frame(width: int, height: int) -> Box:
    return (-5 * width / height, 0, 5 * width / height, 10)


def backdrop(width: int, height: int) -> Array:
    """A (3, height, width) picture in linear light."""
    front = scenery(_wide() if width > height else _tall(), HAZE, width, height, 0.5)
    return over(front, _sky(_frame(width, height), height / 10))[:3]
