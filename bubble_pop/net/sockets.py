"""Both ends of a WebSocket."""

import asyncio
import logging
import socket
import ssl
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import truststore
from websockets import ConnectionClosed, InvalidHandshake, InvalidStatus, WebSocketException
from websockets.asyncio import client, server

from bubble_pop.net import limits
from bubble_pop.net.connection_count import Door
from bubble_pop.net.downloads import Downloads
from bubble_pop.net.limits import OWN_MACHINE, Allowance, origin
from bubble_pop.net.porch import Porch, peer, tune
from bubble_pop.net.server import TICK, Server

TO_CLOSE, PING_EVERY = 1, 10  # seconds
NEXT_ADDRESS = 0.25  # seconds until a server's next address is tried as well
MOST_QUEUED = 256  # messages
ACCEPTED_AT_ONCE = 16  # sockets, which asyncio takes a few turns to hand over and to close
OTHER_FILES = 100  # that a server may hold beyond its connections, counting those sockets
log = logging.getLogger(__name__)
# It logs a traceback for every stranger that knocks.
QUIET = logging.getLogger(f"{__name__}.quiet")
QUIET.disabled = True


class _Socket(server.ServerConnection):
    """It is counted before its handshake, and cuts off a flood before any of it is parsed."""

    def __init__(self, door: Door, *args: Any, **settings: Any) -> None:
        super().__init__(*args, **settings)
        self._door = door

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._allowance = Allowance(*limits.BYTES, time.perf_counter())
        tune(transport)
        super().connection_made(transport)
        self._door.accept(self.transport, peer(transport))

    def connection_lost(self, exc: Exception | None) -> None:
        self._door.forget(self.transport)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        now = time.perf_counter()
        if self._allowance.left(now) < 0:
            self.transport.abort()
        else:
            self._allowance.spend(now, len(data))
            super().data_received(data)


class _Wire:
    def __init__(self, connection: server.ServerConnection) -> None:
        self._socket = connection
        self._closing: asyncio.Task[None] | None = None

    def send(self, text: str) -> None:
        if self._socket.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
            self._socket.transport.abort()
        else:
            server.broadcast([self._socket], text)  # which, unlike `send`, never waits

    def close(self) -> None:
        self._closing = asyncio.create_task(self._socket.close())


def _address(connection: server.ServerConnection) -> str:
    """Only a proxy on this machine is believed about whom it speaks for."""
    assert connection.request
    caller, claimed = peer(connection.transport), connection.request.headers.get_all("X-Real-IP")
    return origin(claimed[-1][:64]) if claimed and caller in OWN_MACHINE else caller


def _report(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Running out of files is no fault of the code, so it gets no traceback."""
    error = context.get("exception")
    trace = None if isinstance(error, OSError) else error
    log.error("%s: %r", context["message"], error, exc_info=trace)


async def serve(
    rooms: Server, listener: socket.socket, stop: threading.Event, on_ready: Callable[[], None]
) -> None:
    door, downloads = Door(rooms.capacity), Downloads(rooms.site)
    asyncio.get_running_loop().set_exception_handler(_report)

    def accept(*args: Any, **settings: Any) -> asyncio.Protocol:
        websocket = partial(_Socket, door, *args, **settings)
        return Porch(door, downloads, websocket) if rooms.site else websocket()

    async def attend(connection: server.ServerConnection) -> None:
        assert connection.request
        door.let_in(connection.transport)
        path, wire = connection.request.path, _Wire(connection)
        entered = rooms.enter(wire, path, _address(connection), time.perf_counter())
        try:
            with suppress(ConnectionClosed):
                async for data in connection:
                    rooms.hear(entered, data, time.perf_counter())
        finally:
            rooms.lose(entered)

    async with server.serve(
        attend,
        sock=listener,
        backlog=ACCEPTED_AT_ONCE,
        create_connection=accept,  # type: ignore[arg-type]
        compression=None,
        server_header=None,
        max_size=limits.CLIENT_BYTES,
        open_timeout=limits.TO_SAY_HELLO,
        ping_interval=PING_EVERY,  # a client that does not read cannot answer
        ping_timeout=limits.SEAT_KEPT - PING_EVERY,
        close_timeout=TO_CLOSE,
        logger=QUIET,
    ) as listening:
        listener.listen(socket.SOMAXCONN)  # asyncio has made the queue as short as its batch
        on_ready()
        while not stop.is_set():
            rooms.tick(time.perf_counter())
            await asyncio.sleep(TICK)
        rooms.close()
        listening.server.close()
        # Or closing would wait for them. A browser keeps connections that it may never use.
        door.cut_off_the_silent()
        downloads.door.cut_off_everyone()


def _reason(error: Exception) -> str:
    if isinstance(error, socket.gaierror):
        return "unknown host"
    if isinstance(error, ssl.SSLCertVerificationError):
        return "certificate"
    if isinstance(error, InvalidStatus) and error.response.status_code >= 500:  # from a proxy
        return "unreachable"
    return "stranger" if isinstance(error, InvalidHandshake | ssl.SSLError) else "unreachable"


def _trust() -> ssl.SSLContext:
    """The system's certificates. Python's own may be missing, or where another system has them."""
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()  # so that SSL_CERT_FILE counts on every system
    return context


class Line:
    """On a thread of its own, so that no frame waits for a name, a handshake or a send."""

    def __init__(self, url: str) -> None:
        self.trouble = ""
        self._inbox: deque[tuple[float, str | bytes]] = deque()
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self._run, args=[url], name="line", daemon=True)
        self.thread.start()

    def _run(self, url: str) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._connect(url))
            self.trouble = "gone"
        except (OSError, ValueError, WebSocketException) as error:
            self.trouble = _reason(error)

    async def _connect(self, url: str) -> None:
        async with client.connect(
            url,
            ssl=_trust() if url.startswith("wss:") else None,
            happy_eyeballs_delay=NEXT_ADDRESS,
            proxy=None,  # one that is meant for the web cannot reach the next cabinet
            compression=None,
            max_size=limits.SERVER_BYTES,
            ping_interval=None,
            close_timeout=TO_CLOSE,
            logger=QUIET,
        ) as connection:
            listening = asyncio.create_task(self._listen(connection))
            with suppress(ConnectionClosed):
                while (text := await self._outbox.get()) is not None:
                    await connection.send(text)
                return
            await asyncio.wait([listening], timeout=TO_CLOSE)  # for the reason, which came first

    async def _listen(self, connection: client.ClientConnection) -> None:
        with suppress(ConnectionClosed):
            async for data in connection:
                self._inbox.append((time.perf_counter(), data))
                while len(self._inbox) > MOST_QUEUED:
                    await asyncio.sleep(TICK)
        self._outbox.put_nowait(None)

    def _post(self, text: str | None) -> None:
        with suppress(RuntimeError):  # it has ended
            self._loop.call_soon_threadsafe(self._outbox.put_nowait, text)

    def send(self, text: str) -> None:
        if self._outbox.qsize() < MOST_QUEUED:
            self._post(text)

    def close(self) -> None:
        self._post(None)

    def receive(self) -> tuple[float, str | bytes] | None:
        return self._inbox.popleft() if self._inbox else None
