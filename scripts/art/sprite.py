"""Finishing: from a picture in linear light to a cropped 8-bit sprite with an anchor."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from art.color import rgb, to_srgb
from art.march import Box, Model, render
from art.maths import Array, Point, clamp

SCALE = 220  # pixels per bubble diameter: sharp on a 4K screen on its side


@dataclass(frozen=True)
class Sprite:
    pixels: Array  # (height, width, 4) sRGB bytes, straight alpha
    scale: float
    anchor: Point


def finish(image: Array, box: Box, scale: float, crop: bool = True) -> Sprite:
    """Make a sprite, anchored at the origin, of a premultiplied picture of `box`."""
    straight = np.concatenate([to_srgb(image[:3] / np.maximum(image[3], 1e-6)), clamp(image[3:])])
    pixels = np.rint(straight * 255).astype(np.uint8).transpose(1, 2, 0)
    # Seven bits of colour look the same on shaded things, and pack a quarter smaller.
    pixels[..., :3] |= 1
    left = top = 0
    if crop:
        rows, columns = np.nonzero(pixels[..., 3])
        left, top = int(columns.min()), int(rows.min())
        pixels = pixels[top : rows.max() + 1, left : columns.max() + 1]
    return Sprite(
        pixels, scale, (round(-box[0] * scale - left, 2), round(-box[1] * scale - top, 2))
    )


def shoot(model: Model, scale: float = SCALE, outline: str | None = None) -> Sprite:
    """Ray-march a free-standing object. A thin outline keeps pale things crisp when small."""
    image = render(model, scale)
    return finish(outlined(image, outline, 0.016 * scale) if outline else image, model.box, scale)


def shoot_tile(model: Model) -> Sprite:
    """Ray-march something whose size must be exactly its box."""
    return finish(render(model, SCALE), model.box, SCALE, crop=False)


def flat(color: Array, alpha: Array) -> Array:
    """A premultiplied picture of one colour."""
    return np.concatenate([color[:, :, None] * alpha, alpha[None]])


def over(top: Array, under: Array) -> Array:
    return np.asarray(top + under * (1 - top[3]))


def outlined(image: Array, color: str, pixels: float) -> Array:
    reach = math.ceil(pixels)
    dy, dx = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    grown = ndimage.grey_dilation(image[3], structure=clamp(pixels + 0.5 - np.hypot(dx, dy)) - 1)
    return over(image, flat(rgb(color), clamp(grown)))
