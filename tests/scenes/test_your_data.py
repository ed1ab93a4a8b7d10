"""Exporting and importing, as a player does it."""

import pygame
import pytest

from bubble_pop.cli import main
from bubble_pop.scenes.description import describe
from tests.rig import DEVICES, Keys
from tests.storage.transfer_helpers import SAMPLE, play, snapshot


def drop(rig, file):
    rig.post(pygame.DROPFILE, file=str(file))
    rig.settle()


def told(rig):
    return " ".join([rig.stage.notices.showing, *rig.stage.profile.folder.notices])


@pytest.mark.parametrize("device", DEVICES)
def test_every_device_exports_and_imports(boot, tmp_path, downloads, device):
    hands = device(rig := boot())
    run = play(rig.stage.profile, 100)
    for label in ("Options", "Your data", "Export"):
        hands.pick(label)
    (file,) = downloads.iterdir()
    assert f"Saved as Downloads/{file.name}" in told(rig)
    hands = device(rig := boot(data=tmp_path / "other"))
    for label in ("Options", "Your data", "Import", file.name):
        hands.pick(label)
    assert not rig.stage.profile.saves.names()
    hands.pick("Import")
    assert rig.stage.profile.saves.names() == [run.name] and rig.widget("Continue")


def test_a_browser_warns_downloads_and_uses_its_chooser(browser, rig):
    keys = Keys(rig)
    for label in ("Options", "Your data", "Export", "Import"):
        keys.pick(label)
    assert rig.heading == "Your data" and len(browser) == 1
    assert "only in this browser" in str(describe(rig.scene))


def test_a_drop_in_mid_run_asks_first_and_the_game_takes_it_all_up(rig):
    keys, profile = Keys(rig), rig.stage.profile
    rig.flow.online()
    rig.play()
    keys.tap("fire")
    rig.land()
    moves = list(rig.match.moves)
    drop(rig, SAMPLE)
    profile.save_now()
    before = snapshot(profile)
    assert "Replays" in str(describe(rig.scene)) and rig.scene.focused.label == "Back"
    keys.pick("Back")
    assert snapshot(profile) == before
    drop(rig, SAMPLE)
    keys.pick("Import")
    assert (rig.stage.art.theme.name, rig.flow.online().visitor.name) == ("candy", "Żaba Verde")
    rig.settle()
    keys.tap("h")  # which the export binds to fire, here on Continue
    assert list(rig.match.moves) == moves


def test_a_bad_file_is_named_and_changes_no_screen(rig, tmp_path):
    (file := tmp_path / "cut.zip").write_bytes(SAMPLE.read_bytes()[:900])
    title = rig.scene
    drop(rig, file)
    assert rig.scene is title and told(rig).startswith("cut.zip: damaged or cut short")


def test_nothing_is_imported_from_inside_a_room(rig):
    rig.flow.online().host_here()
    rig.settle()
    room = rig.scene
    drop(rig, SAMPLE)
    assert rig.scene is room and "Leave the room first." in told(rig)


def test_the_command_line_opens_an_export_or_says_why_not(tmp_path, monkeypatch, capsys):
    shown, data = [], ["--data-dir", str(tmp_path / "data")]
    monkeypatch.setattr(
        "bubble_pop.backend.pygame.loop.run", lambda app: shown.append(app.stack.scene.heading)
    )
    assert (main([str(SAMPLE), *data]), shown) == (0, ["Import"])
    (tmp_path / "a.zip").touch()
    assert main([str(tmp_path / "a.zip"), *data]) == 2
    assert "not an export" in capsys.readouterr().err
