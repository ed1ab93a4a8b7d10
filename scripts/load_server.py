"""Loads one core of `serve` with four-player matches, on loopback, and times its relaying.

Every room plays one recorded match of hard computers with chains, so that the players cost little.
"""

import argparse
import asyncio
import json
import subprocess
import sys
import time
from collections import deque
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass, field

import numpy as np
import psutil
from websockets.asyncio.client import ClientConnection, connect
from websockets.asyncio.server import broadcast

from bubble_pop.bot.rivals import SKILLS
from bubble_pop.net import messages, shared_clock
from bubble_pop.net.messages import Message, RoomSettings
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.versus.line_up import USUAL
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.modes.versus.setup import FRIEND, VersusSetup
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.runner import Runner

SETUP = VersusSetup("tulip", FRIEND, players=4, characters=USUAL, chains=True)
SERVE = f"""
from bubble_pop import cli
from bubble_pop.net import room
room.random_seed = lambda: {SETUP.seed!r}
cli.main(["serve", "--port", "0", "--rooms", "1000", "--connections", "4000"])
"""
SPREAD = 10  # seconds over which the rooms begin
Script = list[tuple[int, int, Message]]  # when by the clock, which seat, and what it sends


def script() -> Script:
    match = Versus(SETUP)
    runner = Runner(match, [Computer(match, seat, SKILLS["hard"]) for seat in range(4)])
    lines: Script = []
    while not match.over:
        due, beat, told = shared_clock.due(match) + 1, shared_clock.beat(match), len(match.moves)
        runner.tick()
        for tick, (verb, aim, seat, _choice) in match.moves[told:]:
            lines.append((due, seat, messages.Play(tick, verb, aim)))
        if shared_clock.beat(match) != beat:
            lines += [(due, seat, messages.Reach(match.tick, 0)) for seat in range(4)]
    return lines


@dataclass
class Tally:
    relays: list[float] = field(default_factory=list)
    shots: list[float] = field(default_factory=list)
    amended: int = 0
    matches: int = 0


class Table:
    """The four players of one room."""

    def __init__(self, tally: Tally) -> None:
        self._tally = tally
        self._sockets: list[ClientConnection] = []
        self._begun = asyncio.Event()
        self._reached: dict[int, float] = {}
        self._played: dict[tuple[int, int], float] = {}

    def _send(self, seat: int, message: Message) -> None:
        broadcast([self._sockets[seat]], messages.write(message))

    async def _listen(self, seat: int) -> None:
        async for data in self._sockets[seat]:
            message, now = messages.from_server(data), time.perf_counter()
            if isinstance(message, messages.Log):
                if message.tick in self._reached:
                    self._tally.relays.append(now - self._reached[message.tick])
                others = (row[:2] for row in message.moves if row[1] != seat)
                self._tally.shots += [now - self._played[at] for at in others if at in self._played]
            elif isinstance(message, messages.Begin):
                self._start = message.start  # on one machine the clock is the same
                self._begun.set()
            self._tally.amended += isinstance(message, messages.Amend)

    async def run(self, url: str, lines: Script, after: float) -> None:
        await asyncio.sleep(after)
        async with AsyncExitStack() as stack, asyncio.TaskGroup() as group:
            for seat in range(4):
                opened = connect(url, proxy=None, compression=None, ping_interval=None)
                self._sockets.append(await stack.enter_async_context(opened))
                self._send(seat, messages.Hello(1, "Load", terms=RoomSettings(4, chains=True)))
                await self._sockets[seat].recv()
                group.create_task(self._listen(seat))
            while True:
                await self._play(deque(lines))

    async def _play(self, lines: deque[tuple[int, int, Message]]) -> None:
        self._begun.clear()
        self._reached.clear()
        self._played.clear()
        for seat in range(4):
            self._send(seat, messages.Ready(True))
        await self._begun.wait()
        while lines:
            due, seat, message = lines.popleft()
            if (wait := self._start + due / TICKS_A_SECOND - time.perf_counter()) > 0:
                await asyncio.sleep(min(wait, 1))
                if wait > 1:  # between rounds
                    lines.appendleft((due, seat, message))
                    self._ping(range(4))
                    continue
            self._send(seat, message)
            if isinstance(message, messages.Play):
                self._played[message.tick, seat] = time.perf_counter()
            elif isinstance(message, messages.Reach):
                self._reached[message.tick] = time.perf_counter()
                self._ping(range(seat, seat + (message.tick % TICKS_A_SECOND == 0)))
        self._tally.matches += 1
        await asyncio.sleep(1)

    def _ping(self, seats: range) -> None:
        for seat in seats:
            self._send(seat, messages.Ping(0))


@contextmanager
def served() -> Iterator[tuple[psutil.Process, str]]:
    command = [sys.executable, "-c", SERVE]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            url, process = server.stdout.readline().decode().strip(), psutil.Process(server.pid)
            process.cpu_affinity(process.cpu_affinity()[:1])
            yield process, url
        finally:
            server.terminate()


async def _measure(server: psutil.Process, url: str, rooms: int, seconds: int) -> dict[str, float]:
    tally, lines = Tally(), script()
    tables = [
        asyncio.create_task(Table(tally).run(f"{url}/room{at}", lines, SPREAD * at * 0.99 / rooms))
        for at in range(rooms)
    ]
    await asyncio.sleep(SPREAD + 4)
    tally.relays.clear()
    tally.shots.clear()
    server.cpu_percent()
    own, memory = psutil.Process(), []
    own.cpu_percent()
    for _each in range(2):
        await asyncio.sleep(seconds / 2)
        memory.append(server.memory_info().rss / 2**20)
    figures = {
        "rooms": rooms,
        "relay p50 ms": np.percentile(tally.relays, 50) * 1000,
        "relay p99 ms": np.percentile(tally.relays, 99) * 1000,
        "shot p99 ms": np.percentile(tally.shots, 99) * 1000,
        "amended": tally.amended,
        "matches": tally.matches,
        "failed": sum(table.done() for table in tables),
        "server cpu %": server.cpu_percent(),
        "players cpu %": own.cpu_percent(),
        "MiB halfway": memory[0],
        "MiB at the end": memory[1],
    }
    for table in tables:
        table.cancel()
    await asyncio.gather(*tables, return_exceptions=True)
    return {name: round(float(value), 1) for name, value in figures.items()}


def measure(rooms: int, seconds: int) -> dict[str, float]:
    with served() as (server, url):
        return asyncio.run(_measure(server, url, rooms, seconds))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rooms", type=int, nargs="+", choices=range(1, 1001), metavar="ROOMS")
    parser.add_argument("--seconds", type=int, default=30)
    args = parser.parse_args()
    for rooms in args.rooms:
        print(json.dumps(measure(rooms, args.seconds)), flush=True)


if __name__ == "__main__":
    main()
