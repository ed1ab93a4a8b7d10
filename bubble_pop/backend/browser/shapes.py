"""Small flat shapes, as recipes."""

from collections.abc import Sequence

from bubble_pop.backend.browser.images import Image
from bubble_pop.backend.drawing import Color, Outline, Tint


def disc(size: int, fill: Color | Tint, rim: Color, rim_width: float) -> Image:
    return Image((size, size), "disc", fill, rim, rim_width)


def rounded(width: int, height: int, color: Color | Tint, radius: int) -> Image:
    return Image((width, height), "rounded", color, radius)


def polygons(outlines: Sequence[Outline], size: int, color: Color) -> Image:
    return Image((size, size), "polygons", outlines, color)


def dash(length: int, degrees: int, rim: Color) -> Image:
    return Image((length + 2, length + 2), "dash", degrees, rim)
