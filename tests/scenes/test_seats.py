"""Filling the seats of Versus, and the ladder's screen."""

import pytest
from tour_versus import win

from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.scenes.description import describe
from bubble_pop.view.widgets.ladder import LadderPicture
from tests.rig import DEVICES, Keys, Mouse
from tests.scenes.test_versus import choose, open_menu, unlock


def press_seat(rig, number):
    rig.settle()
    Mouse(rig).click(rig.scene.widgets[number - 1].box.center)
    rig.settle()


def seated(rig):
    rig.settle()
    return [f"{seat.name}: {seat.value}" for seat in describe(rig.scene).controls[:4]]


@pytest.mark.parametrize("mode", ["versus", "ladder"])
def test_one_press_begins_a_match_and_an_unfinished_one_is_offered(rig, mode):
    open_menu(rig, mode)
    Keys(rig).tap("fire")
    rig.until_go()
    Keys(rig).tap("fire")
    setup = rig.match.setup
    assert (setup.mode, setup.players, setup.people) == (mode, 2, 1)
    rig.flow.go_home()
    open_menu(rig, mode)
    assert rig.scene.focused.label in ("Start game", "Face Dawdle")
    Keys(rig).pick("Continue")
    assert rig.match.setup == setup


@pytest.mark.parametrize("size", [(360, 640), (640, 480)])
@pytest.mark.parametrize("device", DEVICES)
def test_every_device_fills_a_seat_and_empties_one(boot, device, size):
    rig = boot(size=size, reduced_motion=True)
    open_menu(rig, "versus")
    choose(device(rig), "Empty seat", "Computer", "Nobody", "Start game")
    assert rig.match.setup.characters == ("lottie", "pinch")


def test_a_person_moves_up_past_the_computers_and_the_seats_are_kept(boot):
    rig = boot()
    unlock(rig, "prickle")
    open_menu(rig, "versus")
    press_seat(rig, 4)
    press_seat(rig, 4)
    choose(Keys(rig), "Person")
    assert rig.heading == "Seat 2"
    choose(Keys(rig), "Back")
    assert seated(rig) == [
        "Player 1: Seat 1 · Lottie",
        "Player 2: Seat 2 · Prickle",
        "Computer: Seat 3 · Skip",
        "Computer: Seat 4 · Pinch",
    ]
    options = boot().stage.options
    assert (options.players, options.people) == (4, 2)


def test_a_person_cannot_keep_a_locked_character_that_the_computer_had(rig):
    open_menu(rig, "versus")
    choose(Keys(rig), "Computer", "King Gulp", "Computer", "Person", "Back", "Start game")
    assert (rig.match.setup.opponent, rig.match.setup.characters) == ("friend", ("lottie", "skip"))


def test_nor_is_a_person_given_one_when_the_usual_character_is_taken(rig):
    open_menu(rig, "versus")
    press_seat(rig, 3)
    press_seat(rig, 3)
    choose(Keys(rig), "Skip", "Computer", "Person", "Back", "Start game")
    assert rig.match.setup.characters == ("lottie", "skip", "skip")


def test_a_match_keeps_two_seats_and_a_person_in_the_first(rig):
    open_menu(rig, "versus")
    press_seat(rig, 2)
    assert not rig.widget("Nobody").enabled
    choose(Keys(rig), "Back", "You")
    assert not {"Nobody", "Computer"} & {widget.label for widget in rig.scene.widgets}


def test_the_second_page_holds_for_the_match(rig):
    open_menu(rig, "versus")
    choose(Keys(rig), "Skill", "More…", "Bubble colors", "Handicap")
    rig.scene.seed.set("tulip")
    choose(Keys(rig), "Back", "Start game")
    setup = rig.match.setup
    assert (setup.opponent, setup.colors, setup.handicap, setup.seed) == ("hard", 5, 1, "tulip")


def test_a_seed_that_is_left_empty_is_drawn_again(rig):
    open_menu(rig, "versus")
    choose(Keys(rig), "More…")
    rig.scene.seed.set("")
    choose(Keys(rig), "Back", "Start game")
    assert rig.match.setup.seed


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_player_steps_up_after_a_win(boot, monkeypatch, reduced_motion):
    rig, to_go = boot(reduced_motion=reduced_motion), []
    monkeypatch.setattr(LadderPicture, "draw_climber", lambda _, who, left: to_go.append(left))
    rig.play(climb("tulip", "normal"))
    win(rig.flow)
    rig.widget("Ladder").activate()
    for _each in range(90):
        rig.wait()
        rig.app.draw()
    assert (to_go[0], to_go[-1]) == (0 if reduced_motion else 1, 0)
    assert any(0 < left < 1 for left in to_go) != reduced_motion
    lines = describe(rig.scene).lines
    assert {"1 of 7 beaten · Dawdle", "Rival 2 of 7", "Skip", "Climb total: 60"} <= set(lines)
