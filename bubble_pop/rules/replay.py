"""A run as data, its setup and its moves, and how to play one again."""

from dataclasses import dataclass

from bubble_pop.rules.commands import FIRE, Move
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Event
from bubble_pop.rules.field import ENDED
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes import start
from bubble_pop.rules.setup import Challenge

# Where waiting changes nothing, a replay leaves out the rest of a longer think.
LONGEST_WAIT = 2 * TICKS_A_SECOND


@dataclass(frozen=True)
class Replay:
    setup: Challenge
    moves: tuple[Move, ...] = ()
    length: int = 0  # ticks
    ended: bool = False  # by hand

    @classmethod
    def of(cls, match: Match) -> "Replay":
        return cls(match.setup, tuple(match.moves), match.tick, match.outcome == ENDED)

    def play(self, moves: int | None = None) -> Match:
        """The match after the first so many moves, or after all of them."""
        playback = Playback(self)
        playback.skip_to(len(self.moves) if moves is None else moves)
        return playback.match


class Playback:
    """Feeds a replay to a new match, a tick at a time."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.match = start(replay.setup)

    @property
    def position(self) -> int:
        return len(self.match.moves)

    @property
    def done(self) -> bool:
        match = self.match
        if self.position < len(self.replay.moves):
            return False
        if match.over:
            return True
        return not (self.replay.ended or match.tick < self.replay.length or self._must_land)

    @property
    def _must_land(self) -> bool:
        # A timed run is kept at its very tick, shots in the air and all.
        return self.match.flying and not self.match.timed

    def step(self, longest_wait: int = LONGEST_WAIT) -> list[Event]:
        """Make the next move if it is due, or else let a tick pass."""
        match, replay = self.match, self.replay
        move = replay.moves[self.position] if self.position < len(replay.moves) else None
        due = move.tick if move else replay.length
        if not (match.timed or match.flying or match.over):
            match.tick = max(match.tick, due - longest_wait)
        if move and (match.over or (match.tick >= due and not self._must_land)):
            try:
                if match.timed and match.tick > due:
                    raise RuleError(f"its tick, {due}, is before the one of the move before")
                return match.send(move.command)
            except RuleError as error:
                noun = "shot" if match.verbs == (FIRE,) else "move"
                raise RuleError(f"{noun} {self.position + 1}: {error}") from None
        if not move and replay.ended and match.tick >= due and not self._must_land:
            return match.end()
        return [] if self.done else match.step()

    def skip_to(self, position: int) -> None:
        if position < self.position:
            self.match = start(self.replay.setup)
        last = position >= len(self.replay.moves)
        while not self.done and (last or self.position < position or self._must_land):
            self.step(longest_wait=0)
