"""A visit to a room, without its sockets: it keeps the link up, and knows what the room is like."""

import logging
import statistics
from collections import deque

from msgspec.structs import replace

from bubble_pop.net import limits, messages, shared_clock
from bubble_pop.net.client_coop import ClientCoop
from bubble_pop.net.client_match import ClientMatch
from bubble_pop.net.client_versus import ClientVersus
from bubble_pop.net.interface import Line, Network
from bubble_pop.net.invitation import Invitation
from bubble_pop.net.messages import FromServer, Hello, Message, RoomMember, Roster
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.versus.setup import RACE

# Seconds.
PING_EVERY, FIRST_PINGS = 1, 0.2
UNANSWERED = 3  # until a line is taken for dead
TO_CONNECT, REDIAL = 8, 0.5
KEEP_TRYING = limits.SEAT_KEPT + 5
EMOTE_SHOWN = 3

MESSAGES_A_TICK = 30  # so that a flood cannot hold up a frame
SAMPLES = 12
log = logging.getLogger(__name__)


class Client:
    def __init__(self, network: Network, invitation: Invitation, hello: Hello) -> None:
        self._network, self.invitation, self._hello = network, invitation, hello
        self.you, self.token = 0, ""
        self.has_site = False  # whether its server also serves the game to browsers
        self.has_survival = False  # an older server has only the race
        self.has_coop = False
        self.roster: Roster | None = None
        self.following: ClientMatch | None = None  # the latest match
        self.parting: Parting | None = None  # why the visit is over
        self.lost_at: float | None = None  # while the link is down
        self._delays: dict[int, int] = {}
        self._said: dict[int, tuple[str, float]] = {}
        self._samples: deque[tuple[float, float]] = deque(maxlen=SAMPLES)  # delay, and offset
        self._offset = 0.0  # of the server's clock
        self._log_heard = self._ping_due = 0.0
        self._ticked = network.now()
        self._dial()

    def _dial(self) -> None:
        if self.token:
            match = self.following
            unfinished = match.begin.number if match and not match.done else 0
            self._hello = replace(self._hello, again=self._hello.again + 1, unfinished=unfinished)
        asking = self.invitation._replace(room=f"{self.invitation.room}?{'&'.join(messages.KNOWS)}")
        self._line: Line | None = self._network.dial(asking)
        self._line.send(messages.write(self._hello))
        self._welcome = False
        self._deadline: float | None = self._network.now() + TO_CONNECT

    @property
    def me(self) -> RoomMember | None:
        return self.roster.member(self.you) if self.roster else None

    @property
    def is_host(self) -> bool:
        return bool(self.roster and self.roster.host == self.you)

    def delay(self, member: int) -> int | None:
        """Its round trip to the server in milliseconds, or None while its link is down."""
        person = self.roster and self.roster.member(member)
        is_here = person and person.link == "here" and self.lost_at is None
        return self._delays.get(member, 0) if is_here else None

    def saying(self, member: int) -> str:
        words, until = self._said.get(member, ("", 0))
        return words if self._network.now() < until else ""

    def send(self, message: Message) -> None:
        if self._line and self._welcome:
            self._line.send(messages.write(message))

    def leave(self) -> None:
        """Calling off a try to rejoin does not give up the seat."""
        if self._line and (self.token or not self._hello.tokens):  # it may have yet to open
            self._line.send(messages.write(messages.Leave()))
        self.hang_up()

    def hang_up(self) -> None:
        """The seat is kept."""
        if self._line:
            self._line.close()
        self._line, self._deadline = None, None

    def tick(self) -> None:
        if self.parting:
            return
        before, self._ticked = self._ticked, self._network.now()
        if self.lost_at is not None and self._ticked - before > UNANSWERED:
            self.lost_at = self._ticked  # the machine has slept, which is not trying
        try:
            self._receive()
            self._keep_up(self._network.now())
        except Parting as parting:
            self.parting = parting
            self.hang_up()

    def _receive(self) -> None:
        for _each in range(MESSAGES_A_TICK):
            if not (line := self._line):
                return
            trouble = line.trouble  # before looking, so that the last message is not missed
            if not (arrival := line.receive()):
                if trouble:
                    self._lose(trouble)
                return
            self._hear(messages.from_server(arrival[1], first=not self._welcome), arrival[0])

    def _lose(self, reason: str) -> None:
        if not self.token:
            raise Parting(reason)
        log.info("the link is down (%s)", reason)
        self.hang_up()
        now = self._network.now()
        self.lost_at = now if self.lost_at is None else self.lost_at
        self._deadline = now + REDIAL

    def _keep_up(self, now: float) -> None:
        following = self.following
        if following and following.broken:
            raise following.broken
        if self.lost_at is not None and now - self.lost_at > KEEP_TRYING:
            raise Parting("gone")
        if self._deadline is not None and now > self._deadline:
            if self._line:
                self._lose("unreachable")
            else:
                self._dial()
        elif self._line and self._welcome and now >= self._ping_due:
            self._ping(now)

    def _ping(self, now: float) -> None:
        delays = [delay for delay, offset in self._samples]
        usual = statistics.median(delays[-5:]) if delays else 0
        self.send(messages.Ping(now, min(9999, round(usual * 1000))))
        self._ping_due = now + (PING_EVERY if len(delays) > 3 else FIRST_PINGS)
        self._deadline = self._deadline or now + UNANSWERED

    def _hear(self, message: FromServer, at: float) -> None:
        if isinstance(message, messages.Goodbye):
            self._part(message)
            return
        if isinstance(message, messages.Welcome) == self._welcome:
            raise Parting("nonsense", "no welcome, or a second one")
        # The log goes on coming although only the way to the server is down, so it is no answer.
        if isinstance(message, messages.Pong if self.roster else Roster):
            self._deadline = None
        match message:
            case messages.Welcome():
                self._come_in(message, at)
            case messages.Pong():
                if self.following and self.following.starved and at > self._log_heard + KEEP_TRYING:
                    raise Parting("gone", "it answers, but the match stands still")
                self._set_clock(message, at)
            case Roster():
                self.roster = message
            case messages.Said() if self.roster and self.roster.member(message.member):
                self._said = {who: said for who, said in self._said.items() if said[1] > at}
                self._said[message.member] = message.words, at + EMOTE_SHOWN
            case messages.AnyBegin():
                self._begin(message, at)
            case messages.Log() | messages.Relay() | messages.Amend() if self.following:
                self._log_heard = at
                self.following.hear(message)

    def _part(self, goodbye: messages.Goodbye) -> None:
        terms = self._hello.terms
        if goodbye.reason == "malformed" and terms and terms.is_coop:  # to an older server
            raise Parting("no co-op")
        if goodbye.reason == "malformed" and terms and terms.rule:
            self._hello = replace(self._hello, terms=terms.by_rule(RACE))
            self.hang_up()
            self._dial()
        elif self.token and goodbye.reason in ("silent", "busy", "crowd"):
            self._lose(goodbye.reason)
        elif self.token and goodbye.reason == "no room":
            raise Parting("closed")
        else:
            raise Parting(goodbye.reason, goodbye.detail)

    def _come_in(self, welcome: messages.Welcome, at: float) -> None:
        self._welcome, self.lost_at, self._ping_due = True, None, 0
        self.you, self.token, self.has_site = welcome.you, welcome.token, welcome.site
        self.has_survival, self.has_coop = welcome.survival, welcome.coop
        role = "watch" if self._hello.role == "watch" else "either"
        self._hello = replace(self._hello, tokens=(self.token,), terms=None, role=role)
        if not self._samples:
            self._offset = welcome.now - at

    def _set_clock(self, pong: messages.Pong, at: float) -> None:
        """The quickest round trip says most about the server's clock."""
        delay = max(0.0, at - pong.sent)
        self._samples.append((delay, pong.now + delay / 2 - at))
        self._offset, self._delays = min(self._samples)[1], pong.delays

    def _begin(self, begin: messages.AnyBegin, at: float) -> None:
        def clock() -> float:
            return shared_clock.clock(begin.start, self._network.now() + self._offset)

        if clock() < -UNANSWERED * 2 * TICKS_A_SECOND:
            raise Parting("nonsense", "a match that begins much later")
        self._log_heard, old = at, self.following
        if (
            old
            and old.begin == begin
            and (old.seat is None or begin.people[old.seat][0] == self.you)
        ):
            old.forget_pending()
        else:
            kind = ClientVersus if isinstance(begin, messages.Begin) else ClientCoop
            self.following = kind(begin, self.you, clock, self.send)
