"""What the editor's undo remembers, and what it refuses to paint."""

import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.rules.specials import BOSS
from bubble_pop.storage import level_file
from bubble_pop.storage.edited_level import EditedLevel
from bubble_pop.storage.my_levels import Draft
from bubble_pop.storage.profile import Profile
from tests.strategies import FORMATS

SAVED = Draft(("11.......",), par=7)


@pytest.fixture
def sketch(tmp_path):
    profile = Profile(disk, tmp_path)
    yield EditedLevel(profile.own_levels, None, SAVED)
    profile.close()


def test_a_change_that_changes_nothing_is_no_step(sketch):
    assert (sketch.change(misses=SAVED.misses), sketch.draft) == (False, SAVED)


def test_undo_and_redo_do_nothing_when_there_is_nothing_to_do(sketch):
    sketch.undo()
    sketch.redo()
    assert (sketch.draft, sketch.unsaved) == (SAVED, False)


@pytest.mark.parametrize(("change", "par"), [({"name": "Box"}, 7), ({"misses": 3}, 0)])
def test_a_par_lasts_only_while_the_level_plays_the_same(sketch, change, par):
    sketch.change(**change)
    assert sketch.draft.par == par


@pytest.mark.parametrize(("change", "rules"), [({"name": "Box"}, 2), ({"health": 8}, 3)])
def test_an_old_boss_gets_its_phases_when_it_loses_its_par(tmp_path, change, rules):
    profile = Profile(disk, tmp_path)
    old = Draft.of(level_file.load(FORMATS / "2" / "level.txt"))
    sketch = EditedLevel(profile.own_levels, None, old)
    sketch.change(**change)
    profile.close()
    again = Profile(disk, tmp_path)
    assert again.own_levels.draft(None).level().rules == rules
    again.close()


def test_joined_changes_are_undone_together_and_redone_together(sketch):
    sketch.change(name="B")
    sketch.change(joined=True, name="Bo")
    sketch.undo()
    assert sketch.draft == SAVED
    sketch.redo()
    assert sketch.draft.name == "Bo"
    sketch.undo()
    assert sketch.draft == SAVED


def test_a_new_change_forgets_what_could_be_redone(sketch):
    sketch.change(name="Undone")
    sketch.undo()
    sketch.change(name="Box")
    sketch.redo()
    assert sketch.draft.name == "Box"


def test_undo_goes_back_500_steps_and_not_for_ever(sketch):
    for step in range(1, 511):
        sketch.change(par=step)
    for _ in range(510):
        sketch.undo()
    assert sketch.draft.par in (9, 10)


def test_clearing_can_be_undone(sketch):
    sketch.clear()
    assert sketch.board().count() == 0
    sketch.undo()
    assert sketch.draft == SAVED


def test_a_boss_is_painted_only_where_all_of_it_fits(sketch):
    assert (sketch.paint(0, BOSS, mirrored=False), sketch.draft) == (False, SAVED)


def test_a_boss_comes_and_goes_whole(sketch):
    def size():
        return (sketch.board().cells == BOSS).sum()

    cell = sketch.board().grid.cell
    sketch.paint(cell(2, 2), BOSS, mirrored=False)
    sketch.paint(cell(6, 6), BOSS, mirrored=False)
    assert size() == 7
    sketch.paint(cell(6, 6), 1, mirrored=False)
    assert size() == 0
