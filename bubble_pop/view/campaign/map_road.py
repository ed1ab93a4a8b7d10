"""The road on the world map: paved as far as it is open, and stepping stones from there on."""

import math
from functools import cache, partial, reduce

from bubble_pop.backend.drawing import Color, Image, Images, Shapes
from bubble_pop.backend.rect import Rect
from bubble_pop.rules.shot import Point
from bubble_pop.view.campaign.map_ground import Soil
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Cut, Sprite

PAVING = (255, 251, 236)
WIDTH, KERB, HIDDEN = 0.24, 0.028, 0.2  # in strides; the last by the stop at either end
STONE, STONE_PITCH, STONE_CLEAR = 0.135, 0.2, 0.26  # the same
PITCH = 0.14  # from one disc of paving to the next, in widths
FINE = 3  # places for a disc within a pixel, each way, or the kerb would be jagged

Four = tuple[Point, ...]  # the ends of a stretch, between the stops before and after it


def stretches(
    art: Art, spots: list[Point], paved: list[bool], stride: int, soil: Soil
) -> list[tuple[Sprite, float, float]]:
    """A smooth line through the spots."""
    padded = [spots[0], *spots, spots[-1]]
    stone = art.disc(stride * STONE, soil.stone, soil.kerb, stride * 0.016)
    laid = []
    for at, is_paved in enumerate(paved):
        x, y = spots[at]
        four = tuple((round(a - x), round(b - y)) for a, b in padded[at : at + 4])
        if is_paved:
            laid.append((_paving(art, four, soil.kerb, stride), x, y))
        else:
            laid += [(stone, x + across, y + down) for across, down in _stones(four, stride)]
    return laid


def _stones(four: Four, stride: int) -> list[Point]:
    far = max(1, math.dist(four[1], four[2]))
    count = max(1, round((far / stride - 2 * STONE_CLEAR) / STONE_PITCH))
    step = STONE_PITCH * stride / far
    return [_spline(four, 0.5 + (at - (count - 1) / 2) * step) for at in range(count)]


def _discs(images: Images, shapes: Shapes, side: int, color: Color) -> list[Image]:
    """The same one, moved by each fraction of a pixel."""
    disc, moved = shapes.disc(side * FINE, color, color, 0), []
    for at in range(FINE * FINE):
        large = images.blank(((side + 1) * FINE,) * 2, (*color, 0))
        images.paste(large, disc, (at % FINE, at // FINE))
        moved.append(images.scaled(large, (side + 1, side + 1)))
    return moved


def _paving(art: Art, four: Four, kerb: Color, stride: int) -> Sprite:
    """Discs on a kerb, as one sprite, since a road has several hundred."""
    images, shapes = art.screen.backend.images, art.screen.backend.shapes
    wide = 2 * max(1, round(stride * WIDTH / 2))  # even, so that both kerbs are as thick
    outer, step = wide + 2 * math.ceil(stride * KERB), max(1.5, wide * PITCH)
    discs_of = art.made.get(("paving", kerb), lambda: cache(partial(_discs, images, shapes)))

    def make() -> Cut:
        count = max(1, math.ceil(math.dist(four[1], four[2]) / step))
        hidden = min(count // 2, int(HIDDEN * stride / step))
        points = [_spline(four, at / count) for at in range(hidden, count - hidden + 1)]
        around = Rect(0, 0, outer + 4, outer + 4)
        whole = reduce(Rect.union, (around.move_to(center=at) for at in points))
        image = images.blank(whole.size, (*kerb, 0))
        for side, color in ((outer, kerb), (wide, PAVING)):
            discs = discs_of(side, color)
            for x, y in points:
                left, across = divmod(round((x - side / 2 - whole.x) * FINE), FINE)
                top, down = divmod(round((y - side / 2 - whole.y) * FINE), FINE)
                images.paste(image, discs[down * FINE + across], (left, top))
        return Cut(image, (-whole.x, -whole.y))

    return art.made.get(("road", four, kerb, stride), lambda: art.screen.sprite(make))


def _spline(four: Four, part: float) -> Point:
    """Catmull-Rom, between the middle two."""
    x, y = (
        b + part * (c - a + part * (2 * a - 5 * b + 4 * c - d + part * (3 * (b - c) + d - a))) / 2
        for a, b, c, d in zip(*four, strict=True)
    )
    return x, y
