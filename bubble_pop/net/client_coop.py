"""A client's co-op. It shows a prediction, which it plays again when it hears of a partner's move.

Nothing that a player does touches the field for 20 ticks, so that seldom changes what was shown.
"""

from collections.abc import Hashable
from typing import NamedTuple

from bubble_pop.bot.rivals import Skill
from bubble_pop.net import limits
from bubble_pop.net.client_match import ClientMatch
from bubble_pop.net.messages import Log
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.net.prediction import Prediction
from bubble_pop.rules import events
from bubble_pop.rules.commands import Move
from bubble_pop.rules.events import Event
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.runner.partner import Partner
from bubble_pop.runner.runner import Source

# In ticks.
FURTHEST = 60  # past the log, before the match waits for it
WATCHED_LATE = 30  # by a spectator, who then has nothing put right
TURN = 0.25  # of the way to a partner's latest aim, in each tick
IN_THE_AIR = (events.Fired, events.Rebounded, events.Swapped, events.Passed)


class Difference(NamedTuple):
    missed: list[Event]  # that happened, and were not shown
    undone: list[Event]  # that were shown, and did not happen

    @property
    def is_a_correction(self) -> bool:
        """A catch is only put off, until a shot that its taker had just fired has landed."""
        only_put_off = all(isinstance(one, events.Caught) for one in self.undone)
        return not (only_put_off and all(isinstance(one, IN_THE_AIR) for one in self.missed))


def _seen_as(event: Event) -> Hashable:
    """A shot is traced again in flight, so where it was first bound for does not count."""
    return (event.player, event.shot.aim, event.color) if isinstance(event, events.Fired) else event


def difference(shown: list[Event], happened: list[Event]) -> Difference:
    missed, undone = list[Event](), shown.copy()
    for event in happened:
        at = next((at for at, one in enumerate(undone) if _seen_as(one) == _seen_as(event)), None)
        if at is None:
            missed.append(event)
        else:
            del undone[at]
    return Difference(missed, undone)


class ClientCoop(ClientMatch):
    match: Together
    confirmed: Together

    def computer(self, seat: int, skill: Skill) -> Source:
        return Partner(self.match, seat, skill)

    def _open(self) -> Together:
        self._prediction = Prediction(self.confirmed)
        self._unconfirmed: list[Event] = []  # the prediction's, since the confirmed match
        self._shown_early: list[Event] = []  # catches that were put off
        self._aims = [0] * self.confirmed.players
        self._leapt = self._finished = False
        if self.seat is None:
            clock = self._clock
            self._clock = lambda: clock() - WATCHED_LATE
        return self._prediction.match

    @property
    def starved(self) -> bool:
        return not (self._has_news() or self.match.over)

    def _has_news(self) -> bool:
        return self.match.tick - self._replay.length < FURTHEST

    def _expect(self, move: Move) -> None:
        if len(self._pending) > len(self.seats) * 2 * limits.MOVES_WAITING:
            raise Parting("nonsense", "moves are relayed, and never made")
        self._pending.append(move)
        self._stale = True

    def _lengthen(self, message: Log) -> None:
        super()._lengthen(message)
        self._aims[: len(message.aims)] = message.aims
        self._stale = True

    def _tell(self, happened: list[Event]) -> None:
        self._unconfirmed += happened
        self._show(happened)

    def _show(self, happened: list[Event]) -> None:
        if happened and self._shown_early:
            happened, self._shown_early = difference(self._shown_early, happened)
        for event in happened:
            if isinstance(event, events.Fired):
                self._shown[event.player].aim = self._aims[event.player] = event.shot.aim
        super()._tell([event for event in happened if not isinstance(event, events.Finished)])

    def advance(self) -> None:
        self._tell(self._prediction.step())
        for shown, aim in zip(self._shown, self._aims, strict=False):
            shown.aim += aim - shown.aim if abs(aim - shown.aim) < 1 else (aim - shown.aim) * TURN
        self.tick_seats()

    def _move_on(self) -> None:
        self._play()
        self._confirm()
        if self.done and not self._finished:
            self._finished = True
            super()._tell([events.Finished(0, self.confirmed.outcome)])

    def _confirm(self) -> None:
        """As far as the prediction is known to be right: not past a move that has no answer."""
        last = min([self.match.tick, *(move.tick for move in self._pending)])
        while self._in_hand > 0 and self.confirmed.tick < last and not self.fast_forwarding:
            self._step_log()
        del self._unconfirmed[: len(self._unseen)]
        self._unseen.clear()

    def _leap(self, most: float) -> None:
        super()._leap(most)
        self._pending = [move for move in self._pending if move.tick >= self.confirmed.tick]
        self._leapt = True

    def _rebuild(self) -> None:
        leapt, self._leapt = self._leapt, False
        happened = self._prediction.expect(self.confirmed, self._unplayed, self._pending, leapt)
        if happened is None:
            return
        found = Difference([], []) if leapt else difference(self._unconfirmed, happened)
        self._unconfirmed = happened
        if leapt or found.is_a_correction:
            self._shown_early = []
            self._show([*found.missed, events.Rebuilt(0)])
        else:
            self._show(found.missed)
            self._shown_early += found.undone
