"""The benchmark: each figure beside a floor measured in the same run, in CPU time."""

import sys
import time
from dataclasses import dataclass
from pathlib import Path

from bubble_pop.rules.replay import Replay
from bubble_pop.storage import replay_file

# Windows counts CPU time in steps of 15.6 ms, so short work is timed by the clock there.
COARSE = sys.platform == "win32"
work_time = time.perf_counter if COARSE else time.thread_time


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    floor: float | None = None
    most: float | None = None  # the goal: times the floor, or in the unit if there is no floor

    @property
    def met(self) -> bool | None:
        return None if self.most is None else bool(self.value <= self.most * (self.floor or 1))


def replay(name: str) -> Replay:
    return replay_file.load(Path(__file__).with_name(f"{name}.json"))[0].replay
