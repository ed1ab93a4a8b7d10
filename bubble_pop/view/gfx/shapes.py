"""Small flat shapes, drawn large and scaled down so that their edges are smooth."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame
from pygame import Surface

from bubble_pop.view.gfx.theme import WHITE, Color, Tint

FINE = 4
FROST_LINES, FROST_BLUR = 135, 2  # pixels along the shorter side, and of blur
MIST = 100  # of 255: enough for a stone or a blue bubble to show against the night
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
    "tick": [[(0, 0.56), (0.17, 0.39), (0.37, 0.59), (0.83, 0.1), (1, 0.27), (0.37, 0.93)]],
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


@lru_cache(32)  # each is tinted in every colour
def dash(length: int, degrees: int, rim: Color) -> Surface:
    """Leaning so far to the right."""
    size = length + 2
    surface = _blank(size, size, rim)
    middle, way = pygame.Vector2(surface.get_rect().center), pygame.Vector2(0, -1).rotate(degrees)
    for color, radius in ((rim, 0.25), (WHITE, 0.15)):
        for step in range(-8, 9):
            centre = middle + way * step / 8 * length * FINE * 0.25
            pygame.draw.circle(surface, color, centre, radius * length * FINE)
    return pygame.transform.smoothscale(surface, (size, size))


def ghost(ball: Surface, size: int, rim: Color) -> Surface:
    """The bubble in an outline. It is clear only in its middle, so that its colour stays true."""
    across, down = (np.linspace(-1, 1, side) for side in ball.size)
    away = np.hypot(across[:, None], down)
    alpha = pygame.surfarray.pixels_alpha(ball)
    alpha[:] = alpha * np.clip(0.2 + 2.2 * away**3, 0, 1)
    del alpha  # which locks the surface
    outline = disc(size, (*WHITE, 0), WHITE, size * 0.1)
    outline.blit(disc(size, (*rim, 0), rim, max(1, size * 0.035)))
    outline.blit(ball, ball.get_rect(center=outline.get_rect().center))
    return outline


def frosted(scenery: Surface, mist: Tint) -> Surface:
    """Small and blurred, so that nothing in it can be taken for a bubble."""
    scale = FROST_LINES / min(scenery.size)
    rough = Surface((round(2 * scenery.width * scale), round(2 * scenery.height * scale)), depth=32)
    rough.blit(pygame.transform.scale(scenery, rough.size))
    small = pygame.transform.box_blur(pygame.transform.smoothscale_by(rough, 0.5), FROST_BLUR)
    veil = Surface(small.size, pygame.SRCALPHA)
    veil.fill((*mist[:3], MIST))
    small.blit(veil)
    return small
