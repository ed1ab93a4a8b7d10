"""The server's own match. It plays everyone's commands by the rules, and its moves are the log."""

from bisect import insort
from collections import deque
from collections.abc import Callable, Iterator, Sequence

from bubble_pop.net import limits, shared_clock
from bubble_pop.net.messages import Amend, Log, Message, Play, Reach, to_row
from bubble_pop.rules.commands import Command, Move
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.match import Match
from bubble_pop.runner.runner import Runner, Source

FURTHEST = 60  # ticks ahead of the clock that a command may be
Tell = Callable[[Message], None]


class Remote(Source):
    """A person somewhere else, or the computer that stands in while they are gone."""

    def __init__(self, match: Match, player: int, tell: Tell) -> None:
        super().__init__(match, player)
        self._tell = tell
        self.awaited = True
        self.stand_in: Source | None = None
        self.waiting: deque[Move] = deque()
        self.reach = self.aim = self.made = 0
        self.asked = Move(0, Command(""))  # the latest that was handed to the match

    def amend(self, move: Move, reason: str, tick: int | None = None) -> None:
        self._tell(Amend(to_row(move), tick, reason))

    def command(self) -> Command | None:
        if self.stand_in:
            return self.stand_in.command()
        while self.waiting and self.waiting[0].tick <= self.match.tick:
            self.asked = self.waiting.popleft()
            if self.match.tick - self.asked.tick <= shared_clock.GRACE:
                return self.asked.command
            self.amend(self.asked, "it came far too late")
        return None

    def tick(self) -> None:
        if self.stand_in:
            self.stand_in.tick()

    def shown_aim(self, blend: float) -> float:
        return self.stand_in.shown_aim(blend) if self.stand_in else self.aim


class ServerMatch(Runner):
    patience: float  # seconds of a player's silence, until the computer takes over
    lead = 0  # ticks by which players whose clocks are fast can pull the match ahead

    def __init__(self, match: Match, start: float, tell: Sequence[Tell]) -> None:
        """`tell` is for the amendments of each person's moves."""
        self.start = start
        self.remotes = [Remote(match, seat, its) for seat, its in enumerate(tell)]
        super().__init__(match, self.remotes)
        self.told, self._beat = 0, shared_clock.beat(match)

    def hand_over(self, seat: int, to_computer: bool) -> None:
        raise NotImplementedError

    def has_won(self, seat: int) -> bool:
        raise NotImplementedError

    def welcome_back(self, seat: int) -> None:
        """Its game forgets what it had sent."""
        self.remotes[seat].waiting.clear()

    def hear(self, seat: int, message: Play | Reach, now: float) -> None:
        remote = self.remotes[seat]
        remote.aim = message.aim
        if isinstance(message, Reach):
            remote.reach = message.tick
            return
        move = Move(message.tick, Command(message.verb, message.aim, seat))
        early = (
            move.tick
            - self.match.tick
            + shared_clock.due(self.match)
            - shared_clock.clock(self.start, now)
        )
        if self.match.over:
            remote.amend(move, "the match is over")
        elif early > FURTHEST:
            remote.amend(move, "its tick has not come yet")
        elif len(remote.waiting) >= limits.MOVES_WAITING or remote.made >= limits.MOVES_A_SEAT:
            remote.amend(move, "too many moves")
        else:
            self._accept(remote, move)

    def _accept(self, remote: Remote, move: Move) -> None:
        # In order, or a late move could wait behind a stand-in's, unanswered when the match ends.
        insort(remote.waiting, move, key=lambda one: one.tick)
        self.take_commands()

    def send(self, command: Command) -> None:
        """A move that is a little late is made now, since a late shot is better than none."""
        source = self.seats[command.player]
        if not isinstance(source, Remote) or source.stand_in:
            super().send(command)
            return
        try:
            super().send(command)
        except RuleError as error:
            source.amend(source.asked, str(error))
            return
        source.made += 1
        if source.asked.tick != self.match.tick:
            source.amend(source.asked, "it came late", self.match.tick)

    def run_to(self, now: float) -> list[Log]:
        """As far as everyone has reported, or has run out of time to. Returns what is new."""
        match, clock = self.match, shared_clock.clock(self.start, now)
        reach = min((remote.reach for remote in self.remotes if remote.awaited), default=None)
        while not match.over:
            reported = reach is None or match.tick < reach
            if shared_clock.due(match) >= clock + (self.lead if reported else -shared_clock.GRACE):
                break
            self.tick()
        if shared_clock.beat(match) == self._beat:
            return []
        news = list(self.log(self.told))
        self.told, self._beat = len(match.moves), shared_clock.beat(match)
        return news

    def so_far(self) -> Iterator[Message]:
        """For someone who has just come in."""
        return self.log()

    def log(self, first: int = 0) -> Iterator[Log]:
        match, most = self.match, limits.MOVES_A_MESSAGE
        while len(match.moves) - first > most:
            moves = match.moves[first : first + most]
            yield Log(first, tuple(map(to_row, moves)), moves[-1].tick)
            first += most
        aims = tuple(round(source.shown_aim(1)) for source in self.seats)
        rows = tuple(map(to_row, match.moves[first:]))
        yield Log(first, rows, match.tick, aims, shared_clock.checksum(match))
