"""The editor's unsaved work, with two copies of the game on one folder."""

import errno
import json
import shutil

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.storage import atomic
from bubble_pop.storage.edited_level import EditedLevel
from bubble_pop.storage.my_levels import Claim, Draft
from bubble_pop.storage.profile import Profile
from tests.strategies import FORMATS

SAVED = Draft(("8........",))


class Copy:
    def __init__(self, data, file=None):
        self.profile = Profile(disk, data)
        self.sketch = EditedLevel(self.profile.own_levels, file, SAVED)

    def paint(self, color):
        self.sketch.paint(0, color, mirrored=False)
        self.profile.close()

    def save(self):
        self.sketch.save()
        self.profile.close()


def on_disk(data):
    """Whether each draft has a file, and its first bubble."""
    drafts = json.loads((data / "drafts.json").read_text())["drafts"]
    return [(bool(draft["file"]), draft["rows"][0][0]) for draft in drafts]


def test_two_new_levels_are_both_kept_and_only_once(tmp_path):
    one, other = Copy(tmp_path), Copy(tmp_path)
    for copy, color in ((one, 1), (other, 2), (one, 3), (other, 4)):
        copy.paint(color)
    assert on_disk(tmp_path) == [(False, "3"), (False, "4")]


def test_a_draft_that_two_copies_go_on_with_becomes_two(tmp_path):
    Copy(tmp_path).paint(1)
    one, other = Copy(tmp_path), Copy(tmp_path)
    one.paint(2)
    assert on_disk(tmp_path) == [(False, "2")]
    other.paint(3)
    assert on_disk(tmp_path) == [(False, "2"), (False, "3")]


def test_a_draft_that_has_changed_since_it_was_opened_is_not_replaced(tmp_path):
    one = Copy(tmp_path)
    one.paint(1)
    other = Copy(tmp_path)
    one.paint(2)
    other.paint(3)
    assert on_disk(tmp_path) == [(False, "2"), (False, "3")]


def test_saving_one_level_leaves_the_other_copys_draft(tmp_path):
    one, other = Copy(tmp_path), Copy(tmp_path)
    one.paint(1)
    other.paint(2)
    one.save()
    assert on_disk(tmp_path) == [(False, "2")]


def test_of_two_drafts_of_one_file_the_earlier_becomes_a_new_level(tmp_path):
    one, other = (Copy(tmp_path, tmp_path / "kite.txt") for _ in range(2))
    one.paint(1)
    other.paint(2)
    assert on_disk(tmp_path) == [(False, "1"), (True, "2")]
    one.save()
    assert on_disk(tmp_path) == [(False, "2")]


def test_undoing_everything_and_redoing_it_leaves_another_draft_alone(tmp_path):
    one, other = Copy(tmp_path), Copy(tmp_path)
    one.paint(1)
    other.paint(2)
    later = Copy(tmp_path)
    later.sketch.undo()
    later.sketch.redo()
    later.profile.close()
    assert on_disk(tmp_path) == [(False, "1"), (False, "2")]


@pytest.mark.parametrize("folder", ["/home/ada/", "C:\\Users\\Ada\\"])
def test_a_draft_that_edit_filed_under_no_real_name_is_a_new_level(tmp_path, folder):
    document = json.loads((FORMATS / "2/drafts.json").read_text())
    document["drafts"][0]["file"] = f"{folder}==SUPPRESS=="
    (tmp_path / "drafts.json").write_text(json.dumps(document))
    assert Copy(tmp_path).sketch.draft.name == "Kite"


@pytest.mark.parametrize("version", ["1", "2"])
def test_an_older_draft_is_gone_on_with_and_not_doubled(tmp_path, version):
    shutil.copy(FORMATS / version / "drafts.json", tmp_path)
    copy = Copy(tmp_path)
    copy.paint(5)
    assert (copy.sketch.draft.name, on_disk(tmp_path)) == ("Kite", [(False, "5")])


def test_format_3_still_opens(tmp_path):
    shutil.copy(FORMATS / "3/drafts.json", tmp_path)
    found = Profile(disk, tmp_path).own_levels.unsaved(None)
    assert [(one.draft.name, one.draft.rows) for one in found] == [
        ("Moth", ("..22.....",)),
        ("Kite", ("11o......",)),
    ]


def test_a_file_that_really_has_that_name_keeps_its_draft(tmp_path):
    Copy(tmp_path, tmp_path / "==SUPPRESS==").paint(1)
    assert Copy(tmp_path, tmp_path / "==SUPPRESS==").sketch.unsaved


def test_a_level_leaves_the_drafts_of_other_files_alone(tmp_path):
    for name, color in (("kite.txt", 1), ("moth.txt", 2)):
        Copy(tmp_path, tmp_path / name).paint(color)
    assert on_disk(tmp_path) == [(True, "1"), (True, "2")]


def test_saving_the_older_of_two_drafts_leaves_the_newer(tmp_path):
    one, other = Copy(tmp_path), Copy(tmp_path)
    one.paint(1)
    other.paint(2)
    later = Copy(tmp_path)
    own_levels = later.profile.own_levels
    later.sketch = EditedLevel(own_levels, None, SAVED, Claim.on(own_levels.unsaved(None)[-1]))
    later.save()
    assert on_disk(tmp_path) == [(False, "2")]


def test_two_drafts_that_wait_for_a_full_disk_are_both_written(tmp_path, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    profile = Profile(disk, tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(atomic, "write", full)
        for color in (1, 2):
            EditedLevel(profile.own_levels, None, SAVED, Claim.on(None)).paint(
                0, color, mirrored=False
            )
            assert "No space left" in profile.save_now()
    assert profile.save_now() == ""
    assert on_disk(tmp_path) == [(False, "1"), (False, "2")]
