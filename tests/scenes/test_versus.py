"""Three and four players, the cast and the ladder, through the real loop."""

import dataclasses

import driver
import pytest
from tour_versus import FOUR, win

from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.rules.modes.versus.setup import RIVALS, VersusSetup
from bubble_pop.scenes.ending import Ending
from bubble_pop.storage.ladder_progress import Ascent
from bubble_pop.view import characters
from bubble_pop.view.field.frame import SLOT_AT
from bubble_pop.view.widgets.basic import Choice
from tests.rig import Encoder, Keys, Mouse, Pad, Stick, Touch
from tests.rules.duels import doom
from tests.scenes.test_timed import LeftKeys

SECOND = 60


def choose(hands, *labels):
    for label in labels:
        hands.rig.settle()
        if isinstance(hands, Mouse) and isinstance(widget := hands.rig.widget(label), Choice):
            hands.click(widget.dial.midright)
        else:
            hands.pick(label)


def open_menu(rig, mode):
    rig.stack.push(rig.flow.mode_menu(mode))
    rig.settle()


def unlock(rig, *rivals):
    beaten = dict.fromkeys(rivals, "")
    rig.stage.profile.ladders.change("test", lambda old: dataclasses.replace(old, beaten=beaten))


@pytest.mark.parametrize("device", [Keys, Mouse, Stick])
def test_two_friends_set_up_a_match_against_two_computers(rig, device):
    unlock(rig, "tuck")
    hands = device(rig)
    open_menu(rig, "versus")
    choose(hands, "Empty seat", "Empty seat", "Computer", "Person", "Skip", "Teams", "Chains")
    choose(hands, "Player 1", "Tuck", "Start game")
    setup = rig.match.setup
    assert (setup.players, setup.people, setup.chains) == (4, 2, True)
    assert setup.teams == ("blue", "blue", "red", "red")
    assert setup.characters == ("tuck", "skip", "pinch", "prickle")


def test_an_old_choice_of_friend_opens_as_two_people(rig):
    rig.stage.choose("opponent", "friend")
    open_menu(rig, "versus")
    assert rig.scene.setup().people == 2
    Keys(rig).pick("Empty seat")
    assert (rig.scene.setup().people, rig.scene.setup().players) == (2, 3)


def test_four_people_each_join_and_fire_their_own(boot):
    rig = boot(size=(640, 480))
    play = rig.play(VersusSetup("tulip", "friend", players=4))
    players = [LeftKeys(rig), Keys(rig), Pad(rig), Stick(rig)]
    for hands in players * 2:
        hands.tap("fire")
    assert [move.command.player for move in play.match.moves] == [0, 1, 2, 3]


@pytest.mark.parametrize("device", [Keys, Mouse, Touch, Pad, Stick])
def test_every_device_picks_a_target(rig, device):
    play, hands = rig.play(FOUR), device(rig)
    for wanted in (1, 2, 3, None):
        hands.click(hands.on_field(*SLOT_AT)) if isinstance(hands, Mouse) else hands.tap("down")
        assert (play.match.sides[0].chosen, play.match.sides[0].launcher.flight) == (wanted, None)


def test_on_a_cabinet_watching_after_a_knock_out_is_not_walking_away(boot):
    rig = boot(cabinet=True)
    play = rig.play(dataclasses.replace(FOUR, chains=False))
    doom(play.match, 0)
    driver.wait(rig.flow, 35 * SECOND)
    assert (rig.scene, play.match.winners) == (play, [])


@pytest.mark.slow
def test_the_ladder_from_the_first_rival_to_the_ending(boot):
    rig = boot(reduced_motion=True)
    choose(Keys(rig), "Versus", "Ladder", "Face Dawdle")
    win(rig.flow, 1)
    Keys(rig).pick("Try again")
    met, total = [], 0
    for _rung in RIVALS:
        met.append((rig.match.setup.character(1), rig.scene.backdrop()))
        assert rig.scene.hud.stakes.carried == total
        win(rig.flow)
        total += rig.match.field.score
        rig.scene.onward.activate()
    assert [rival for rival, _ in met] == RIVALS
    assert len({scenery for _, scenery in met}) == 7
    assert isinstance(rig.scene, Ending)
    ladders = boot().stage.profile.ladders.value
    assert (ladders.bests["normal"], ladders.climb("normal")) == (Ascent(7, total, 1), Ascent())
    assert ladders.unlocked == list(CAST)


def test_the_ladder_resumes_in_a_match_and_between_two(boot):
    rig = boot()
    rig.play(climb("tulip", "normal"))
    win(rig.flow)
    assert rig.scene.widgets[0].label == "Play as Dawdle"
    rig = boot()
    Keys(rig).pick("Continue")
    Keys(rig).tap("fire")
    setup = rig.match.setup
    rig.play(VersusSetup("a friendly match"))
    Keys(rig).tap("fire")
    rig = boot()
    choose(Keys(rig), "Versus", "Ladder", "Continue")
    assert (rig.heading, rig.match.setup, setup.rung) == ("Paused", setup, 2)


def test_only_a_beaten_rival_can_be_chosen_and_lottie_takes_its_rung(rig):
    unlock(rig, "dawdle")
    choose(Keys(rig), "Versus", "Ladder", "Play as")
    assert [w.label for w in rig.scene.widgets if w.enabled] == ["Lottie", "Dawdle", "Back"]
    choose(Keys(rig), "Dawdle", "Face Lottie")
    assert rig.match.setup.characters == ("dawdle", "lottie")
    assert rig.scene.backdrop() == characters.CHARACTERS["dawdle"].scenery


def test_starting_over_asks_first_and_keeps_the_best(rig):
    rig.play(climb("tulip", "normal"))
    win(rig.flow)
    kept = rig.stage.profile.ladders
    choose(Keys(rig), "Ladder", "Start over")
    assert kept.value.climb("normal").rung == 2
    Keys(rig).pick("Sure?")
    assert (kept.value.climb("normal").rung, kept.value.bests["normal"].wins) == (1, 1)


def test_a_climb_that_began_as_a_race_goes_on_from_its_rung_in_survival(rig):
    rig.play(climb("tulip", "normal"))
    win(rig.flow)
    choose(Keys(rig), "Ladder", "Face Skip")
    assert (rig.match.setup.rung, rig.match.setup.rule) == (2, "survival")


def test_the_menu_offers_survival_first_and_remembers_a_race(rig):
    open_menu(rig, "versus")
    assert rig.scene.setup().rule == "survival"
    choose(Keys(rig), "Rule", "Start game")
    assert (rig.match.setup.rule, rig.match.setup.rules, rig.stage.options.rule) == (
        "race",
        2,
        "race",
    )


@pytest.mark.parametrize("device", [Keys, Pad, Stick])
def test_in_survival_down_swaps_and_up_picks_a_target(rig, device):
    hands = device(rig)
    rig.play(dataclasses.replace(FOUR, rule="survival"))
    for way in ("down", "up"):
        hands.tap(way)
    own = [move.command.verb for move in rig.match.moves if not move.command.player]
    assert own == ["swap", "target"]


def on_the_second_rung(boot):
    rig = boot(cabinet=True, reduced_motion=True)
    rig.flow.machine.configure("coins_a_credit", 1)
    hands = Encoder(rig)
    for key in ("coin", "coin", "start"):
        hands.tap(key)
    assert rig.scene.focused.label == "Ladder"
    choose(hands, "Ladder", "Normal")
    win(rig.flow)
    hands.pick("Next rival")
    return rig, hands


def test_on_a_cabinet_a_coin_continues_the_ladder(boot):
    rig, hands = on_the_second_rung(boot)
    first = rig.match.setup
    win(rig.flow, 1)
    choose(hands, "OK", "Continue")
    assert (rig.match.setup.rung, rig.stage.credit_line()) == (2, "Credits 0")
    assert (rig.match.setup.seed == first.seed, rig.scene.hud.stakes.carried) == (False, 60)


@pytest.mark.parametrize(("winner", "carried", "entered"), [(0, 60, []), (1, 0, [("P1", 60)])])
def test_the_winner_of_a_challenge_goes_on_with_the_ladder(boot, winner, carried, entered):
    rig, hands = on_the_second_rung(boot)
    hands.tap("fire")
    hands.tap("2")
    rig = boot(cabinet=True, reduced_motion=True)  # a power cut, while they choose
    hands = Encoder(rig)
    choose(hands, "Dawdle", "Skip")
    for key in ("fire", "a"):
        hands.tap(key)
    win(rig.flow, winner)
    hands.pick("Back to the ladder")
    setup, books = rig.match.setup, rig.flow.machine.credits.books
    assert (setup.mode, setup.rung, setup.character(0)) == ("ladder", 2, ("dawdle", "skip")[winner])
    assert (books.carried, books.challenged) == (carried, "")
    assert [s[:2] for table in books.tables.values() for s in table.scores] == entered
    hands.tap(("fire", "a")[winner])
    assert rig.match.moves[-1].command.player == 0


def test_a_cabinet_offers_the_ladder_at_the_operators_difficulty(boot):
    rig = boot(cabinet=True, reduced_motion=True)
    rig.flow.machine.configure("difficulty", "hard")
    hands = Encoder(rig)
    hands.tap("start")
    choose(hands, "Ladder")
    assert rig.scene.focused.label == "Hard"
