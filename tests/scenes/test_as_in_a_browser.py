"""What the menus leave out, and put in its place, where the back end is a browser."""

import errno
from contextlib import contextmanager

import pygame
import pytest
from tour_campaign import SHOWCASE

from bubble_pop.backend.pygame import disk, system
from bubble_pop.controls.inputs import KEYS, QUIT, Press
from bubble_pop.storage import level_file, replay_file
from bubble_pop.storage.profile import Profile
from tests.rig import Keys
from tests.strategies import FORMATS


def labels(rig):
    return [widget.label for widget in rig.scene.widgets]


def drop(rig, file):
    rig.post(pygame.DROPFILE, file=str(file))
    rig.settle()


def test_a_browser_cannot_quit(browser, rig):
    Keys(rig).tap("back")
    assert rig.scene.focused.label == "Play"
    Keys(rig).pick("Options")
    assert "Quit" not in labels(rig)
    rig.play().interrupt()
    assert labels(rig)[-1] == "Save and leave"
    rig.flow.hear(Press(KEYS, QUIT))
    assert rig.app.running


@pytest.mark.parametrize("can", [True, False])
def test_full_screen_is_offered_where_there_is_one(rig, monkeypatch, can):
    monkeypatch.setattr(system, "can_fill_screen", can)
    rig.flow.options()
    assert ("Full screen" in labels(rig)) == can


def test_a_level_is_opened_edited_and_downloaded(browser, rig, monkeypatch, tmp_path):
    asked, file, keys = [], tmp_path / "sent.txt", Keys(rig)
    monkeypatch.setattr(system, "ask_for_file", lambda: asked.append(1))
    file.write_text(level_file.to_text(SHOWCASE))
    keys.pick("Create")
    keys.pick("Open file")
    assert asked and "Open folder" not in labels(rig)
    drop(rig, file)
    keys.pick("Download")
    assert browser == {"sent.txt": file.read_bytes()}
    keys.pick("Edit")
    assert [rig.scene.sketch.file] == rig.stage.profile.own_levels.files()


def test_a_downloaded_replay_plays_the_same(rig, downloads):
    drop(rig, FORMATS / "1" / "replay.json")
    rig.until(lambda: rig.heading == "Replay")
    Keys(rig).pick("Download")
    (file,) = downloads.iterdir()
    old, new = (replay_file.load(one)[1] for one in (FORMATS / "1" / "replay.json", file))
    assert (new.field.score, new.moves) == (old.field.score, old.moves)


def test_the_desktop_offers_a_whole_file_over_no_other(downloads, monkeypatch):
    files = [system.offer_file("a.zip", data) for data in (b"1", b"2")]
    assert {file.name: file.read_bytes() for file in files} == {"a.zip": b"1", "a-2.zip": b"2"}

    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(OSError, match="No space"):
        system.offer_file("a.zip", b"3")
    assert set(downloads.iterdir()) == set(files)


def test_my_levels_change_under_the_lock_which_is_when_a_browser_keeps_them(tmp_path, monkeypatch):
    def listing():
        return {file: file.read_bytes() for file in tmp_path.rglob("*.txt")}

    @contextmanager
    def lock():
        assert listing() == kept
        yield
        kept.clear()
        kept.update(listing())

    kept, profile = {}, Profile(disk, tmp_path)
    monkeypatch.setattr(profile.folder, "locked", lock)
    monkeypatch.setattr(profile.folder, "later", lambda key, job: None)
    own = profile.own_levels
    file = own.adopt(SHOWCASE)
    own.rename(file, "Other")
    own.restore(own.delete(own.duplicate(file, "Copy")[0]))
    own.save(None, SHOWCASE)
    assert len(kept) == 3 and kept == listing()
