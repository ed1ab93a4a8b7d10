"""A network with no sockets and a clock of its own, for the tests and the screenshots."""

import heapq
import itertools
import random
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from bubble_pop.bot.rivals import SKILLS
from bubble_pop.net import server
from bubble_pop.net.bot import Bot
from bubble_pop.net.client import Client
from bubble_pop.net.interface import NearbyGame
from bubble_pop.net.invitation import Invitation
from bubble_pop.net.messages import PROTOCOL, Hello
from bubble_pop.net.site_files import INDEX, File, Site
from bubble_pop.rules.match import TICKS_A_SECOND

SERVER = "ws://192.0.2.1:7654"
ROOM = Invitation(SERVER, "k7mq2x")
SITE = {INDEX: File(Path(INDEX), 0, 0)}  # which nobody can download


class World:
    """One server, and machines that reach it."""

    def __init__(self, seed: int = 0) -> None:
        self.chance, self.now = random.Random(seed), 0.0
        self.server: server.Server | None = server.Server()
        self.site: Site = {}  # of the games that are hosted
        self.games: list[NearbyGame] = []
        self.bots: list[Bot] = []
        self._due: list[tuple[float, int, Callable[[], None]]] = []
        self._order, self._ticks, self._machines = itertools.count(), 0, itertools.count(10)

    def at(self, time: float, work: Callable[[], None]) -> None:
        heapq.heappush(self._due, (time, next(self._order), work))

    def machine(self, round_trip: float = 0.02, jitter: float = 0) -> "Machine":
        address = f"192.0.2.{next(self._machines)}"
        return Machine(self, address, round_trip, jitter, self.chance.uniform(0, 10_000))

    def join(self, machine: "Machine | None" = None, name: str = "Bot", **hello: Any) -> Client:
        return Client(machine or self.machine(), ROOM, Hello(PROTOCOL, name, **hello))

    def bot(self, skill: str = "expert", machine: "Machine | None" = None, **hello: Any) -> Bot:
        """With no skill it watches."""
        client = self.join(machine, **({} if skill else {"role": "watch"}) | hello)
        self.bots.append(Bot(client, SKILLS.get(skill)))
        return self.bots[-1]

    def tick(self) -> None:
        self._ticks += 1
        end = self._ticks / TICKS_A_SECOND
        while self._due and self._due[0][0] <= end:
            self.now, _order, work = heapq.heappop(self._due)
            work()
        self.now = end
        if self.server and self._ticks % round(server.TICK * TICKS_A_SECOND) == 0:
            self.server.tick(end)
        for bot in self.bots:
            bot.tick()


@dataclass(eq=False)
class Machine:
    world: World
    address: str
    round_trip: float
    jitter: float  # of the round trip, either way
    skew: float
    stalled_until: float = 0  # what is sent until then comes late, as after a lost packet
    cut_until: float = 0  # what is sent until then never comes
    lines: list["Line"] = field(default_factory=list)
    open: list["Service"] = field(default_factory=list)
    home: Invitation | None = None

    def now(self) -> float:
        return self.world.now + self.skew

    def dial(self, invitation: Invitation) -> "Line":
        self.lines.append(Line(self, invitation))
        return self.lines[-1]

    def look(self) -> "Service":
        return Service(self, None)

    def host(self, name: str) -> "Service":
        self.world.server = server.Server(farewell="host left", site=self.world.site)
        return Service(self, NearbyGame(name, ROOM))

    def close(self) -> None:
        pass

    def stall(self, seconds: float) -> None:
        self.stalled_until = self.world.now + seconds

    def cut(self, seconds: float) -> None:
        self.cut_until = self.world.now + seconds


class Service:
    """Hosting a game, or with none, looking for one."""

    here = invitation = ROOM

    def __init__(self, machine: Machine, game: NearbyGame | None) -> None:
        self._machine, self._world, self._game = machine, machine.world, game
        machine.open.append(self)
        self._world.games += filter(None, [game])

    def games(self) -> list[NearbyGame]:
        return self._world.games.copy()

    def close(self) -> None:
        self._machine.open.remove(self)
        if self._game and self._world.server:
            self._world.games.remove(self._game)
            self._world.server.close()


class Way:
    """One direction of a connection. It keeps order, and one lost message breaks it for good."""

    def __init__(self, machine: Machine, opens: float) -> None:
        self._machine, self._last, self._broken = machine, opens, False

    def carry(self, arrive: Callable[[], None]) -> None:
        machine, world = self._machine, self._machine.world
        self._broken |= world.now < machine.cut_until
        if not self._broken:
            delay = (machine.round_trip + machine.jitter * world.chance.uniform(-1, 1)) / 2
            self._last = max(self._last, max(world.now, machine.stalled_until) + delay)
            world.at(self._last, arrive)


class Line:
    def __init__(self, machine: Machine, invitation: Invitation) -> None:
        self.trouble = ""
        self.inbox: deque[tuple[float, str | bytes]] = deque()
        self._machine, self._world = machine, machine.world
        self._server = self._world.server if invitation.server == SERVER else None
        self._connection: server.Connection | None = None
        opens = self._world.now + 2.5 * machine.round_trip  # TCP's handshake and WebSocket's
        self._up, self.down = Way(machine, opens), Way(machine, opens)
        self._up.carry(partial(self._enter, invitation.room))

    def _enter(self, room: str) -> None:
        if self._server:
            address = self._machine.address
            self._connection = self._server.enter(Wire(self), f"/{room}", address, self._world.now)
        else:
            self.down.carry(partial(setattr, self, "trouble", "unreachable"))

    def _deliver(self, text: str) -> None:
        if self._server and self._server is self._world.server and self._connection:
            self._server.hear(self._connection, text, self._world.now)

    def end(self) -> None:
        if self._server and (connection := self._connection):
            self._connection = None
            self._server.lose(connection)
            self.down.carry(partial(setattr, self, "trouble", "gone"))

    def arrive(self, text: str | bytes) -> None:
        self.inbox.append((self._machine.now(), text))

    def send(self, text: str) -> None:
        self._up.carry(partial(self._deliver, text))

    def close(self) -> None:
        self._up.carry(self.end)

    def receive(self) -> tuple[float, str | bytes] | None:
        return self.inbox.popleft() if self.inbox else None


class Wire:
    def __init__(self, line: Line) -> None:
        self._line = line

    def send(self, text: str) -> None:
        self._line.down.carry(partial(self._line.arrive, text))

    def close(self) -> None:
        self._line.end()
