"""Times the longest frame of each change of screen in the tour, by the clock, at 1080p.

Whatever the tour does between two ticks counts as part of the frame, so the figures err high.
"""

import gc
import os
import tempfile
import time
from pathlib import Path

import numpy as np
import tour

from bubble_pop.app import TICK, App
from bubble_pop.backend.pygame import desktop
from bubble_pop.flow.flow import Flow
from bubble_pop.scenes.slide import LONGEST_WAIT, Slide

WATCHED = 36  # ticks after a change; the rest of the tour is not drawn
GOAL = 33  # milliseconds


class Watch:
    """It steps in wherever the flow ticks or lays a screen out."""

    def __init__(self, flow: Flow) -> None:
        self._app, self._tick, self._arrange = App(flow), flow.tick, flow.stack.arrange
        vars(flow).update(tick=self.tick)
        vars(flow.stack).update(arrange=self.arrange)
        flow.stage.arrange = self.arrange
        self.changes: list[tuple[str, list[float]]] = []
        self._began = time.perf_counter()

    def arrange(self, slide: int = 0) -> None:
        self._arrange(slide)
        self.changes.append((type(self._app.stack.scene).__name__, []))

    def linger(self) -> None:
        """As a hand would, before it goes on."""
        while self.changes and len(self.changes[-1][1]) < WATCHED:
            self.tick()

    def tick(self) -> None:
        self._tick()
        if self.changes and len(frames := self.changes[-1][1]) < WATCHED:
            if self._app.draw():
                self._app.stage.screen.renderer.present()
            frames.append(time.perf_counter() - self._began)
            time.sleep(max(0, TICK - frames[-1]))
        self._began = time.perf_counter()


def longest_frames() -> list[tuple[float, str]]:
    found = []
    with tempfile.TemporaryDirectory() as data:
        for flow in tour.flows(desktop.backend(), Path(data), (1920, 1080)):
            Slide.longest_wait = LONGEST_WAIT
            watch = Watch(flow)
            for stop in tour.screens(flow):
                watch.linger()
                found += [
                    (1000 * max(frames), f"{name}, before {stop}")
                    for name, frames in watch.changes
                    if frames
                ]
                watch.changes.clear()
    return sorted(found, reverse=True)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    gc.freeze()
    longest = longest_frames()
    slow = [f"{ms:4.0f} ms  {where}" for ms, where in longest if ms > GOAL]
    median = np.median([ms for ms, _where in longest])
    print(*slow, sep="\n")
    print(f"{len(longest)} changes: median {median:.0f} ms, {len(slow)} over {GOAL} ms")
