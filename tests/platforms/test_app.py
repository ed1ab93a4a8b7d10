"""The app, built for each system and played where there is no Python."""

import os
import shutil
import subprocess
from dataclasses import replace

import pytest

from bubble_pop import __version__
from bubble_pop.backend.pygame.speech import CHILD_FLAG
from tests.platforms.conftest import ROOT, WINDOWS
from tests.platforms.test_playing import playing
from tests.waiting import wait_for

pytestmark = [pytest.mark.platform, pytest.mark.timeout(600)]
REPLAY = ROOT / "tests" / "formats" / "1" / "replay.json"


def built(system, folder):
    system.run("scripts/build_app.py", "--out", folder / "dist")
    return (folder / "dist" / "Bubble Pop").rename(folder / "Żaba's $games")


def check(console, windowed, python, app, folder):
    assert console.run("--version") == f"bubble-pop {__version__}\n"
    assert console.run("verify", REPLAY) == python.run("-m", "bubble_pop", "verify", REPLAY)
    data = [
        [line.split()[2] for line in report.splitlines() if line.split()[1:2] == ["data"]]
        for report in (console.run("doctor"), python.run("-m", "bubble_pop", "doctor"))
    ]
    assert data[0] == data[1] != []
    with windowed.start(CHILD_FLAG) as voice:
        answer = voice.communicate('["open", ["No such voice"]]\n')[0]
    assert "no screen reader or system voice" in answer  # so the library has loaded
    for language in ("ja", "ru"):
        options = "--mode", "versus", "--size", "640x480", "--language", language
        with playing(windowed, folder, *options) as game:
            game.keys("space")
            wait_for(lambda: any(move[1] == 1 for move in game.recorded()["moves"]))
            assert [file.name for file in folder.rglob("crash*") if file.read_text()] == []
    with console.start("serve", "--port", "0") as server:
        try:
            room = server.stdout.readline().strip() + "/nowhere"
            with console.start("join", room, "--data-dir", folder / "data") as guest:
                assert "no such room" in guest.communicate()[1]
        finally:
            server.kill()
    assert len(list((app / "_internal" / "bubble_pop" / "locale").glob("*.mo"))) >= 8
    assert {"pygame", "prismatoid", "zeroconf", "noto", "pyinstaller"} <= {
        notice.name.split("-")[0] for notice in (app / "licences").iterdir()
    }
    index = (app / "licences" / "README.txt").read_text("utf-8").splitlines()
    assert {"Python", "OpenSSL", "SDL", "OpenBLAS", "libsndfile", "Fredoka One"} <= set(index)


def test_for_linux(x11, tmp_path):
    app = built(x11, tmp_path)
    bare = x11.using(PATH="/nowhere", PYTHONPATH="")
    program = replace(bare, python=(str(app / "bubble-pop"),), game=())
    check(program, program, x11, app, tmp_path)
    subprocess.run(
        [app / "add-to-menu"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True
    )
    entries = app / "bubble-pop.desktop", tmp_path / "applications" / "bubble-pop.desktop"
    assert subprocess.check_output(["desktop-file-validate", *entries]) == b""


def test_for_windows(windows, tmp_path):
    app, wine = built(windows(100), tmp_path), shutil.which("wine")
    shutil.copy(
        WINDOWS / "python" / "ucrtbase.dll", app
    )  # Windows has its own; Wine's is not whole
    bare = windows(100).using(WINEPATH="", PYTHONPATH="")
    console, windowed = (
        replace(bare, python=(wine, str(app / name)), game=(), window_class=name.lower())
        for name in ("bubble-pop.exe", "Bubble Pop.exe")
    )
    check(console, windowed, windows(100), app, tmp_path)
