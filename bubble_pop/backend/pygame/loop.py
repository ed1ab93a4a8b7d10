"""The desktop's loop: a frame for each refresh of the screen, and sleep when nothing moves."""

import time
from collections.abc import Iterator
from typing import Protocol

import pygame

SLOWEST_FRAMES, FASTEST_FRAMES = 60, 240  # a second


class Game(Protocol):
    @property
    def running(self) -> bool: ...
    def frame(self, seconds: float) -> bool:
        """So much time has passed. True if it drew."""

    def rest(self) -> float:
        """Seconds until the next frame, when it has not drawn."""


def frames(game: Game) -> Iterator[None]:
    refresh = max(pygame.display.get_desktop_refresh_rates(), default=0)
    period = 1 / min(FASTEST_FRAMES, max(SLOWEST_FRAMES, refresh))
    last = due = time.perf_counter()
    while game.running:
        now = time.perf_counter()
        drew = game.frame(now - last)
        last = now
        yield
        # Where vsync has already waited, the frame is late and there is no sleep.
        due = max(due + (period if drew else game.rest()), time.perf_counter())
        time.sleep(max(0, due - time.perf_counter()))


def run(game: Game) -> None:
    for _ in frames(game):
        pass
