"""Sends a site's files from the loop that also runs the matches, a small piece at a time.

websockets could answer a request itself, but only with a whole body, and once a connection.
"""

import asyncio
import logging
import time
from contextlib import suppress
from http import HTTPStatus

from bubble_pop.net import limits, site_answers
from bubble_pop.net.connection_count import Door
from bubble_pop.net.limits import Allowance
from bubble_pop.net.site_answers import END_OF_HEAD, Answer, Request, refusal
from bubble_pop.net.site_files import File, Site

CHANGED = "The site has changed since this server started. Start the server again."
log = logging.getLogger(__name__)


class Downloads:
    """They have a door of their own, so that they take no player's place."""

    def __init__(self, site: Site) -> None:
        self._site, self.door = site, Door(limits.DOWNLOADS)
        self._turn = asyncio.Lock()  # which is fair, so a large file holds up no small one
        self._pace = Allowance(*limits.PIECES, time.perf_counter())
        self._tasks: set[asyncio.Task[None]] = set()

    def take(self, transport: asyncio.Transport, address: str, received: bytes) -> None:
        reader = asyncio.StreamReader(limits.REQUEST_BYTES)
        protocol = asyncio.StreamReaderProtocol(reader)
        transport.set_protocol(protocol)
        transport.set_write_buffer_limits(0)  # so that after a drain, nothing is left to lose
        protocol.connection_made(transport)
        protocol.data_received(received)
        writer = asyncio.StreamWriter(transport, protocol, reader, asyncio.get_running_loop())
        self.door.accept(transport, address)
        self.door.let_in(transport)
        task = asyncio.create_task(self._attend(reader, writer))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _attend(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        transport = writer.transport
        try:
            with suppress(OSError, EOFError, asyncio.LimitOverrunError):  # a timeout is the first
                while not transport.is_closing():
                    async with asyncio.timeout(limits.TO_SAY_HELLO):
                        request = site_answers.read(await reader.readuntil(END_OF_HEAD))
                    # A proxy that tries an old connection for a WebSocket will open a new one.
                    if not request or request.wants_websocket:
                        return
                    self.door.let_in(transport)
                    await self._send(writer, request, site_answers.answer(self._site, request))
                    if request.is_last:
                        return
                    self.door.fall_silent(transport)
        finally:
            self.door.forget(transport)
            transport.abort()

    async def _send(self, writer: asyncio.StreamWriter, request: Request, answer: Answer) -> None:
        has_body = request.method != "HEAD"
        part = answer.part if has_body else range(0)
        try:
            first = await self._piece(answer.file, part)
        except OSError as error:
            log.warning("the site cannot be read: %s", error)
            answer, first, part = refusal(HTTPStatus.SERVICE_UNAVAILABLE, CHANGED), b"", range(0)
        await _write(writer, answer.head(request.is_last) + answer.text * has_body + first)
        while part := part[limits.PIECE_BYTES :]:
            await _write(writer, await self._piece(answer.file, part))

    async def _piece(self, file: File | None, part: range) -> bytes:
        """Even an answer with no file waits its turn, so no flood of them can hold the loop."""
        async with self._turn:
            in_hand = self._pace.spend(time.perf_counter())
            await asyncio.sleep(0 if in_hand else 1 / limits.PIECES[1])
            if not (file and part):
                return b""
            count = min(len(part), limits.PIECE_BYTES)
            return await asyncio.to_thread(file.read, part.start, count)  # a card can be slow


async def _write(writer: asyncio.StreamWriter, data: bytes) -> None:
    writer.write(data)
    async with asyncio.timeout(limits.TO_READ_A_PIECE):
        await writer.drain()
