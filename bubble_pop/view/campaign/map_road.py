"""The road on the world map, a stretch from one stop to the next at a time."""

import math
from functools import reduce

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Cut, Sprite

WIDTH, KERB, HIDDEN = 0.17, 0.03, 0.27  # in strides; the last by the stop at either end
PAVED, STONES = 0.16, 1.15  # from one disc to the next, in widths


def stretches(
    art: Art, spots: list[Point], colors: list[Color], stride: int, pitch: float
) -> list[tuple[Sprite, float, float]]:
    """A smooth line through the spots, with a colour for each stretch."""
    padded = [spots[0], *spots, spots[-1]]
    laid = []
    for at, color in enumerate(colors):
        x, y = spots[at]
        four = tuple((round(a - x), round(b - y)) for a, b in padded[at : at + 4])
        laid.append((_stretch(art, four, color, stride, pitch), x, y))
    return laid


def _stretch(art: Art, four: tuple[Point, ...], color: Color, stride: int, pitch: float) -> Sprite:
    """Discs on a dark kerb, as one sprite, since a road has about a thousand."""
    images, shapes, ink = art.screen.backend.images, art.screen.backend.shapes, art.theme.ink
    wide = 2 * max(1, round(stride * WIDTH / 2))  # even, so that both kerbs are as thick
    outer, step = wide + 2 * math.ceil(stride * KERB), max(1.5, wide * pitch)

    def make() -> Cut:
        count = max(1, math.ceil(math.dist(four[1], four[2]) / step))
        hidden = min(count // 2, int(HIDDEN * stride / step))
        points = [_spline(four, at / count) for at in range(hidden, count - hidden + 1)]
        whole = reduce(Rect.union, (Rect(0, 0, outer, outer).move_to(center=at) for at in points))
        image = images.blank(whole.size, (*ink, 0))
        for side, fill in ((outer, ink), (wide, color)):
            disc = shapes.disc(side, fill, fill, 0)
            for x, y in points:
                images.paste(image, disc, (x - side // 2 - whole.x, y - side // 2 - whole.y))
        return Cut(image, (-whole.x, -whole.y))

    return art.made.get(("road", four, color, stride, pitch), lambda: art.screen.sprite(make))


def _spline(four: tuple[Point, ...], part: float) -> tuple[int, int]:
    """Catmull-Rom, between the middle two."""
    x, y = (
        b + part * (c - a + part * (2 * a - 5 * b + 4 * c - d + part * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(*four, strict=True)
    )
    return round(x), round(y)
