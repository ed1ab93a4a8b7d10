"""The steps of writing one file."""

import errno
import os
import stat
from fnmatch import fnmatch
from pathlib import Path
from types import SimpleNamespace

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.rules import Setup, start
from bubble_pop.storage import atomic, frozen_bubble_import, level_file, replay_file
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.profile import Profile
from tests.strategies import make_link


def refuse(code):
    def refusing(*_):
        raise OSError(code, os.strerror(code))

    return refusing


@pytest.fixture
def file(tmp_path):
    (tmp_path / "file").write_bytes(b"old")
    return tmp_path / "file"


@pytest.mark.parametrize(("owner", "step"), [(os, "fsync"), (Path, "replace")])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(file, monkeypatch, owner, step):
    monkeypatch.setattr(owner, step, refuse(errno.ENOSPC))
    with pytest.raises(OSError) as caught:
        atomic.write(file, b"new")
    assert caught.value.errno == errno.ENOSPC
    assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], b"old")


def test_the_old_file_stands_until_the_new_one_takes_its_place(file, monkeypatch):
    seen, replace = [], Path.replace

    def watched(new, old):
        seen.append((new.parent, new.read_bytes(), old.read_bytes()))
        return replace(new, old)

    monkeypatch.setattr(Path, "replace", watched)
    atomic.write(file, b"new")
    assert seen == [(file.parent, b"new", b"old")]


def test_each_process_has_its_own_temporary_file_which_can_be_swept_up(file, monkeypatch):
    names = set()
    monkeypatch.setattr(os, "fsync", lambda _: names.update(p.name for p in file.parent.iterdir()))
    for process in (1, 2):
        with monkeypatch.context() as patch:
            patch.setattr(os, "getpid", lambda process=process: process)
            atomic.write(file, b"new")
    assert [fnmatch(name, atomic.LEFTOVERS) for name in names - {file.name}] == [True, True]


def test_a_long_name_leaves_room_for_that_of_its_temporary_file(tmp_path, monkeypatch):
    names, file = set(), tmp_path / ("n" * 100)
    monkeypatch.setattr(os, "fsync", lambda _: names.update(p.name for p in tmp_path.iterdir()))
    atomic.write(file, b"new")
    (temporary,) = names - {file.name}
    assert len(temporary) < len(file.name)


def test_a_link_is_kept_and_what_it_points_to_is_written(file):
    link = file.with_name("link")
    make_link(link, file)
    atomic.write(link, b"new")
    assert (link.is_symlink(), file.read_bytes()) == (True, b"new")


def test_only_an_ordinary_file_is_replaced(tmp_path):
    (tmp_path / "folder").mkdir()
    with pytest.raises(OSError, match="Not an ordinary file"):
        atomic.write(tmp_path / "folder", b"new")
    assert [stat.S_ISDIR(path.stat().st_mode) for path in tmp_path.iterdir()] == [True]


@pytest.fixture
def system(monkeypatch):
    """Stands in for `os`, so that either kind of system can be tried on the other."""
    calls = []
    system = SimpleNamespace(name="posix", O_RDONLY=os.O_RDONLY, calls=calls)
    for call in ("open", "fsync", "close"):
        setattr(system, call, lambda *_, call=call: calls.append(call))
    monkeypatch.setattr(atomic, "os", system)
    return system


@pytest.mark.parametrize(("name", "calls"), [("posix", ["open", "fsync", "close"]), ("nt", [])])
def test_a_folder_is_synced_except_on_windows(tmp_path, system, name, calls):
    system.name = name
    atomic.sync_folder(tmp_path)
    assert system.calls == calls


@pytest.mark.parametrize("code", [errno.EINVAL, errno.ENOTSUP], ids=["EINVAL", "ENOTSUP"])
def test_a_file_system_that_cannot_sync_a_folder_is_no_fault(tmp_path, system, code):
    system.fsync = refuse(code)
    atomic.sync_folder(tmp_path)
    assert system.calls == ["open", "close"]


def test_a_failing_disk_is_reported_when_the_folder_is_synced(tmp_path, system):
    system.fsync = refuse(errno.EIO)
    with pytest.raises(OSError) as caught:
        atomic.sync_folder(tmp_path)
    assert (caught.value.errno, system.calls) == (errno.EIO, ["open", "close"])


def import_a_set(path):
    source = path.with_name("set")
    source.write_text("00000000")
    frozen_bubble_import.convert(source, path)


WRITERS = {
    "a kept file": lambda path: Folder(disk, path).write("file.json", {"format": 1}),
    "a level": lambda path: Profile(disk, path).own_levels.save(
        None, level_file.parse("11.......")
    ),
    "an imported level": import_a_set,
    "a replay": lambda path: replay_file.save(
        path / "run.json", replay_file.Recording.of(start(Setup("tulip")), "")
    ),
    "a crash log": lambda path: Profile(disk, path).log_crash(ValueError()),
}


@pytest.mark.parametrize("write", WRITERS.values(), ids=WRITERS)
def test_no_kind_of_file_appears_before_it_is_whole(tmp_path, monkeypatch, write):
    (data := tmp_path / "data").mkdir()
    monkeypatch.setattr(Path, "replace", refuse(errno.ENOSPC))
    with pytest.raises((OSError, BadFile), match=os.strerror(errno.ENOSPC)):
        write(data)
    assert {path.name for path in data.rglob("*") if path.is_file()} <= {"lock"}
