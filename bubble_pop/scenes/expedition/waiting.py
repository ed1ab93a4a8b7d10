"""The part of a match that says when to show the choice that waits."""

from bubble_pop.rules.commands import CHOOSE
from bubble_pop.rules.events import Event, StopWon
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.scene import Action

MOMENT = 45  # ticks to enjoy a win, once all that it set off has been shown


class Waiting(Part):
    def __init__(self, scene: MatchScene, on_due: Action) -> None:
        super().__init__(scene)
        self._on_due, self._left = on_due, 0  # a run that is resumed does not wait

    def see(self, events: list[Event]) -> None:
        if StopWon(0) in events:
            self._left = 1 if self.scene.hud.boss else MOMENT  # whose defeat is that moment

    def tick(self) -> None:
        scene, view = self.scene, self.scene.views[0]
        if scene.covered or scene.match.over or not scene.match.allows(CHOOSE):
            return
        if not self._left:
            self._on_due()
        elif not (scene.held or scene.in_the_spotlight or view.now < view.effects.shown_by):
            self._left -= 1
