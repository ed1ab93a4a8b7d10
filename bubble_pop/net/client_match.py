"""A client's match: the server's log, and a match that is played ahead of it, on the clock."""

import logging
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress

from bubble_pop.bot.rivals import Skill
from bubble_pop.net import limits, messages, shared_clock
from bubble_pop.net.messages import Amend, AnyBegin, Log, Message, Relay
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.rules import start
from bubble_pop.rules.commands import Command, Move
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Event, Finished, RoundBegan
from bubble_pop.rules.match import Match
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.runner.runner import Runner, Source

# In ticks.
EARLY, LATE = 5, 4  # against the clock, before the player's match waits or hurries
FAR, STRIDE = 100, 400  # from this far behind, the log is played unseen, so much at a time
BETWEEN_REBUILDS = 600

log = logging.getLogger(__name__)


class Shown(Source):
    """Someone else's launcher."""

    aim = 0.0

    @property
    def is_computer(self) -> bool:
        """To a bot, which would otherwise wait its turn; two of them would wait for ever."""
        return True

    def command(self) -> Command | None:
        return None

    def shown_aim(self, blend: float) -> float:
        return self.aim


class ClientMatch(Runner):
    """Until a source is put in the player's seat, nobody plays it."""

    def __init__(
        self, begin: AnyBegin, you: int, clock: Callable[[], float], send: Callable[[Message], None]
    ) -> None:
        if len(begin.people) != begin.setup.people:
            raise Parting("nonsense", "a match that cannot be played")
        self.begin, self._clock, self._send = begin, clock, send
        self.seat = next((at for at, one in enumerate(begin.people) if one[0] == you), None)
        self._replay = Replay(begin.setup)
        self._marks: deque[Log] = deque()  # for their aims and checksums
        self._pending: list[Move] = []  # sent or relayed, and not yet in the log
        self._unseen: list[Event] = []
        self._open_log()
        match = self._open()
        self._shown = [Shown(match, seat) for seat in range(match.players)]
        super().__init__(match, self._shown)
        self._beat = shared_clock.beat(match)
        self._early, self._stale, self._rebuilt_at = True, False, -BETWEEN_REBUILDS
        self._round_began = 0
        self.fast_forwarding = False
        self.broken: Parting | None = None
        self.sent = self.late = self.refused = 0  # of the player's moves

    def computer(self, seat: int, skill: Skill) -> Source:
        """One that could play that seat."""
        raise NotImplementedError

    def _open(self) -> Match:
        """The match that is shown."""
        raise NotImplementedError

    def _move_on(self) -> None:
        """For one tick of the screen: both the match that is shown and the confirmed one."""
        raise NotImplementedError

    def _has_news(self) -> bool:
        """Whether enough is known for the next tick."""
        raise NotImplementedError

    def _rebuild(self) -> None:
        """The match that is shown, once it is stale."""
        raise NotImplementedError

    def _open_log(self) -> None:
        self.confirmed = start(self.begin.setup)  # the match as everyone agrees on it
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
        raise NotImplementedError

    @property
    def held(self) -> bool:
        return self.fast_forwarding or self._early or self.starved

    @property
    def _in_hand(self) -> int:
        return 0 if self.done or self.broken else self._replay.length - self.confirmed.tick

    @property
    def _unplayed(self) -> tuple[Move, ...]:
        """Of the log."""
        return self._replay.moves[len(self.confirmed.moves) :]

    def hear(self, message: Log | Relay | Amend) -> None:
        match message:
            case Log():
                self._lengthen(message)
            case Relay():
                self._expect(messages.to_move(message.move))
            case Amend():
                self._amend(message)

    def _expect(self, move: Move) -> None:
        raise Parting("nonsense", "a move is relayed outside co-op")

    def _lengthen(self, message: Log) -> None:
        known = self._replay.moves
        if message.first > len(known) or len(known) > len(self.seats) * 2 * limits.MOVES_A_SEAT:
            raise Parting("nonsense", "the log has a gap, or no end")
        moves = tuple(map(messages.to_move, message.moves[len(known) - message.first :]))
        for move in moves:
            if move in self._pending:
                self._pending.remove(move)
            elif move.command.player == self.seat:  # made by the computer, or before a restart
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
            if move.command.player == self.seat:
                self.late, self.refused = self.late + bool(later), self.refused + (not later)

    def forget_pending(self) -> None:
        """After a cut: those that arrived are in the log."""
        self._stale |= bool(self._pending)
        self._pending.clear()

    def send(self, command: Command) -> None:
        try:
            super().send(command)
        except RuleError:  # it was meant for the match as it stood before a rebuild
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
            self._stale = False
            self._rebuild()
        self._move_on()

    def _play(self) -> None:
        match = self.match
        owed = self._clock() - shared_clock.due(match)
        self._early = owed < (0 if self._early else -EARLY)
        for _each in range(0 if self._early else 1 + min(3, max(0, int(owed - 1) // LATE))):
            has_news = self._has_news()
            self.take_commands()
            if not has_news or match.over or self._early:
                break
            self.advance()
            self._early = self._clock() - shared_clock.due(match) < -EARLY - 1
            self.take_commands()
        if self.seat is not None and shared_clock.beat(match) != self._beat:
            self._beat = shared_clock.beat(match)
            self._send(messages.Reach(match.tick, round(self.seats[self.seat].shown_aim(1))))

    def _tell(self, events: list[Event]) -> None:
        """Only the log can say that the match is over."""
        if any(isinstance(event, RoundBegan) for event in events):
            self._round_began = self.match.tick
        super()._tell([event for event in events if self.done or not isinstance(event, Finished)])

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

    def finish(self) -> Match:
        """All that is known of the match, when no more will come."""
        if self._in_hand > 0:
            self._marks.clear()
            self._leap(self._in_hand)
        with suppress(RuleError):
            self._log.take_commands()
        return self.confirmed
