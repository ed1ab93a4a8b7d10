"""`bench`: measure this machine."""

import dataclasses
import json
import os

from tqdm import tqdm

from bubble_pop.backend.pygame import sdl, speech
from bubble_pop.backend.pygame.window import has_screen
from bubble_pop.bench import Figure, engine, frames, start
from bubble_pop.cli import window
from bubble_pop.cli.arguments import Arguments
from bubble_pop.cli.errors import DONE, say

NO_SCREEN_SIZE = (1920, 1080)
FRAME_MS = 1000 / 60
STEPS = 4


def _choose_screen(args: Arguments) -> None:
    if not has_screen():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    if os.environ.get("SDL_VIDEODRIVER") == "dummy":
        args.size = args.size or NO_SCREEN_SIZE
    elif not args.size:
        args.fullscreen = True


def measure(args: Arguments) -> tuple[str, tuple[int, int], list[Figure]]:
    _choose_screen(args)
    os.environ[speech.SWITCH] = "off"  # or a screen reader would read every screen out
    figures: list[Figure] = []
    with tqdm(total=STEPS, desc="Measuring", leave=False, disable=None) as progress:
        with window.without_a_player(args) as flow:
            flow.go_home()
            renderer, size = sdl.renderer_name(), flow.stage.screen.size
            for part in (frames.frame_figures, frames.load_figures):
                figures += part(flow)
                progress.update()
        for more in (start.start_figures(size), engine.engine_figures()):
            figures += more
            progress.update()
    return renderer, size, figures


def _line(figure: Figure) -> str:
    line = f"{figure.name:<30}{figure.value:>9.2f} {figure.unit:<12}"
    if figure.floor:
        line += f"floor {figure.floor:>7.2f}  ratio {figure.value / figure.floor:<9.2g}"
    if figure.most is not None:
        line = f"{line:<83}goal {figure.most:<5.3g} {'met' if figure.met else 'missed'}"
    return line.rstrip()


def run(args: Arguments) -> int:
    renderer, (width, height), figures = measure(args)
    holds = all(f.value < FRAME_MS for f in figures if f.name.endswith("whole frame p99"))
    holds &= all(f.met for f in figures if f.name.endswith("late frames"))
    if args.json:
        listed = [dataclasses.asdict(figure) | {"met": figure.met} for figure in figures]
        head = {"renderer": renderer, "size": [width, height], "holds_60_fps": holds}
        say(json.dumps(head | {"figures": listed}))
    else:
        say(f"The {renderer} renderer, at {width}x{height}. Times are CPU time.")
        say("\n".join(map(_line, figures)))
        say("60 frames a second " + ("will hold." if holds else "will not hold at this size."))
    return DONE
