import dataclasses
import shutil
from functools import partial
from pathlib import Path

import driver
import pytest
import tour_campaign

from bubble_pop.content import campaign_route
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.specials import BOMB, RAINBOW
from bubble_pop.scenes.cabinet.high_scores import HighScores
from bubble_pop.scenes.cabinet.questions import Continue
from bubble_pop.scenes.campaign.editor import Editor
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.ending import Ending
from bubble_pop.storage import campaign_levels, level_file
from bubble_pop.storage.campaign_progress import Progress, Standing
from bubble_pop.storage.my_levels import Draft
from bubble_pop.view.field.frame import NEXT_AT, SLOT_AT
from tests.rig import Encoder, Keys, Mouse, Pad, Stick, Touch
from tests.strategies import FORMATS

TWO_SHOTS = Level("a", "Pair", ("...11....",), par=1)


def unlock(rig, upto):
    for number in campaign_route.PATH[: campaign_route.PATH.index(upto)]:
        new = Standing(True, 1)
        rig.stage.profile.progress.change(
            str(number), partial(Progress.raised, number=number, new=new)
        )


def choose_stop(hands, number):
    """On the map in portrait, where the path runs upwards."""
    rig = hands.rig
    rig.settle()
    world = rig.scene
    if isinstance(hands, Mouse):
        for _ in range(1 + (world.trail.cursor != number)):
            hands.click(world.trail.spot_of(number))
    else:
        while way := campaign_route.NUMBERS.index(number) - campaign_route.NUMBERS.index(
            world.trail.cursor
        ):
            hands.tap("up" if way > 0 else "down")
        hands.tap("fire")
    rig.wait(2)
    rig.until_go()


def win(rig):
    """By the stored solution."""
    play = rig.scene
    for _, command in campaign_levels.solution(play.match.setup.number).moves:
        play.runner.send(command)
        rig.land()
    rig.until(lambda: rig.scene is not play)


def lose(rig):
    play = rig.scene
    play.match.field.descents = 12 - play.match.field.board.depth()
    play.match.field.misses_left, play.match.field.launcher.current = 1, 8
    driver.fire(play, 0)
    rig.until(lambda: rig.scene is not play)
    assert play.match.outcome == "lost"


@pytest.mark.parametrize("device", [Keys, Touch, Stick])
def test_from_the_map_through_a_level_to_the_next(boot, device):
    rig = boot()
    hands = device(rig)
    for label in ("Campaign",):
        hands.pick(label)
    choose_stop(hands, 2)
    assert (rig.playing, describe(rig.scene).focused.value) == (False, "Not reached yet")
    choose_stop(hands, 1)
    match = hands.finish(well=True)
    assert match.field.score > match.bonus > 0
    for label in ("Next level", "Next", "Next", "Next"):  # by way of the story's opening
        hands.pick(label)
    assert rig.match.setup == campaign_levels.level(2)
    progress = boot().stage.profile.progress.value
    assert (progress.reached, progress.of(1).stars) == (2, match.stars)


@pytest.mark.parametrize("special", [RAINBOW, BOMB])
def test_the_last_saved_special_can_end_the_run(rig, special):
    hands, match = Keys(rig), rig.play(TWO_SHOTS).match
    match.field.launcher.saved = [special]
    hands.tap("up")
    hands.tap("fire")
    rig.until(lambda: not rig.scene.is_game)
    assert (match.outcome, match.field.launcher.saved, match.field.launcher.loaded) == (
        "cleared",
        [],
        False,
    )


@pytest.mark.parametrize("device", [Keys, Mouse, Touch, Pad, Stick])
def test_swap_and_load_with_each_device(rig, device):
    hands, field = device(rig), rig.play(tour_campaign.SHOWCASE).match.field
    field.launcher.current, field.launcher.next, field.launcher.saved = 1, 2, [RAINBOW, BOMB]
    seen = []
    for direction, spot in (("down", NEXT_AT), *[("up", SLOT_AT)] * 3):
        hands.click(hands.on_field(*spot)) if isinstance(hands, Mouse) else hands.tap(direction)
        seen.append(field.launcher.in_hand)
    assert seen == [2, RAINBOW, 2, BOMB]
    hands.shoot(0)
    assert (field.launcher.flight.color, field.launcher.saved) == (BOMB, [RAINBOW])


def test_a_hinted_run_opens_the_next_level_but_sets_no_record(rig):
    play, stick = rig.play(campaign_levels.level(1)), Stick(rig)
    while not play.match.over:
        stick.pause()
        stick.pick("Hint")
        rig.until(lambda: play.views[0].hint is not None, most=240)
        assert rig.aim == play.views[0].hint
        stick.tap("fire")
        rig.land()
    profile = rig.stage.profile
    assert (play.match.outcome, play.match.result()["hinted"]) == ("cleared", True)
    assert (profile.progress.value.of(1), profile.records.value.bests) == (Standing(True, 0), {})


def test_only_the_real_level_in_its_turn_counts_as_progress(rig):
    rig.play(dataclasses.replace(TWO_SHOTS, number=1))
    Mouse(rig).finish(well=True)
    for level in (
        campaign_levels.level(100),
        dataclasses.replace(campaign_levels.level(1), par=999),
    ):
        rig.play(level)
        win(rig)
    assert rig.stage.profile.progress.value == Progress()


def test_the_solution_can_be_watched_after_three_failures(rig):
    rig.play(campaign_levels.level(1))
    keys = Keys(rig)
    for failures in (1, 2, 3):
        lose(rig)
        assert ("Solution" in [widget.label for widget in rig.scene.widgets]) == (failures == 3)
        keys.pick("Solution" if failures == 3 else "Try again")
    rig.until(lambda: rig.heading == "Replay")
    assert rig.match.outcome == "cleared"
    assert rig.stage.profile.progress.value.reached == 1


def test_the_last_level_leads_to_the_ending(rig):
    unlock(rig, campaign_route.PATH[-1])
    rig.stack.show(rig.flow.mode_menu("campaign"))
    keys = Keys(rig)
    keys.tap("fire")
    keys.pick("Skip story")
    win(rig)
    for label in ("The end", "Next", "Next"):
        keys.pick(label)
    assert isinstance(rig.scene, Ending)


def test_on_a_cabinet_a_credit_plays_on_and_a_loss_offers_to_continue(boot):
    rig = boot(cabinet=True)
    rig.flow.machine.configure("coins_a_credit", 1)
    hands = Encoder(rig)
    for action in ("coin", "start"):
        hands.tap(action)
    for label in ("Campaign", "First Light"):
        hands.pick(label)
    win(rig)
    total = rig.match.field.score
    for pays in (None, True, False):
        if pays is not None:
            lose(rig)
            total += rig.match.field.score
        rig.wait(40)
        hands.pick("Next level" if pays is None else "OK")
        if pays is not None:
            hands.pick("Continue")
            assert isinstance(rig.scene, Continue)
        if pays:
            hands.tap("coin")
            hands.pick("Continue")
        if pays is not False:
            assert (rig.playing, rig.match.setup.number) == (True, 2)
    rig.until(lambda: isinstance(rig.scene, HighScores), most=45 * 60)
    assert [entry.score for entry in rig.scene.table.scores] == [total]


def test_the_editor_by_mouse(boot):
    rig = boot(size=(640, 480))
    rig.stack.show(editor := rig.flow.editing.editor())
    mouse, sketch = Mouse(rig), editor.sketch

    def drag(*cells):
        spots = [editor.grid.spot_of(cell) for cell in cells]
        mouse.send("press", spots[0])
        for spot in spots:
            mouse.send("move", spot)
        mouse.send("release", spots[-1])

    mouse.pick("Mirror")
    drag(0, 1, 2)
    mouse.pick("Brush 2.")
    drag(21)
    assert sketch.draft.rows == ("111...111", "........", "....2....")
    mouse.pick("Save")
    assert "floating" in rig.stage.notices.showing
    for label, depth in (("Undo", 1), ("Redo", 3)):
        mouse.pick(label)
        assert len(sketch.draft.rows) == depth
    drag(21)  # rubs it out
    mouse.pick("Prove it")
    rig.until(lambda: sketch.draft.par)
    mouse.pick("Test")
    assert mouse.finish(well=True).outcome == "cleared"
    assert (rig.scene, rig.stage.profile.saves.names()) == (editor, [])
    mouse.pick("Save")
    (file,) = rig.stage.profile.own_levels.files()
    assert level_file.load(file) == sketch.draft.level()
    drag(3)
    assert sketch.draft.par == 0

    rig.flow.go_home()
    for label in ("Create", "My level", "Play"):
        mouse.pick(label)
    assert rig.match.setup.rows == ("111...111",)


def test_the_editor_by_stick_and_keys_and_unsaved_work_survives(boot):
    rig = boot()
    rig.stack.show(rig.flow.editing.editor())
    stick, keys = Stick(rig), Keys(rig)
    stick.set("fire", True)
    rig.wait()
    for action in ("left", "down"):
        stick.tap(action)
    stick.set("fire", False)
    stick.tap("start")
    stick.pick("Brush 10.")
    for action in ("right", "fire"):
        stick.tap(action)
    for key in ("up", "right"):
        keys.tap(key)
    keys.type("*")
    keys.tap("back")
    stick.pick("Details")
    keys.type("Kite")
    expected = ("...11*...", "...1b...")
    rig = boot()
    editor = rig.flow.editing.editor()
    assert (editor.sketch.draft.rows, editor.sketch.draft.name) == (expected, "Kite")


@pytest.mark.parametrize("device", [Keys, Touch, Stick])
def test_the_editor_replaces_nothing_unasked(rig, device):
    hands, own_levels = device(rig), rig.stage.profile.own_levels

    def pick(*labels):
        for label in labels:
            if isinstance(rig.scene, Editor):
                rig.scene.focus_on(rig.scene.widgets[1])
            hands.pick(label)

    def saved():
        return [
            (level.name, level.rows[0][0]) for level in map(level_file.load, own_levels.files())
        ]

    rig.stack.show(editor := rig.flow.editing.editor())
    editor.sketch.paint(0, 1, False)
    pick("New", "Go on with it", "Save")
    sketch = rig.scene.sketch
    sketch.change(name="Second")
    sketch.paint(0, 2, False)
    pick("Save", "Save as a new level")
    assert saved() == [("My level", "1"), ("Second", "2")]
    sketch.clear()
    sketch.paint(0, 3, False)
    pick("Save", "Replace it")
    sketch.paint(0, 4, False)
    pick("Save as", "Save", "New")
    assert saved() == [("My level", "1"), ("Second", "3"), ("Second", "4")]
    assert (rig.scene.sketch.draft, rig.scene.sketch.file) == (Draft(), None)


def test_a_set_in_my_levels_plays_in_order(rig):
    folder = rig.stage.profile.own_levels.path / "set"
    folder.mkdir(parents=True)
    for name, text in (("1.txt", "...11...."), ("2.txt", "oops"), ("3.txt", "...22...")):
        (folder / name).write_text(text)
    mouse = Mouse(rig)
    for label in ("Create", "Cannot be read"):
        mouse.pick(label)
    assert rig.stage.notices.showing.startswith(f"{Path('set/2.txt')}: line 1")
    for label in ("1", "Play"):
        mouse.pick(label)
    mouse.finish(well=True)
    mouse.pick("Next level")
    assert rig.match.setup.rows == ("...22...",)


def test_format_1_still_opens(boot, tmp_path):
    profile = boot(data=shutil.copytree(FORMATS / "1", tmp_path / "old")).stage.profile
    assert profile.progress.value == Progress({1: Standing(True, 3), 2: Standing(False, 0, 4)}, 2)
    assert profile.own_levels.draft(None) == Draft(
        ("...11....", "........", "b........"), "Kite", "a", 4
    )
