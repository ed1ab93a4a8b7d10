"""Other systems on this one: an X server, Wine and Weston. `make test-platforms` installs them."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
WINDOWS = ROOT / "build" / "windows"
DESKTOP = "1920x1080"
# Without .NET and Internet Explorer, Wine offers no downloads. numpy needs Microsoft's C library.
WINE_OVERRIDES = "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=;ucrtbase=n,b"
# Wine 8's XInput has a thread that outlives it, and crashes a program that is slow to exit.
WINE_OVERRIDES += ";xinput1_4,xinput1_3,xinput9_1_0="


@dataclass(frozen=True)
class System:
    python: tuple[str, ...]
    env: dict[str, str]
    game: tuple[str, ...] = ("-m", "bubble_pop")  # what follows `python` to start it
    window_class: str = "bubble-pop"

    def using(self, **env):
        return replace(self, env=self.env | env)

    def start(self, *arguments):
        # Pipes, because Python under Wine cannot use the files or the terminal of this system.
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = [*self.python, *map(str, arguments)]
        return subprocess.Popen(command, env=self.env, cwd=ROOT, encoding="utf-8", **pipes)

    def run(self, *arguments):
        """What Python prints, given these arguments."""
        with self.start(*arguments) as process:
            try:
                out, err = process.communicate(timeout=280)
            finally:
                process.kill()
        assert process.returncode == 0, out[-6000:] + err[-3000:]
        return out


@contextmanager
def server(*command, **settings):
    with subprocess.Popen(command, text=True, stderr=subprocess.DEVNULL, **settings) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="session")
def headless():
    names = ("SDL_", "DISPLAY", "WAYLAND_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(names)}
    env |= {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1", "PYTHONUTF8": "0"}
    return System((sys.executable,), env | {"PYTHONPATH": "scripts"})


@contextmanager
def display(system):
    screen = ("-screen", "0", f"{DESKTOP}x24", "-noreset", "-nolisten", "tcp")
    with server("Xvfb", "-displayfd", "1", *screen, stdout=subprocess.PIPE) as xvfb:
        yield system.using(DISPLAY=f":{xvfb.stdout.readline().strip()}")


@pytest.fixture(scope="session")
def x11(headless):
    with display(headless) as system:
        yield system


@pytest.fixture(scope="session")
def wayland(headless, tmp_path_factory):
    runtime = tmp_path_factory.mktemp("weston")
    system = headless.using(XDG_RUNTIME_DIR=str(runtime), WAYLAND_DISPLAY="game")
    width, height = DESKTOP.split("x")
    options = ["--backend=headless-backend.so", "--scale=2", "--socket=game", "--no-config"]
    with server("weston", *options, f"--width={width}", f"--height={height}", env=system.env):
        for _ in range(300):
            if (runtime / "game").exists():
                break
            time.sleep(0.1)
        yield system.using(SDL_VIDEODRIVER="wayland")


@pytest.fixture(scope="session")
def windows(x11):
    """Gives Windows' Python under Wine, on a desktop scaled by so many percent."""
    python = WINDOWS / "python"

    @cache
    def windows(percent):
        system = x11.using(
            WINEPREFIX=str(WINDOWS / f"wine-{percent}"),
            WINEPATH=str(python / "Library" / "bin"),
            WINEDLLOVERRIDES=WINE_OVERRIDES,
            WINEDEBUG="-all",
            WINE_D3D_CONFIG="csmt=0",  # Wine 8 can unload Direct3D under its own drawing thread
            PYTHONPYCACHEPREFIX=str(WINDOWS / "bytecode"),
            PYTHONDONTWRITEBYTECODE="",
        )

        def call(*command):
            quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
            return subprocess.call(command, env=system.env, timeout=200, **quiet)

        stack.callback(call, "wineserver", "--kill")
        scale = ("/v", "LogPixels", "/t", "REG_DWORD", "/d", str(96 * percent // 100), "/f")
        assert call("wine", "reg", "add", r"HKCU\Control Panel\Desktop", *scale) == 0
        call("wineserver", "--wait")  # the scale is read when Wine starts
        call("wineserver", "--persistent")
        call("wine", "wineboot")  # now, or its services would hold the first program's pipes open
        return replace(
            system, python=("wine", str(python / "python.exe")), window_class="python.exe"
        )

    with ExitStack() as stack:
        yield windows
