"""Copies of a replay's match along the way, so that any point is only a few moves from one."""

import bisect
import copy

from bubble_pop.rules import start
from bubble_pop.rules.commands import Move
from bubble_pop.rules.match import Match
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.setup import AnySetup

MOST_MOVES, MOST_TICKS = 12, 900  # from one snapshot to the next


def _copy(match: Match, moves: list[Move]) -> Match:
    """With these moves: copying a long run's own would cost more than all the rest."""
    return copy.deepcopy(match, {id(match.moves): moves, id(match.setup): match.setup})


class Snapshots:
    def __init__(self, setup: AnySetup) -> None:
        self.last = start(setup)  # as far as the replay has been read
        self._positions, self._matches = [0], [_copy(self.last, [])]

    def read(self, replay: Replay) -> None:
        """Go on to the end of this replay, which may have grown since the last time."""
        match = self.last
        for position in range(len(match.moves) + 1, len(replay.moves)):
            replay.play_on(match, position)
            waited = match.timed and match.tick - self._matches[-1].tick >= MOST_TICKS
            if waited or position - self._positions[-1] >= MOST_MOVES:
                self._positions.append(position)
                self._matches.append(_copy(match, []))
        replay.play_on(match, len(replay.moves))

    def match_at(self, replay: Replay, position: int) -> Match:
        """As `replay.play(position)`."""
        self.read(replay)
        if position >= len(replay.moves):
            return _copy(self.last, self.last.moves.copy())
        index = bisect.bisect_right(self._positions, position) - 1
        match = _copy(self._matches[index], self.last.moves[: self._positions[index]])
        replay.play_on(match, position)
        return match
