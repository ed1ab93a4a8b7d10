"""Saving the run as it goes."""

from bubble_pop.rules.events import Event
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.storage.profile import Run


class Saving(Part):
    def __init__(self, scene: MatchScene, run: Run) -> None:
        super().__init__(scene)
        self.run = run
        run.keep_up()

    def see(self, events: list[Event]) -> None:
        self.run.keep_up()

    def tick(self) -> None:
        if self.run.match.timed:
            self.run.keep_up()

    def interrupt(self) -> None:
        self.run.save()
