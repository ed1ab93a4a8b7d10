"""Versus by the rule in which only a knock-out wins."""

import dataclasses
import statistics

import pytest
import simulate
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.bot import best_aim, outcomes
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.rules import Board, RuleError, start
from bubble_pop.rules.commands import FIRE, SWAP, TARGET, Command
from bubble_pop.rules.events import Attacked, Pressed, Refilled, Relieved, RowEntered
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.runner.autoplay import autoplay
from bubble_pop.storage import records, replay_file
from tests.rules.duels import LAST_TWO, SIX_AND_A_SPARE, doom, fire, shoot, wait
from tests.strategies import FORMATS, floaters, seeds, survives_saving

DUEL = VersusSetup("tulip", "friend", rule="survival")
SECOND = 60
DEEP = ["123451234", "34512345"] * 4  # on which nothing pops
LINE_UPS = [{"players": count, "chains": chains} for count in (2, 4) for chains in (False, True)]


def survival(**settings):
    return start(dataclasses.replace(DUEL, **settings))


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def at_pressure(match, pressure):
    for side in match.sides:
        side.age = (pressure - 1) * 20 * SECOND
        side.due = side.age + 19 * SECOND
    return match


@settings(max_examples=settings().max_examples // 4)
@given(seeds, st.integers(3, 6))
def test_everyone_opens_alike_and_no_first_shot_is_an_avalanche(seed, colors):
    one, two = survival(seed=seed, colors=colors, chains=True).sides
    assert one.board.rows() == two.board.rows()
    assert one.board.cells is not two.board.cells
    for color in one.board.colors():
        found = outcomes(one.board, color)
        assert (found.matched.max() <= 5, found.dropped.max()) == (True, 0)


@pytest.mark.parametrize(
    ("chains", "rows", "depth"), [(False, LAST_TWO, 5), (True, ["...11..22", "..2....."], 6)]
)
def test_an_emptied_field_is_a_great_attack_and_is_filled_again(chains, rows, depth):
    match = survival(chains=chains)
    following = match.field.launcher.next = 2
    events = shoot(match, 0, rows) + wait(match, 61)
    assert of_kind(Attacked, events)[-1].sent >= 15
    assert len(match.sides[1].waiting) >= 15
    assert (of_kind(Refilled, events), match.winners) == ([Refilled(0)], [])
    assert (match.field.board.depth(), match.field.launcher.current) == (depth, following)
    assert match.field.score > 1000


@pytest.mark.parametrize(("pressure", "sent"), [(1, 2), (2, 3), (4, 6), (6, 9), (9, 9)])
def test_attacks_grow_with_the_pressure(pressure, sent):
    match = at_pressure(survival(), pressure)
    assert [one.sent for one in of_kind(Attacked, shoot(match, 0, SIX_AND_A_SPARE))] == [sent]


@pytest.mark.parametrize(("pressure", "landed"), [(1, 3), (2, 4), (5, 7)])
def test_more_arrive_at_once_as_the_pressure_rises(pressure, landed):
    match = at_pressure(survival(), pressure)
    match.field.waiting = [1] * 20
    shoot(match, 0, ["222222222"])
    assert len(match.field.waiting) == 20 - landed


@pytest.mark.parametrize(("pressure", "landed"), [(1, 0), (2, 4)])
def test_at_first_no_attack_lands_near_the_line(pressure, landed):
    match = at_pressure(survival(), pressure)
    match.field.waiting = [1] * 20
    shoot(match, 0, DEEP)
    assert len(match.field.waiting) == 20 - landed


def test_rows_come_by_the_clock_alike_for_all_and_misses_lower_nothing():
    match, entered = survival(), []
    while match.tick < 21 * SECOND:
        entered += [(match.tick, event) for event in of_kind(RowEntered | Pressed, match.step())]
    assert entered == [
        *((18 * SECOND, RowEntered(player)) for player in (0, 1)),
        *((20 * SECOND, Pressed(player, 2)) for player in (0, 1)),
    ]
    assert match.sides[0].board.rows() == match.sides[1].board.rows()
    for _ in range(7):
        shoot(match, 0, ["222222222"])
    assert match.field.descents == 0


def test_a_row_waits_for_a_shot_to_land():
    match = survival()
    match.field.due = 3
    fire(match, 0)
    assert not of_kind(RowEntered, wait(match, 5))
    assert of_kind(RowEntered, match.settle()) == [RowEntered(0)]
    assert not floaters(match.field.board)


def test_even_those_whose_fields_are_always_empty_are_out_within_five_minutes():
    match = survival()
    while not match.rounds:
        for side in match.sides:
            if match.ready(side.player):
                side.board, side.waiting, side.clock = Board.from_rows(LAST_TWO), [], 99
        match.step()
    assert 260 * SECOND < match.rounds[0].ticks < 265 * SECOND


def test_of_two_who_go_out_by_the_same_row_the_less_crowded_wins():
    match = survival()
    for side, foot in zip(match.sides, ("12......", "1......."), strict=True):
        side.board, side.due = Board.from_rows([*DEEP, *DEEP[:3], foot]), 1
    wait(match, 61)
    assert match.winners == ["red"]
    assert match.result()["rounds"] == [{"ticks": 61, "by": "knock-out"}]


def test_whoever_last_attacked_a_foe_that_goes_out_is_relieved():
    match = survival(players=4)
    for player in (0, 2):  # which attack players 1 and 3
        shoot(match, player, SIX_AND_A_SPARE)
        match.sides[player].board, match.sides[player].waiting = Board.from_rows(DEEP), [3] * 4
    doom(match, 1)
    assert of_kind(Relieved, wait(match, 80)) == [Relieved(0)]
    paid, unpaid = match.sides[0], match.sides[2]
    assert (paid.board.rows(), paid.waiting, paid.wait) == (DEEP[:3], [], 14 * SECOND)
    assert (unpaid.board.rows(), len(unpaid.waiting), unpaid.wait) == (DEEP, 4, 10 * SECOND)


def test_a_swap_is_only_for_survival_and_buys_no_time():
    match = survival()
    match.field.launcher.current, match.field.launcher.next = 1, 2
    wait(match, 100)
    match.send(Command(SWAP))
    assert (match.field.launcher.current, match.field.launcher.next, match.field.clock) == (
        2,
        1,
        380,
    )
    with pytest.raises(RuleError, match="cannot swap"):
        survival(rule="race").send(Command(SWAP))


def test_computers_swap_and_pick_targets_and_the_match_replays():
    match = autoplay(survival(players=3), SKILLS["hard"])
    assert {move.command.verb for move in match.moves} == {FIRE, SWAP, TARGET}
    assert {one["by"] for one in match.result()["rounds"]} == {"knock-out"}
    assert sum(one.ticks + 150 for one in match.rounds) - 150 == match.tick
    survives_saving(match)


def test_a_stored_match_ends_as_it_did():
    claimed, match = replay_file.load(FORMATS / "3" / "replay-survival.json")
    assert (match.outcome, match.field.score, claimed.score) == ("lost", 16130, 16130)
    assert match.rounds == [(5556, "knock-out"), (6241, "knock-out")]


def test_a_race_reports_how_each_round_ended():
    match = survival(rule="race")
    match.send(Command(FIRE, best_aim(match.field)))
    match.settle()
    shoot(match, 0, LAST_TWO)
    wait(match, 60 + 150)
    doom(match, 1)
    wait(match, 80)
    assert [one["by"] for one in match.result()["rounds"]] == ["clear", "knock-out"]


@pytest.mark.parametrize("fight", [DUEL, climb("tulip", "hard", 3, rule="survival")], ids=str)
def test_each_rule_has_its_own_records_and_a_race_keeps_its_old_ones(fight):
    race = dataclasses.replace(fight, rule="race")
    assert (race.rules, fight.rules) == (2, 3)
    assert race.key in ("versus/1/friend/5", "ladder/2/hard/3")
    assert [records.setup_of(one.key).rule for one in (race, fight)] == ["race", "survival"]


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("settings", LINE_UPS, ids=str)
def test_a_round_lasts_a_minute_or_two(settings):
    seconds = simulate.round_seconds(simulate.equals(200, rule="survival", **settings))
    assert 60 <= statistics.median(seconds) <= 120
    assert 20 <= min(seconds) <= max(seconds) <= 300


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("settings", LINE_UPS, ids=str)
def test_a_computer_without_attacks_wins_under_half_of_its_share(settings):
    assert simulate.toothless_share(200, **settings) < 0.5 / settings["players"]


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("chains", [False, True])
def test_choosing_targets_well_beats_choosing_at_random(chains):
    assert simulate.targeting_share(200, chains) > 0.55
