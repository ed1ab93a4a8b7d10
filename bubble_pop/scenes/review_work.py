"""A run's review, worked out a little in each tick. The screens that show it share one."""

from collections.abc import Generator
from typing import NamedTuple

from bubble_pop.backend.jobs import advance
from bubble_pop.bot.review import Moment, Review, reviewing
from bubble_pop.rules import start
from bubble_pop.rules.commands import FIRE, UNDO, Command
from bubble_pop.rules.match import Match
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.what_if import Trial, playable_copy, trial, wait_for_next_move

JUDGING = 0.95  # of the progress; the rest is for going back to the moments


class Position(NamedTuple):
    """A moment of the review, with all that it takes to show it or to play on from it."""

    moment: Moment
    is_best: bool
    match: Match  # just before the shot
    played: Trial
    better: Trial


class ReviewWork:
    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.progress = 0.0
        self.review: Review | None = None  # until it is done
        self.positions: list[Position] = []  # the best first, and then the costly from the worst
        self._steps = self._work()

    @property
    def shots(self) -> int:
        """Of the run, without those that were taken back."""
        verbs = [move.command.verb for move in self.replay.moves]
        return verbs.count(FIRE) - verbs.count(UNDO)

    def advance(self, seconds: float) -> bool:
        """True if that has finished it."""
        if self.review:
            return False
        try:
            advance(self._steps, seconds)
        except StopIteration as done:
            self.review, self.positions = done.value
        return self.review is not None

    def _work(self) -> Generator[None, None, tuple[Review, list[Position]]]:
        judging = reviewing(self.replay)
        try:
            while True:
                self.progress = JUDGING * next(judging)
                yield
        except StopIteration as done:
            review: Review = done.value
        moments = [*filter(None, [review.best]), *review.costly]
        matches = yield from self._matches_before({moment.move for moment in moments})
        positions = []
        for moment in moments:
            match = matches[moment.move]
            tried = trial(match, [Command(FIRE, moment.played)]), trial(match, moment.better)
            positions.append(Position(moment, moment is review.best, match, *tried))
            yield
        return review, positions

    def _matches_before(self, moves: set[int]) -> Generator[None, None, dict[int, Match]]:
        match, found, last = start(self.replay.setup), {}, max(moves, default=0)
        for move in range(1, last + 1):
            self.replay.play_on(match, move - 1)
            if move in moves:
                wait_for_next_move(self.replay, match)
                found[move] = playable_copy(match)
            self.progress = JUDGING + (1 - JUDGING) * move / last
            yield
        return found
