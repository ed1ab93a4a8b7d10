"""An image is a recipe, which web/js/recipes.js carries out when it becomes a texture."""

from typing import Any

from bubble_pop.backend.browser import baked
from bubble_pop.backend.drawing import Color, Size, Tint

FROST_LINES = 135  # pixels along the shorter side


class Image:
    __slots__ = ("recipe", "size")

    def __init__(self, size: Size, step: str, *details: Any, of: tuple["Image", ...] = ()) -> None:
        self.size = size
        self.recipe: tuple[Any, ...] = (step, *size, [one.recipe for one in of], *details)


def load(folder: str, file: str) -> Image:
    width, height = baked.noted("pictures", "sprites", folder, file)
    return Image((width, height), "load", f"sprites/{folder}/{file}")


def blank(size: Size, color: Tint) -> Image:
    return Image(size, "blank", color)


def paste(onto: Image, image: Image, corner: tuple[int, int]) -> None:
    if onto.recipe[0] != "layers":
        onto.recipe = Image(onto.size, "layers", (0, 0), of=(onto,)).recipe
    step, width, height, layers, *corners = onto.recipe
    onto.recipe = (step, width, height, [*layers, image.recipe], *corners, corner)


def scaled(image: Image, size: Size) -> Image:
    return Image(size, "scaled", (0, 0, *image.size), of=(image,))


def stretched(image: Image, size: Size, edge: int, flat_middle: bool) -> Image:
    return Image(size, "stretched", edge, flat_middle, of=(image,))


def tinted(image: Image, color: Color) -> Image:
    return Image(image.size, "tinted", color, of=(image,))


def greyed(image: Image) -> Image:
    return Image(image.size, "greyed", of=(image,))


def hollowed(ball: Image) -> Image:
    return Image(ball.size, "hollowed", of=(ball,))


def backdrop(image: Image, size: Size, mist: Tint) -> tuple[Image, Image]:
    (width, height), (across, down) = image.size, size
    scale = min(width / across, height / down)
    wide, tall = max(1, int(across * scale)), max(1, int(down * scale))
    middle = (width - wide) // 2, (height - tall) // 2, wide, tall

    def part(times: float) -> Image:
        return Image((round(wide * times), round(tall * times)), "scaled", middle, of=(image,))

    small = part(FROST_LINES / min(wide, tall))
    return part(min(1, 1 / scale)), Image(small.size, "frosted", mist, of=(small,))
