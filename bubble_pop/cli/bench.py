"""`bench`: frame times over a fixed replay, through the real loop."""

import json
import os
import tempfile
import time
from pathlib import Path

import numpy as np

from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import DONE
from bubble_pop.cli.watch import read_replay
from bubble_pop.storage.profile import Profile

REPLAY = Path(__file__).parents[1] / "data" / "bench-classic.json"


def run(args: Arguments) -> int:
    window.require_pygame_ce()
    from bubble_pop.app import TICK, App
    from bubble_pop.scenes.watch import Film
    from bubble_pop.view.screen import NoScreen, start_video

    try:
        start_video()
    except NoScreen:
        import pygame

        pygame.display.quit()
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    args.size = args.size or (1920, 1080)
    times = []
    with tempfile.TemporaryDirectory() as data, window.staged(args, Profile(Path(data))) as stage:
        stage.show(Film(stage, read_replay(REPLAY)))
        app = App(stage)
        while stage.running:
            began = time.thread_time()
            if app.frame(TICK):
                times.append(time.thread_time() - began)
            time.sleep(max(0, TICK - (time.thread_time() - began)))
    p50, p99, worst = (round(ms, 2) for ms in np.percentile(times, [50, 99, 100]) * 1000)
    figures = {"frames": len(times), "p50_ms": p50, "p99_ms": p99, "worst_ms": worst}
    print(json.dumps(figures) if args.json else "\n".join(f"{k}: {v}" for k, v in figures.items()))
    return DONE
