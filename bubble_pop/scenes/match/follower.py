"""Another run's field, on a card, which takes a shot whenever the player does."""

from bubble_pop.rules.events import Event, Fired, Undone
from bubble_pop.rules.match import Match
from bubble_pop.runner import ghost
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.hud.ghost import AFTERMATH, GhostCard


class Follower(Part):
    def __init__(self, scene: MatchScene, theirs: Match) -> None:
        super().__init__(scene)
        self._theirs = theirs

    def follow(self, steps: list[ghost.Step], boss: str, to_the_end: bool = True) -> None:
        """Their shots at one field, which may not have been their last."""
        self._steps, self._boss, self._to_the_end = steps, boss, to_the_end
        self._go_to(self.scene.match.field.shots + self.scene.match.flying, fires=False)

    @property
    def has_ended(self) -> bool:
        return self._to_the_end and self._at == len(self._steps) - 1

    @property
    def is_flying(self) -> bool:
        return self._age < self._lasts - AFTERMATH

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
        self.card = GhostCard(self.stage.art, self.scene.layout, self._theirs, self._boss)

    def draw(self) -> None:
        self.card.draw(self.step, self._age, self.has_ended, self.stage.options.reduced_motion)
