"""A frame's draws, on SDL's renderer."""

import time
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface
from pygame._sdl2 import video
from pygame._sdl2.video import Texture

from bubble_pop.backend.drawing import Draw, Size
from bubble_pop.backend.pygame import damage, main_thread, sdl

LARGE = 30_000  # pixels, for which it pays to make room first
HUGE, STRIP = 250_000, 32  # pixels, and lines


class Renderer:
    def __init__(self, renderer: video.Renderer) -> None:
        self._renderer, self._address = renderer, sdl.renderer()
        # A GPU starts each frame afresh, and is quick enough to.
        self._keeps_picture = sdl.renderer_name() == "software"
        self._shown: Sequence[Draw] = ()
        self._repainted: set[Any] = set()
        self._unchanged, self._pixels = False, 0
        self.target_seconds = 0.0  # for the benchmark, which tells this from Python's time
        renderer.target = None

    def size(self) -> Size:
        self._shown = ()  # SDL may have made the window's picture anew
        self._renderer.set_viewport(None)
        width, height = self._renderer.get_viewport().size
        self._pixels = width * height
        return width, height

    def texture(self, image: Any) -> Texture:
        if image.width * image.height > LARGE:
            main_thread.free_unused()
        if image.get_bitsize() == 24 and image.width * image.height > HUGE:
            return main_thread.keep(self._in_strips(image))
        return main_thread.keep(Texture.from_surface(self._renderer, image))

    def _in_strips(self, image: Surface) -> Texture:
        """An opaque picture, such as a backdrop, which is never held a second time to convert it.

        It is in the still picture's own form, and not blended, or stretching it takes a spare one.
        """
        texture = Texture(self._renderer, image.size)
        for top in range(0, image.height, STRIP):
            strip = 0, top, image.width, min(STRIP, image.height - top)  # a Rect would lose its top
            texture.update(image.subsurface(strip), strip)
        return texture

    def target(self, size: Size) -> Texture | None:
        try:
            return main_thread.keep(Texture(self._renderer, size, target=True))
        except RuntimeError:
            return None

    def paint(self, target: Any, draws: Sequence[Draw]) -> None:
        if target:
            self._renderer.target = target
            self._draw(draws)
            began = time.perf_counter()
            self._renderer.target = None  # SDL carries out the waiting draws here
            self.target_seconds += time.perf_counter() - began
            self._repainted.add(target)
            return
        kept = self._keeps_picture and self._shown
        self._unchanged = bool(kept) and not self._repainted and draws == self._shown
        if not (self._unchanged or (kept and self._paint_changes(draws))):
            self._draw(draws)
        self._shown = draws
        self._repainted.clear()

    def _paint_changes(self, draws: Sequence[Draw]) -> bool:
        """False if it cannot, and has painted nothing."""
        if len(draws) * damage.PIXELS_A_DRAW > self._pixels:
            return False
        parts = damage.changed(self._shown, draws, self._repainted)
        if parts is None or not self._address:
            return False
        within = damage.touching(parts, draws)
        if not all(map(damage.can_be_clipped, within)):
            return False
        for part, some in zip(parts, within, strict=True):
            sdl.clip(self._address, part)
            self._draw(some)
        sdl.clip(self._address, None)
        return True

    def _draw(self, draws: Iterable[Any]) -> None:
        for texture, box, style in draws:
            if style is None:
                texture.draw(None, box)
            elif style.fill:
                # The software renderer would blend even an opaque colour, a pixel at a time.
                blend = pygame.BLENDMODE_NONE if len(style.fill) == 3 else pygame.BLENDMODE_BLEND
                self._renderer.draw_blend_mode, self._renderer.draw_color = blend, style.fill
                self._renderer.fill_rect(box)
            else:
                texture.alpha = style.alpha
                texture.draw(style.part, *(style.turn or [box]))
                texture.alpha = 255

    def present(self) -> None:
        if self._unchanged:
            self._unchanged = False
        elif self._address:
            sdl.present(self._address)
        else:
            self._renderer.present()

    def surface(self) -> Surface:
        return self._renderer.to_surface()

    def pixels(self) -> NDArray[np.uint8]:
        picture = self.surface()
        data = np.frombuffer(pygame.image.tobytes(picture, "RGB"), np.uint8)
        return data.reshape(picture.height, picture.width, 3)
