"""Images, as pygame's surfaces."""

import numpy as np
import pygame
from pygame import Rect, Surface
from pygame.surfarray import pixels_alpha  # now: pygame loads it late, which two threads can race

from bubble_pop.backend.drawing import Color, Size, Tint
from bubble_pop.content import assets

FROST_LINES, FROST_BLUR = 135, 2  # pixels along the shorter side, and of blur
JAGGED_BEYOND = 1.5  # times too large, for the renderer's own scaling


def load(folder: str, file: str) -> Surface:
    with assets.opening("sprites", folder, file) as path:
        return pygame.image.load(path)


def blank(size: Size, color: Tint) -> Surface:
    surface = Surface(size, 0 if color[3] == 255 else pygame.SRCALPHA, 32)
    surface.fill(color)
    return surface


def paste(onto: Surface, image: Surface, corner: tuple[int, int]) -> None:
    onto.blit(image, corner)


def _two_wide(image: Surface) -> Surface:
    """`smoothscale` reads past the end of an image one pixel wide or high, and can crash."""
    if 1 not in image.size:
        return image
    return pygame.transform.scale(image, (max(2, image.width), max(2, image.height)))


def scaled(image: Surface, size: Size) -> Surface:
    return pygame.transform.smoothscale(_two_wide(image), size)


def stretched(image: Surface, size: Size, edge: int, flat_middle: bool) -> Surface:
    def thirds(length: int) -> list[tuple[int, int]]:
        return [(0, edge), (edge, length - 2 * edge), (length - edge, edge)]

    plate = Surface(size, pygame.SRCALPHA, 32, image.get_masks())
    for (sx, sw), (x, w) in zip(thirds(image.width), thirds(size[0]), strict=True):
        for (sy, sh), (y, h) in zip(thirds(image.height), thirds(size[1]), strict=True):
            if (x, y) == (edge, edge) and flat_middle:
                plate.fill(image.get_at(image.get_rect().center), (x, y, w, h))
            elif w and h:
                part = _two_wide(image.subsurface(sx, sy, max(1, sw), max(1, sh)))
                pygame.transform.smoothscale(part, (w, h), plate.subsurface(x, y, w, h))
    return plate


def tinted(image: Surface, color: Color) -> Surface:
    image = image.copy()
    image.fill(color, special_flags=pygame.BLEND_RGB_MULT)
    return image


def greyed(image: Surface) -> Surface:
    grey = pygame.transform.grayscale(image)
    grey.fill((150, 150, 150), special_flags=pygame.BLEND_RGB_MULT)
    grey.fill((56, 54, 66), special_flags=pygame.BLEND_RGB_ADD)
    return grey


def hollowed(ball: Surface) -> Surface:
    ball = ball.copy()
    across, down = (np.linspace(-1, 1, side) for side in ball.size)
    alpha = pixels_alpha(ball)
    alpha[:] = alpha * np.clip(0.2 + 2.2 * np.hypot(across[:, None], down) ** 3, 0, 1)
    return ball


def backdrop(image: Surface, size: Size, mist: Tint) -> tuple[Surface, Surface]:
    part = image.subsurface(Rect((0, 0), size).fit(image.get_rect()).clip(image.get_rect()))
    if part.width > JAGGED_BEYOND * size[0]:
        part = scaled(part, size)
    return part, _frosted(part, mist)


def _frosted(scenery: Surface, mist: Tint) -> Surface:
    scale = FROST_LINES / min(scenery.size)
    rough = Surface((round(2 * scenery.width * scale), round(2 * scenery.height * scale)), depth=32)
    rough.blit(pygame.transform.scale(scenery, rough.size))
    small = pygame.transform.box_blur(pygame.transform.smoothscale_by(rough, 0.5), FROST_BLUR)
    small.blit(blank(small.size, mist))
    return small
