"""A replay in every seat. It may still be growing: the match waits at the end of what is known."""

from collections.abc import Callable
from functools import cached_property

from bubble_pop.rules import start
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.runner import Runner, Source
from bubble_pop.runner.snapshots import Snapshots

LONGEST_WAIT = 2 * TICKS_A_SECOND  # of a think that is shown, where waiting changes nothing
TURN_SPEED = 0.12  # of what is left, each tick
LOOK_AHEAD = 40  # moves


class Recorded(Source):
    def __init__(self, match: Match, player: int, replay: Callable[[], Replay]) -> None:
        super().__init__(match, player)
        self._replay = replay
        self._aim = 0.0

    def holds(self) -> bool:
        return self._replay().is_done(self.match)

    def command(self) -> Command | None:
        command = self._replay().due(self.match)
        if not command or command.player != self.player:
            return None
        if command.verb == FIRE:
            self._aim = command.aim
        return command

    def turn(self, part: float) -> None:
        """This part of the way to its next shot."""
        at = len(self.match.moves)
        for _, command in self._replay().moves[at : at + LOOK_AHEAD]:
            if command.verb == FIRE and command.player == self.player:
                gap = command.aim - self._aim
                self._aim += gap if abs(gap) < 1 else gap * part
                return

    def tick(self) -> None:
        if self.match.ready(self.player):
            self.turn(TURN_SPEED)

    def shown_aim(self, blend: float) -> float:
        return self._aim


class ReplayRunner(Runner):
    def __init__(
        self, replay: Replay, longest_wait: int = LONGEST_WAIT, match: Match | None = None
    ) -> None:
        self.replay = replay  # a longer one of the same run may take its place
        self._longest_wait = longest_wait
        match = match or start(replay.setup)
        super().__init__(match, self._seats_for(match))

    def _seats_for(self, match: Match) -> list[Recorded]:
        return [Recorded(match, player, lambda: self.replay) for player in range(match.players)]

    @cached_property
    def snapshots(self) -> Snapshots:
        """Made when first asked for, which takes as long as verifying the replay."""
        snapshots = Snapshots(self.replay.setup)
        snapshots.read(self.replay)
        return snapshots

    @property
    def position(self) -> int:
        return len(self.match.moves)

    @property
    def done(self) -> bool:
        return self.replay.is_done(self.match)

    def tick(self) -> None:
        self.replay.cut_wait(self.match, self._longest_wait)
        super().tick()

    def seek(self, position: int) -> None:
        """To just after so many moves. From then on `match` is another object."""
        self.match = self.snapshots.match_at(self.replay, max(0, position))
        self.seats[:] = seats = self._seats_for(self.match)
        for seat in seats:
            seat.turn(1)
