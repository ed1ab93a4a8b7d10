"""The sender of a challenge, who makes each shot when the player makes theirs."""

from bubble_pop.rules.challenge import Challenge
from bubble_pop.rules.events import Event, Fired, Undone
from bubble_pop.runner import ghost
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.hud.ghost import AFTERMATH, GhostCard


class Ghost(Part):
    def __init__(self, scene: MatchScene, challenge: Challenge) -> None:
        super().__init__(scene)
        self._theirs, self._steps = challenge.match, ghost.steps(challenge.replay)
        self._go_to(scene.match.field.shots + scene.match.flying, fires=False)

    @property
    def step(self) -> ghost.Step:
        return self._steps[self._at]

    def _go_to(self, shots: int, fires: bool) -> None:
        self._at = min(shots, len(self._steps) - 1)
        flight = self.step.flight
        self._lasts = flight.ticks + AFTERMATH if flight else 0
        self._age = 0 if fires else self._lasts

    def see(self, events: list[Event]) -> None:
        shots = self.scene.match.field.shots
        if isinstance(events[0], Fired) and shots + 1 < len(self._steps):
            self._go_to(shots + 1, fires=True)
        elif isinstance(events[0], Undone):
            self._go_to(shots, fires=False)
        self.moving = self._age < self._lasts

    def tick(self) -> None:
        self.moving = self._age < self._lasts
        self._age += self.moving

    def arrange(self) -> None:
        self._card = GhostCard(self.stage.art, self.scene.layout, self._theirs)

    def draw(self) -> None:
        is_last = self._at == len(self._steps) - 1
        self._card.draw(self.step, self._age, is_last, self.stage.options.reduced_motion)
