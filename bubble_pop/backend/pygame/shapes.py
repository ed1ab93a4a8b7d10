"""Small flat shapes, drawn large and scaled down so that their edges are smooth."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import pygame
from pygame import Surface

from bubble_pop.backend.drawing import Color, Outline, Tint

FINE = 4


def _blank(width: int, height: int, color: Color | Tint) -> Surface:
    surface = Surface((width * FINE, height * FINE), pygame.SRCALPHA)
    surface.fill((*color[:3], 0))  # or the edges would darken
    return surface


def polygons(outlines: Sequence[Outline], size: int, color: Color) -> Surface:
    surface = _blank(size, size, color)
    for outline in outlines:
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
    """Only its corners are drawn large."""
    surface = Surface((width, height), pygame.SRCALPHA)
    surface.fill(color)
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        large = _blank(2 * radius, 2 * radius, color)
        pygame.draw.circle(large, color, large.get_rect().center, radius * FINE)
        circle = pygame.transform.smoothscale(large, (2 * radius, 2 * radius))
        for right, low in product((0, 1), repeat=2):
            corner = (right * (width - radius), low * (height - radius), radius, radius)
            quarter = (right * radius, low * radius, radius, radius)
            surface.fill((0, 0, 0, 0), corner)
            surface.blit(circle, corner, quarter, pygame.BLEND_RGBA_ADD)
    return surface


@lru_cache(32)  # each is tinted in every colour
def dash(length: int, degrees: int, rim: Color) -> Surface:
    size = length + 2
    surface = _blank(size, size, rim)
    middle, way = pygame.Vector2(surface.get_rect().center), pygame.Vector2(0, -1).rotate(degrees)
    for color, radius in ((rim, 0.25), ((255, 255, 255), 0.15)):
        for step in range(-8, 9):
            centre = middle + way * step / 8 * length * FINE * 0.25
            pygame.draw.circle(surface, color, centre, radius * length * FINE)
    return pygame.transform.smoothscale(surface, (size, size))
