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

from websockets import ConnectionClosed, InvalidHandshake, InvalidStatus, WebSocketException
from websockets.asyncio import client, server

from bubble_pop.net import limits
from bubble_pop.net.limits import Allowance
from bubble_pop.net.server import OWN_MACHINE, TICK, Server

TO_CLOSE, PING_EVERY = 1, 10  # seconds
MOST_QUEUED = 256  # messages
# It logs a traceback for every stranger that knocks.
QUIET = logging.getLogger(f"{__name__}.quiet")
QUIET.disabled = True


class _Socket(server.ServerConnection):
    """It cuts off a flood before any of it is parsed."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._allowance = Allowance(*limits.BYTES, time.perf_counter())
        # asyncio would map and unmap 256 KiB for each read, which took a seventh of the time.
        transport.max_size = 4 * limits.CLIENT_BYTES  # type: ignore[attr-defined]
        # asyncio does this only for a listener of its own. Without it a send can wait a round trip.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        super().connection_made(transport)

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
    peer = str((connection.remote_address or "?")[0])
    claimed = connection.request.headers.get_all("X-Real-IP")
    return claimed[-1][:64] if claimed and peer in OWN_MACHINE else peer


async def serve(
    rooms: Server, listener: socket.socket, stop: threading.Event, on_ready: Callable[[], None]
) -> None:
    async def attend(connection: server.ServerConnection) -> None:
        assert connection.request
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
        create_connection=_Socket,
        compression=None,
        server_header=None,
        max_size=limits.CLIENT_BYTES,
        open_timeout=limits.TO_SAY_HELLO,
        ping_interval=PING_EVERY,  # a client that does not read cannot answer
        ping_timeout=limits.SEAT_KEPT - PING_EVERY,
        close_timeout=TO_CLOSE,
        logger=QUIET,
    ):
        on_ready()
        while not stop.is_set():
            rooms.tick(time.perf_counter())
            await asyncio.sleep(TICK)
        rooms.close()


def _reason(error: Exception) -> str:
    if isinstance(error, socket.gaierror):
        return "unknown host"
    if isinstance(error, ssl.SSLCertVerificationError):
        return "certificate"
    if isinstance(error, InvalidStatus) and error.response.status_code >= 500:  # from a proxy
        return "unreachable"
    return "stranger" if isinstance(error, InvalidHandshake | ssl.SSLError) else "unreachable"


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
