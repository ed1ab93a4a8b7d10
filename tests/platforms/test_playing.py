"""The real program in a real window, played through the X server."""

import json
import shutil
import subprocess
from contextlib import contextmanager, suppress

import pytest

from bubble_pop.bot import best_aim
from bubble_pop.rules import Setup, start
from tests.platforms.conftest import DESKTOP
from tests.waiting import wait_for

pytestmark = pytest.mark.platform
# X's key codes, which are places on the keyboard, by what a US keyboard has there.
KEY_CODES = {"a": "38", "d": "40", "f": "41", "p": "33", "r": "27"}


class Game:
    def __init__(self, system, file):
        self.system, self.file = system, file

    def xdotool(self, *words):
        command = [shutil.which("xdotool"), *map(str, words)]
        done = subprocess.run(command, env=self.system.env, capture_output=True, timeout=20)
        return done.stdout.decode()

    def keys(self, *names):
        self.xdotool("key", "--delay", "50", *(KEY_CODES.get(name, name) for name in names))

    def recorded(self):
        with suppress(FileNotFoundError):  # the game first makes it empty, as a trial
            return json.loads(self.file.read_text() or "{}")
        return {}


@contextmanager
def playing(system, folder, *options):
    game = Game(system, folder / "run.json")
    game.file.unlink(missing_ok=True)
    options = (*options, "--data-dir", folder / "data", "--record", game.file)
    with system.start(*system.game, *options) as process:
        try:
            wait_for(lambda: game.recorded() or process.poll() is not None, 90)
            assert process.poll() is None, process.stderr.read()
            game.window = wait_for(
                lambda: game.xdotool("search", "--onlyvisible", "--class", system.window_class)
            ).split()[-1]
            game.xdotool("windowfocus", "--sync", game.window)
            yield game
            game.keys("alt+F4")
            assert process.wait(30) == 0, process.stderr.read()
        finally:
            process.kill()


def place_of(game):
    lines = game.xdotool("getwindowgeometry", "--shell", game.window).split()
    found = dict(line.split("=") for line in lines)
    return [int(found[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")]


@pytest.mark.parametrize("percent", [100, 150])
def test_on_windows_the_window_fits_and_a_whole_run_is_won(windows, tmp_path, percent):
    expected, aim = start(Setup("tulip", "easy", 3)), 0
    with playing(
        windows(percent), tmp_path, "--seed", "tulip", "--difficulty", "easy", "--colors", 3
    ) as game:
        x, y, width, height = first = place_of(game)
        most = list(map(int, DESKTOP.split("x")))
        assert (min(x, y) > 0, x + width < most[0], y + height < most[1]) == (True, True, True)
        assert height > 0.7 * most[1]
        while not expected.over:
            steps = round((best_aim(expected.field) - aim) / 30)
            turned = max(-700, min(700, aim + 30 * steps))
            game.keys(*["Right" if steps > 0 else "Left"] * abs(steps), "space")
            expected.shoot(aim := turned)
            wait_for(
                lambda: (
                    game.recorded().get("score") == expected.field.score
                    and len(game.recorded()["angles"]) == expected.field.shots
                )
            )
        assert game.recorded()["outcome"] == "cleared"
    with playing(windows(percent), tmp_path, "--seed", "tulip") as game:
        assert place_of(game) == first


@pytest.mark.parametrize(
    ("layout", "pause"), [("ru", "p"), ("fr", "p"), ("us -variant dvorak", "r")]
)
def test_other_keyboard_layouts(x11, tmp_path, layout, pause):
    subprocess.run(["setxkbmap", *layout.split()], env=x11.env, check=True)
    try:
        with playing(x11, tmp_path, "--seed", "tulip", "--size", "640x480") as game:
            game.keys("d", "d", "a", "f")
            wait_for(lambda: game.recorded()["angles"] == [3])
            game.keys(pause, "Down", "Right", "Return")
            wait_for(lambda: game.recorded().get("ended"))
    finally:
        subprocess.run(["setxkbmap", "us", "-variant", ""], env=x11.env, check=True)


def test_a_tiny_window_does_not_crash_and_a_chosen_size_is_kept(x11, tmp_path):
    with playing(x11, tmp_path, "--seed", "tulip") as game:
        for shots, size in enumerate(((800, 30), (500, 600)), 1):
            game.xdotool("windowsize", "--sync", game.window, *size)
            game.xdotool("windowmove", "--sync", game.window, 100 * shots, 150)
            game.keys("space")
            wait_for(lambda: len(game.recorded()["angles"]) == shots and "score" in game.recorded())  # noqa: B023
    with playing(x11, tmp_path, "--seed", "tulip") as game:
        assert place_of(game) == [200, 150, 500, 600]


@pytest.mark.short
def test_on_a_russian_keyboard_ctrl_z_undoes_and_paints_nothing(x11, tmp_path):
    code = """import pygame, subprocess, sys, time
from pathlib import Path
from tests.rig import Rig
rig = Rig(Path(sys.argv[1]))
rig.stack.show(editor := rig.flow.editing.editor())
rig.stage.screen.window.handle.focus()
for keys in ("56", "37+52"):  # B, then Ctrl+Z, by their places
    rig.settle()
    subprocess.run(["xdotool", "key", keys], check=True)
    for _ in range(30):
        time.sleep(0.02)
        rig.wait()
    print(editor.sketch.board().count())
rig.close()
"""
    subprocess.run(["setxkbmap", "ru"], env=x11.env, check=True)
    try:
        assert x11.run("-c", code, tmp_path).split() == ["1", "0"]
    finally:
        subprocess.run(["setxkbmap", "us"], env=x11.env, check=True)
