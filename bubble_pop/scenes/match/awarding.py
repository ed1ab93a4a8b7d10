"""An award is kept as soon as it is earned, and shown with the results."""

from bubble_pop.rules.awards import Judge
from bubble_pop.rules.events import Event
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.storage import replay_file


class Awarding(Part):
    def __init__(self, scene: MatchScene, counts: bool) -> None:
        super().__init__(scene)
        self._judge, self._kept = Judge(scene.match), self.stage.profile.awards
        self._counts = counts
        self.new: list[str] = []

    def see(self, events: list[Event]) -> None:
        for key in self._judge.earned(events) if self._counts else ():
            if key not in self._kept.value:
                self._keep(key, replay_file.today())

    def _keep(self, key: str, date: str) -> None:
        self._kept.change(key, lambda old: {key: date} | old)
        self.new.append(key)
