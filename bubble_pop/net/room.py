"""A room on a server: who is in it, who has a seat, and its match."""

import itertools
import logging
import secrets
from bisect import insort
from collections import deque

from bubble_pop.net import limits, messages, room_matches
from bubble_pop.net.interface import Wire
from bubble_pop.net.member import Member
from bubble_pop.net.messages import (
    KNOWS_COOP,
    KNOWS_SURVIVAL,
    FromClient,
    Hello,
    Message,
    Role,
    RoomSettings,
)
from bubble_pop.net.namesakes import unlike
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.net.server_match import ServerMatch
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.line_up import USUAL

TO_LOAD = 1  # seconds for every screen to open the match
TO_HEAR = 6  # seconds, by when a client that hears nothing has hung up
SLICES_A_TICK = 20  # of preparations; about 10 ms
# For a game that does not know what a room plays. It may not know the reason, and show these words.
TOO_OLD = {
    KNOWS_SURVIVAL: "This room plays Survival. Update Bubble Pop, or ask the host for a race.",
    KNOWS_COOP: "This room plays co-op. Update Bubble Pop, or ask the host for Versus.",
}
log = logging.getLogger(__name__)


class Room:
    def __init__(self, code: str, terms: RoomSettings, now: float) -> None:
        self.code, self._terms = code, terms
        self.members: list[Member] = []  # the first is the host
        self._queue: list[Member] = []  # those who want to play; the first have the seats
        self._players: list[Member] = []  # of the latest match
        self._absent: deque[Member] = deque(maxlen=limits.ABSENT)  # dropped for their silence
        self._barred: set[str] = set()
        self._ids = itertools.count(1)
        self.referee: ServerMatch | None = None
        self._begin: messages.AnyBegin | None = None
        self._previous: tuple[messages.AnyBegin, ServerMatch] | None = None  # the one before
        self._roster: messages.Roster | None = None
        self._preparing = room_matches.preparations(terms)
        self._used = self._ended = now

    @property
    def _running(self) -> ServerMatch | None:
        return self.referee if self.referee and not self.referee.done else None

    @property
    def _seated(self) -> list[Member]:
        return self._players if self._running else self._queue[: self._terms.seats]

    def owners(self, tokens: tuple[str, ...]) -> list[Member]:
        return [
            member
            for member in (*self.members, *self._absent)
            if any(secrets.compare_digest(token, member.token) for token in tokens)
        ]

    def holder(self, hello: Hello, now: float) -> Member | None:
        """A token that was only found on disk may be that of another window, which keeps it."""
        found = [one for one in self.owners(hello.tokens) if hello.again or not one.is_here(now)]
        return min(found, key=lambda member: member.own_name != hello.name, default=None)

    def admit(
        self, hello: Hello, wire: Wire, address: str, now: float, knows: frozenset[str]
    ) -> Member:
        """`knows` is what its game has asked about, and can have."""
        if parting := self._too_old(knows):
            raise parting
        member = self.holder(hello, now)
        if member and 0 < hello.again <= member.again:
            raise Parting("replaced", "an earlier call, which came after a later one")
        if not member:
            self._require_space(hello.role, address)
            member = Member(next(self._ids), hello.character)
            self._add(member, hello.name, hello.role)
        elif member in self._absent:
            watches = hello.role == "watch" or (hello.again and member.was_watching)
            role: Role = "watch" if watches else "either"
            self._require_space(role, address)
            self._absent.remove(member)
            self._add(member, hello.name, role)
        log.info("room %s: %r has come from %r", self.code, member.name, address)
        member.dismiss(Parting("replaced"))
        member.wire, member.address, member.heard, member.again = wire, address, now, hello.again
        member.knows, has = knows, dict.fromkeys(knows, True)
        member.tell(messages.Welcome(messages.PROTOCOL, member.id, member.token, now, **has))
        self._catch_up(member, hello.unfinished)
        self._roster, self._used = None, now
        self.tick(now)
        return member

    def _too_old(self, knows: frozenset[str]) -> Parting | None:
        needed = KNOWS_COOP if self._terms.is_coop else KNOWS_SURVIVAL if self._terms.rule else ""
        return Parting("update", TOO_OLD[needed]) if needed and needed not in knows else None

    def _require_space(self, role: Role, address: str) -> None:
        seats = self._terms.seats
        if address in self._barred:
            raise Parting("removed")
        if role == "play" and len(self._queue) >= seats:
            raise Parting("full", "every seat is taken, but it can be watched")
        in_the_way = len(self.members) - len(self._queue[:seats])
        seated = role != "watch" and len(self._queue) < seats
        most = limits.SPECTATORS + len(USUAL)
        if len(self.members) >= most or (not seated and in_the_way >= limits.SPECTATORS):
            raise Parting("full", f"it has {in_the_way} spectators")

    def _add(self, member: Member, name: str, role: Role) -> None:
        taken = {one.character for one in self._queue}
        free = (one for one in (member.character, *USUAL, *CAST) if one not in taken)
        member.character = next(free, member.character)
        # One who has left a match is still named in it.
        named = (*self.members, *(self._players if self._running else ()))
        wanted = member.name if member.own_name == name else name
        member.name, member.own_name = unlike(wanted, (one.name for one in named)), name
        insort(self.members, member, key=lambda one: one.id)
        if role != "watch":
            self._queue.append(member)

    def _catch_up(self, member: Member, unfinished: int) -> None:
        """Send the match that is on, and the end of one that the member has missed."""
        matches = []
        if self._previous and unfinished == self._previous[0].number:
            matches.append(self._previous)
        begin, referee = self._begin, self.referee
        if begin and referee and (self._running or member.owed or unfinished == begin.number):
            member.owed = True
            if member in self._players:
                referee.welcome_back(self._players.index(member))
            matches.append((begin, referee))
        for begin, referee in matches:
            for message in (begin, *referee.so_far()):
                member.tell(message)

    def hear(self, member: Member, message: FromClient, now: float) -> None:
        was_here, member.heard = member.is_here(now), now
        if not was_here:
            self._look_round(now)
        if not self._running:
            member.owed &= now < self._ended + TO_HEAR and not isinstance(message, messages.Ready)
        match message:
            case messages.Play() | messages.Reach():
                if self.referee and member in self._players:
                    self.referee.hear(self._players.index(member), message, now)
                    self._advance(now)
            case messages.Ping():
                member.delay = message.delay
                delays = {one.id: one.delay for one in self.members}
                member.tell(messages.Pong(message.sent, now, delays))
            case messages.Emote() if now >= member.may_speak:
                member.may_speak = now + limits.BETWEEN_EMOTES
                self._tell_all(messages.Said(member.id, message.words))
            case messages.Leave():
                self.remove(member)
            case Hello() | messages.Ask():
                raise Parting("malformed", "a second hello")
            case _:
                self._used = now
                self._choose(member, message)

    def _choose(self, member: Member, message: FromClient) -> None:
        """What is not this member's to choose just now may have been a moment ago: no error."""
        in_play, is_host = self._running and member in self._players, member is self.members[0]
        match message:
            case messages.Ready() if not in_play:
                member.ready = message.ready
            case messages.Pick() if not in_play:
                member.character = message.character
            case messages.Sit() if not in_play and message.playing != (member in self._queue):
                (self._queue.append if message.playing else self._queue.remove)(member)
                member.ready = False
            case messages.Arrange() if is_host and not self._running:
                self._terms = message.terms
                self._preparing = room_matches.preparations(message.terms)
                for one in [*self.members]:
                    one.ready = False  # they agreed to something else
                    if parting := self._too_old(one.knows):
                        self.remove(one, parting)
            case messages.Remove() if is_host:
                for one in self.members[1:]:
                    if one.id == message.member:
                        self._barred |= {one.address} - {member.address}
                        self.remove(one, Parting("removed"))

    def remove(self, member: Member, parting: Parting | None = None) -> None:
        log.info("room %s: %r has left (%r)", self.code, member.name, parting and parting.args)
        if parting:
            member.dismiss(parting)
        elif member.wire:
            member.wire.close()
        member.wire = None
        self.members.remove(member)
        self._queue = [one for one in self._queue if one is not member]

    def tick(self, now: float) -> None:
        list(itertools.islice(self._preparing, SLICES_A_TICK))
        self._look_round(now)
        self._advance(now)
        seated, terms = self._seated, self._terms
        full = len(seated) == terms.seats or (seated and terms.computers != messages.NOBODY)
        if full and all(one.ready and one.is_here(now) for one in seated):  # never in mid-match
            self._start(now)
        if self.members and (roster := self._list(now)) != self._roster:
            self._roster = roster
            self._tell_all(roster)

    def _look_round(self, now: float) -> None:
        for member in [one for one in self.members if one.is_gone(now)]:
            if self._running and member in self._players:
                member.dismiss(Parting("silent"))
            else:
                member.was_watching, member.ready = member not in self._queue, False
                self._absent.append(member)
                self.remove(member, Parting("silent"))
        if referee := self._running:
            for seat, member in enumerate(self._players):
                referee.remotes[seat].awaited = member.is_here(now)
                is_missed = now - member.heard > referee.patience or member not in self.members
                referee.hand_over(seat, is_missed)

    def _advance(self, now: float) -> None:
        if not (referee := self._running):
            return
        self._ended = now
        for news in referee.run_to(now):
            self._tell_all(news)
            self._used = now if news.moves else self._used  # a co-op level would wait for ever
        if referee.done:
            log.info("room %s: its match is over (%s)", self.code, referee.match.outcome)
            self._used = now
            for seat, member in enumerate(self._players):
                member.wins += referee.has_won(seat)
            if referee.has_won(0):
                self._terms = room_matches.after_a_win(self._terms)

    def _start(self, now: float) -> None:
        players = self._seated
        self._players = players
        if self._begin and self.referee:
            self._previous = self._begin, self.referee
        number = self._begin.number + 1 if self._begin else 1
        self._begin, self.referee = room_matches.begin(
            self._terms, number, now + TO_LOAD, players, self._tell_all
        )
        self._tell_all(self._begin)
        for member in self.members:
            member.owed, member.ready = True, member.ready and member not in players
        for member in self._absent:
            member.owed = False

    def _list(self, now: float) -> messages.Roster:
        seated = self._seated
        people = tuple(
            messages.RoomMember(
                one.id,
                one.name,
                one.character,
                seated.index(one) if one in seated else None,
                one in self._queue,
                one.ready,
                one.wins,
                "here" if one.is_here(now) else "gone" if one.is_gone(now) else "away",
            )
            for one in self.members
        )
        return messages.Roster(self._terms, self.members[0].id, people)

    def _tell_all(self, message: Message, but: Member | None = None) -> None:
        text = messages.write(message)
        for member in self.members:
            if member.wire and member is not but:
                member.wire.send(text)

    def is_finished(self, now: float) -> bool:
        everyone = (*self.members, *self._absent)
        deserted = all(now - member.heard > limits.ROOM_KEPT for member in everyone)
        return deserted or now - self._used > limits.ROOM_IDLE

    def close(self, parting: Parting) -> None:
        log.info("room %s has closed (%s)", self.code, parting.reason)
        sound = self.referee if parting.reason != "fault" else None
        for message in sound.log(sound.told) if sound else ():
            self._tell_all(message)  # so that everyone has the same replay so far
        for member in self.members:
            member.dismiss(parting)
