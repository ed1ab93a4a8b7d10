"""The real network. Whatever can wait has a thread, and nothing starts until it is asked for."""

import asyncio
import socket
import threading
import time
from collections.abc import Callable

from bubble_pop.bot.paths import warm_up
from bubble_pop.content import assets
from bubble_pop.net import adapters, discovery, site_files, sockets
from bubble_pop.net.interface import NearbyGame
from bubble_pop.net.invitation import PORT, Invitation, address, new_code
from bubble_pop.net.limits import Capacity
from bubble_pop.net.server import Server

TO_FINISH = 1.5  # seconds, for goodbyes to go out when the game closes
Start = Callable[[Callable[[], None]], None]


class Lookout:
    def __init__(self, start: Start) -> None:
        self._found: list[NearbyGame] = []
        self._stop = threading.Event()
        start(lambda: discovery.look(self._show, self._stop))

    def _show(self, games: list[NearbyGame]) -> None:
        self._found = games

    def games(self) -> list[NearbyGame]:
        return self._found

    def close(self) -> None:
        self._stop.set()


def _own_site() -> site_files.Site | None:
    try:
        return site_files.listed(assets.site())
    except site_files.NoSite:
        return None


class Hosting:
    def __init__(self, start: Start, name: str) -> None:
        list(warm_up())  # here, or two threads would build the bot's tables at once
        try:
            listener = socket.create_server(("", PORT))
        except OSError:  # another game has it
            listener = socket.create_server(("", 0))
        port, room, stop = listener.getsockname()[1], new_code(), threading.Event()
        self.here = Invitation(address("127.0.0.1", port), room)
        self._port, self._stop = port, stop
        self._move(adapters.interfaces())
        server = Server(Capacity(rooms=1, connections=60), "host left", _own_site())
        start(lambda: asyncio.run(sockets.serve(server, listener, stop, lambda: None)))
        start(lambda: discovery.announce(name, port, room, self._move, stop))

    def _move(self, own: discovery.Own) -> None:
        best = str(own[0].ip) if own else "127.0.0.1"
        self.invitation = self.here._replace(server=address(best, self._port))

    def close(self) -> None:
        self._stop.set()


class Network:
    home: Invitation | None = None

    def __init__(self) -> None:
        self._threads: list[threading.Thread] = []

    def _keep(self, thread: threading.Thread) -> None:
        self._threads = [thread, *filter(threading.Thread.is_alive, self._threads)]

    def _start(self, work: Callable[[], None]) -> None:
        thread = threading.Thread(target=work, name="network", daemon=True)
        thread.start()
        self._keep(thread)

    def now(self) -> float:
        return time.perf_counter()

    def dial(self, invitation: Invitation) -> sockets.Line:
        line = sockets.Line(str(invitation))
        self._keep(line.thread)
        return line

    def look(self) -> Lookout:
        return Lookout(self._start)

    def host(self, name: str) -> Hosting:
        return Hosting(self._start, name)

    def close(self) -> None:
        until = time.perf_counter() + TO_FINISH
        for thread in self._threads:
            thread.join(max(0, until - time.perf_counter()))
