"""A boss's phases, and that there is always something worth shooting."""

import dataclasses

import campaign as upkeep
import measure_bosses
import pytest
from hypothesis import given
from hypothesis import strategies as st
from measure_bosses import CLEARS_THE_WAY, DRY, HURTS, longest_run, on_offer

from bubble_pop.bot.paths import WIDE
from bubble_pop.bot.review.position import Position
from bubble_pop.rules import Board, events, start
from bubble_pop.rules.commands import FIRE, RELAX, UNDO, Command
from bubble_pop.rules.goals.arena import SAFE_ROWS
from bubble_pop.rules.goals.boss import MOST_IDLE, MOST_UNHURT
from bubble_pop.rules.goals.boss_attacks import FIGHTS, body
from bubble_pop.rules.goals.boss_openings import FEWEST_BUBBLES, in_the_way
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.specials import BOMB, BOSS, STONE
from tests.rules.test_goals import LAIR, begin, each_move, land, miss, only, plays, state
from tests.strategies import seeds

BOSSES = measure_bosses.bosses()
UNMARKED = (events.Enraged, events.Regrew, events.Exposed)
LONELY = ("1........", "...@@...", "...@@@...", "...@@...")


def kinds(happened):
    return {type(event) for event in happened}


def hit(match):
    """A pop that takes just one of the bubbles under the boss."""
    board = match.field.board
    board.cells[board.grid.starts[4] :] = 0
    board.cells[[board.grid.cell(4, 4), board.grid.cell(5, 4)]] = 6
    return land(match, 5, 3, 6)


def enraged(boss, phase):
    match = begin("boss", *LAIR, boss=boss, health=len(FIGHTS[boss]) * 2, misses=9)
    while match.goal.phase < phase:
        happened = hit(match)
    return match, happened


LATER_PHASES = [(boss, phase) for boss in FIGHTS for phase in range(1, len(FIGHTS[boss]))]


@pytest.mark.parametrize(
    ("boss", "health", "marks"),
    [("tuck", 9, (4,)), ("gulp", 16, (10, 5)), ("gulp", 2, (1,)), ("gulp", 1, ())],
)
def test_the_phases_share_the_health(boss, health, marks):
    goal = begin("boss", *LAIR, boss=boss, health=health).goal
    assert (goal.phase, goal.phases, goal.phase_marks) == (0, len(marks) + 1, marks)


@pytest.mark.parametrize(("boss", "phase"), LATER_PHASES)
def test_a_phase_changes_the_field_and_then_marks_an_attack_of_its_own(boss, phase):
    match, happened = enraged(boss, phase)
    goal, rage = match.goal, only(events.Enraged, happened)
    assert (rage.phase, goal.left(match.field)) == (phase, goal.phase_marks[phase - 1])
    assert len(rage.cells) >= 8
    for _ in range(goal.fight.every - 1):
        assert goal.threat is None
        miss(match)
    marked = {change.cell for change in goal.threat}
    match.field.board.cells[0] = 0
    assert set(only(events.Struck, land(match, 0, 0, STONE)).cells) == marked != set()
    assert goal.fight.attack not in [earlier.attack for earlier in FIGHTS[boss][:phase]]


def test_a_new_phase_takes_the_place_of_the_attack_that_was_due():
    match = begin("boss", *LAIR, boss="inka", health=2)
    assert events.Threatened in kinds(miss(match))
    assert kinds(hit(match)) & {events.Enraged, events.Struck} == {events.Enraged}


@pytest.mark.parametrize(("boss", "left"), [("gulp", 2), ("tuck", 1)])
def test_no_pop_skips_a_phase_and_the_review_knows_it(boss, left):
    match = begin("boss", "....1....", "..1@@1..", "..1@@@1..", "..1@@1..", "...1.11..",
                  boss=boss, health=3)  # fmt: skip
    position, cell = Position.of(match), match.field.board.grid.cell(4, 4)
    assert position.after(position.plain(), cell).health == left
    happened = land(match, 4, 4, 1)
    assert (only(events.Hurt, happened).damage, match.goal.phase) == (3 - left, 1)
    assert match.result()["left"] == left


def test_a_bare_boss_regrows_and_its_colours_are_dealt_again():
    match = begin("boss", *LONELY)
    regrown = only(events.Regrew, land(match, 0, 1, BOMB)).cells
    assert len(regrown) >= FEWEST_BUBBLES
    assert (match.field.launcher.current, match.field.launcher.next) == (1, 1)
    assert events.Regrew not in kinds(miss(match))


def test_the_third_idle_shot_in_a_row_brings_a_weak_spot_in_the_colour_in_hand():
    match = begin("boss", *LAIR, misses=9, health=40)
    shots = [miss(match), miss(match), hit(match), miss(match), miss(match), miss(match)]
    assert [events.Exposed in kinds(happened) for happened in shots] == [False] * 5 + [True]
    pair = list(only(events.Exposed, shots[-1]).cells)
    assert match.field.board.cells[pair].tolist() == [match.field.launcher.current] * 2


def test_a_boss_that_is_long_unhurt_cracks_all_the_way_through_its_wall():
    match = begin("boss", *LAIR[:4], *["x" * 9, "x" * 8] * 2)
    match.goal.unhurt = MOST_UNHURT - 2
    assert events.Exposed not in kinds(land(match, 8, 0, STONE))
    assert len(only(events.Exposed, land(match, 8, 8, STONE)).cells) >= 4
    assert on_offer(match, WIDE) == HURTS


def test_the_way_is_the_lane_from_the_launcher_to_the_boss():
    spots = [(2, 4), (3.5, 9), (5.5, 11), (1, 11), (5, 4), (1.5, 1)]
    assert [in_the_way((1.5, 2), spot) for spot in spots] == [True] * 3 + [False] * 3


def test_undo_takes_back_a_phase():
    match = start(BOSSES[0])
    match.send(Command(RELAX))
    while not match.goal.phase:
        before, aim = (state(match), vars(match.goal).copy()), upkeep.intended_aim(match)
        match.shoot(aim)
    after = state(match)
    match.send(Command(UNDO))
    assert (state(match), vars(match.goal)) == before
    match.shoot(aim)
    assert (state(match), match.goal.phase) == (after, 1)


@st.composite
def lairs(draw):
    """The boss anywhere, in a field of any depth, from empty to solid stone."""
    board, chance = Board(long_top=draw(st.booleans())), draw(st.randoms(use_true_random=True))
    values = draw(st.lists(st.sampled_from([0, STONE, BOMB, *range(1, 9)]), min_size=1))
    for cell in range(board.grid.starts[draw(st.integers(0, 11))]):
        board.cells[cell] = chance.choice(values)
    board.cells[board.grid.top & (board.cells == STONE)] = 2
    middle = board.grid.cell(draw(st.integers(1, 10)), draw(st.integers(1, 6)))
    board.cells[body(board, middle)] = BOSS
    board.cells[board.grid.starts[1] - 1 if board.cells[0] == BOSS else 0] = 1
    board.cells[board.orphans()] = 0
    boss, health = draw(st.sampled_from(list(FIGHTS))), draw(st.integers(1, 12))
    rows, misses = tuple(board.rows()), draw(st.integers(2, 9))
    return Level(draw(seeds), "Lair", rows, misses, goal="boss", boss=boss, health=health)


@given(lairs(), plays)
def test_no_play_of_any_lair_has_four_dry_shots_in_a_row(level, play):
    match, offers, best = start(level), [], DRY
    for before, command, happened in each_move(match, play):
        best = max(best, on_offer(before))  # of the bubbles that have been in hand this turn
        if command.verb == FIRE:
            offers, best = [*offers, best], DRY
        if events.Exposed in kinds(happened):
            assert on_offer(match, WIDE) != DRY
    assert longest_run(offers) <= MOST_IDLE
    assert longest_run(offers, CLEARS_THE_WAY) <= MOST_UNHURT


@given(lairs(), plays)
def test_an_unmarked_change_leaves_a_sound_field_and_never_crowds_the_line(level, play):
    match = start(level)
    for before, command, happened in each_move(match, play):
        if command.verb == FIRE and not match.over:
            field = match.field
            assert not field.board.orphans().any()
            assert {field.launcher.current, field.launcher.next} <= set(
                field.board.colors()
            ) or not (field.board.colors())
            assert match.goal.phase - before.goal.phase == (events.Enraged in kinds(happened))
        if kinds(happened) & set(UNMARKED) and events.Struck not in kinds(happened):
            # The shot itself may take a row, and the ceiling another.
            least = before.field.rows_to_spare() - (events.Missed in kinds(happened))
            least -= events.Descended in kinds(happened)
            assert match.field.rows_to_spare() >= min(SAFE_ROWS, least)


@pytest.mark.parametrize("level", BOSSES, ids=lambda level: level.boss)
@pytest.mark.parametrize(
    "runs", [1, pytest.param(8, marks=pytest.mark.slow), pytest.param(200, marks=pytest.mark.soak)]
)
def test_no_boss_of_the_campaign_is_ever_bare_or_dry(level, runs):
    for error in measure_bosses.ERRORS:
        for run in range(runs):
            fight = measure_bosses.fight(level, error, f"test/{run}")
            assert longest_run(fight.offers) <= MOST_IDLE
            assert longest_run(fight.offers, CLEARS_THE_WAY) <= MOST_UNHURT
            assert min(fight.bubbles) >= FEWEST_BUBBLES


def test_by_rules_2_the_king_is_both():
    old = dataclasses.replace(BOSSES[-1], rules=2)
    fights = [measure_bosses.fight(old, error, "test") for error in measure_bosses.ERRORS]
    assert max(longest_run(fight.offers) for fight in fights) >= 5
    assert min(min(fight.bubbles) for fight in fights) < FEWEST_BUBBLES
