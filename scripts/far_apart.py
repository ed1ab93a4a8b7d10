"""Two network namespaces with a slow and lossy wire between them, and bots that play across it.

It needs root, and Debian's iproute2, vdeplug and vde-wirefilter.
"""

import argparse
import json
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

from simulate_network import Watch

from bubble_pop.bot.paths import warm_up
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.cli.join import ticks
from bubble_pop.net import invitation, real_network
from bubble_pop.net.bot import Bot
from bubble_pop.net.client import Client
from bubble_pop.net.messages import PROTOCOL, Hello, RoomSettings

PYTHON = sys.executable


@dataclass(frozen=True)
class Host:
    name: str
    address: str

    def inside(self, *command: object) -> list[str]:
        return ["ip", "netns", "exec", self.name, *map(str, command)]

    def ip(self, words: str) -> bool:
        return not subprocess.run(
            ["ip", "-n", self.name, *words.split()], capture_output=True
        ).returncode


@contextmanager
def running(command: list[str], **settings: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, text=True, process_group=0, **settings) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def host(number: int) -> Iterator[Host]:
    made = Host(f"bubble-pop-{os.getpid()}-{number}", f"192.168.77.{number}")
    subprocess.run(["ip", "netns", "add", made.name], check=True)
    try:
        made.ip("link set lo up")
        yield made
    finally:
        subprocess.run(["ip", "netns", "delete", made.name], check=True)


@contextmanager
def wired(round_trip: int, jitter: int, loss: float) -> Iterator[tuple[Host, Host]]:
    """In milliseconds; and the percentage of packets that is lost each way."""
    with host(1) as one, host(2) as other:
        left, right = (end.inside("vde_plug", "tap://wire") for end in (one, other))
        wire = ["wirefilter", "-d", f"{round_trip / 2}+{jitter / 2}", "-l", str(loss)]
        with running(["dpipe", *left, "=", *wire, "=", *right], stdin=subprocess.DEVNULL):
            for end in (one, other):
                for _try in range(100):
                    if end.ip(f"address add {end.address}/24 dev wire"):
                        break
                    time.sleep(0.1)
                assert end.ip("link set wire up"), "the wire has not come"
            yield one, other


def play(server: str, seconds: int) -> Counter[str]:
    """Four hard computers, with chains, in one match after another."""
    list(warm_up())
    counts, network, until = Counter[str](), real_network.Network(), time.monotonic() + seconds
    while time.monotonic() < until:
        room = invitation.Invitation(server, invitation.new_code())
        hello = Hello(PROTOCOL, "Bot", "play", terms=RoomSettings(4, chains=True))
        bots = [Bot(Client(network, room, hello), SKILLS["hard"]) for _seat in range(4)]
        watches = [Watch(bot, counts) for bot in bots]
        for _each in ticks():
            for watch in watches:
                watch.bot.tick()
                watch.look()
            if all(bot.done for bot in bots) or time.monotonic() > until:
                break
        for bot in bots:
            counts["parted"] += bool(bot.client.parting)
            bot.client.leave()
    return counts


def measure(loss: float, seconds: int) -> Counter[str]:
    with ExitStack() as stack:
        there, here = stack.enter_context(wired(300, 50, loss))
        serve = there.inside(PYTHON, "-m", "bubble_pop", "serve", "--host", there.address)
        quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        server = stack.enter_context(running(serve, **quiet))
        assert server.stdout
        url = server.stdout.readline().strip()
        players = here.inside(PYTHON, __file__, "--at", url, "--seconds", seconds)
        return Counter(json.loads(subprocess.check_output(players)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loss", type=float, nargs="*", help="percentages of packets")
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--at", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.at:
        print(json.dumps(play(args.at, args.seconds)))
    for loss in args.loss:
        print(f"{loss:g}%", json.dumps(measure(loss, args.seconds), sort_keys=True), flush=True)


if __name__ == "__main__":
    main()
