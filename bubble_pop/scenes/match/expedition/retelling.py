"""In a replay, each choice is shown for long enough to be read, while the run waits."""

from collections.abc import Callable
from typing import Any

from bubble_pop.rules.commands import CHOOSE, Command
from bubble_pop.rules.events import Chose, Event, StopWon
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.runner.runner import Source
from bubble_pop.scenes.match.expedition.part import ExpeditionPart
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.hud.expedition.choice_card import Choice, draw_choice

CHEERING, A_PATH, READING = 95, 80, 170  # ticks


class Waiting(Source):
    """A seat that can be held. The choices between two fights are all due in the same tick."""

    def __init__(self, seat: Source, waits: Callable[[], bool]) -> None:
        super().__init__(seat.match, seat.player)
        self._seat, self._waits = seat, waits

    def command(self) -> Command | None:
        return self._seat.command()

    def tick(self) -> None:
        self._seat.tick()

    def holds(self) -> bool:
        return self._waits() or self._seat.holds()

    def shown_aim(self, blend: float) -> float:
        return self._seat.shown_aim(blend)


class Retelling(ExpeditionPart):
    def __init__(self, scene: MatchScene, runner: ReplayRunner) -> None:
        super().__init__(scene)
        self._runner = runner
        self.choice: Choice | None = None
        self.load()

    def load(self) -> None:
        """Wound to just after a choice, it shows that choice."""
        runner, moves = self._runner, self.match.moves
        if isinstance(runner.seats[0], Waiting):
            return  # only a new stop
        runner.seats[0] = Waiting(runner.seats[0], lambda: self.scene.held)
        self._show(None, 0)
        if moves and moves[-1].command.verb == CHOOSE:
            before: Any = runner.snapshots.match_at(runner.replay, len(moves) - 1)
            self._offer, self._pack = before.offer, before.pack
            self._tell(moves[-1].command.choice)
        self._offer, self._pack = self.match.offer, self.match.pack

    def _show(self, choice: Choice | None, ticks: int) -> None:
        self.choice, self._ticks_left = choice, ticks
        self.holds, self.stage.dirty = ticks > 0, True

    def _tell(self, key: str) -> None:
        assert self._offer
        option = next(option for option in self._offer.options if option.key == key)
        self._show(Choice(self._offer, option, self._pack), A_PATH if option.stop else READING)

    def see(self, events: list[Event]) -> None:
        if isinstance(events[0], Chose):
            self._tell(events[0].key)
        elif StopWon(0) in events and not self.match.over:
            view = self.scene.views[0]
            cheering = max(0, view.effects.shown_by - view.now) + CHEERING
            self._show(None, 1 if self.hud.boss else cheering)  # whose defeat takes its own time
        self._offer, self._pack = self.match.offer, self.match.pack

    def tick(self) -> None:
        if self.holds and not self.scene.in_the_spotlight:
            self._ticks_left -= 1
            if not self._ticks_left:
                self._show(None, 0)

    def draw(self) -> None:
        if self.choice:
            draw_choice(self.stage.art, self.scene.layout.places[0], self.choice)
