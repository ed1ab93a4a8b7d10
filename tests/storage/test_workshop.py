"""My levels: no level and no draft is lost or written over."""

import dataclasses
import errno
from pathlib import Path

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.storage import atomic, level_file
from bubble_pop.storage.edited_level import EditedLevel
from bubble_pop.storage.my_levels import Draft
from bubble_pop.storage.profile import Profile

KITE = level_file.parse("name: Kite\n11.......")
OTHER = level_file.parse("name: Kite\n22.......")
DRAFT = Draft(("33.......",), "Kite")


@pytest.fixture
def profile(tmp_path):
    profile = Profile(disk, tmp_path / "new" / "data")
    yield profile
    profile.close()


@pytest.fixture
def own_levels(profile):
    return profile.own_levels


@pytest.mark.parametrize(
    ("name", "file"),
    [("../../Up", "up-1.txt"), ("a/b\\c:d", "a-b-c-d-1.txt"), ("?!", "level-1.txt")],
)
def test_only_the_words_of_a_name_become_a_file_name(own_levels, name, file):
    assert own_levels.save(None, dataclasses.replace(KITE, name=name)) == own_levels.path / file


def test_a_new_level_never_takes_the_file_of_another(own_levels):
    first = own_levels.save(None, KITE)
    own_levels.save(None, OTHER)
    own_levels.duplicate(first, "Kite")
    assert [level_file.load(file) for file in own_levels.files()] == [KITE, OTHER, KITE]


def test_only_text_files_are_listed_and_broken_ones_are_passed_over(own_levels):
    first = own_levels.save(None, KITE)
    for name in ("kite-2.txt", "kite-2.png"):
        first.with_name(name).write_bytes(b"\xff")
    last = own_levels.adopt(OTHER)
    assert [file.name for file in own_levels.files()] == ["kite-1.txt", "kite-2.txt", "kite-3.txt"]
    assert (own_levels.after(KITE), own_levels.adopt(OTHER)) == (OTHER, last)


def test_the_last_level_of_a_set_leads_nowhere(own_levels):
    own_levels.save(own_levels.path / "a" / "first.txt", OTHER)
    own_levels.save(own_levels.path / "a" / "last.txt", KITE)
    own_levels.save(own_levels.path / "b" / "first.txt", OTHER)
    assert own_levels.after(KITE) is None


def test_a_folder_that_cannot_be_listed_has_no_levels(own_levels, monkeypatch):
    def failing(*_):
        raise OSError(errno.EIO, "Input/output error")

    own_levels.save(None, KITE)
    monkeypatch.setattr(Path, "rglob", failing)
    assert own_levels.files() == []


def test_a_level_can_be_saved_over_a_file_that_is_no_text(own_levels):
    file = own_levels.save(None, KITE)
    file.write_bytes(b"name: \xff")
    assert level_file.load(own_levels.save(file, OTHER)) == OTHER


def test_a_draft_goes_only_when_its_level_is_on_disk(own_levels, profile, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = own_levels.save(None, KITE)
    own_levels.keep(file, DRAFT)
    profile.close()
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(atomic, "write", full)
        own_levels.save(file, DRAFT.level())
    assert own_levels.draft(file) == DRAFT
    own_levels.save(file, DRAFT.level())
    assert own_levels.draft(file) is None


def test_a_draft_is_kept_for_a_file_whose_name_is_no_valid_text(own_levels, profile):
    file = own_levels.path / "caf\udce9.txt"
    own_levels.keep(file, DRAFT)
    profile.close()
    assert Profile(disk, profile.folder.path).own_levels.draft(file) == DRAFT


@pytest.mark.parametrize(
    ("draft", "renamed"), [(None, None), (DRAFT, dataclasses.replace(DRAFT, name="Box"))]
)
def test_renaming_a_level_renames_any_draft_of_it(own_levels, draft, renamed):
    file = own_levels.save(None, KITE)
    own_levels.keep(file, draft)
    own_levels.rename(file, "Box")
    assert (level_file.load(file).name, own_levels.draft(file)) == ("Box", renamed)


def test_a_deleted_level_takes_its_draft_and_comes_back_beside_its_successor(own_levels):
    file = own_levels.save(None, KITE)
    own_levels.keep(file, DRAFT)
    deleted = own_levels.delete(file)
    assert own_levels.draft(file) is None
    own_levels.save(file, OTHER)
    own_levels.restore(deleted)
    found = [(level_file.load(file), own_levels.draft(file)) for file in own_levels.files()]
    assert found == [(OTHER, None), (KITE, DRAFT)]


def test_two_deleted_levels_of_one_name_are_both_kept(own_levels):
    deleted = [own_levels.delete(own_levels.save(None, level)) for level in (KITE, OTHER)]
    assert [level_file.load(each.now) for each in deleted] == [KITE, OTHER]


def test_a_level_from_elsewhere_can_be_deleted_before_there_is_a_data_folder(own_levels, tmp_path):
    (file := tmp_path / "kite.txt").write_text(level_file.to_text(KITE))
    assert (level_file.load(own_levels.delete(file).now), file.exists()) == (KITE, False)


def test_a_level_is_restored_although_its_folders_have_gone(own_levels):
    file = own_levels.save(own_levels.path / "set" / "kite.txt", KITE)
    deleted = own_levels.delete(file)
    file.parent.rmdir()
    own_levels.path.rmdir()
    own_levels.restore(deleted)
    assert level_file.load(file) == KITE


def test_a_long_file_name_is_cut_before_a_number_is_added(own_levels):
    file = own_levels.save(own_levels.path / f"{'n' * 90}.txt", KITE)
    deleted = own_levels.delete(file)
    own_levels.save(file, OTHER)
    own_levels.restore(deleted)
    cut = f"{'n' * 80}-1.txt"
    assert (deleted.now.name, level_file.load(own_levels.path / cut)) == (cut, KITE)


@pytest.fixture
def sketch(own_levels):
    return EditedLevel(own_levels, own_levels.save(None, KITE), Draft.of(KITE))


HAPPENINGS = {
    "it is edited": (lambda sketch: sketch.change(misses=3), False),
    "its file is deleted": (lambda sketch: sketch.file.unlink(), False),
    "it is renamed": (lambda sketch: sketch.change(name="Box"), True),
    "it is cleared": (EditedLevel.clear, True),
    "its file is changed": (lambda sketch: sketch.file.write_text(level_file.to_text(OTHER)), True),
    "its file is damaged": (lambda sketch: sketch.file.write_text("?"), True),
}


@pytest.mark.parametrize(("happen", "asks"), HAPPENINGS.values(), ids=HAPPENINGS)
def test_the_editor_knows_when_saving_may_replace_another_level(sketch, happen, asks):
    happen(sketch)
    assert sketch.would_replace_another() is asks


def test_saving_as_new_leaves_the_old_level(sketch, own_levels):
    sketch.change(rows=OTHER.rows)
    sketch.save(as_new=True)
    assert [level_file.load(file) for file in own_levels.files()] == [KITE, OTHER]
