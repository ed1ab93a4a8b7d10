"""The game as its own process: in a real window, and killed without warning."""

import json
import os
import random
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.rules import Setup, start
from bubble_pop.storage.profile import Profile
from tests.waiting import wait_for

COMMAND = os.environ.get("BUBBLE_POP_COMMAND", Path(sys.executable).with_name("bubble-pop"))


@pytest.fixture
def spawn():
    started = []

    def spawn(*command, **settings):
        started.append(subprocess.Popen(command, text=True, **settings))
        return started[-1]

    yield spawn
    for process in reversed(started):
        process.terminate()
        try:
            process.communicate(timeout=10)
        finally:
            process.kill()


@pytest.fixture
def env(spawn):
    """For a screen with no window manager."""
    if not (sys.platform == "linux" and shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("needs Xvfb and xdotool")
    screen = ["-screen", "0", "800x600x24", "-noreset"]
    server = spawn("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE)
    return os.environ | {
        "DISPLAY": f":{server.stdout.readline().strip()}",
        "SDL_VIDEODRIVER": "x11",
    }


@pytest.fixture
def xdotool(env):
    def xdotool(*words):
        done = subprocess.run(["xdotool", *words], env=env, capture_output=True, check=False)
        return done.stdout.decode().strip()

    return xdotool


def test_a_cabinet_fills_a_screen_with_no_window_manager(spawn, env, xdotool, tmp_path):
    spawn(COMMAND, "--cabinet", "--data-dir", tmp_path, env=env)
    window = wait_for(lambda: xdotool("search", "--onlyvisible", "--class", "bubble-pop"))
    place = xdotool("getwindowgeometry", "--shell", window).split()
    assert place[1:5] == ["X=0", "Y=0", "WIDTH=800", "HEIGHT=600"]


def test_the_installed_game_in_a_real_window(spawn, env, xdotool, tmp_path):
    file = tmp_path / "run.json"
    options = ["--size", "640x480", "--data-dir", "data", "--record", file]
    game = spawn(COMMAND, *options, env=env, cwd=tmp_path, stdout=subprocess.PIPE)

    def recorded():
        return json.loads(file.read_text()) if file.exists() else {}

    def keys(*names):
        xdotool("key", "--delay", "60", *names)

    window = wait_for(lambda: xdotool("search", "--onlyvisible", "--class", "bubble-pop"))
    xdotool("windowfocus", "--sync", window)
    # Music has started once the game has opened it, and by then the title is listening.
    wait_for(lambda: "title.ogg" in str(psutil.Process(game.pid).open_files()))
    keys("Down", "Return", "Right", "Right", "Return", "Up", "Up")  # Solo, Classic, the seed
    time.sleep(0.5)  # X delivers no text until the field has asked for it
    xdotool("type", "--delay", "40", "tulip p")
    keys("BackSpace", "Return", "Return")
    assert wait_for(recorded)["seed"] == "tulip"

    keys("Right", "Right", "shift+Left", "space")
    wait_for(lambda: recorded()["angles"] == [5.5] and "score" in recorded())
    xdotool("mousemove", "--window", window, "320", "100", "click", "1")
    wait_for(lambda: len(recorded()["angles"]) == 2 and "score" in recorded())
    clicked = recorded()["angles"][1]
    assert clicked == pytest.approx(0, abs=0.2)  # to the nearest pixel
    keys("p", "Down", "Right", "Return")
    wait_for(lambda: recorded().get("ended"))
    game.terminate()
    assert (game.communicate()[0], game.returncode) == ("", 0)

    expected = start(Setup("tulip"))
    expected.shoot(55)
    expected.shoot(round(clicked * 10))
    assert recorded()["score"] == expected.field.score
    assert Profile(disk, tmp_path / "data").records.value.totals["shots"] == 2


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs a named pipe")
def test_it_saves_and_exits_although_the_sound_device_has_stalled(spawn, tmp_path):
    os.mkfifo(pipe := tmp_path / "speaker")
    with open(os.open(pipe, os.O_RDWR), "rb"):  # noqa: PTH123
        sound = {
            "SDL_AUDIODRIVER": "disk",
            "SDL_DISKAUDIOFILE": str(pipe),
            "SDL_DISKAUDIODELAY": "0",
        }
        options = ["--seed", "tulip", "--size", "360x640", "--data-dir", tmp_path]
        game = spawn(
            sys.executable, "-c", PLAYER, *options, env=os.environ | sound, stdout=subprocess.PIPE
        )
        assert game.stdout.readline().startswith("moves")
        game.terminate()
        assert game.wait(timeout=20) == 0
    assert Profile(disk, tmp_path).saves.save()


# The real program, with a thread that presses keys. Each shot waits for the saves that are under
# way, so that the disk's speed does not matter, and is then reported.
PLAYER = """
import random, sys, threading, time
import os; os.environ['PYGAME_HIDE_SUPPORT_PROMPT'] = '1'
from bubble_pop import cli
import pygame
from bubble_pop.runner.runner import Runner

send = Runner.send
def report(runner, command):
    for thread in threading.enumerate():
        if thread.name == "saving":
            thread.join()
    send(runner, command)
    print("moves", len(runner.match.moves), flush=True)
Runner.send = report

def press():
    while not time.sleep(0.03):
        if pygame.display.get_init():
            for key in (pygame.K_SPACE, random.choice([pygame.K_LEFT, pygame.K_RIGHT])):
                pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
threading.Thread(target=press, daemon=True).start()
cli.main(sys.argv[1:])
"""


@pytest.mark.parametrize("kills", [3, pytest.param(40, marks=pytest.mark.soak)])
def test_killed_at_random_moments_it_resumes(spawn, tmp_path, kills):
    chance, before = random.Random(kills), ()
    for _ in range(kills):
        how = ["--resume"] if before else ["--difficulty", "easy", "--colors", "6"]
        options = [*how, "--size", "360x640", "--data-dir", tmp_path]
        game = spawn(sys.executable, "-c", PLAYER, *options, stdout=subprocess.PIPE)
        next(line for line in game.stdout if line.startswith("moves"))
        wait_for(lambda: list(tmp_path.glob("replays/*.json")))
        time.sleep(chance.uniform(0, 0.8))
        game.kill()
        seen = max((int(line.split()[1]) for line in game.stdout), default=0)

        profile = Profile(disk, tmp_path)
        profile.close()
        saved, match = profile.saves.open(profile.saves.names()[0])
        assert not profile.folder.notices
        assert saved.replay.moves[: len(before)] == before
        assert len(match.moves) >= seen - 1
        before = () if match.over else saved.replay.moves


def test_it_starts_unpaused_and_no_texture_outlives_sdl(tmp_path):
    """A texture that does is freed twice, which now and then crashes the game as it closes."""
    code = """
import atexit, gc, sys
atexit.register(lambda: print(sum(type(o).__name__ == "Texture" for o in gc.get_objects())))
from bubble_pop import cli
from bubble_pop.backend.pygame import loop
loop.run = lambda app: print(app.frame(0), type(app.stack.scene).__name__)
cli.main(["--seed", "a", "--data-dir", sys.argv[1]])
"""
    printed = subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True, timeout=30)
    assert printed.split()[-3:] == ["True", "MatchScene", "0"]


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_a_native_crash_leaves_a_log_that_the_next_launch_dates(spawn, tmp_path):
    def game():
        return spawn(COMMAND, "--seed", "tulip", "--data-dir", tmp_path)

    def logs():
        return {log.name: log.read_text() for log in tmp_path.glob("crash-*.log")}

    first = game()
    wait_for(logs)
    # Until it rests: a thread that runs on while it is being dumped can cut the log short.
    wait_for(lambda: psutil.Process(first.pid).cpu_percent(0.3) < 50)
    first.send_signal(signal.SIGSEGV)
    assert first.wait(10) < 0  # pygame's own handler, which comes next, may make it an abort
    [text] = logs().values()
    assert "Segmentation fault" in text and "window.py" in text
    game()
    wait_for(lambda: len(logs()) == 2)
    assert {name[6].isdigit(): said for name, said in logs().items()} == {True: text, False: ""}
