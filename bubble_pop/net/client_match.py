"""A client's match. The log is played a little late, and the player's own side at once."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from bubble_pop.net import limits, messages, shared_clock
from bubble_pop.net.messages import Amend, Begin, Log, Message
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.rules.commands import Command, Move
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Event, Finished, Fired, Rebuilt, RoundBegan
from bubble_pop.rules.modes.versus.ahead import Ahead
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.runner.runner import Runner, Source

# In ticks.
CUSHION = 12  # of log that is kept in hand, so that jitter never shows
STEADY = 600  # since the log last ran dry, before more than that is thought too much
EARLY, LATE = 5, 4  # against the clock, before the own side waits or hurries
FAR, STRIDE = 100, 400  # from this far behind, the log is played unseen, so much at a time
BETWEEN_REBUILDS = 600

log = logging.getLogger(__name__)


class Shown(Source):
    """Someone else's launcher."""

    aim = 0.0

    def command(self) -> Command | None:
        return None

    def shown_aim(self, blend: float) -> float:
        return self.aim


class ClientMatch(Runner):
    """Until a source is put in the player's seat, nobody plays it."""

    match: Ahead

    def __init__(
        self, begin: Begin, you: int, clock: Callable[[], float], send: Callable[[Message], None]
    ) -> None:
        if not begin.setup.news_ticks or len(begin.people) != begin.setup.people:
            raise Parting("nonsense", "a match that cannot be played")
        self.begin, self._clock, self._send = begin, clock, send
        self.seat = next((at for at, one in enumerate(begin.people) if one[0] == you), None)
        self._replay = Replay(begin.setup)
        self._marks: deque[Log] = deque()  # for their aims and checksums
        self._pending: list[Move] = []  # sent, and not yet in the log
        self._unseen: list[Event] = []
        self._open_log()
        match = Ahead(self.confirmed, self.seat)
        self._shown = [Shown(match, seat) for seat in range(begin.setup.players)]
        super().__init__(match, self._shown)
        self._cushion, self._beat = CUSHION, shared_clock.beat(match)
        self._early, self._stale, self._rebuilt_at = True, False, -BETWEEN_REBUILDS
        self._round_began = self._dry_at = 0
        self.fast_forwarding = False
        self.broken: Parting | None = None
        self.sent = self.late = self.refused = 0  # of the player's moves

    def _open_log(self) -> None:
        self.confirmed = Versus(self.begin.setup)  # the match as everyone agrees on it
        self._log = ReplayRunner(self._replay, match=self.confirmed)
        self._log.listeners.append(self._unseen.extend)

    @property
    def done(self) -> bool:
        return self.confirmed.over

    @property
    def intro(self) -> float:
        """How long it is until the round begins."""
        return max(0, shared_clock.due(self.match) - self._clock())

    @property
    def at_start(self) -> bool:
        """Whether a round has yet to move."""
        return self.match.tick == self._round_began and not self.fast_forwarding

    @property
    def starved(self) -> bool:
        """Whether the server's news is overdue."""
        if self.seat is None:
            return not self.done and self._clock() - shared_clock.due(self.confirmed) > FAR
        return self.match.needs_news and not self._in_hand and not self.match.over

    @property
    def held(self) -> bool:
        return self.fast_forwarding or (self.seat is not None and (self._early or self.starved))

    @property
    def _in_hand(self) -> int:
        return 0 if self.done or self.broken else self._replay.length - self.confirmed.tick

    def hear(self, message: Log | Amend) -> None:
        if isinstance(message, Amend):
            self._amend(message)
            return
        known = self._replay.moves
        if message.first > len(known) or len(known) > len(self.seats) * 2 * limits.MOVES_A_SEAT:
            raise Parting("nonsense", "the log has a gap, or no end")
        moves = tuple(map(messages.to_move, message.moves[len(known) - message.first :]))
        for move in self._own(moves):
            if move in self._pending:
                self._pending.remove(move)
            else:  # made by the computer, or before a restart
                self._stale = True
        if message.tick > self._replay.length and not self.done:
            self._marks.append(message)
        length = max(message.tick, self._replay.length)
        self._replay = self._log.replay = Replay(self._replay.setup, known + moves, length)

    def _own(self, moves: Iterable[Move]) -> list[Move]:
        return [move for move in moves if move.command.player == self.seat]

    def _amend(self, message: Amend) -> None:
        if (move := messages.to_move(message.move)) in self._pending:
            at = self._pending.index(move)
            later = [] if message.tick is None else [move._replace(tick=message.tick)]
            self._pending[at : at + 1], self._stale = later, True
            self.late, self.refused = self.late + bool(later), self.refused + (not later)

    def forget_pending(self) -> None:
        """After a cut: those that arrived are in the log."""
        self._stale |= bool(self._pending)
        self._pending.clear()

    def send(self, command: Command) -> None:
        try:
            super().send(command)
        except RuleError:  # it was meant for the side as it stood before a rebuild
            return
        self._pending.append(Move(self.match.tick, command))
        self.sent += 1
        self._send(messages.Play(self.match.tick, command.verb, command.aim))

    def tick(self) -> None:
        if self.fast_forwarding or self._in_hand > FAR:
            self._leap(STRIDE)
        if self.fast_forwarding:
            return
        if self._stale:
            self._rebuild()
        if self.seat is not None:
            self._play(self.seat)
        self._follow()

    def _play(self, seat: int) -> None:
        match = self.match
        owed = self._clock() - shared_clock.due(match)
        self._early = owed < (0 if self._early else -EARLY)
        for _each in range(0 if self._early else 1 + min(3, max(0, int(owed - 1) // LATE))):
            while match.needs_news and self._in_hand > 0 and not self.fast_forwarding:
                self._show_next()
            self.take_commands()
            if match.needs_news or match.over or self._early:
                break
            self.advance()
            self._early = self._clock() - shared_clock.due(match) < -EARLY - 1
            self.take_commands()
        if shared_clock.beat(match) != self._beat:
            self._beat = shared_clock.beat(match)
            self._send(messages.Reach(match.tick, round(self.seats[seat].shown_aim(1))))

    def _tell(self, events: list[Event]) -> None:
        """Only the log can say that the match is over."""
        if any(isinstance(event, RoundBegan) for event in events):
            self._round_began = self.match.tick
        super()._tell([event for event in events if self.done or not isinstance(event, Finished)])

    def _follow(self) -> None:
        if self._in_hand <= 0:
            self._cushion, self._dry_at = CUSHION, self.confirmed.tick
        elif self._cushion:
            self._cushion -= 1
        else:
            steady = self.confirmed.tick - self._dry_at > STEADY
            for _each in range(1 + (steady and self._in_hand > shared_clock.BEAT + 2 * CUSHION)):
                if self.seat is None or self.confirmed.tick < self.match.tick:
                    self._show_next()
                elif self.match.over:  # which the log does not bear out
                    self._leap(1)

    def _show_next(self) -> None:
        self._step_log()
        if self.fast_forwarding:
            return
        self.match.follow()
        events = [
            event
            for event in self._unseen
            if event.player != self.seat or isinstance(event, RoundBegan | Finished)
        ]
        self._unseen.clear()
        self._turn_launchers(events)
        self._stale |= self.done and self.match.winners != self.confirmed.winners
        self._tell(events)

    def _turn_launchers(self, events: list[Event]) -> None:
        if self._marks:
            left = self._marks[0].tick - self.confirmed.tick
            for shown, aim in zip(self._shown, self._marks[0].aims, strict=False):
                shown.aim += (aim - shown.aim) / max(1, left)
        for event in events:
            if isinstance(event, Fired):
                self._shown[event.player].aim = event.shot.aim

    def _step_log(self) -> None:
        try:
            self._log.tick()
        except RuleError as error:
            self.broken = Parting("nonsense", f"the log breaks the rules: {error}")
        while self._marks and self._marks[0].tick <= self.confirmed.tick:
            mark = self._marks.popleft()
            checked = mark.tick == self.confirmed.tick and mark.check is not None
            if checked and mark.check != shared_clock.checksum(self.confirmed):
                self._disagree(mark.tick)

    def _disagree(self, tick: int) -> None:
        if tick >= self._rebuilt_at + BETWEEN_REBUILDS:
            log.warning("the fields differ from the server's at tick %d: rebuilding them", tick)
            self._rebuilt_at, self.fast_forwarding = tick, True
            self._open_log()

    def _leap(self, most: float) -> None:
        """On through the log with nobody watching."""
        while most > 0 and self._in_hand > 0:
            self._step_log()
            most -= 1
        self._unseen.clear()
        self.fast_forwarding, self._stale = self._in_hand > 0, True

    def _rebuild(self) -> None:
        """The own side from the log, and then as far on as it was."""
        match, tick = self.match, self.match.tick
        moves = deque(self._own(self._replay.moves[len(self.confirmed.moves) :]) + self._pending)
        match.rewind(self.confirmed)
        unseen = Runner(match, [])
        while self.seat is not None:
            while moves and moves[0].tick <= match.tick:
                with suppress(RuleError):  # the server will refuse it too
                    unseen.send(moves.popleft().command)
            if match.over or match.needs_news or (match.tick >= tick and not moves):
                break
            unseen.advance()
        self._stale = False
        self._tell([Rebuilt(0)])

    def finish(self) -> Versus:
        """All that is known of the match, when no more will come."""
        if self._in_hand > 0:
            self._marks.clear()
            self._leap(self._in_hand)
        with suppress(RuleError):
            self._log.take_commands()
        return self.confirmed
