"""Slow work that play will need, done a little at a time behind the title cards."""

from collections.abc import Iterator
from contextlib import suppress

from bubble_pop.backend.jobs import advance
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene

SECONDS_A_TICK = 0.008


class Warming(Part):
    def __init__(self, scene: MatchScene, slices: Iterator[None]) -> None:
        super().__init__(scene)
        self._slices = slices

    def tick(self) -> None:
        if not self.scene.match.tick:
            with suppress(StopIteration):
                advance(self._slices, self.stage.budget.left(SECONDS_A_TICK))
