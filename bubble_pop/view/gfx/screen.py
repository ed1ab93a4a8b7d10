"""The picture in the window.

Everything is drawn upright on a canvas, in the canvas's own pixels. Usually the canvas is the
window; if the picture is turned or scaled, it is a texture.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface
from pygame._sdl2.video import Texture
from pygame.typing import ColorLike

from bubble_pop import main_thread, sdl
from bubble_pop.later import between_frames
from bubble_pop.view.gfx.sprite import Easel, Make, Sprite
from bubble_pop.view.gfx.window import Window

DENSEST = 2  # pixels a point
SMALLEST_CANVAS = 200  # points a side; a smaller window shows it squeezed


class Screen:
    def __init__(self, window: Window, rotation: int = 0) -> None:
        self.window, self._renderer = window, window.renderer
        self._address = sdl.renderer()
        self.rotation = rotation  # degrees clockwise
        self.most_lines: int | None = None  # draw a smaller picture than this screen's, scaled up
        self.easel = Easel(window.renderer)
        self._measured: tuple[object, ...] = ()
        self._canvas: Texture | None = None
        self._still: Texture | None = None
        self.patch_seconds = 0.0  # for the benchmark, which tells this from Python's time
        self.stills = 0  # how many have been drawn
        self.on_still = False  # whether drawing now goes straight over the still picture
        self.measure()

    def measure(self, again: bool = False) -> bool:
        """Follow the window's size. True if everything must be laid out anew."""
        self._renderer.set_viewport(None)
        width, height = (max(1, side) for side in self._renderer.get_viewport().size)
        self._pixels = width, height
        density = width / max(1, self.window.size[0])
        state = (self._pixels, density, self.rotation, self.most_lines)
        if state == self._measured and not again:
            return False
        self._measured = state
        scale = min(1, DENSEST / density, (self.most_lines or height) / min(width, height))
        self.point = density * scale  # pixels a point
        least = SMALLEST_CANVAS * max(1, self.point)
        width, height = round(max(least, width * scale)), round(max(least, height * scale))
        self.size = (height, width) if self.rotation % 180 else (width, height)
        direct = (width, height) == self._pixels and not self.rotation
        self._canvas = None if direct else self.target(self.size)
        self._still = self.target(self.size)
        return True

    def target(self, size: tuple[int, int]) -> Texture | None:
        try:
            return main_thread.keep(Texture(self._renderer, size, target=True))
        except RuntimeError:  # larger than this device's textures
            return None

    def from_fraction(self, x: float, y: float) -> tuple[float, float]:
        """From fractions of the window's width and height to the canvas."""
        for _ in range(self.rotation // 90):
            x, y = y, 1 - x
        return x * self.size[0], y * self.size[1]

    def from_window(self, x: float, y: float) -> tuple[float, float]:
        width, height = self.window.size
        return self.from_fraction(x / max(1, width), y / max(1, height))

    def to_window(self, box: Rect) -> Rect:
        """If the picture is not turned."""
        scale = self.window.size[0] / self.size[0]
        return Rect([round(value * scale) for value in box])

    def sprite(self, make: Make) -> Sprite:
        return Sprite(make, self.easel)

    def lettering(self, make: Make) -> Sprite:
        """A sprite that needs a font, which only this thread may use."""
        return Sprite(make, self.easel, between_frames)

    def fill(self, box: Rect, color: ColorLike) -> None:
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        self._renderer.draw_color = color
        self._renderer.fill_rect(box.move(self.easel.x, self.easel.y))

    @contextmanager
    def shifted(self, x: int, y: int) -> Iterator[None]:
        """Not by the viewport, which Direct3D does not let reach outside its target."""
        self.easel.x, self.easel.y = x, y
        was, self.on_still = self.on_still, False
        try:
            yield
        finally:
            self.easel.x = self.easel.y = 0
            self.on_still = was

    @contextmanager
    def rehearsing(self) -> Iterator[None]:
        """Nothing shows, and no sprite is waited for, but those that are drawn are made first."""
        self.easel.rehearsing = True
        try:
            with self.shifted(2 * self.size[0], 0):
                yield
        finally:
            self.easel.rehearsing = False

    @contextmanager
    def patching(self, texture: Texture, box: Rect) -> Iterator[None]:
        assert self._still
        self._switch(texture)
        try:
            self._still.draw(box, box.move_to(topleft=(0, 0)))
            with self.shifted(-box.x, -box.y):
                yield
        finally:
            self._switch(self._canvas)

    def _switch(self, target: Texture | None) -> None:
        began = time.perf_counter()
        self._renderer.target = target  # SDL carries out the waiting draws here
        self.patch_seconds += time.perf_counter() - began

    def begin(self, still: Callable[[], None], changed: bool) -> None:
        """Start a frame with what does not move, which is drawn again only if it has changed."""
        self.on_still = False
        if self._still and changed:
            self.stills += 1
            self._renderer.target = self._still
            still()
        self._renderer.target = self._canvas
        if self._still:
            self._still.draw()
            self.on_still = True
        else:
            still()

    def add_to_still(self, more: Callable[[], None]) -> None:
        """Before `begin`, which is then spared drawing again all that lies behind."""
        if self._still:
            self.on_still = False
            self.stills += 1
            self._renderer.target = self._still
            more()

    def finish(self) -> None:
        if self._canvas:
            self._renderer.target = None
            width, height = self._pixels
            box = Rect((0, 0), (height, width) if self.rotation % 180 else (width, height))
            box.center = (width // 2, height // 2)
            self._canvas.draw(None, box, self.rotation)

    def present(self) -> None:
        if self._address:
            sdl.present(self._address)
        else:
            self._renderer.present()

    def capture(self) -> Surface:
        """The finished frame, before it is presented."""
        return self._renderer.to_surface()

    def pixels(self) -> NDArray[np.uint8]:
        """The same, as rows of red, green and blue."""
        picture = self.capture()
        data = np.frombuffer(pygame.image.tobytes(picture, "RGB"), np.uint8)
        return data.reshape(picture.height, picture.width, 3)

    def blank(self) -> Sprite:
        """An opaque picture as large as the canvas."""
        return self.sprite(lambda: Surface(self.size, depth=32))
