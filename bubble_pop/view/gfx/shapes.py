"""Small flat shapes, drawn large and scaled down so that their edges are smooth."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface

from bubble_pop.view.gfx.theme import Color, Tint

FINE = 4
Outline = Sequence[tuple[float, float]]


def _star(point: int) -> tuple[float, float]:
    radius, angle = (0.24 if point % 2 else 0.52), point * math.pi / 5
    return 0.5 + radius * math.sin(angle), 0.55 - radius * math.cos(angle)


def _bar(left: float, right: float) -> Outline:
    return [(left, 0.1), (right, 0.1), (right, 0.9), (left, 0.9)]


CROSS = [(0.16, 0), (1, 0.84), (0.84, 1), (0, 0.16)]
# The font has no arrows or stars. Each icon is polygons in a unit square.
ICONS: dict[str, Sequence[Outline]] = {
    "left": [[(0.8, 0.08), (0.12, 0.5), (0.8, 0.92)]],
    "right": [[(0.2, 0.08), (0.88, 0.5), (0.2, 0.92)]],
    "up": [[(0.08, 0.8), (0.5, 0.12), (0.92, 0.8)]],
    "down": [[(0.08, 0.2), (0.5, 0.88), (0.92, 0.2)]],
    "pause": [_bar(0.14, 0.4), _bar(0.6, 0.86)],
    "earlier": [_bar(0.05, 0.22), [(0.92, 0.1), (0.26, 0.5), (0.92, 0.9)]],
    "later": [_bar(0.78, 0.95), [(0.08, 0.1), (0.74, 0.5), (0.08, 0.9)]],
    "menu": [[(0.08, y), (0.92, y), (0.92, y + 0.18), (0.08, y + 0.18)] for y in (0.1, 0.41, 0.72)],
    "cross": [CROSS, [(1 - x, y) for x, y in CROSS]],
    "star": [[_star(point) for point in range(10)]],
}


def _blank(width: int, height: int, color: Color | Tint, fine: int = FINE) -> Surface:
    surface = Surface((width * fine, height * fine), pygame.SRCALPHA)
    surface.fill((*color[:3], 0))  # or the edges would darken
    return surface


def icon(name: str, size: int, color: Color) -> Surface:
    surface = _blank(size, size, color)
    for outline in ICONS[name]:
        points = [(x * surface.width, y * surface.width) for x, y in outline]
        pygame.draw.polygon(surface, color, points)
    return pygame.transform.smoothscale(surface, (size, size))


def disc(size: int, fill: Color | Tint, rim: Color, rim_width: float) -> Surface:
    surface = _blank(size, size, rim)
    middle = surface.width / 2
    pygame.draw.circle(surface, rim, (middle, middle), middle)
    pygame.draw.circle(surface, fill, (middle, middle), middle - rim_width * FINE)
    return pygame.transform.smoothscale(surface, (size, size))


def rounded(width: int, height: int, color: Color | Tint, radius: int) -> Surface:
    fine = FINE if width * height < 40_000 else 2
    surface = _blank(width, height, color, fine)
    pygame.draw.rect(surface, color, surface.get_rect(), border_radius=radius * fine)
    return pygame.transform.smoothscale(surface, (width, height))


def dashes(width: int, height: int, count: int, color: Color) -> Surface:
    surface = _blank(width, height, color, 1)
    pitch = width / count
    dash = rounded(round(pitch * 0.6), height, color, height // 2)
    for index in range(count):
        surface.blit(dash, (round((index + 0.2) * pitch), 0))
    return surface
