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
def workshop(profile):
    return profile.workshop


@pytest.mark.parametrize(
    ("name", "file"),
    [("../../Up", "up-1.txt"), ("a/b\\c:d", "a-b-c-d-1.txt"), ("?!", "level-1.txt")],
)
def test_only_the_words_of_a_name_become_a_file_name(workshop, name, file):
    assert workshop.save(None, dataclasses.replace(KITE, name=name)) == workshop.path / file


def test_a_new_level_never_takes_the_file_of_another(workshop):
    first = workshop.save(None, KITE)
    workshop.save(None, OTHER)
    workshop.duplicate(first, "Kite")
    assert [level_file.load(file) for file in workshop.files()] == [KITE, OTHER, KITE]


def test_only_text_files_are_listed_and_broken_ones_are_passed_over(workshop):
    first = workshop.save(None, KITE)
    for name in ("kite-2.txt", "kite-2.png"):
        first.with_name(name).write_bytes(b"\xff")
    last = workshop.adopt(OTHER)
    assert [file.name for file in workshop.files()] == ["kite-1.txt", "kite-2.txt", "kite-3.txt"]
    assert (workshop.after(KITE), workshop.adopt(OTHER)) == (OTHER, last)


def test_the_last_level_of_a_set_leads_nowhere(workshop):
    workshop.save(workshop.path / "a" / "first.txt", OTHER)
    workshop.save(workshop.path / "a" / "last.txt", KITE)
    workshop.save(workshop.path / "b" / "first.txt", OTHER)
    assert workshop.after(KITE) is None


def test_a_folder_that_cannot_be_listed_has_no_levels(workshop, monkeypatch):
    def failing(*_):
        raise OSError(errno.EIO, "Input/output error")

    workshop.save(None, KITE)
    monkeypatch.setattr(Path, "rglob", failing)
    assert workshop.files() == []


def test_a_level_can_be_saved_over_a_file_that_is_no_text(workshop):
    file = workshop.save(None, KITE)
    file.write_bytes(b"name: \xff")
    assert level_file.load(workshop.save(file, OTHER)) == OTHER


def test_a_draft_goes_only_when_its_level_is_on_disk(workshop, profile, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = workshop.save(None, KITE)
    workshop.keep(file, DRAFT)
    profile.close()
    with monkeypatch.context() as patch, pytest.raises(OSError, match="No space"):
        patch.setattr(atomic, "write", full)
        workshop.save(file, DRAFT.level())
    assert workshop.draft(file) == DRAFT
    workshop.save(file, DRAFT.level())
    assert workshop.draft(file) is None


def test_a_draft_is_kept_for_a_file_whose_name_is_no_valid_text(workshop, profile):
    file = workshop.path / "caf\udce9.txt"
    workshop.keep(file, DRAFT)
    profile.close()
    assert Profile(disk, profile.folder.path).workshop.draft(file) == DRAFT


@pytest.mark.parametrize(
    ("draft", "renamed"), [(None, None), (DRAFT, dataclasses.replace(DRAFT, name="Box"))]
)
def test_renaming_a_level_renames_any_draft_of_it(workshop, draft, renamed):
    file = workshop.save(None, KITE)
    workshop.keep(file, draft)
    workshop.rename(file, "Box")
    assert (level_file.load(file).name, workshop.draft(file)) == ("Box", renamed)


def test_a_deleted_level_takes_its_draft_and_comes_back_beside_its_successor(workshop):
    file = workshop.save(None, KITE)
    workshop.keep(file, DRAFT)
    deleted = workshop.delete(file)
    assert workshop.draft(file) is None
    workshop.save(file, OTHER)
    workshop.restore(deleted)
    found = [(level_file.load(file), workshop.draft(file)) for file in workshop.files()]
    assert found == [(OTHER, None), (KITE, DRAFT)]


def test_two_deleted_levels_of_one_name_are_both_kept(workshop):
    deleted = [workshop.delete(workshop.save(None, level)) for level in (KITE, OTHER)]
    assert [level_file.load(each.now) for each in deleted] == [KITE, OTHER]


def test_a_level_from_elsewhere_can_be_deleted_before_there_is_a_data_folder(workshop, tmp_path):
    (file := tmp_path / "kite.txt").write_text(level_file.to_text(KITE))
    assert (level_file.load(workshop.delete(file).now), file.exists()) == (KITE, False)


def test_a_level_is_restored_although_its_folders_have_gone(workshop):
    file = workshop.save(workshop.path / "set" / "kite.txt", KITE)
    deleted = workshop.delete(file)
    file.parent.rmdir()
    workshop.path.rmdir()
    workshop.restore(deleted)
    assert level_file.load(file) == KITE


def test_a_long_file_name_is_cut_before_a_number_is_added(workshop):
    file = workshop.save(workshop.path / f"{'n' * 90}.txt", KITE)
    deleted = workshop.delete(file)
    workshop.save(file, OTHER)
    workshop.restore(deleted)
    cut = f"{'n' * 80}-1.txt"
    assert (deleted.now.name, level_file.load(workshop.path / cut)) == (cut, KITE)


@pytest.fixture
def sketch(workshop):
    return EditedLevel(workshop, workshop.save(None, KITE), Draft.of(KITE))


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


def test_saving_as_new_leaves_the_old_level(sketch, workshop):
    sketch.change(rows=OTHER.rows)
    sketch.save(as_new=True)
    assert [level_file.load(file) for file in workshop.files()] == [KITE, OTHER]
