"""Nothing that a player has begun goes without a word: drafts, and unfinished runs."""

import errno
import os

import pygame
import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.rules import Setup, start
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.storage import campaign_levels, records, replay_file, saved_runs
from bubble_pop.storage.edited_level import EditedLevel
from bubble_pop.storage.my_levels import Draft
from bubble_pop.storage.profile import Profile
from tests.rig import TULIP, Encoder, Keys, Mouse, Pad, Touch

OWN = Level("a", "Kite", ("123456781", "23456781"))
ASKED = "Quit without saving?"
DISPLACED = "Your unfinished run is kept in Replays."


class Switch(Keys):
    def __init__(self, rig):
        super().__init__(rig)
        rig.stage.overrides["one_switch"] = "fast"
        rig.stage.apply_options()

    def pick(self, label):
        rig = self.rig
        rig.settle()
        rig.until(lambda: rig.scene.focused is rig.widget(label))
        self.tap("fire")


HANDS = [Keys, Mouse, Touch, Pad, Switch]


def pick(hands, *labels):
    for label in labels:
        hands.pick(label)


@pytest.fixture
def card(monkeypatch):
    class Disk:
        full = False

    def fsync(handle):
        if Disk.full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    return Disk


def draw(rig):
    rig.stack.push(editor := rig.flow.editing.editor())
    editor.sketch.paint(0, 3, mirrored=False)
    return editor


def shoot(rig, setup, shots=2):
    rig.play(setup)
    for aim in (600, -600, 500)[:shots]:
        rig.until(rig.match.ready)
        Mouse(rig).shoot(aim)
        rig.land()
    assert rig.match.field.shots == shots


def close_window(rig):
    rig.post(pygame.WINDOWCLOSE)
    rig.wait()


@pytest.mark.parametrize("device", HANDS)
def test_closing_the_editor_on_a_full_disk_asks_first(rig, card, device):
    card.full, hands = True, device(rig)
    editor = draw(rig)
    for _twice in range(2):
        close_window(rig)
        assert (rig.stage.running, rig.heading, rig.scene.focused.label) == (True, ASKED, "Back")
    assert "No space left" in rig.scene.words[0]
    hands.pick("Back")
    assert rig.scene is editor
    close_window(rig)
    hands.pick("Try again")
    assert (rig.stage.running, rig.heading) == (True, ASKED)
    hands.pick("Quit anyway")
    assert not rig.stage.running


def test_with_room_again_it_saves_and_quits(boot, card):
    rig, card.full = boot(), True
    draw(rig)
    close_window(rig)
    card.full = False
    Keys(rig).pick("Try again")
    assert not rig.stage.running
    assert Profile(disk, rig.stage.profile.folder.path).own_levels.draft(None).rows == (
        "3........",
    )


def test_a_disk_that_was_full_only_for_a_while_asks_nothing(rig, card):
    card.full = True
    draw(rig)
    rig.stage.profile.close()
    card.full = False
    close_window(rig)
    assert not rig.stage.running


@pytest.mark.parametrize("labels", [["Quit game"], ["Save and leave", "Options", "Quit"]])
def test_quitting_a_run_that_cannot_be_saved_asks_too(rig, card, labels):
    card.full = True
    shoot(rig, TULIP)
    Keys(rig).pause()
    pick(Keys(rig), *labels)
    assert (rig.stage.running, rig.heading) == (True, ASKED)


def test_a_run_under_the_question_is_paused(rig, card):
    card.full = True
    shoot(rig, EndlessSetup("tulip"))
    close_window(rig)
    Keys(rig).pick("Back")
    assert (rig.stage.running, rig.heading) == (True, "Paused")


def test_an_operator_is_asked_too(boot, card):
    rig, card.full = boot(cabinet=True), True
    rig.flow.machine.configure("coins_a_credit", 2)
    rig.flow._open_operator()
    Encoder(rig).pick("Quit")
    assert (rig.stage.running, rig.heading) == (True, ASKED)


def test_a_draft_that_a_newer_file_keeps_off_the_disk_is_asked_about(rig):
    folder = rig.stage.profile.folder.path
    folder.mkdir(exist_ok=True)
    (folder / "drafts.json").write_text('{"format": 99}')
    draw(rig)
    close_window(rig)
    assert (rig.stage.running, rig.heading) == (True, ASKED)
    assert "newer" in rig.scene.words[0]


@pytest.mark.parametrize("device", HANDS)
def test_each_of_two_copies_drafts_can_be_opened_or_discarded(boot, tmp_path, device):
    copies = [Profile(disk, tmp_path / "data") for _ in range(2)]
    sketches = [EditedLevel(copy.own_levels, None, Draft()) for copy in copies]
    for copy, sketch, name in zip(copies, sketches, ("Kite", "Moth"), strict=True):
        sketch.change(name=name)
        copy.close()
    rig = boot()
    hands = device(rig)
    pick(hands, "Create", "New level", "Draft", "Go on with it")
    assert rig.scene.sketch.draft.name == "Kite"
    rig.scene.on_new()
    hands.pick("Discard it")
    assert rig.scene.sketch.draft == Draft()
    assert [one.draft.name for one in boot().stage.profile.own_levels.unsaved(None)] == ["Kite"]


def resumed(rig):
    return rig.heading, rig.match.setup, rig.match.field.shots


def told(rig):
    return [rig.stage.notices.showing, *rig.stage.profile.folder.notices]


def test_the_daily_and_classic_each_resume(boot):
    rig, daily = boot(), records.daily(replay_file.today())
    shoot(rig, daily, 3)
    shoot(rig, TULIP, 1)
    assert DISPLACED not in told(rig)
    rig = boot()
    pick(Mouse(rig), "Solo", "Daily", "Play today")
    assert resumed(rig) == ("Paused", daily, 3)
    pick(Mouse(rig), "Resume")
    Mouse(rig).shoot(0)
    rig.flow.go_home()
    pick(Mouse(rig), "Solo", "Classic", "Continue")
    assert resumed(rig) == ("Paused", TULIP, 1)


@pytest.mark.parametrize(
    ("first", "second"),
    [(campaign_levels.level(1), OWN), (TULIP, records.daily(replay_file.today()))],
    ids=["own level", "daily"],
)
def test_continue_goes_back_to_the_run_that_another_kind_came_after(boot, first, second):
    rig = boot()
    shoot(rig, first)
    shoot(rig, second)
    rig.scene.end()
    rig = boot()
    Keys(rig).pick("Continue")
    assert resumed(rig) == ("Paused", first, 2)


def test_a_level_and_an_own_level_each_resume_where_they_are_picked(boot):
    rig = boot()
    rig.stage.profile.own_levels.save(None, OWN)
    shoot(rig, campaign_levels.level(1))
    shoot(rig, OWN, 1)
    for labels in (["Continue"], []):  # by the button, and by the level's stop
        rig = boot()
        pick(Mouse(rig), "Campaign", *labels)
        if not labels:
            rig.scene.trail.activate()
        assert resumed(rig) == ("Paused", campaign_levels.level(1), 2)
    rig = boot()
    pick(Mouse(rig), "Create", "Kite", "Play")
    assert resumed(rig) == ("Paused", OWN, 1)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (TULIP, Setup("fern")),
        (campaign_levels.level(1), campaign_levels.level(2)),
        (EndlessSetup("tulip"), EndlessSetup("tulip")),
        (climb("tulip", "easy"), climb("tulip", "hard")),
    ],
    ids=lambda setup: setup.mode,
)
def test_a_run_that_takes_the_place_of_another_says_so(rig, first, second):
    shoot(rig, first, 1)
    assert DISPLACED not in told(rig)
    rig.flow.go_home()
    rig.play(second)
    assert DISPLACED in told(rig)


def test_restart_says_nothing_of_the_run_that_it_gives_up(rig):
    shoot(rig, TULIP)
    Keys(rig).pause()
    Keys(rig).pick("Restart")
    assert (rig.match.moves, DISPLACED in told(rig)) == ([], False)


def test_the_save_of_each_kind_outlives_any_number_of_other_runs(tmp_path, monkeypatch, card):
    def play(setup, end=False):
        run = profile.begin(start(setup))
        run.match.shoot(700)
        if end:
            run.match.end()
        profile.close()
        return run.name

    monkeypatch.setattr(saved_runs, "KEPT", 2)
    profile = Profile(disk, tmp_path)
    displaced = play(campaign_levels.level(2))
    saves = [
        play(setup) for setup in (campaign_levels.level(1), records.daily(replay_file.today()))
    ]
    for setup in (OWN, TULIP, TULIP, TULIP):
        play(setup, end=True)
    kept = Profile(disk, tmp_path).saves
    assert [name in kept.names() for name in (displaced, *saves)] == [False, True, True]
    assert [kept.save("campaign"), kept.save("classic")] == saves


def test_a_displaced_run_is_pruned_along_with_the_one_that_displaced_it(tmp_path, monkeypatch):
    profile = Profile(disk, tmp_path)
    for setup, ended in ((OWN, False), (OWN, True), (campaign_levels.level(1), False)):
        run = profile.begin(start(setup))
        run.match.shoot(700)
        if ended:
            run.match.end()
        profile.close()
    monkeypatch.setattr(saved_runs, "KEPT", 1)
    Profile(disk, tmp_path).saves.prune(holders=())
    assert Profile(disk, tmp_path).saves.names() == [run.name]
