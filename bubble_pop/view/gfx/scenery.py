"""A backdrop that fills the window, and the same as it looks through frosted glass."""

import pygame
from pygame import Rect, Surface

from bubble_pop.later import Later
from bubble_pop.view.gfx import shapes
from bubble_pop.view.gfx.baked import Baked
from bubble_pop.view.gfx.screen import Screen
from bubble_pop.view.gfx.theme import Theme


class Scenery:
    def __init__(self, screen: Screen, baked: Baked, theme: Theme, variation: str) -> None:
        self._window = window = Rect((0, 0), screen.size)

        def paint() -> tuple[Surface, Surface]:
            image = baked.backdrop(("wide" if window.width > window.height else "tall") + variation)
            part = image.subsurface(window.fit(image.get_rect()).clip(image.get_rect()))
            if part.width > 1.5 * window.width:  # the renderer's own scaling would look jagged
                part = pygame.transform.smoothscale(part, window.size)
            # In the renderer's own form, or it would spend a frame on converting it.
            return part.convert(Surface((1, 1), depth=32)), shapes.frosted(part, theme.pane)

        both = Later(paint)
        self._clear = screen.sprite(lambda: both.get()[0])
        self._frosted = screen.sprite(lambda: both.get()[1])

    def draw(self) -> None:
        self._clear.draw_over(self._window)

    def draw_frosted(self, box: Rect) -> None:
        self._frosted.draw_part(box, self._window.size)
