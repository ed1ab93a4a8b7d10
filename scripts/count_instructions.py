"""Counts the instructions in each frame of the busiest films, with valgrind's callgrind.

What SDL spends on painting is left out, since a Pi's GPU does that. A film takes a few minutes.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from bubble_pop.bench.frames import TOGETHER

FILMS = {"four": "four", "co-op": TOGETHER, "expedition": "expedition"}
PAINTING = "SDL_SetRenderTarget"  # where SDL carries out the waiting draws, as in presenting
MARK = "getppid"  # which the game never calls, so that it can mark each frame's start and end
GAME = """
import gc, os, pathlib, sys
from bubble_pop.app import TICK, App
from bubble_pop.backend.pygame import desktop
from bubble_pop.bench import frames
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.scenes.shared_services import Launch
from bubble_pop.storage.profile import Profile
gc.freeze()
backend = desktop.backend()
flow = Laptop(backend, Profile(backend.disk, pathlib.Path(sys.argv[1])), Launch((640, 480)))
film, app = frames.settled(flow, sys.argv[2]), App(flow)
while frames.goes_on(film, sys.argv[2]):
    os.getppid()
    app.update(TICK)
    app.draw()
    backend.work.between_frames.work()
    os.getppid()
    flow.stage.screen.renderer.present()
flow.close()
"""
STEADY = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYTHONHASHSEED": "0"}


def count(film: str) -> list[int]:
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch, "counts")
        callgrind = [
            *("valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={out}"),
            f"--toggle-collect={PAINTING}",
            *("--collect-atstart=yes", "--separate-threads=yes", f"--dump-before={MARK}"),
        ]
        game = sys.executable, "-c", GAME, scratch, film
        subprocess.run([*callgrind, *game], env=os.environ | STEADY, check=True)
        dumps = sorted(Path(scratch).glob("counts.*-01"), key=lambda file: int(file.suffix[1:-3]))
        return [
            int(re.findall(r"^totals: (\d+)", file.read_text(), re.M)[0]) for file in dumps[1::2]
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=FILMS)
    only = parser.parse_args().only
    for name in [only] if only else FILMS:
        millions = np.array(count(FILMS[name])) / 1e6
        print(f"{name}, {len(millions)} frames: mean {millions.mean():.2f} million", end=", ")
        print(f"p99 {np.percentile(millions, 99):.2f}, worst {millions.max():.2f}", flush=True)


if __name__ == "__main__":
    main()
