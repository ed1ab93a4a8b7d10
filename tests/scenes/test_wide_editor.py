"""Making a level for co-op, with each device."""

import pygame
import pytest

from bubble_pop.rules.modes.coop.crew import usual_crew
from bubble_pop.rules.specials import ANCHOR
from bubble_pop.scenes.description import describe
from bubble_pop.storage import coop_progress, level_file
from tests.rig import Keys, Mouse, Pad, Touch
from tests.scenes.test_creating import control, paint
from tests.storage.test_wide_levels import BRIDGE, FILE

PAIRS = ("...11.......22...",)


def new_level(rig, **changes):
    rig.flow.my_levels.open()
    rig.settle()
    Mouse(rig).pick("New co-op level")
    rig.settle()
    if changes:
        rig.scene.sketch.change(**changes)
        rig.stage.arrange()
    return rig.scene


def labels(rig):
    return [widget.label for widget in rig.scene.widgets]


@pytest.mark.parametrize("size", [(390, 844), (640, 480)], ids=str)
def test_the_two_halves_have_every_cell_and_are_as_large_as_a_level_for_one(boot, size):
    rig, seen = boot(size=size), set()
    grid = new_level(rig).grid
    everything = set(grid.cells)
    for name, cell in (("Left half", 0), ("Right half", 16)):
        Touch(rig).pick("Zoom")
        assert control(rig, "Zoom").value == name
        assert grid.box.width / 9 >= 26
        seen |= set(grid.cells)
        paint(rig, cell)
    assert (seen, rig.scene.sketch.draft.rows) == (everything, ("1" + "." * 15 + "1",))
    Touch(rig).pick("Zoom")
    assert set(grid.cells) == everything


def test_a_window_that_has_room_has_no_zoom(boot):
    rig = boot(size=(1280, 720))
    new_level(rig)
    assert "Zoom" not in labels(rig)


@pytest.mark.parametrize("device", [Keys, Pad])
def test_the_zoom_follows_the_cursor(rig, device):
    editor, hands = new_level(rig), device(rig)
    Touch(rig).pick("Zoom")
    editor.focus_on(editor.grid)
    hands.tap("right")
    hands.tap("fire") if device is Pad else hands.type("1")
    assert control(rig, "Zoom").value == "Right half"
    assert editor.sketch.draft.rows == ("." * 9 + "1" + "." * 7,)


def test_a_lone_anchor_is_marked_and_explained_and_the_mirror_paints_a_pair(rig):
    editor = new_level(rig, rows=PAIRS)
    editor.grid.go_to(3, 2)
    Keys(rig).type("&")
    assert editor.prompt() == "Not yet: anchors must come in pairs."
    assert "pairs" in control(rig, "Row 4, column 3").value
    Keys(rig).type("m")
    Keys(rig).type("&")
    assert (editor.brush, editor.sketch.draft.level().rows[3]) == (ANCHOR, "..&..........&..")


def test_only_its_own_goals_are_offered_and_an_empty_level_changes_width_unasked(rig):
    sketch, touch = new_level(rig).sketch, Touch(rig)
    touch.pick("Details")
    assert {"Rescue", "Puzzle", "Tower"} & set(labels(rig)) == {"Rescue"}
    touch.pick("Players")
    assert (sketch.draft.width, "Tower" in labels(rig)) == (9, True)
    touch.pick("OK")
    touch.pick("Undo")
    assert len(rig.scene.grid.cells) == 6 * (17 + 16)


@pytest.mark.parametrize(
    ("answer", "widths"),
    [("Back", [17]), ("Change it", [9]), ("Keep a copy and change it", [9, 17])],
)
def test_bubbles_are_not_cut_off_without_asking(rig, answer, widths):
    new_level(rig, rows=PAIRS)
    for label in ("Details", "Players"):
        Touch(rig).pick(label)
    assert describe(rig.scene).heading == "Make it for one?"
    Touch(rig).pick(answer)
    assert [one.draft.width for one in rig.stage.profile.own_levels.unsaved(None)] == widths


@pytest.mark.slow
def test_it_is_tested_with_a_computer_partner_and_nothing_is_kept(rig):
    editor = new_level(rig, rows=("1122334" * 2 + "112",))
    Touch(rig).pick("Test")
    rig.settle()
    assert [seat.is_computer for seat in rig.scene.runner.seats] == [False, True]
    Keys(rig).pause()
    Keys(rig).pick("Back to the editor")
    rig.until(lambda: rig.scene is editor)
    assert not rig.stage.profile.saves.save(None)


def test_it_is_proven_saved_and_played_from_the_shelf(rig):
    editor, touch = new_level(rig, rows=PAIRS), Touch(rig)
    touch.pick("Prove it")
    rig.until(lambda: editor.sketch.draft.par)
    rig.until(lambda: not rig.stage.notices.showing)
    for label in ("Save", "Back"):
        touch.pick(label)
    (file,) = rig.stage.profile.own_levels.files()
    assert level_file.load(file) == editor.sketch.draft.level()
    assert "Co-op" in control(rig, "My level").value
    coop_progress.set_crew(rig.stage.profile.coop, usual_crew(players=3))
    for label in ("My level", "Play"):
        touch.pick(label)
    assert (rig.match.setup.rows, rig.match.players) == (PAIRS, 3)


def test_a_dropped_file_can_be_kept_and_renamed(rig):
    rig.post(pygame.DROPFILE, file=str(FILE))
    rig.wait()
    rig.settle()
    Mouse(rig).pick("Keep it")
    own_levels = rig.stage.profile.own_levels
    (file,) = own_levels.files()
    assert own_levels.rename(file, "Rope").key == level_file.load(file).key == BRIDGE.key
