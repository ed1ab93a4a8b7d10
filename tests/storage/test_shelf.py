"""The kept runs: which are listed, which is the save, and which may be dropped."""

import errno
import json
from pathlib import Path

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.rules import Setup, start
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.storage import atomic, replay_file
from bubble_pop.storage import saved_runs as shelf_module
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.replay_file import Recording
from bubble_pop.storage.saved_runs import SavedRuns

TULIP = Setup("tulip")


def run(setup=TULIP, ended=True):
    match = start(setup)
    match.shoot(0)
    if ended:
        match.end()
    return Recording.of(match, "2026-12-25")


def name(number, mode="classic"):
    return f"{number:06}-{mode}-abcdef"


ENDED, UNFINISHED = run(), run(ended=False)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "replays").mkdir()
    return Folder(disk, tmp_path)


def put(folder, name, run=ENDED, **changes):
    file = folder.path / "replays" / f"{name}.json"
    file.write_text(json.dumps(replay_file.to_document(run) | changes))
    return file


def test_only_runs_are_listed_and_a_spare_alone_is_one(folder):
    for stray in ("notes", f"{name(9)} copy", "9-classic-abcdef"):
        put(folder, stray)
    put(folder, name(1))
    put(folder, name(2)).rename(folder.path / "replays" / f"{name(2)}.json.bak")
    assert SavedRuns(folder).names() == [name(2), name(1)]


def test_two_copies_of_the_game_give_their_next_runs_different_names(folder):
    put(folder, name(7))
    names = {SavedRuns(folder).new_name("classic") for _ in range(5)}
    assert len(names) > 1
    assert {name[:-6] for name in names} == {"000008-classic-"}


def test_a_save_is_unfinished_of_its_own_mode_and_never_online(folder):
    put(folder, name(1), UNFINISHED)
    put(folder, name(2, "endless"), run(EndlessSetup("tulip")))
    put(folder, name(3, "online"), UNFINISHED)
    saves = [SavedRuns(folder).save(mode) for mode in (None, "classic", "endless", "online")]
    assert saves == [name(1), name(1), None, None]


def test_a_displaced_run_is_no_save_and_is_not_read_twice_to_learn_that(folder):
    put(folder, name(1), UNFINISHED)
    put(folder, name(2))
    saves = SavedRuns(folder)
    assert saves.save() is None
    (folder.path / "replays" / f"{name(1)}.json").write_text("damage that a read would find")
    assert (saves.save(), list(folder.notices)) == (None, [])


def test_a_run_from_a_newer_release_displaces_the_save_of_its_mode(folder):
    put(folder, name(1), UNFINISHED)
    put(folder, name(2), UNFINISHED, format=3)
    assert SavedRuns(folder).save() is None


def test_looking_for_a_save_reads_no_run_of_another_mode(folder):
    put(folder, name(1), UNFINISHED)
    put(folder, name(2, "endless")).write_text("damage that a read would find")
    assert (SavedRuns(folder).save_of("classic"), list(folder.notices)) == (name(1), [])


def test_a_run_that_cannot_be_played_is_set_aside_when_it_is_opened(folder):
    put(folder, name(1), angles=[0] * 500)
    assert (SavedRuns(folder).open(name(1)), SavedRuns(folder).names()) == (None, [])
    assert ["already over" in notice for notice in folder.notices] == [True]


@pytest.fixture
def full_disk(monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(atomic, "write", full)


def test_on_a_full_disk_the_latest_ten_runs_are_still_there(folder, full_disk):
    saves = SavedRuns(folder)
    for number in range(1, 12):
        saves.keep(name(number), ENDED)
    folder.writer.flush()
    assert saves.names() == [name(number) for number in range(11, 1, -1)]
    assert saves.peek(name(2)) == saves.open(name(2))[0] == ENDED


def test_a_resumed_run_keeps_its_old_file_until_the_new_one_is_written(folder, full_disk):
    put(folder, name(1), UNFINISHED)
    saves = SavedRuns(folder)
    saves.keep(name(2), UNFINISHED, instead_of=name(1))
    folder.writer.flush()
    assert (saves.names(), SavedRuns(folder).names()) == ([name(2)], [name(1)])


def test_a_resumed_run_is_kept_once(folder):
    put(folder, name(1), UNFINISHED)
    SavedRuns(folder).keep(name(2), UNFINISHED, instead_of=name(1))
    folder.writer.flush()
    assert SavedRuns(folder).names() == [name(2)]


def test_pruning_spares_holders_saves_and_what_it_cannot_read(folder, monkeypatch):
    monkeypatch.setattr(shelf_module, "KEPT", 1)
    put(folder, name(1))
    put(folder, name(2, "endless"), run(EndlessSetup("tulip"), ended=False))
    put(folder, name(3), format=3)
    put(folder, name(4)).rename(folder.path / "replays" / f"{name(4)}.json.bak")
    for number in (5, 6, 7):
        put(folder, name(number))
    SavedRuns(folder).prune(holders={name(5)})
    assert SavedRuns(folder).names() == [name(7), name(5), name(4), name(3), name(2, "endless")]


def test_pruning_leaves_the_last_run_of_each_mode_although_it_is_over(folder, monkeypatch):
    monkeypatch.setattr(shelf_module, "KEPT", 1)
    put(folder, name(1, "endless"), run(EndlessSetup("tulip")))
    put(folder, name(2))
    SavedRuns(folder).prune(holders=())
    assert SavedRuns(folder).names() == [name(2), name(1, "endless")]


def test_pruning_sweeps_up_after_a_save_that_was_killed(folder):
    for file in (".records.json.7.tmp", "replays/.run.json.7.tmp", "mine.tmp"):
        (folder.path / file).touch()
    SavedRuns(folder).prune(holders=())
    assert [file.name for file in folder.path.rglob("*.tmp")] == ["mine.tmp"]


def test_a_temporary_file_that_goes_by_itself_does_not_stop_the_sweep(folder, monkeypatch):
    """A recording is written without the lock."""
    (left := folder.path / ".left.7.tmp").touch()
    monkeypatch.setattr(Path, "glob", lambda *_: [folder.path / ".gone.7.tmp", left])
    SavedRuns(folder).prune(holders=())
    assert not left.exists()
