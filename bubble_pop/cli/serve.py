"""`serve`: a server with no window."""

import asyncio
import gc
import logging
import signal
import socket
import sys
import threading
from contextlib import suppress
from pathlib import Path

from bubble_pop.bot.paths import warm_up
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import DONE, Refusal, say
from bubble_pop.net import limits, site_files, sockets
from bubble_pop.net.invitation import PORT, address
from bubble_pop.net.limits import Capacity
from bubble_pop.net.log_throttle import Throttle
from bubble_pop.net.server import Server
from bubble_pop.storage.json_reading import cause

log = logging.getLogger(__name__)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = family == socket.AF_INET6 and not host.strip(":0") and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:  # the second for a name that cannot be encoded
        raise Refusal(f"cannot listen at {address(host, port)}: {cause(error)}") from None


def site_in(folder: Path) -> site_files.Site:
    try:
        return site_files.listed(folder)
    except site_files.NoSite as error:
        raise Refusal(f"--site {folder}: {error}; `make web` builds one in build/web") from None


def connections_that_fit(wanted: int, other_files: int) -> int:
    """Each is an open file. Ask the system for enough of those, and make do with what it gives."""
    if sys.platform == "win32":
        return wanted
    import resource

    needed, (soft, hard) = wanted + other_files, resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return wanted
    with suppress(ValueError, OSError):
        more = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (more, hard))
        soft = more
    fit = max(soft - other_files, soft // 4)
    if fit < wanted:
        log.warning("only %d connections fit in the %d open files that are allowed", fit, soft)
    return min(fit, wanted)


def run(args: Arguments) -> int:
    site = site_in(args.site) if args.site else None
    listener = listen(
        (args.host or "127.0.0.1").strip("[]"), PORT if args.port is None else args.port
    )
    handler = logging.StreamHandler()
    handler.addFilter(Throttle())
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(message)s", handlers=[handler])
    usual, stop = Capacity(), threading.Event()
    other_files = sockets.OTHER_FILES + (limits.DOWNLOADS.connections + limits.SPARE if site else 0)
    connections = connections_that_fit(args.connections or usual.connections, other_files)
    server = Server(Capacity(args.rooms or usual.rooms, connections), site=site)
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *heard: stop.set())
    list(warm_up())
    gc.freeze()  # or each full collection would walk all of numpy, and hold up every match
    where = address(*listener.getsockname()[:2])
    if site:
        where += f"\nhttp{where.removeprefix('ws')}/"
    with listener:
        asyncio.run(sockets.serve(server, listener, stop, lambda: say(where)))
    return DONE
