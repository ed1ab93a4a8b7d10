"""The canvas, which fills the page unless it is given a size."""

from typing import Any

from bubble_pop.backend.browser.renderer import Renderer
from bubble_pop.backend.drawing import Image, Size
from bubble_pop.backend.rect import Rect


class Window:
    def __init__(self, page: Any, renderer: Renderer) -> None:
        self._canvas, self._screen, self._renderer = page.canvas, page.screen, renderer
        self._awake = False

    def open(self, size: Size | None, last_place: Rect | None, fill: bool) -> Renderer:
        self._canvas.open(*size or ())
        return self._renderer

    @property
    def size(self) -> Size:
        width, height = self._canvas.points()
        return width, height

    @property
    def place(self) -> Rect:
        return Rect((0, 0), self.size)

    def set_icon(self, image: Image) -> None:
        """The page has its own."""

    def set_fullscreen(self, on: bool) -> None:
        self._screen.setFull(on)

    def keep_awake(self, awake: bool) -> None:
        if awake != self._awake:
            self._awake = awake
            self._screen.keepAwake(awake)

    def hold_mouse(self, held: bool) -> None:
        """Only a cabinet has a spinner."""
