"""Goes through the menus into play at 1080p, half a second in each, and prints the peak memory.

Each route has a process of its own, on SDL's dummy drivers. Linux only.
"""

import itertools
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from bubble_pop import cli
from bubble_pop.backend.pygame import set_environment

ROUTES = (
    ("Play",),
    ("Solo", "Classic", "Start game"),
    ("Versus", "Local match", "Start"),
    ("Campaign", "Play"),
    ("Solo", "Classic", "Difficulty", "Start game"),  # which saves a setting on the way
)
IN_A_MENU, IN_PLAY = 30, 180  # frames
GOAL = 110  # MiB


def mebibytes(name: str) -> float:
    return int(Path("/proc/self/status").read_text().split(f"{name}:")[1].split()[0]) / 1024


def follow(route: list[str]) -> None:
    set_environment()
    from bubble_pop.app import App
    from bubble_pop.backend.pygame import loop
    from bubble_pop.scenes.menu import Menu

    def run(app: App) -> None:
        frames = loop.frames(app)
        for label in route:
            list(itertools.islice(frames, IN_A_MENU))
            menu = app.stack.scene
            assert isinstance(menu, Menu)
            next(
                one for one in menu.widgets if (one.label or one.name).startswith(label)
            ).activate()
        list(itertools.islice(frames, IN_PLAY))
        assert app.stack.scene.is_game
        peak = mebibytes("VmHWM")
        figures = f"{mebibytes('VmRSS'):.1f} MiB in play, peak {peak:.1f}"
        print(f"{', '.join(route)}: {figures}{', missed' * (peak >= GOAL)}")

    vars(loop).update(run=run)
    with tempfile.TemporaryDirectory() as data:
        sys.exit(cli.main(["--size", "1920x1080", "--language", "en", "--data-dir", data]))


def main() -> None:
    if sys.argv[1:]:
        follow(sys.argv[1:])
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    for route in ROUTES:
        subprocess.run([sys.executable, __file__, *route], env=env, check=True)


if __name__ == "__main__":
    main()
