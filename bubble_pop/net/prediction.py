"""A shared match that is played ahead of its log, with every move that has been heard of."""

from collections import deque
from collections.abc import Iterable, Sequence

from bubble_pop.rules.commands import Command, Move
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Event
from bubble_pop.rules.modes.coop.together import Together


class Prediction:
    def __init__(self, confirmed: Together) -> None:
        self.match = confirmed.fork()  # always this object
        self._coming: deque[Move] = deque()  # for ticks that it has yet to reach
        self._agreed = 0  # how many of its first moves are known to be the log's

    def send(self, command: Command) -> list[Event]:
        try:
            return self.match.send(command)
        except RuleError:  # the server will refuse it too, unless something else is amended
            return []

    def step(self) -> list[Event]:
        return self.match.step() + self._make_due_moves()

    def _make_due_moves(self) -> list[Event]:
        happened: list[Event] = []
        while self._coming and self._coming[0].tick <= self.match.tick:
            happened += self.send(self._coming.popleft().command)
        return happened

    def restart(self, confirmed: Together) -> None:
        self.match.rewind(confirmed)
        self._coming, self._agreed = deque(), len(confirmed.moves)

    def expect(
        self,
        confirmed: Together,
        logged: Sequence[Move],
        pending: Iterable[Move],
        afresh: bool = False,
    ) -> list[Event] | None:
        """These are all the moves after the confirmed ones.

        If its past was any different, it plays that again, and returns all that now happened since
        the confirmed match.
        """
        match, tick = self.match, self.match.tick
        by_seat = sorted(pending, key=lambda move: move.command.player)  # as the server takes them
        moves = sorted((*logged, *by_seat), key=lambda move: move.tick)
        past = [move for move in moves if move.tick <= tick]
        if not afresh and match.moves[self._agreed :] == confirmed.moves[self._agreed :] + past:
            self._coming, self._agreed = deque(moves[len(past) :]), len(confirmed.moves)
            return None
        self.restart(confirmed)
        self._coming = deque(moves)
        happened = self._make_due_moves()
        while match.tick < tick and not match.over:
            happened += self.step()
        return happened
