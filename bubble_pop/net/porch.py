"""Where a caller waits until its request shows whether it wants a room or a file."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from bubble_pop.net import limits, site_answers
from bubble_pop.net.connection_count import Door
from bubble_pop.net.downloads import Downloads
from bubble_pop.net.site_answers import END_OF_HEAD


def tune(transport: asyncio.BaseTransport) -> None:
    # asyncio would map and unmap 256 KiB for each read, which took a seventh of the time.
    transport.max_size = 4 * limits.CLIENT_BYTES  # type: ignore[attr-defined]
    # asyncio does this only for a listener of its own. Without it a send can wait a round trip.
    with suppress(OSError):  # some systems refuse it, if the other end has already gone
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def peer(transport: asyncio.BaseTransport) -> str:
    return limits.origin(str((transport.get_extra_info("peername") or "?")[0]))


class Porch(asyncio.Protocol):
    def __init__(
        self, door: Door, downloads: Downloads, websocket: Callable[[], asyncio.Protocol]
    ) -> None:
        self._door, self._downloads, self._websocket = door, downloads, websocket
        self._received = bytearray()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        tune(transport)
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(limits.TO_SAY_HELLO, self._transport.abort)
        self._door.accept(self._transport, peer(transport))

    def connection_lost(self, exc: Exception | None) -> None:
        self._leave()

    def _leave(self) -> None:
        self._timer.cancel()
        self._door.forget(self._transport)

    def data_received(self, data: bytes) -> None:
        self._received += data
        if END_OF_HEAD in self._received:
            self._leave()
            self._hand_over(self._transport, bytes(self._received))
        elif len(self._received) > limits.REQUEST_BYTES:
            self._transport.abort()

    def _hand_over(self, transport: asyncio.Transport, received: bytes) -> None:
        request = site_answers.read(received)
        if request and not request.wants_websocket:
            self._downloads.take(transport, peer(transport), received)
        else:  # which also knows how to refuse nonsense
            protocol = self._websocket()
            transport.set_protocol(protocol)
            protocol.connection_made(transport)
            protocol.data_received(received)
