"""The share of a core that play takes at 640x480, beside Frozen Bubble's with the same keys.

Both run at once, so that the machine's drift is the same for both. Each has its own Xvfb, SDL's
dummy sound device, a new home folder and no network. It needs Debian's frozen-bubble and xdotool.
"""

import argparse
import itertools
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

OURS = "-m", "bubble_pop", "--size", "640x480", "--difficulty", "easy", "--seed", "tulip"
THEIRS = "/usr/games/frozen-bubble", "--no-fullscreen", "--private", "--level", "1"
OFFLINE = "unshare", "--map-root-user", "--net"
SECONDS_TO_START = 8
A_TAP = "0.03"  # seconds, down and then up
PLAYERS = {"slow": 2, "brisk": 1}  # seconds from shot to shot
WAYS = ["Left"] * 2 + ["Right"] * 4 + ["Left"] * 2  # all over the field, so that neither is lost


class Game(NamedTuple):
    pid: int
    display: str
    fire: str  # its key


def tap(key: str) -> list[str]:
    return ["keydown", key, "sleep", A_TAP, "keyup", key, "sleep", A_TAP]


@contextmanager
def running(*command: str, **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def launched(command: Sequence[str], fire: str) -> Iterator[Game]:
    xvfb = "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x480x24"
    with running(*xvfb, stdout=subprocess.PIPE) as server, tempfile.TemporaryDirectory() as home:
        assert server.stdout
        display = ":" + server.stdout.readline().strip()
        around = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy"}
        around |= {"HOME": home, "XDG_DATA_HOME": home}
        with running(*OFFLINE, *command, env=os.environ | around, stdout=subprocess.DEVNULL) as one:
            yield Game(one.pid, display, fire)
            if one.poll() is not None:
                sys.exit(f"{' '.join(command)} stopped early")


def seconds_used(game: Game) -> float:
    """By all its threads. This is the kernel's clock of that process, as clock_getcpuclockid's."""
    return time.clock_gettime(~game.pid << 3 | 2)


def shares(pace: float, seconds: float) -> list[float]:
    """Ours and theirs, in percent."""
    with ExitStack() as stack:
        ours = stack.enter_context(launched((sys.executable, *OURS), "space"))
        games = ours, stack.enter_context(launched(THEIRS, "Up"))
        time.sleep(SECONDS_TO_START)
        chance, before = random.Random(0), [*map(seconds_used, games)]
        began = due = time.perf_counter()
        ways = itertools.cycle(WAYS)
        while due - began < seconds:
            keys = tap(next(ways)) * chance.randint(5, 9)
            hands = [
                subprocess.Popen(["xdotool", *keys, *tap(game.fire)], env={"DISPLAY": game.display})
                for game in games
            ]
            for hand in hands:
                hand.wait()
            due += pace
            time.sleep(max(0, due - time.perf_counter()))
        took = time.perf_counter() - began
        return [100 * (seconds_used(g) - at) / took for g, at in zip(games, before, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    for player in [*PLAYERS] * args.runs:
        ours, theirs = shares(PLAYERS[player], args.seconds)
        print(f"{player}: {ours:.2f}% of a core, against {theirs:.2f}%", end=": ")
        print(f"{ours / theirs:.2f} of it", flush=True)


if __name__ == "__main__":
    main()
