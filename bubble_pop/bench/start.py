"""Launching, and memory. Both need a process of their own."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator

from bubble_pop.bench import Figure

TRIES = 3
BARE = """
import time, numpy, pygame
from pygame._sdl2.video import Renderer
pygame.display.init()
renderer = Renderer(pygame.Window(size=({0}, {1})))
renderer.clear()
renderer.present()
print(time.process_time())
"""
GAME = """
import pathlib, sys, time
from bubble_pop import cli
cli.set_environment()
from bubble_pop.backend.pygame import loop
def run(app):
    app.frame(0)
    print(time.process_time())
    for _ in range(180):
        app.frame(1 / 60)
    status = pathlib.Path("/proc/self/status")
    if status.exists():
        print(*(status.read_text().split(name)[1].split()[0] for name in ("VmRSS:", "VmHWM:")))
loop.run = run
cli.main(["--seed", "bench", "--size", "{0}x{1}", "--data-dir", sys.argv[1]])
"""


def _quickest(code: str, size: tuple[int, int]) -> list[float]:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-c", code.format(*size), data]
        # The first try leaves compiled files behind, as an installation has.
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": data}
        runs = [
            subprocess.run(command, env=env, capture_output=True, text=True, check=True)
            for _ in range(TRIES)
        ]
    return min([float(word) for word in run.stdout.split()] for run in runs)


def start_figures(size: tuple[int, int]) -> Iterator[Figure]:
    if getattr(sys, "frozen", False):  # the app has no Python to start
        return
    (floor,), (seconds, *memory) = _quickest(BARE, size), _quickest(GAME, size)
    yield Figure("launch to first frame", seconds * 1000, "ms", floor * 1000, 1.8)
    for name, kibibytes in zip(("memory", "peak memory"), memory, strict=False):
        yield Figure(name, kibibytes / 1024, "MiB", most=110)
