"""A browser's Python has no threads, so the background is a slice of each frame."""

import gc

from bubble_pop.backend.browser.renderer import Renderer
from bubble_pop.backend.jobs import Queue

SLICE = 0.002  # seconds


class Work:
    def __init__(self, renderer: Renderer) -> None:
        self.background, self.between_frames = Queue(), Queue()
        self._renderer = renderer

    def go_on(self) -> None:
        self.background.work(SLICE)
        self._renderer.present()

    def wait(self) -> None:
        """Nothing goes on behind the game's back."""

    def free_memory(self) -> None:
        gc.collect()
