"""The home: what it says of the player, and how far away each mode is."""

import driver
import pytest

from bubble_pop.rules import Setup
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.scenes.description import describe
from bubble_pop.scenes.menus import home
from bubble_pop.storage import campaign_levels, records, replay_file
from tests.rig import Keys, Touch


def said(rig):
    return {control.name: control.value for control in describe(rig.scene).controls}


def win(rig, setup):
    driver.shoot_until(rig.flow, rig.play(setup), lambda: False)
    driver.to_results(rig.flow)
    rig.flow.go_home()


def test_a_new_player_has_one_button_and_six_doors(rig):
    assert said(rig) == {
        "Play": "Level 1 · First Pop",
        "Campaign": "Chapter 1 · First Light · 0 of 540 stars",
        "Solo": "Expedition, Daily, Classic… · New Daily!",
        "Versus": "Friends, co-op, ladder, online · 0 of 7 beaten",
        **dict.fromkeys(("Records", "Create", "Options", "How to play"), ""),
    }


@pytest.mark.parametrize(
    ("mode", "presses"),
    [
        ("campaign", ["Play"]),
        ("classic", ["Solo", "Daily", "Play today"]),
        ("classic", ["Solo", "Classic", "Start"]),
        ("endless", ["Solo", "Endless", "Start"]),
        ("expedition", ["Solo", "Expedition", "Set out"]),
        ("versus", ["Versus", "Local match", "Start"]),
        ("ladder", ["Versus", "Ladder", "Face"]),
    ],
)
def test_each_mode_is_at_most_three_taps_away(rig, mode, presses):
    for label in presses:
        Touch(rig).pick(label)
    assert rig.playing and rig.match.setup.mode == mode


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        (campaign_levels.level(1), "Level 2 · Ripe Grapes"),
        (Setup("tulip", "easy", 3), "Classic · Easy · 4 colors"),
    ],
    ids=["campaign", "classic"],
)
def test_the_button_plays_what_it_says(rig, setup, words):
    win(rig, setup)
    assert said(rig)["Continue"] == words
    Keys(rig).pick("Continue")
    assert home_words(rig) == words


def home_words(rig):
    """Of the run that is being played, once it has been left unfinished."""
    driver.fire(rig.scene, 600)
    rig.flow.go_home()
    return said(rig)["Continue"]


def test_it_shows_the_stars_and_the_daily(rig):
    win(rig, campaign_levels.level(1))
    stars = rig.stage.profile.progress.value.stars
    assert stars and said(rig)["Campaign"].endswith(f"{stars} of 540 stars")
    rig.play(daily := records.daily(replay_file.today()))
    assert home_words(rig).startswith("Daily ")
    win(rig, daily)
    assert said(rig)["Solo"].endswith("Daily done · 1 day")


@pytest.mark.parametrize("hands", [Keys, Touch])
@pytest.mark.parametrize("size", [(360, 640), (640, 480)])
def test_how_to_play_is_in_a_corner(boot, size, hands):
    rig = boot(size=size)
    *others, corner = (widget.box for widget in rig.scene.widgets)
    assert min(corner.size) >= 44 and not any(map(corner.colliderect, others))
    hands(rig).pick("?")
    assert rig.scene.heading == "How to play"


def test_a_stray_escape_does_not_quit(rig):
    keys = Keys(rig)
    for _ in range(2):
        keys.tap("back")
        rig.settle()
    assert rig.stage.running and rig.scene.focused.label == "Play"
    keys.tap("back")
    keys.pick("Quit")
    assert not rig.stage.running


def test_assists_are_offered_to_a_new_player_who_waits_until_they_move(rig):
    rig.wait(home.OFFER_AFTER)
    assert rig.scene.focused.label == "Assists"
    Keys(rig).tap("left")
    rig.wait(2 * home.OFFER_EVERY)
    assert rig.scene.focused.label == "Create" and "Options" in said(rig)


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        (Setup("tulip"), "Misses lower the ceiling"),
        (EndlessSetup("tulip"), "New rows come"),
        (VersusSetup("tulip", chains=True), "With Chains on"),
        (campaign_levels.level(121), "firefly"),
    ],
    ids=["classic", "endless", "versus", "rescue"],
)
def test_how_to_play_is_about_the_game_in_hand(rig, setup, words):
    rig.play(setup).interrupt()
    Keys(rig).pick("How to play")
    assert words in " ".join(describe(rig.scene).lines)
