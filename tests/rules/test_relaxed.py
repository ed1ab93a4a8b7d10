"""Relaxed and slowed runs: their rules, their replays and their records."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.bot import best_aim
from bubble_pop.content import campaign_route
from bubble_pop.rules import RuleError, Setup, start
from bubble_pop.rules.commands import FIRE, LOAD, RELAX, SLOW, SWAP, TIGHTEN, UNDO, Command
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.storage import campaign_levels, records, replay_file
from bubble_pop.storage.json_reading import dump, parse
from bubble_pop.storage.ladder_progress import Ladders
from bubble_pop.storage.records import Records
from bubble_pop.storage.replay_file import Recording
from tests.rules.states import state_of

TULIP = Setup("tulip", "hard", 6)
LEVELS = {
    (level.goal, level.boss): level for level in map(campaign_levels.level, campaign_route.NUMBERS)
}
RELAXABLE = [TULIP, *(level for level in LEVELS.values() if level.goal != "puzzle")]
PUZZLE = next(level for level in LEVELS.values() if level.goal == "puzzle")


def relaxed(setup):
    match = start(setup)
    match.send(Command(RELAX))
    return match


def state(match):
    return state_of(match.field), dict(vars(match.goal))


@pytest.mark.parametrize("setup", RELAXABLE, ids=lambda setup: setup.label)
def test_the_ceiling_stays_no_shot_loses_and_every_one_can_be_taken_back(setup):
    match, before = relaxed(setup), []
    while not (match.stuck or match.over):
        before.append(state(match))
        match.shoot(0)
    assert (match.field.descents, match.outcome != "lost") == (0, True)
    while before and not match.over:
        match.send(Command(UNDO))
        assert state(match) == before.pop()
    assert not match.allows(UNDO) or match.over


def test_at_a_dead_end_only_undo_is_possible():
    match = relaxed(campaign_levels.level(50))
    while not match.stuck:
        match.shoot(0)
    for verb in (FIRE, SWAP, LOAD, TIGHTEN, RELAX):
        with pytest.raises(RuleError):
            match.send(Command(verb))


def test_tightened_again_the_ceiling_comes_down_and_the_mark_stays():
    match = relaxed(TULIP)
    match.shoot(600)
    match.send(Command(TIGHTEN))
    assert (match.allows(UNDO), match.field.misses_left) == (False, 3)
    while not match.over:
        match.shoot(0)
    assert (match.outcome, match.result()["assisted"]) == ("lost", True)


@pytest.mark.parametrize(
    "setup", [EndlessSetup("a"), VersusSetup("a"), PUZZLE], ids=lambda one: one.mode
)
def test_other_modes_can_be_slowed_but_not_relaxed(setup):
    match = start(setup)
    with pytest.raises(RuleError):
        match.send(Command(RELAX))
    match.send(Command(SLOW))
    assert (match.assisted, match.flying, match.begun) == (True, False, False)


@settings(max_examples=settings().max_examples // 2)
@given(
    st.sampled_from(RELAXABLE),
    st.lists(st.integers(-700, 700) | st.sampled_from([0, RELAX, TIGHTEN, UNDO, SWAP, SLOW])),
)
def test_it_replays_exactly_and_only_then_needs_format_2(setup, moves):
    match = start(setup)
    for move in moves:
        command = Command(move) if isinstance(move, str) else Command(FIRE, move)
        if not match.over and match.allows(command.verb):
            match.send(command)
            match.settle()
    document = replay_file.to_document(Recording.of(match, ""))
    again = replay_file.from_document(parse(dump(document))).play()
    assert (again.result(), again.stuck) == (match.result(), match.stuck)
    assert document["format"] == 1 + match.assisted


def played(setup, shots, *first):
    match = start(setup)
    for verb in first:
        match.send(Command(verb))
    for _ in range(shots):
        match.shoot(best_aim(match.field))
    match.end()
    return match


def test_its_records_are_apart_and_its_daily_displaces_no_other():
    date = "2027-01-09"
    daily = records.daily(date)
    low, high = played(daily, 2), played(daily, 8, SLOW)
    kept = Records().after("a", high, date)
    assert (kept.best(daily), kept.streak(date)) == (0, 1)
    kept = kept.after("b", low, date).after("c", high, date)
    assert (kept.best(daily), kept.best(daily, True)) == (low.field.score, high.field.score)
    assert 0 < kept.daily[date].score == low.field.score < high.field.score


def test_a_slowed_win_climbs_the_ladder_but_its_best_is_apart():
    match = start(climb("a", "easy"))
    match.send(Command(SLOW))
    match.outcome = "won"
    ladders = Ladders().after("a", match)
    assert (ladders.climb("easy").wins, ladders.bests, ladders.assisted_bests["easy"].wins) == (
        1,
        {},
        1,
    )
