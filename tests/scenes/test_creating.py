"""The shelf of My levels and the editor, as someone new to them meets them."""

import pygame
import pytest

from bubble_pop.rules.modes.campaign import Level
from bubble_pop.scenes.description import describe
from bubble_pop.storage import campaign_levels, level_codes, level_file
from bubble_pop.storage.my_levels import Draft
from tests.rig import Keys, Mouse, Stick, Touch


def new_level(rig):
    rig.flow.my_levels.open()
    Mouse(rig).pick("New level")
    rig.settle()
    return rig.scene


def paint(rig, *cells):
    for cell in cells:
        Touch(rig).click(rig.scene.grid.spot_of(cell))


def control(rig, name):
    return next(one for one in describe(rig.scene).controls if one.name == name)


@pytest.mark.parametrize("size", [(360, 640), (844, 390)], ids=str)
def test_every_level_is_on_a_page_of_the_shelf_after_new_level(boot, size):
    rig, seen = boot(size=size), []
    wanted = [f"Kite {number}" for number in range(1, 10)]
    for name in wanted:
        rig.stage.profile.own_levels.save(None, Level("a", name, ("...11....",)))
    rig.flow.my_levels.open()
    rig.settle()
    assert rig.scene.focused.label == "New level"
    for _page in range(rig.scene.pages):
        seen += [widget.label for widget in rig.scene.widgets if widget.label in wanted]
        Touch(rig).click(pygame.Rect(control(rig, "Next page").box).center)
    assert (seen, rig.scene.page) == (wanted, 0)


def test_work_that_was_left_unsaved_is_on_the_shelf_and_a_new_level_need_not_lose_it(rig):
    new_level(rig)
    paint(rig, 0)
    for label in ("Back", "New level", "Keep it and start another"):
        Touch(rig).pick(label)
    assert rig.scene.sketch.draft == Draft()
    Touch(rig).pick("Back")
    assert control(rig, "My level").value == "unsaved"
    Touch(rig).pick("My level")
    assert rig.scene.sketch.draft.rows == ("1........",)


def test_clearing_says_that_it_can_be_undone_and_details_only_has_ok(rig):
    sketch, touch = new_level(rig).sketch, Touch(rig)
    assert not rig.widget("Undo").enabled
    paint(rig, 0, 1)
    touch.pick("Details")
    assert rig.scene.widgets[-1].label == "OK"
    touch.pick("OK")
    touch.pick("Clear the grid")
    rig.wait()
    assert (sketch.board().count(), "Undo" in rig.stage.notices.showing) == (0, True)
    touch.pick("Undo")
    assert sketch.board().count() == 2


def test_mirror_stays_lit_when_the_focus_has_left_it(rig):
    new_level(rig)
    box = rig.widget("Mirror").box

    def look():
        paint(rig, 0)
        return rig.picture()[box.left : box.right, box.top : box.bottom].tobytes()

    off = look()
    Touch(rig).pick("Mirror")
    assert (look() != off, control(rig, "Mirror").value) == (True, "On")
    Touch(rig).pick("Mirror")
    assert look() == off


@pytest.mark.parametrize("device", [Keys, Touch, Stick])
def test_a_playable_level_is_shared_from_the_editor_without_being_saved(rig, device):
    editor, hands = new_level(rig), device(rig)
    rig.until(lambda: not rig.stage.notices.showing)  # of a new stick

    def share():
        editor.focus_on(editor.widgets[1])
        hands.pick("Share")
        rig.wait()

    paint(rig, 0, 21)
    share()
    assert (rig.scene, rig.stage.notices.showing) == (editor, "Not yet: a bubble is floating.")
    paint(rig, 21)
    share()
    assert "not proven" in describe(rig.scene).lines[0]
    hands.pick("Copy code")
    assert level_codes.from_code(pygame.scrap.get_text()) == editor.sketch.draft.level()
    assert rig.stage.profile.own_levels.files() == []


def test_and_downloaded(rig, monkeypatch):
    editor, offered = new_level(rig), {}
    monkeypatch.setattr(rig.backend.system, "offer_file", offered.__setitem__)
    paint(rig, 0)
    for label in ("Share", "Download"):
        Mouse(rig).pick(label)
    assert level_file.parse(offered["my-level.txt"].decode()) == editor.sketch.draft.level()


def test_a_towers_rows_are_numbered_as_it_scrolls(rig):
    rig.stack.show(rig.flow.editing.editor(level=campaign_levels.level(133)))
    Mouse(rig).pick("Scroll down")
    written = rig.stage.screen.words_of(lambda: rig.scene.grid.draw(rig.stage.art, False))
    assert written == [str(row) for row in range(5, 17)]


def test_the_boss_brush_is_the_chosen_boss_and_says_when_it_does_not_fit(rig):
    sketch, mouse = new_level(rig).sketch, Mouse(rig)
    for label in ("Details", "Boss"):
        mouse.pick(label)
    next(w for w in rig.scene.widgets if w.role == "choice" and w.label == "Boss").activate()
    mouse.pick("OK")
    rig.settle()
    mouse.click(pygame.Rect(control(rig, "Skip").box).center)
    paint(rig, 0)
    assert (sketch.board().count(), "needs room" in rig.stage.notices.showing) == (0, True)
    mouse.pick("Undo")
    assert control(rig, "Dawdle").value == "Selected"


def test_one_switch_paints_and_then_reaches_the_buttons(boot):
    rig = boot(one_switch="fast")
    rig.stack.show(editor := rig.flow.editing.editor())
    rig.until(lambda: editor.grid.cursor == 8)
    Keys(rig).tap("fire")
    rig.until(lambda: editor.grid.cursor == 16)
    Keys(rig).tap("fire")
    assert editor.sketch.draft.rows == ("........1", ".......1")
    rig.until(lambda: editor.focused is not editor.grid)
