"""Co-op outside play: from the home to its results, and on a cabinet."""

from dataclasses import replace

import driver
import pytest

from bubble_pop.flow.modes import MODES
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.field import CLEARED, LOST
from bubble_pop.rules.modes.coop.crew import Mate, crew_of, seated, usual_crew
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup
from bubble_pop.rules.modes.coop.shared_field import Tally
from bubble_pop.scenes.description import describe
from bubble_pop.storage import coop_levels
from bubble_pop.storage.campaign_progress import Standing
from bubble_pop.storage.coop_progress import Progress
from bubble_pop.view import record_sections
from bubble_pop.view.coop.contributions import kind_words
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.widgets.basic import Button
from tests.rig import DEVICES, Encoder, OneKey, Stick

pytestmark = pytest.mark.slow


@pytest.fixture
def rig(boot):
    return boot(reduced_motion=True).skip_lessons()


def pick(rig, *labels):
    for label in labels:
        driver.pick(rig.flow, label)


def labels(rig):
    return [widget.label for widget in rig.scene.widgets]


def shoot(rig):
    rig.scene.runner.send(Command(FIRE, 0))
    rig.match.settle()
    rig.stage.profile.playing.save()


def conclude(rig, outcome, score=500):
    """After one shot."""
    play = rig.scene
    shoot(rig)
    play.match.field.score = score
    play.match.finish(outcome)
    rig.stage.profile.playing.save()
    play.end()
    rig.settle()


@pytest.mark.parametrize("device", DEVICES)
def test_from_the_home_to_a_level_with_a_friend_and_a_computer(rig, device):
    hands = device(rig)
    for label in ("Versus", "Co-op", "Add a player", "Computer", "Person", "Dawdle", "Level 1"):
        hands.pick(label)
    hands.pick("Play")
    setup = rig.match.setup
    assert (setup.mode, setup.number, setup.players, setup.people) == ("coop", 1, 3, 2)


def test_one_switch_reaches_endless(boot):
    rig = boot(one_switch="fast", reduced_motion=True)
    for label in ("Versus", "Co-op", "Endless", "Play"):
        OneKey(rig).pick(label)
    assert rig.match.setup.mode == "coop-endless"


def test_the_only_person_moves_along_and_the_crew_is_remembered(rig, boot):
    pick(rig, "Versus", "Co-op", "You", "Computer", "Back")
    assert rig.stage.profile.coop.value.crew == (Mate("lottie"), Mate("dawdle", True))
    pick(rig, "Add a player", "You", "Nobody")
    rig = boot()
    pick(rig, "Versus", "Co-op", "You")
    assert not rig.widget("Nobody").enabled
    pick(rig, "Back", "Play")
    assert crew_of(rig.match.setup) == (Mate("lottie"), Mate("prickle", True))


def test_levels_open_in_turn_and_show_their_stars(rig):
    rig.stage.profile.coop.change("test", lambda old: Progress({1: Standing(True, 2)}))
    pick(rig, "Versus", "Co-op")
    tiles = [one for one in describe(rig.scene).controls if one.name.startswith("Level ")]
    assert [tile.enabled for tile in tiles] == [True] * 2 + [False] * 8
    assert "2 of 3 stars" in tiles[0].value
    pick(rig, "Previous chapter")
    assert not rig.widget("Level 30").enabled


def test_a_friend_joins_and_leaves_between_levels(rig):
    pick(rig, "Versus", "Co-op", "Play")
    conclude(rig, CLEARED)
    pick(rig, "Players", "Computer", "Person", "Dawdle", "Play")
    assert (rig.match.setup.number, rig.match.setup.people) == (2, 2)
    conclude(rig, CLEARED)
    pick(rig, "Next level")
    assert (rig.match.setup.number, rig.match.setup.people) == (3, 2)
    conclude(rig, LOST)
    pick(rig, "Players", "Player 2", "Computer", "Back", "Play")
    assert (rig.match.setup.number, rig.match.setup.people) == (3, 1)


def test_after_three_failures_a_level_can_be_passed_by(rig):
    rig.play(coop_levels.level(1))
    for failures in (1, 2, 3):
        conclude(rig, LOST)
        assert ("Pass it by" in labels(rig)) == (failures == 3)
        pick(rig, "Try again")
    rig.scene.interrupt()
    pick(rig, "Pass it by")
    assert rig.match.setup == seated(coop_levels.level(2), crew_of(coop_levels.level(1)))


@pytest.mark.parametrize("way", [("Continue",), ("Versus", "Co-op", "Continue")])
def test_an_unfinished_level_is_continued(rig, boot, way):
    pick(rig, "Versus", "Co-op", "Add a player", "Play")
    shoot(rig)
    before = rig.match
    rig = boot()
    pick(rig, *way)
    assert (rig.heading, rig.match.setup, rig.match.moves) == ("Paused", before.setup, before.moves)
    pick(rig, "How to play")
    assert "pass them the bubble" in " ".join(describe(rig.scene).lines)
    pick(rig, "Back", "Restart")
    assert (rig.match.setup, rig.match.moves) == (before.setup, [])


def test_the_home_leads_on_to_the_next_level_and_the_last_to_the_end(rig):
    rig.play(coop_levels.level(1))
    conclude(rig, CLEARED)
    pick(rig, "Home")
    assert rig.widget("Continue").line.startswith("Co-op · Level 2")
    rig.play(coop_levels.level(30))
    conclude(rig, CLEARED)
    pick(rig, "The end")
    assert rig.heading == "You did it!"


def test_a_level_of_ones_own_is_filed_with_my_levels(rig):
    level, second = (replace(coop_levels.level(n), number=0, name=f"Mine {n}") for n in (1, 2))
    for own in (level, second):
        rig.stage.profile.own_levels.adopt(own)
    rig.play(seated(level, usual_crew(3)))
    conclude(rig, CLEARED)
    assert {"My levels", "Players"} <= set(labels(rig))
    assert record_sections.filed(rig.stage.profile.records.value.bests)["own"] == [level.key]
    assert rig.stage.profile.coop.value == Progress()
    pick(rig, "Next level")
    assert rig.match.setup == seated(second, usual_crew(3))


def test_bests_are_in_records_and_their_replays_offer_no_review_or_challenge(rig):
    for setup in (coop_levels.level(1), CoopEndlessSetup("tulip")):
        rig.play(setup)
        shoot(rig)
        rig.scene.end()
        rig.settle()
        assert not {"Review", "More…"} & set(labels(rig))
    pick(rig, "Home", "Records", "Co-op")
    assert labels(rig) == ["Co-op Endless", "Co-op", "Back"]
    pick(rig, "Co-op")
    rig.until(lambda: rig.heading == "Replay")
    assert "Try this level" in labels(rig)
    assert not {"Review", "Challenge a friend"} & set(labels(rig))


def test_results_name_the_people_and_what_each_gave(rig):
    rig.play(seated(coop_levels.level(1), (Mate("tuck"), Mate("lottie", True))))
    run = rig.stage.profile.playing
    run.match.field.tallies = [Tally(9, 12, 3, 2, 0, 1), Tally(8, 20, 0, 0, 4, 1)]
    run.match.finish(CLEARED)
    run.names = ("Otter",)
    rig.stack.show(MODES["coop"].results(rig.stage, run, Stakes(), Button("OK", str), []))
    assert [line for line in describe(rig.scene).lines if "Pops:" in line] == [
        "Tuck · Playmaker · Pops: 20 · Drops: 0 · Passes: 0 · Set-ups: 4 · Team drops: 1",
        "Otter · Big heart · Pops: 12 · Drops: 3 · Passes: 2 · Set-ups: 0 · Team drops: 1",
    ]


def test_everyone_has_a_kind_word_and_no_praise_is_given_twice():
    tallies = [Tally(matched=9, dropped=9), Tally(matched=3), Tally(matched=1), Tally()]
    assert kind_words(tallies) == ["Rainmaker", "Sharp eye", "Good company", "Good company"]


def test_on_a_cabinet_two_play_on_one_credit_and_continue_for_another(boot):
    rig = boot(cabinet=True, reduced_motion=True)
    rig.flow.machine.configure("coins_a_credit", 1)
    one, two, credits = Stick(rig), Stick(rig), rig.flow.machine.credits
    for action in ("coin", "coin", "start"):
        two.tap(action)
    assert (labels(rig), rig.scene.focused.label) == (
        ["Versus", "Co-op", "Co-op Endless"],
        "Versus",
    )
    two.pick("Co-op")
    rig.settle()
    for hands in (one, one, two):  # a chapter, and then each joins
        hands.tap("fire")
        rig.wait(30)
    rig.until_go()
    two.tap("fire")
    one.tap("up")
    assert [(move.command.player, move.command.verb) for move in rig.match.moves] == [
        (1, "fire"),
        (0, "pass"),
    ]
    conclude(rig, CLEARED)
    pick(rig, "Next level")
    assert (rig.match.setup.number, credits.books.carried, credits.books.credits) == (2, 500, 1)
    conclude(rig, LOST, 200)
    pick(rig, "OK", "Continue")
    assert (rig.match.setup.number, credits.books.carried, credits.books.credits) == (2, 700, 0)
    conclude(rig, LOST, 100)
    pick(rig, "OK", "Stop")
    assert [score.score for score in credits.books.tables["coop/1"].scores] == [800]
    assert credits.books.plays == {"coop": 2}


def test_a_cabinet_offers_co_op_only_to_two_and_counts_every_mode(boot):
    rig = boot(cabinet=True, reduced_motion=True)
    hands = Encoder(rig)
    hands.tap("start")
    assert "Co-op" not in labels(rig)
    rig.settle()
    hands.tap("2")
    pick(rig, "Co-op Endless")
    setup = rig.match.setup
    assert (setup.key, crew_of(setup)) == ("coop-endless/1/normal/2", usual_crew(people=2))
    rig = boot(cabinet=True)  # a power cut
    assert rig.match.setup == setup
    Encoder(rig).tap("f2")
    pick(rig, "Play counts")
    assert {"Co-op: 0", "Co-op Endless: 1", "Credits left: 0"} <= set(describe(rig.scene).lines)
