"""`serve`: a server with no window."""

import asyncio
import gc
import logging
import signal
import socket
import threading

from bubble_pop.bot.paths import warm_up
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import DONE, Refusal, say
from bubble_pop.net import sockets
from bubble_pop.net.invitation import PORT, address
from bubble_pop.net.limits import Capacity
from bubble_pop.net.server import Server
from bubble_pop.storage.reading import cause


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # the second for a name that cannot be encoded
        raise Refusal(f"cannot listen at {address(host, port)}: {cause(error)}") from None


def run(args: Arguments) -> int:
    listener = listen(
        (args.host or "127.0.0.1").strip("[]"), PORT if args.port is None else args.port
    )
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s")
    usual, stop = Capacity(), threading.Event()
    server = Server(Capacity(args.rooms or usual.rooms, args.connections or usual.connections))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *heard: stop.set())
    list(warm_up())
    gc.freeze()  # or each full collection would walk all of numpy, and hold up every match
    where = address(*listener.getsockname()[:2])
    with listener:
        asyncio.run(sockets.serve(server, listener, stop, lambda: say(where)))
    return DONE
