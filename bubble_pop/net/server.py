"""A server without its sockets: it lets connections into rooms, and holds them to the limits."""

import logging
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bubble_pop.net import limits, messages
from bubble_pop.net.interface import Wire
from bubble_pop.net.invitation import ROOM
from bubble_pop.net.limits import OWN_MACHINE, Allowance, Capacity
from bubble_pop.net.member import Member
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.net.room import Room
from bubble_pop.net.site_files import Site

TICK = 0.05  # seconds
log = logging.getLogger(__name__)


@dataclass(eq=False)
class Connection:
    """A wire that stays quiet once it has been closed."""

    wire: Wire
    code: str
    address: str
    opened: float
    allowance: Allowance
    place: tuple[Room, Member] | None = None
    closed: bool = False
    knows: frozenset[str] = frozenset()  # of what came after the first games of this protocol

    def send(self, text: str) -> None:
        if not self.closed:
            self.wire.send(text)

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.wire.close()


class Server:
    def __init__(
        self, capacity: Capacity | None = None, farewell: str = "closing", site: Site | None = None
    ) -> None:
        self.capacity, self._farewell = capacity or Capacity(), farewell
        self.site = site or {}  # which its sockets serve
        self.rooms: dict[str, Room] = {}
        self._strangers: set[Connection] = set()  # that have not said hello
        self._connected: Counter[str] = Counter()
        self._guesses: dict[str, Allowance] = {}

    def enter(self, wire: Wire, path: str, address: str, now: float) -> Connection:
        code, _mark, query = path.partition("?")
        allowance = Allowance(*limits.MESSAGES, now)
        connection = Connection(wire, code.strip("/").lower(), address, now, allowance)
        connection.knows = frozenset(messages.KNOWS).intersection(query.split("&"))
        self._strangers.add(connection)
        self._connected[address] += 1
        capacity = self.capacity
        if self._connected.total() > capacity.connections:
            self.dismiss(connection, Parting("busy", f"{capacity.connections} connections"))
        elif self._connected[address] > capacity.from_one_address and address not in OWN_MACHINE:
            self.dismiss(connection, Parting("crowd", f"{capacity.from_one_address} connections"))
        return connection

    def hear(self, connection: Connection, data: str | bytes, now: float) -> None:
        if connection.closed:
            return
        try:
            if not connection.allowance.spend(now):
                raise Parting("too fast", f"over {limits.MESSAGES[1]} messages a second")
            message = messages.from_client(data, first=not connection.place)
            if connection.place:
                room, member = connection.place
                with self._contained(room):
                    room.hear(member, message, now)
            elif isinstance(message, messages.Hello):
                self._admit(connection, message, now)
            elif isinstance(message, messages.Ask):
                self._answer(connection, message)
            else:
                raise Parting("malformed", "the first message must be a hello")
        except Parting as parting:
            self.dismiss(connection, parting)

    def _answer(self, connection: Connection, ask: messages.Ask) -> None:
        """Without a token every room looks the same, so this is no way to guess one."""
        room = self.rooms.get(connection.code)
        connection.send(messages.write(messages.Answer(bool(room and room.owners(ask.tokens)))))
        connection.close()
        self._unplug(connection)

    def _admit(self, connection: Connection, hello: messages.Hello, now: float) -> None:
        code, address = connection.code, connection.address
        room = self.rooms.get(code)
        guesses = self._guesses.setdefault(address, Allowance(*limits.UNKNOWN_ROOMS, now))
        # A right guess is refused too, or guessing would go on. A token is no guess.
        if guesses.left(now) < 1 and not (room and room.holder(hello, now)):
            raise Parting("guessing")
        if not room:
            if not (hello.terms and address in OWN_MACHINE):
                guesses.spend(now)
            if not (hello.terms and ROOM.fullmatch(code)):
                raise Parting("no room")
            if len(self.rooms) >= self.capacity.rooms:
                raise Parting("busy", f"{self.capacity.rooms} rooms")
            room = self.rooms[code] = Room(code, hello.terms, now)
        with self._contained(room):
            knows = connection.knows if self.site else connection.knows - {messages.KNOWS_SITE}
            connection.place = room, room.admit(hello, connection, address, now, knows)
            self._strangers.remove(connection)

    @contextmanager
    def _contained(self, room: Room) -> Iterator[None]:
        """A fault in one room must not stop the others."""
        try:
            yield
        except Parting:
            raise
        except Exception:
            log.exception("room %s had a fault", room.code)
            self._close(room, "fault")

    def dismiss(self, connection: Connection, parting: Parting) -> None:
        log.info("%r was sent away: %r", connection.address, parting.args)
        connection.send(messages.write(messages.Goodbye(parting.reason, parting.detail)))
        connection.close()
        self._unplug(connection)

    def lose(self, connection: Connection) -> None:
        """Once for each connection, when it has ended for whatever reason."""
        connection.closed = True
        self._unplug(connection)
        self._connected[connection.address] -= 1
        if not self._connected[connection.address]:
            del self._connected[connection.address]

    def _unplug(self, connection: Connection) -> None:
        self._strangers.discard(connection)
        if connection.place and connection.place[1].wire is connection:
            connection.place[1].wire = None

    def tick(self, now: float) -> None:
        for connection in [*self._strangers]:
            if now - connection.opened > limits.TO_SAY_HELLO:
                self.dismiss(connection, Parting("silent", "no hello"))
        for room in [*self.rooms.values()]:
            with self._contained(room):
                room.tick(now)
                if room.is_finished(now):
                    self._close(room, "idle")
        self._guesses = {who: left for who, left in self._guesses.items() if not left.is_full(now)}

    def _close(self, room: Room, reason: str) -> None:
        if self.rooms.pop(room.code, None):
            room.close(Parting(reason))

    def close(self) -> None:
        for room in [*self.rooms.values()]:
            self._close(room, self._farewell)
        for connection in [*self._strangers]:
            self.dismiss(connection, Parting(self._farewell))
