"""Shoots a character: whole in a pose, or its head for a portrait."""

from dataclasses import replace

import numpy as np
from scipy import ndimage

from art import mascot
from art.cast.rig import Character, placed
from art.color import rgb
from art.march import Model, Part, render
from art.maths import Array, clamp
from art.poses import Pose
from art.sprite import Sprite, finish, flat, outlined, over
from art.themes import Coat

DEPTH = 1.0
GRID = 16  # rays a unit in the first look; it divides the scales, so all poses share their pixels
MARGIN = 0.25  # for a halo, and for thin tips that the first look misses
PORTRAIT_SIZE = 224
PORTRAIT_POSE = Pose(roll=-5, pitch=3, gills=6)
HALO = "#fff27a"


def _picture(model: Model, scale: float, line: str, weight: float) -> Array:
    """Outlined, with a halo round any part that is all glow."""
    image = outlined(render(model, scale), line, weight)
    if lamps := [part for part in model.parts if part.material.glow == 1]:
        lit = render(replace(model, parts=lamps), scale)[3]
        halo = clamp(2.2 * ndimage.gaussian_filter(lit, 0.07 * scale) - 0.04)
        image = over(flat(rgb(HALO), 0.4 * halo * (1 - lit)), over(image, flat(rgb(HALO), halo)))
    return image


def _framed(parts: list[Part]) -> Model:
    """A rough first look finds the box that is worth marching."""
    rows, columns = np.nonzero(render(Model(parts, (-2, -3, 2, 1), DEPTH), GRID)[3])
    x, y = (columns / GRID - 2).tolist(), (rows / GRID - 3).tolist()
    box = (min(x) - MARGIN, min(y) - MARGIN, max(x) + MARGIN, max(y) + MARGIN)
    return Model(parts, box, DEPTH)


def figure(who: Character, pose: Pose, scale: float) -> Sprite:
    model = _framed(placed(who.figure(pose), (0, -pose.hop, 0)))
    return finish(_picture(model, scale, who.line, 0.016 * scale), model.box, scale)


def _fitted(pixels: Array) -> Sprite:
    """Cropped and centred on its anchor, with its longer side one unit."""
    rows, columns = np.nonzero(pixels[..., 3])
    pixels = pixels[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    height, width = pixels.shape[:2]
    return Sprite(pixels, max(width, height), (width / 2, height / 2))


def portrait(who: Character) -> Sprite:
    pose = PORTRAIT_POSE
    model = _framed(placed(who.head(pose), (0, 0, 0), pose.roll, pitch=pose.pitch))
    left, top, right, bottom = model.box
    scale = PORTRAIT_SIZE / (max(right - left, bottom - top) - 2 * MARGIN)
    return _fitted(finish(_picture(model, scale, who.line, 3.2), model.box, scale).pixels)


def mascot_portrait(coat: Coat) -> Sprite:
    return _fitted(mascot.icon(coat).pixels)
