"""The data folder: spares, the lock, and changes from two copies of the game."""

import errno
import logging
import threading
from pathlib import Path

import pytest
from filelock import FileLock, Timeout

from bubble_pop.backend.pygame import disk
from bubble_pop.storage import atomic, lessons_done, online
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.profile import Profile

FILE, SPARE = "lessons.json", "lessons.json.bak"
AIM, DROP = (f'{{"format": 1, "learned": ["{name}"]}}' for name in ("aim", "drop"))
NEWER, CUT = '{"format": 2}', '{"for'


def put(path, files):
    for name, text in files.items():
        (path / name).write_text(text)


def held(path):
    return {file.name: file.read_text() for file in path.iterdir() if file.name != "lock"}


def is_locked(path):
    try:
        with FileLock(path / "lock", timeout=0):
            return False
    except Timeout:
        return True


def learn(kept, lesson):
    kept.change(lesson, lambda old: old | {lesson})


# What is there; what is read; what is there afterwards; and how the notice ends.
FOUND = {
    "the file is ahead of its spare": ({FILE: AIM, SPARE: DROP}, {"aim"}, None, None),
    "only the spare is cut": ({FILE: AIM, SPARE: CUT}, {"aim"}, None, None),
    "only the spare is left": ({SPARE: AIM}, {"aim"}, {FILE: AIM, SPARE: AIM}, None),
    "the file is cut": (
        {FILE: CUT, SPARE: AIM},
        {"aim"},
        {FILE: AIM, SPARE: AIM, f"{FILE}.damaged-1": CUT},
        "kept as lessons.json.damaged-1. Its last good copy is back.",
    ),
    "it is cut and has no spare": (
        {FILE: CUT},
        set(),
        {f"{FILE}.damaged-1": CUT},
        "kept as lessons.json.damaged-1.",
    ),
    "both are cut": (
        {FILE: CUT, SPARE: ""},
        set(),
        {f"{FILE}.damaged-1": CUT, f"{SPARE}.damaged-1": ""},
        "kept as lessons.json.damaged-1.",
    ),
    "the file is newer": ({FILE: NEWER, SPARE: AIM}, set(), None, "so it is left untouched."),
}


@pytest.mark.parametrize(("before", "value", "after", "ending"), FOUND.values(), ids=FOUND)
def test_the_best_copy_is_read_and_trouble_is_told(tmp_path, before, value, after, ending):
    put(tmp_path, before)
    folder = Folder(disk, tmp_path)
    assert (lessons_done.FILE.keep(folder).value, held(tmp_path)) == (value, after or before)
    assert [notice.endswith(ending) for notice in folder.notices] == [True] * bool(ending)


def test_a_first_start_writes_nothing(tmp_path):
    profile = Profile(disk, tmp_path / "data")
    profile.close()
    assert (list(tmp_path.iterdir()), list(profile.folder.notices)) == ([], [])


def test_a_good_file_is_read_while_another_copy_holds_the_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0)
    put(tmp_path, {FILE: AIM})
    folder = Folder(disk, tmp_path)
    with FileLock(tmp_path / "lock"):
        assert (lessons_done.FILE.keep(folder).value, list(folder.notices)) == ({"aim"}, [])


@pytest.mark.parametrize(
    ("spare", "value"), [({SPARE: AIM}, {"aim"}), ({SPARE: CUT}, set()), ({}, set())]
)
def test_a_file_that_cannot_be_mended_is_untouched_and_its_spare_is_used(
    tmp_path, monkeypatch, spare, value
):
    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    put(tmp_path, {FILE: CUT} | spare)
    monkeypatch.setattr(Path, "rename", read_only)
    folder = Folder(disk, tmp_path)
    assert (lessons_done.FILE.keep(folder).value, held(tmp_path)) == (value, {FILE: CUT} | spare)
    assert list(folder.notices) == [
        "lessons.json cannot be read or mended (Read-only file system). It is untouched."
    ]


@pytest.fixture
def writes(tmp_path, monkeypatch):
    """The name of each file that is safely written, and whether the folder was locked."""
    writes, write = [], atomic.write

    def watched(path, data):
        writes.append((path.name, is_locked(tmp_path)))
        write(path, data)

    monkeypatch.setattr(atomic, "write", watched)
    return writes


def test_a_change_writes_the_file_and_then_its_spare_under_the_lock(tmp_path, writes):
    put(tmp_path, {FILE: AIM})
    folder = Folder(disk, tmp_path)
    learn(lessons_done.FILE.keep(folder), "drop")
    folder.writer.flush()
    assert (writes, is_locked(tmp_path)) == ([(FILE, True), (SPARE, True)], False)


def test_a_file_is_mended_under_the_lock(tmp_path, writes):
    put(tmp_path, {FILE: CUT, SPARE: AIM})
    lessons_done.FILE.keep(Folder(disk, tmp_path))
    assert writes == [(FILE, True)]


def test_a_crash_is_logged_under_the_lock_whatever_its_text(tmp_path, writes):
    log = Profile(disk, tmp_path).log_crash(ValueError("half of \ud83d"))
    assert (log.read_text(), writes) == ("ValueError: half of \\ud83d\n", [(log.name, True)])


def test_the_network_log_keeps_its_latest_200_lines_whatever_their_text(tmp_path, writes):
    folder = Folder(disk, tmp_path)
    logbook = online.NetworkLog(folder)
    for number in range(201):
        logbook.emit(logging.makeLogRecord({"msg": f"{number}\ud83d"}))
    folder.writer.flush()
    lines = (tmp_path / "network.log").read_text().splitlines()
    assert [line.split()[-1] for line in lines] == [f"{n}\\ud83d" for n in range(1, 201)]
    assert set(writes) == {("network.log", True)}


def test_the_lock_is_waited_for_but_not_for_ever(tmp_path):
    assert Folder(disk, tmp_path)._lock.timeout == 5


def test_a_change_that_is_locked_out_gives_a_notice_and_is_saved_later(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_SECONDS", 0)
    folder = Folder(disk, tmp_path)
    with FileLock(tmp_path / "lock"):
        learn(lessons_done.FILE.keep(folder), "aim")
        folder.writer.flush()
        assert held(tmp_path) == {}
    assert [notice.startswith("Cannot save just now") for notice in folder.notices] == [True]
    folder.writer.flush()
    assert lessons_done.FILE.keep(Folder(disk, tmp_path)).value == {"aim"}


def test_a_change_is_added_to_what_another_copy_has_saved(tmp_path):
    folders = Folder(disk, tmp_path), Folder(disk, tmp_path)
    both = [lessons_done.FILE.keep(folder) for folder in folders]
    for folder, kept, lesson in zip(folders, both, ("aim", "drop"), strict=True):
        learn(kept, lesson)
        folder.writer.flush()
    assert lessons_done.FILE.keep(Folder(disk, tmp_path)).value == {"aim", "drop"}


def test_waiting_changes_replace_each_other_only_with_the_same_file_and_key(tmp_path):
    profile, ready = Profile(disk, tmp_path), threading.Event()
    profile.folder.writer.later("busy", ready.wait)
    learn(profile.learned, "aim")
    learn(profile.learned, "drop")
    profile.awards.change("drop", lambda old: old | {"drop": "2026-12-26"})
    ready.set()
    profile.close()
    again = Profile(disk, tmp_path)
    assert (again.learned.value, again.awards.value) == ({"aim", "drop"}, {"drop": "2026-12-26"})


def test_a_file_that_a_newer_release_writes_during_play_is_left_alone(tmp_path):
    folder = Folder(disk, tmp_path)
    kept = lessons_done.FILE.keep(folder)
    put(tmp_path, {FILE: NEWER})
    learn(kept, "aim")
    folder.writer.flush()
    assert (kept.value, held(tmp_path), folder.writer.fault) == ({"aim"}, {FILE: NEWER}, None)


def test_a_new_subfolder_is_synced_into_the_data_folder(tmp_path, monkeypatch):
    synced, data = [], tmp_path / "data"
    monkeypatch.setattr(atomic, "sync_folder", synced.append)
    Folder(disk, data).write("replays/run.json", {"format": 1})
    assert synced == [data, data / "replays", data / "replays"]


@pytest.mark.parametrize("names", [(FILE, SPARE), (FILE,), (SPARE,), ()])
def test_removing_a_file_takes_whichever_copies_there_are(tmp_path, names):
    put(tmp_path, dict.fromkeys(names, AIM))
    Folder(disk, tmp_path).remove(FILE)
    assert held(tmp_path) == {}


def test_the_spare_is_removed_first_so_that_it_cannot_bring_the_file_back(tmp_path, monkeypatch):
    removed = []
    monkeypatch.setattr(Path, "unlink", lambda path, **_: removed.append(path.name))
    Folder(disk, tmp_path).remove(FILE)
    assert removed == [SPARE, FILE]
