import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from bubble_pop.backend.pygame import checks, sdl
from bubble_pop.cli import doctor, main
from bubble_pop.content import assets
from tests.rig import Pad, Stick

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about Linux's devices")


@pytest.fixture(autouse=True)
def system(tmp_path, monkeypatch):
    """A console with no devices. `add` puts a file there, which the user may be unable to open."""
    root, closed, access = tmp_path / "system", set(), os.access
    monkeypatch.setattr(checks, "SYSTEM", root)
    monkeypatch.delenv("DISPLAY", raising=False)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    # Not chmod, which would not stop root.
    monkeypatch.setattr(os, "access", lambda path, mode: path not in closed and access(path, mode))

    def add(name, text="", shut=False):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
        if shut:
            closed.add(root / name)
        return root / name

    return add


def failures(findings):
    return [f"{f.fact} {f.advice}" for f in findings if f.verdict == checks.FAIL]


def test_a_healthy_machine_passes_and_nothing_is_written(tmp_path, capsys):
    assert main(["doctor", "--data-dir", str(tmp_path / "new" / "data")]) == 0
    out = capsys.readouterr().out
    topics = [line.split()[1] for line in out.splitlines() if not line.startswith(" ")]
    assert list(dict.fromkeys(topics)) == [
        *("video", "sound", "voice", "controllers", "groups", "assets", "data")
    ]
    assert "driver dummy, renderer software, desktop 1024x768" in out
    assert list(tmp_path.iterdir()) == []


def test_with_no_screen_and_no_sound_it_advises_and_goes_on(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "bubble_pop", "doctor", "--data-dir", str(tmp_path)],
        env=os.environ | {"SDL_VIDEODRIVER": "absent", "SDL_AUDIODRIVER": "absent"},
        capture_output=True,
        text=True,
        check=False,
    )
    out = " ".join(done.stdout.split())
    assert (done.returncode, done.stderr) == (1, "")
    for words in ("FAIL video no display", "systemctl stop", "FAIL sound", "alsamixer"):
        assert words in out
    assert "ok assets" in out
    assert "ok data" in out


def test_a_black_console_is_traced_to_its_cause(system, monkeypatch):
    monkeypatch.setattr(checks, "LIBRARIES", {})
    assert "vc4-kms-v3d" in failures(checks.console_video())[0]
    system("dev/dri/card1")
    system("sys/class/drm/card1-HDMI-A-1/status", "disconnected\n")
    assert "no monitor" in failures(checks.console_video())[0]
    system("sys/class/drm/card1-HDMI-A-2/status", "connected\n")
    assert failures(checks.console_video()) == []
    monkeypatch.setattr(checks, "LIBRARIES", {"libabsent.so.1": "libabsent1"})
    assert "apt install libabsent1" in failures(checks.console_video())[0]


def test_pads_are_told_from_raw_sticks(rig):
    Pad(rig), Stick(rig)
    facts = [finding.fact.partition(": ")[2] for finding in checks.controllers()]
    assert "mapped pad, axes 6, hats 0, buttons 15" in facts
    assert "raw stick, axes 2, hats 1, buttons 12" in facts


@linux_only
def test_a_console_needs_every_input_device_and_a_desktop_only_the_sticks(system, monkeypatch):
    system("dev/input/event0", shut=True)
    assert "event0 Run `sudo gpasswd --add $USER input`" in failures(checks.controllers())[0]
    monkeypatch.setenv("DISPLAY", ":0")
    assert failures(checks.controllers()) == []
    system("dev/input/event5", shut=True)
    system("sys/class/input/js0/device/event5")
    (failure,) = failures(checks.controllers())
    assert ("event5" in failure, "event0" in failure) == (True, False)


@linux_only
def test_a_device_that_cannot_be_opened_names_its_group(system, monkeypatch):
    monkeypatch.setattr(os, "getgroups", list)
    system("dev/dri/card0")
    system("dev/dri/renderD128", shut=True)
    (failure,) = failures(checks.groups())
    assert "gpasswd --add $USER render" in failure
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    assert failures(checks.groups()) == []


@pytest.mark.slow
def test_a_damaged_or_missing_asset_is_named(tmp_path, monkeypatch):
    for kind in ("sprites", "sfx", "music"):
        shutil.copytree(assets.root() / kind, tmp_path / kind)
    monkeypatch.setattr(assets, "root", lambda: tmp_path)
    gone = [
        "sprites/aero/icon.png",
        "sprites/candy/bubble/1-half.webp",
        "music/aero-versus.ogg",
    ]
    for name in gone:
        (tmp_path / name).unlink()
    (tmp_path / "music" / "title.ogg").write_text("noise")
    found = " ".join(failures(doctor.examine(doctor.baked_files)))
    assert [name for name in gone if f"{tmp_path / name} is missing" not in found] == []
    assert "title.ogg is damaged" in found


@pytest.mark.slow
def test_every_baked_file_is_checked():
    baked = [
        file for kind in ("sprites", "sfx", "music") for file in (assets.root() / kind).rglob("*.*")
    ]
    (finding,) = doctor.baked_files()
    assert finding.fact.startswith(f"{sum(file.suffix != '.json' for file in baked)} files open")


def test_a_television_at_30_hz_is_told_how_to_get_60():
    assert "1920x1080@60" in next(checks.refresh_rate(30, "KMSDRM")).advice
    assert [*checks.refresh_rate(60, "KMSDRM"), *checks.refresh_rate(0, "dummy")] == []


def test_a_data_folder_that_cannot_be_used(system, monkeypatch):
    system("data/crash-latest.log")  # empty, as it is when nothing has crashed
    log = system("data/crash-20260101-120000.log", "Traceback")
    writable, crash = doctor.data(log.parent)
    assert (writable.verdict, crash.verdict) == (checks.OK, checks.NOTE)
    assert crash.fact.endswith(log.name)
    assert "is not a folder" in failures(doctor.data(log / "below"))[0]
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
    assert "is full" in failures(doctor.data(log.parent))[0]
    lock = system("data/lock", shut=True)
    assert f"cannot write to {lock}" in failures(doctor.data(log.parent))[0]


def test_a_check_that_breaks_is_a_failure_not_a_traceback():
    assert "ZeroDivisionError" in failures(doctor.examine(lambda: 1 / 0))[0]


def test_the_renderer_is_unknown_where_sdl_cannot_be_asked(rig, monkeypatch):
    assert (sdl.renderer_name(), sdl.gl_device()) == ("software", "")
    monkeypatch.setattr(sdl, "_library", object)
    assert (sdl.renderer_name(), sdl.gl_device()) == ("unknown", "")


@linux_only
def test_with_no_voice_it_tells_how_to_get_one_and_still_passes(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("BUBBLE_POP_VOICE", "on")
    monkeypatch.setattr(checks.readers, "running", lambda: False)
    monkeypatch.delenv("SPEECHD_ADDRESS", raising=False)
    for name in ("PATH", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    assert main(["doctor", "--data-dir", str(tmp_path)]) == 0
    out = " ".join(capsys.readouterr().out.split())
    assert "note voice none (" in out and "apt install speech-dispatcher" in out
