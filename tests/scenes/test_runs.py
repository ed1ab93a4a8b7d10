"""Whole runs and menus, through the real loop."""

import json

import pygame
import pytest

from bubble_pop.rules import Setup, start
from bubble_pop.scenes.button_menus import Pause
from bubble_pop.scenes.menus.help import Help
from bubble_pop.scenes.menus.home import Home
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.setup import SetupMenu
from bubble_pop.storage import replay_file
from tests.rig import DEVICES, TULIP, Keys, Mouse


@pytest.mark.parametrize("device", DEVICES)
def test_a_won_and_a_lost_run_with_one_device_alone(boot, device):
    rig = boot(size=(640, 480), difficulty="easy")
    hands = device(rig)
    hands.pick("Solo")
    hands.pick("Classic")
    rig.scene.seed.set("tulip")
    hands.pick("Start game")
    won = hands.finish(well=True)
    assert (won.outcome, rig.scene.heading) == ("cleared", "Field cleared!")

    hands.pick("More…")
    hands.pick("Change setup")
    hands.pick("Difficulty")
    hands.pick("Bubble colors")
    rig.scene.seed.set("tulip")
    hands.pick("Start game")
    assert rig.match.setup != won.setup
    lost = hands.finish(well=False)
    assert (lost.outcome, rig.scene.heading) == ("lost", "Danger line reached")

    hands.pick("Play again")
    assert rig.match.setup.seed != "tulip"
    assert rig.match.setup.key == lost.setup.key
    hands.pause()
    hands.pick("Save and leave")
    for path in (("Options", "How to play"), ("Records", "Replays"), ("Versus",)):
        for label in path:
            hands.pick(label)
            assert rig.scene.heading == {"Versus": "Versus & Co-op"}.get(label, label)
        for _ in path:
            hands.pick("Back")
    hands.pick("Options")
    hands.pick("Quit")
    assert not rig.stage.running
    assert rig.stage.profile.records.value.best(won.setup) == won.field.score


def test_the_seed_field(rig):
    keys = Keys(rig)
    keys.pick("Solo")
    keys.pick("Classic")
    field = rig.scene.seed
    assert field.text.count("-") == 2
    Mouse(rig).pick("Run seed")
    field.selected = True
    keys.tap("backspace")
    assert not rig.widget("Start game").enabled
    keys.type("  ")
    Mouse(rig).pick("Start game")
    keys.tap("return")
    assert isinstance(rig.scene, SetupMenu)

    keys.chord("a", pygame.KMOD_CTRL)
    keys.type("ab")
    keys.tap("space")  # types, and does not press a button
    keys.tap("left")
    pygame.scrap.put_text("泡 🫧\n")
    keys.chord("v", pygame.KMOD_CTRL)
    assert field.text == "a泡 🫧b"
    keys.type("x" * 96)
    assert field.text == "a泡 🫧b"
    assert "at most 96" in rig.stage.notices.showing
    keys.tap("return")
    keys.tap("return")
    assert rig.match.setup == Setup("a泡 🫧b")


def test_pause_holds_everything_and_losing_focus_pauses(rig):
    rig.play()
    keys = Keys(rig)
    keys.tap("fire")
    rig.post(pygame.WINDOWFOCUSLOST)
    rig.wait(30)
    assert isinstance(rig.scene, Pause)
    tick, picture = rig.match.tick, rig.picture()
    rig.wait(200)
    assert (rig.match.tick, rig.match.flying) == (tick, True)
    assert (rig.picture() == picture).all()
    keys.tap("p")
    rig.land()
    assert rig.match.field.shots == 1
    keys.tap("back")
    keys.pick("How to play")
    assert isinstance(rig.scene, Help)
    keys.tap("back")
    keys.tap("back")
    assert rig.playing


def test_end_run_counts_for_the_best_and_restart_does_not(boot):
    rig = boot()
    mouse = Mouse(rig)
    rig.play()
    for ending, best in (("Restart", 0), ("End run", 110)):
        for aim in (314, -313, 210):
            mouse.shoot(aim)
            rig.land()
        mouse.pause()
        mouse.pick(ending)
        assert rig.match.setup == TULIP
        assert rig.stage.profile.records.value.best(TULIP) == best
    assert rig.scene.heading == "Run ended"
    mouse.pick("More…")
    mouse.pick("Copy seed")
    assert pygame.scrap.get_text() == "tulip"
    mouse.pick("Same field")
    assert (rig.match.setup, rig.match.moves) == (TULIP, [])

    kept = boot().stage.profile.records.value
    assert kept.best(Setup("another seed")) == 110
    assert kept.best(Setup("tulip", "hard")) == kept.best(Setup("tulip", colors=5)) == 0


@pytest.mark.parametrize("seconds", [1 / 5, 1 / 60, 1 / 240, 1.0])
def test_a_run_is_the_same_at_any_frame_rate(rig, seconds):
    play, expected = rig.play(), start(TULIP)
    for aim in (314, -313, 210, 700, -655, 0):
        expected.shoot(aim)
        play.runner.seats[0].turn_to(aim)
        Keys(rig).set("fire", True)
        rig.app.frame(seconds)
        while rig.match.flying:
            Keys(rig).set("left", True)  # steering after the shot must not move it
            rig.app.frame(seconds)
    assert rig.match.result() == expected.result()


@pytest.mark.parametrize(
    "options",
    [{"music": 0, "effects": 0}, {"theme": "candy", "symbols": True}, {"reduced_motion": True}],
    ids=str,
)
def test_no_option_changes_a_run(boot, options):
    rig, expected = boot(guide="off", **options), start(TULIP)
    rig.play()
    while not expected.over:
        expected.shoot(0)
        Keys(rig).tap("fire")
        rig.land()
    assert rig.match.result() == expected.result()
    assert expected.field.descents or expected.outcome == "lost"


def test_a_whole_run_with_no_sound_device(boot, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "nonesuch")
    rig = boot()
    assert rig.stage.speaker.trouble
    rig.play(Setup("tulip", "easy"))
    assert Mouse(rig).finish(well=True).outcome == "cleared"
    assert isinstance(rig.scene, Results)


def test_record_is_up_to_date_after_every_shot(boot, tmp_path):
    file = tmp_path / "run.json"
    rig = boot(record=file)
    rig.play()
    for count, aim in enumerate((314, -313, 210), 1):
        Mouse(rig).shoot(aim)
        rig.land()
        rig.stage.profile.folder.writer.flush()
        assert json.loads(file.read_text())["angles"] == [31.4, -31.3, 21.0][:count]
    assert replay_file.load(file)[0].score == 110


def test_options_are_saved_but_launch_flags_are_not(boot):
    rig = boot(theme="candy", music=0)
    keys = Keys(rig)
    keys.pick("Options")
    keys.pick("Guide")
    keys.pick("Assists")
    keys.pick("Color symbols")
    assert rig.stage.art.symbols
    keys.tap("back")
    keys.tap("back")
    assert isinstance(rig.scene, Home)
    options = boot().stage.options
    assert (options.guide, options.symbols) == ("one rebound", True)
    assert (options.theme, options.music) == ("aero", 9)


def test_the_theme_switches_from_the_pause_menu(rig):
    rig.play()
    before = rig.picture()
    keys = Keys(rig)
    keys.pause()
    keys.pick("Theme")
    keys.pick("Resume")
    assert rig.stage.art.theme.name == "candy"
    assert (rig.picture() != before).mean() > 0.8
