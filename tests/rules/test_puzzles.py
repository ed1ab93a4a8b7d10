"""The rules of rated puzzles, the rush and mistakes, and their replays."""

import json
from dataclasses import replace

import pytest

from bubble_pop.bot.review import refusal, review
from bubble_pop.rules import RuleError, start
from bubble_pop.rules.commands import FIRE, HINT, UNDO, Command
from bubble_pop.rules.modes.puzzles import RUSH_TICKS, Problem, PuzzleSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.shot import trace
from bubble_pop.storage import json_reading, replay_file

PAIR = Problem(("...11....",), "1", (0,), 400, "anchor")
TWO = Problem(("...11....", "...22..."), "21", (0, 0), 900, "dig")
WIDE = 150  # an aim that pops nothing in either
RATED = PuzzleSetup("two", "rated", (TWO,))
RUSH = PuzzleSetup("tulip", "rush", (PAIR, TWO, PAIR))


def document(match):
    return json.loads(replay_file.to_bytes(replay_file.Recording.of(match, "")))


def read(written):
    return replay_file.from_document(json_reading.parse(json.dumps(written))).play()


def until_next(match):
    while not (match.over or match.allows(FIRE)):
        match.step()


def test_a_clean_solution_has_not_slipped_and_its_file_holds_the_puzzle():
    match = start(RATED)
    for aim in TWO.aims:
        match.shoot(aim)
    assert (match.outcome, match.slipped, match.field.score) == ("cleared", False, 1)
    assert read(document(match)).result() == match.result()
    assert document(match)["puzzles"][0]["rows"] == list(TWO.rows)


@pytest.mark.parametrize("verb", [UNDO, HINT, FIRE])
def test_an_undo_a_hint_and_a_dead_end_each_slip_and_leave_a_way_out(verb):
    match = start(RATED)
    match.shoot(WIDE)
    assert not match.slipped
    match.send(Command(verb, WIDE * (verb == FIRE)))
    match.settle()
    assert match.slipped
    while not match.over:
        for command in match.way_out():
            match.send(command)
        match.settle()
    assert match.outcome == "cleared"


def test_a_rush_moves_on_after_a_solution_or_a_dead_end_and_ends_with_its_puzzles():
    match = start(RUSH)
    for aim in (WIDE, *TWO.aims, *PAIR.aims):
        assert match.goal.hand(match.field)[0] == match.field.launcher.in_hand
        match.shoot(aim)
        assert not match.allows(UNDO)
        until_next(match)
    assert (match.outcome, match.field.score, match.missed) == ("ended", 2, 1)
    assert read(document(match)).result() == match.result()


def test_a_rush_lasts_three_minutes_and_a_shot_in_the_air_counts():
    match = start(RUSH)
    assert match.seconds_left == 180
    while match.tick < RUSH_TICKS - 1:
        match.step()
    assert (match.seconds_left, match.over) == (1, False)
    match.shoot(0)
    assert (match.seconds_left, match.outcome, match.field.score) == (0, "ended", 1)
    assert read(document(match)).result() == match.result()


def test_a_mistake_is_put_right_only_in_a_good_cell():
    cell = trace(start(RATED).field.board, WIDE, 3).cell
    match = start(PuzzleSetup("m", "mistake", (TWO,), 3, 5, 1, (cell,)))
    assert (match.field.descents, match.field.warned) == (3, True)
    match.shoot(-WIDE)
    assert (match.over, match.allows(FIRE), match.field.descents) == (False, False, 4)
    match.send(Command(UNDO))
    match.shoot(WIDE)
    assert match.outcome == "cleared"
    assert read(document(match)).result() == match.result()


def test_a_rated_puzzle_can_be_reviewed_and_a_rush_cannot():
    rated, rush = start(RATED), start(RUSH)
    for match in (rated, rush):
        match.shoot(WIDE)
    assert [moment.played for moment in review(Replay.of(rated)).costly] == [WIDE]
    assert refusal(Replay.of(rush))


@pytest.mark.parametrize(
    "change",
    [
        {"kind": "blitz"},
        {"puzzles": ()},
        {"puzzles": (TWO, TWO)},
        {"puzzles": (replace(TWO, hand=""),)},
        {"puzzles": (replace(TWO, rows=(".........", "...22...")),)},
        {"descents": 1},
        {"kind": "mistake"},
        {"kind": "mistake", "good_cells": (1,), "descents": 11},
    ],
)
def test_an_impossible_setup_is_refused(change):
    with pytest.raises(RuleError):
        replace(RATED, **change)
