"""What is said in a match, and that it is true."""

import random
import re

import pytest

from bubble_pop.ear import landings
from bubble_pop.ear.lesson import STEPS
from bubble_pop.page.mirror import Mirror
from bubble_pop.rules import Setup, start
from bubble_pop.rules.commands import CHOOSE, FIRE, LOAD, Command
from bubble_pop.rules.events import Popped
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.modes.versus.setup import RULES, VersusSetup
from bubble_pop.scenes.description import describe
from bubble_pop.storage import campaign_levels, puzzle_bank
from tests.ear.listener import Listener, where
from tests.rig import Pad


@pytest.fixture
def game(game):
    for step in STEPS:
        game.flow.learn(step.name)
    return game


def survey(match):
    found = []
    for _step in landings.survey(match, match.field, found):
        pass
    return found


def level(*rows, hand):
    return Level(seed="s", name="Test", rows=rows, goal="puzzle", hand=hand)


def test_a_landing_in_a_breath(game):
    game.play(level("....11...", ".....2..", ".....22..", "....22..", hand="13"))
    said = game.press("k")
    assert said.startswith("Direct, joins 2 red, pops 3, drops 5, wins, row ")
    assert game.press("b").startswith("You hold red, then green. Aim: Direct, joins 2 red")
    assert game.until("Popped 3, dropped 5", game.press("space"))


def test_the_shorter_setting_gives_nothing_away(sit):
    game = sit(say_outcomes=False)
    said = game.play(level("....11...", hand="1")).partition("Lesson")[0]
    said += " ".join(Listener(game).landings())
    assert "touches red" in said
    assert not re.search("joins|pops|to pop|wins", said)


def test_steps_go_from_left_to_right_and_say_where_they_end(game):
    game.play(level("....11...", hand="1"))
    found = Listener(game).landings()
    assert [where(one) for one in found] == [
        *((1, 1), (1, 2), (1, 3), (1, 4), (2, 4), (2, 5), (2, 6), (1, 7), (1, 8), (1, 9))
    ]
    assert game.press("left").startswith("Furthest left.")


def test_a_jump_passes_over_landings_that_do_the_same(game):
    assert "2 ways to pop" in game.play(level("11..3.111", hand="1"))
    pops = [re.search(r"pops (\d)", game.press(key))[1] for key in "kkkjj"]
    assert pops == [*"43434"]


def test_with_no_pop_a_jump_finds_the_bubbles_own_color(game):
    game.play(level("22.1..333", hand="1"))
    assert game.press("k").startswith("Nothing pops. Direct, joins 1 red")


def test_a_hint_is_said_whole_each_time_that_it_is_asked_for(game):
    game.play(campaign_levels.level(3))
    assert "Press again" in game.press("h")
    first, second = (game.until(r"Hint\.", game.press("h")) + game.listen(30) for _ in range(2))
    assert first.count("column") == second.count("column") == 1
    game.play(Setup("a"))
    assert game.press("h") == "There are no hints here."


def test_a_mode_says_once_what_sets_it_apart(game):
    assert "Each win earns a charm" in game.play(ExpeditionSetup("a"))
    assert "Each win earns a charm" not in game.play(ExpeditionSetup("b"))
    assert game.press("g").count("To clear") == 1


def test_the_cursor_walks_cells_and_groups_and_aims(game):
    game.play(level("112222333", "1..44...", hand="41"))
    assert game.press("c").startswith("Cursor on. Empty, row 3")
    assert game.press("up").startswith("yellow, in a group of 2, row 2")
    assert game.press("up").startswith("blue, in a group of 4, row 1")
    assert game.press("up") == "Ceiling."
    assert game.press("k") == "3 red, in reach, row 2, column 1. 1 of 4."
    assert game.press("k").startswith("2 yellow, in reach")
    assert game.press("k").startswith("4 blue, holds up 2, in reach")
    game.press("j")
    assert "joins 2 yellow, pops 3" in game.press("space")
    assert game.flow.stack.scene.match.shots == 0


def test_the_danger_and_a_boss_are_placed(game):
    said = game.play(campaign_levels.level(130))
    assert re.search(r"Health: \d+\. The boss sits around row \d, column \d", said)
    assert re.match(r"\d empty rows above the line. The ceiling drops after \d", game.press("l"))
    while "slime" not in said:
        said += game.until("You hold", game.press("space"))
    assert re.search(
        r"slime those spots! After your next shot, these become \w+: row \d+, column \d", said
    )


def test_a_dead_end_says_how_to_get_out(game):
    game.play(level("....11...", hand="2"))
    assert "Down undoes" in game.until("No more shots", game.press("space"))
    assert "No more shots" in game.press("left")
    assert "Taken back" in game.until("You hold blue", game.press("down"))


SETUPS = [Setup("a"), EndlessSetup("a"), *map(campaign_levels.level, (121, 123, 140, 75))]


@pytest.mark.parametrize("setup", [*SETUPS, *(ExpeditionSetup(s, "skip") for s in "ab")], ids=str)
def test_what_is_foretold_happens_and_foretelling_changes_nothing(setup):
    match, twin, chance = start(setup), start(setup), random.Random(1)
    for _ in range(14):
        while match.allows(CHOOSE):
            choice = [one for one in match.offer.options if one.possible(match.pack)][-1].key
            match.send(Command(CHOOSE, choice=choice))
            twin.send(Command(CHOOSE, choice=choice))
        if match.over:
            break
        if match.allows(LOAD):
            match.send(Command(LOAD))
            twin.send(Command(LOAD))
        found = survey(match)
        one = max(chance.sample(found, min(6, len(found))), key=lambda one: one.outcome.matched)
        happened = match.shoot(one.shot.aim)
        assert happened == twin.shoot(one.shot.aim)
        pops = [event for event in happened if isinstance(event, Popped)]
        assert one.outcome.matched == sum(len(pop.matched) for pop in pops)
        assert one.outcome.wins == (not match.field.board.count())


@pytest.mark.parametrize(
    "setup", [*(VersusSetup("a", rule=rule) for rule in RULES), CoopEndlessSetup("a")], ids=str
)
def test_nor_does_it_change_the_deal_where_others_play(setup):
    match, twin = start(setup), start(setup)
    for _ in range(6):
        aim = max(survey(match), key=lambda one: one.outcome.worth).shot.aim
        assert match.shoot(aim) == twin.shoot(aim)


@pytest.mark.parametrize("every", [pytest.param(1, marks=pytest.mark.soak), 40])
def test_each_puzzles_solution_is_among_the_landings(every):
    puzzles = [(one.level(), one.aims) for one in puzzle_bank.bank()[::every]]
    for number in range(121, 181, 1 + every // 10):
        if (found := campaign_levels.level(number)).goal == "puzzle":
            moves = campaign_levels.solution(number).moves
            puzzles.append((found, [m.command.aim for m in moves if m.command.verb == FIRE]))
    for puzzle, aims in puzzles:
        match = start(puzzle)
        for aim in aims:
            assert match.field.trace(aim).cell in {one.shot.cell for one in survey(match)}
            match.shoot(aim)


@pytest.mark.parametrize("setup", [EndlessSetup("a"), VersusSetup("a"), CoopEndlessSetup("a")])
def test_a_timed_mode_is_slowed_and_so_marked(game, setup):
    game.play(setup)
    scene = game.flow.stack.scene
    assert (scene.speed, scene.match.assisted) == (0.5, True)
    assert game.until("No pop|Popped", game.press("right") + game.press("space"))


def test_others_keep_their_speed_and_their_records(game):
    game.play(campaign_levels.level(1))
    scene = game.flow.stack.scene
    assert (scene.speed, scene.match.assisted) == (1, False)


def follow_the_lesson(game, said):
    keys = []
    while "whole lesson" not in said:
        keys.append(re.findall(r": (\w+)\.$", said)[-1].lower())
        said = game.until(r": \w+\.$", game.press(keys[-1]))
    return keys


def test_the_first_match_teaches_each_key_once(sit):
    game = sit()
    said = game.until("Right.$", game.play(campaign_levels.level(1)))
    assert follow_the_lesson(game, said) == ["right", *"bglc", "up", *"kck", "space"]
    assert "Lesson" not in sit().play(campaign_levels.level(2))


def test_the_lesson_can_be_taken_again_and_leaves_no_run(game):
    player, said = Listener(game), ""
    for name in ("Options", "Assists", "Play by ear", "Spoken lesson"):
        said = player.pick(name, said)
    said = game.until("Right.$", said)
    assert "Spoken lesson." in said and "My levels" not in said
    assert len(follow_the_lesson(game, said)) == len(STEPS) - 1
    assert "The lesson is over" in game.until("is over", player.play("You hold"))
    assert not game.stage.profile.saves.names()


def test_one_switch_steps_round_the_landings(sit):
    game = sit(one_switch="fast")
    game.play(level("....11...", hand="1"))
    said = ""
    while "pops" not in said:
        said = game.listen(5)
    assert game.until("Popped 3", game.press("space"))


def test_a_pad_has_every_control(boot):
    rig, said = boot(by_ear="on"), []
    pad, rig.stage.transcribe = Pad(rig), said.append
    pad.buttons = pad.buttons | {"x": 2, "click": 7, "shoulder": 10}
    rig.play(level("....11...", hand="1"))
    for button, words in [
        ("shoulder", "pops 3"),
        ("x", "You hold red.*Clear it.*above the line"),
        ("click", "You hold red"),
        ("coin", "Left shoulder and Right shoulder: jump"),
    ]:
        said.clear()
        pad.tap(button)
        assert re.search(words, " ".join(said))


def test_in_a_page_each_control_is_a_button(game):
    game.system.in_browser = True
    game.play(level("....11...", hand="1"))
    mirror = Mirror(game.flow, type("Elements", (), {"show": lambda page: None}))
    game.listen()
    names = [control.name for control in describe(game.flow.stack.scene).controls]
    mirror.activate(names.index("Next pop"))
    assert "pops 3" in game.listen()
    mirror.activate(names.index("Fire bubble"))
    assert game.until("Popped 3")
