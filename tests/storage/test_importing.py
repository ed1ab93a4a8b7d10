"""Writing out a set of Frozen Bubble's levels, and whatever may be in the way."""

import errno
from pathlib import Path

import pytest

from bubble_pop.storage import atomic, frozen_bubble_import, level_file
from bubble_pop.storage.json_reading import BadFile
from tests.strategies import make_link


@pytest.fixture
def source(tmp_path):
    (tmp_path / "mine").write_text("00000000\n\n11111111\n")
    return tmp_path / "mine"


@pytest.fixture
def out(tmp_path):
    return tmp_path / "sets" / "out"


def refusal(source, out):
    with pytest.raises(BadFile) as caught:
        frozen_bubble_import.convert(source, out)
    return str(caught.value)


@pytest.mark.parametrize(
    ("stem", "file", "name"),
    [
        ("---", "imported-001.txt", "Imported 1"),
        ("n" * 50, f"{'n' * 40}-001.txt", f"N{'n' * 35} 1"),
    ],
)
def test_any_file_name_gives_usable_names(source, out, stem, file, name):
    frozen_bubble_import.convert(source.rename(source.with_name(stem)), out)
    assert level_file.load(out / file).name == name


def test_a_set_may_have_999_levels():
    sound, faults = frozen_bubble_import.parse("?\n\n" * 998 + "00000000", "Mine")
    assert (list(sound), len(faults)) == ([999], 998)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "there are no levels in it"), ("Dear Ada", "line 1: unknown symbol")]
)
def test_a_file_with_no_sound_level_is_refused_by_name(source, out, text, cause):
    source.write_text(text)
    assert refusal(source, out).startswith(f"{source}: {cause}")
    assert not out.exists()


def test_a_missing_set_is_refused_by_name(source, out):
    source.unlink()
    assert refusal(source, out) == f"{source}: No such file or directory"


def test_a_file_is_no_folder_to_import_into(source):
    assert refusal(source, source) == f"{source}: not a folder"


def test_a_folder_that_cannot_be_made_is_refused_by_name(source, out, monkeypatch):
    def read_only(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", read_only)
    assert refusal(source, out) == f"{out}: Read-only file system"


def dangle(path):
    make_link(path, path.with_name("nowhere"))


@pytest.mark.parametrize("make", [Path.touch, Path.mkdir, dangle])
def test_anything_else_in_the_way_stops_it_before_the_first_file(source, out, make):
    out.mkdir(parents=True)
    make(obstacle := out / "mine-002.txt")
    assert refusal(source, out).startswith(f"{obstacle}: a different file is there")
    assert list(out.iterdir()) == [obstacle]


def test_an_import_that_the_disk_cut_short_is_finished_by_the_next(source, out, monkeypatch):
    write, written = atomic.write, []

    def room_for_one(path, data):
        if written:
            raise OSError(errno.ENOSPC, "Full")
        written.append(path)
        write(path, data)

    monkeypatch.setattr(atomic, "write", room_for_one)
    assert "mine-002.txt: Full (1 of 2 files were written" in refusal(source, out)
    written.clear()
    files, faults = frozen_bubble_import.convert(source, out)
    assert (written, faults) == ([out / "mine-002.txt"], [])
    assert {file: level_file.load(file) for file in out.iterdir()} == files
