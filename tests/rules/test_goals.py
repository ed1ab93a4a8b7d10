"""Rescue, puzzle, tower and boss: worked cases, and what holds for any level and any play."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.rules import Board, RuleError, events, start, trace
from bubble_pop.rules.commands import FIRE, LOAD, SWAP, UNDO, Command
from bubble_pop.rules.goals.boss_attacks import FIGHTS, FIGHTS_AT_RULES_2, body, middle_of
from bubble_pop.rules.goals.tower import IN_VIEW
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.shot import Shot
from bubble_pop.rules.specials import BOMB, BOSS, CREATURE, STONE
from tests.strategies import aims, goal_levels, survives_saving

LAIR = ("112233441", "221@@322", "334@@@411", "441@@233", "..22.11..")


def begin(goal, *rows, **terms):
    return start(Level("deal", "Test", rows, goal=goal, **terms))


def land(match, row, col, color):
    """A shot of that colour in that cell, wherever it is."""
    shot = Shot(0, ((0, 0), (0, 0)), 1, match.field.board.grid.cell(row, col))
    match.goal.before(match.field)
    match.field.launcher.flight = Flight(shot, color, 1)
    return match.settle()


def only(kind, happened):
    (event,) = (event for event in happened if isinstance(event, kind))
    return event


def miss(match):
    """Beside a wall, in a colour that the level lacks."""
    board = match.field.board
    around = board.grid.neighbours
    free = (c for c in range(111) if not board.cells[c] and board.cells[around[c]].any())
    cell = next(cell for cell in free if abs(board.grid.x[cell] - 4.5) > 3)
    return land(match, *board.grid.places[cell], 7 if 7 not in board.cells[around[cell]] else 8)


def test_a_creature_is_freed_by_a_pop_beside_it_but_not_by_a_shot():
    match = begin("rescue", "11o..2o33")
    assert not any(isinstance(e, events.Freed) for e in land(match, 0, 3, 4))
    assert len(only(events.Freed, land(match, 1, 0, 1)).creatures) == 1
    assert (match.result()["field"], match.result()["left"]) == (["...4.2o33"], 1)


def test_freeing_does_not_spread_from_one_creature_to_the_next():
    match = begin("rescue", "11oo3....")
    land(match, 1, 0, 1)
    assert match.field.board.rows() == ["...o3...."]


def test_the_last_creature_wins_by_dropping_and_the_rest_falls_for_nothing():
    match = begin("rescue", "11.....33", "2.......", "o........")
    happened = land(match, 0, 2, 1)
    assert (match.outcome, match.field.board.count()) == ("cleared", 0)
    assert len(only(events.Fell, happened).bubbles) == 2
    assert match.field.score - match.bonus == 3 * 10 + 2 * 20


def test_a_bomb_frees_a_creature_and_spares_a_boss():
    rescue, boss = begin("rescue", "2o2.....o"), begin("boss", *LAIR)
    land(rescue, 1, 2, BOMB)
    land(boss, 4, 4, BOMB)
    assert rescue.result()["left"] == 1
    assert middle_of(boss.field.board) == 21


def test_a_puzzle_deals_its_hand_whatever_is_left_and_earns_nothing():
    match = begin("puzzle", "11......3", "22222...", hand="15b")
    assert (match.field.launcher.current, match.field.launcher.next) == (1, 5)
    assert only(events.Popped, land(match, 0, 2, 1)).dropped
    assert (
        match.field.launcher.current,
        match.field.launcher.next,
        match.field.launcher.saved,
    ) == (5, BOMB, [])
    for verb in (SWAP, LOAD):
        with pytest.raises(RuleError, match="cannot"):
            match.send(Command(verb))


def test_an_empty_hand_is_a_dead_end_and_no_loss():
    match = begin("puzzle", "11.......", hand="1")
    with pytest.raises(RuleError, match="nothing to undo"):
        match.send(Command(UNDO))
    for tries in (1, 2, 3):
        match.shoot(0)
        assert (match.outcome, match.failures) == ("playing", tries)
        with pytest.raises(RuleError, match="nothing to fire"):
            match.shoot(0)
        match.send(Command(UNDO))
    match.shoot(-110)
    assert (match.outcome, match.field.shots, match.field.score) == ("cleared", 1, 30)


def tower(rows, **terms):
    return begin("tower", *(str(color) * (9 - row % 2) for row, color in enumerate(rows)), **terms)


def test_a_tower_comes_down_as_far_as_it_is_cleared():
    match = tower("1234123412")
    assert [row[0] for row in match.field.board.rows()] == list("4123412")
    assert only(events.Lowered, land(match, 7, 0, 2)).rows == 1
    assert match.field.board.rows()[:2] == ["3" * 9, "4" * 8]
    assert match.result()["left"] == 2


def test_popping_all_that_is_in_view_only_brings_more():
    match = tower("123" + "4" * 7)
    assert only(events.Lowered, land(match, 7, 0, 4)).rows == 3
    assert (match.outcome, match.field.board.depth()) == ("playing", 3)
    assert {match.field.launcher.current, match.field.launcher.next} <= {1, 2, 3}


def test_what_a_new_row_does_not_hold_falls():
    match = begin("tower", "1........", "2.......", *["3........", "3......."] * 3)
    land(match, 0, 7, 5)  # against the beam, which only seems to be the ceiling
    happened = land(match, 7, 0, 3)
    assert [bubble.color for bubble in only(events.Fell, happened).bubbles] == [5]


def test_one_pop_in_the_top_row_wins_even_with_the_last_shot():
    won, lost = (begin("tower", "11.2.3.44", shots=1) for _ in range(2))
    land(won, 1, 0, 1)
    land(lost, 1, 0, 2)
    assert (won.outcome, lost.outcome) == ("cleared", "lost")


def test_only_popped_bubbles_that_touch_the_boss_hurt_it():
    match = begin("boss", *LAIR, health=3, rules=2)
    assert only(events.Hurt, land(match, 5, 2, 2)).damage == 1
    assert match.result()["left"] == 2
    assert only(events.Hurt, land(match, 4, 4, 1)).damage == 2
    assert (match.outcome, match.field.board.count()) == ("cleared", 0)


def test_bubbles_hang_from_a_boss_and_it_hangs_from_nothing():
    match = begin("boss", "11.......", "...@@...", "...@@@...", "...@@2..", rules=2)
    land(match, 0, 2, 1)
    assert (match.outcome, match.field.board.count()) == ("playing", 8)


def threatened(boss):
    match = begin("boss", *LAIR, boss=boss, misses=9, rules=2)
    for _ in range(FIGHTS_AT_RULES_2[boss].every - 1):
        assert match.goal.threat is None
        happened = miss(match)
    assert only(events.Threatened, happened)
    return match


@pytest.mark.parametrize("boss", FIGHTS)
def test_a_boss_does_what_it_announced_a_shot_before(boss):
    match = threatened(boss)
    threat = match.goal.threat
    struck = only(events.Struck, land(match, 8, 0, STONE))
    assert not struck.foiled
    assert struck.cells == tuple(change.cell for change in threat)
    cells = match.field.board.cells
    assert all(cells[cell] == becomes for cell, _, becomes in threat)
    assert match.field.descents == (boss == "pinch")


def test_no_two_bosses_fight_alike():
    def manner(boss):
        match = threatened(boss)
        board = match.field.board
        around = {c for own in body(board, middle_of(board)) for c in board.grid.neighbours[own]}
        around -= set(body(board, middle_of(board)))
        kind = {0: "free", STONE: "stone", BOSS: "boss"}.get
        threat = match.goal.threat
        return frozenset((kind(was), kind(new), cell in around) for cell, was, new in threat)

    assert len({manner(boss) for boss in FIGHTS}) == len(FIGHTS)


def test_hurting_pinch_keeps_the_ceiling_up():
    match = threatened("pinch")
    assert only(events.Struck, land(match, 4, 4, 1)).foiled
    assert match.field.descents == 0


def test_the_king_heals_by_what_he_eats_and_not_by_what_was_popped_first():
    match = threatened("gulp")
    match.goal.damage = 5
    first = next(change.cell for change in match.goal.threat if not change.becomes)
    match.field.board.cells[first] = 0
    land(match, 8, 0, STONE)
    assert match.goal.damage == 3


@pytest.mark.parametrize(
    ("rows", "terms", "cause"),
    [
        (("1........",), {"goal": "rescue"}, "needs a firefly"),
        (("1o.......",), {}, "'o' needs the goal rescue"),
        (LAIR, {"goal": "tower"}, "'@' needs the goal boss"),
        (("1@@......",), {"goal": "boss"}, "in the field once"),
        (LAIR, {"goal": "boss", "boss": "lottie"}, "must be one of dawdle"),
        (LAIR, {"goal": "boss", "health": 0}, "health from 1 to 99"),
        (("1........",), {"goal": "puzzle"}, "hand of 1 to 8"),
        (("1........",), {"goal": "puzzle", "hand": "1x"}, "hand of 1 to 8"),
        (("1........",), {"goal": "tower", "shots": 0}, "1 to 999 shots"),
        (("1........", "1.......") * 24 + ("1........",), {"goal": "tower"}, "at most 48 rows"),
        (("1........",), {"goal": "race"}, "goal must be"),
    ],
)
def test_a_level_that_cannot_be_played_says_why(rows, terms, cause):
    with pytest.raises(RuleError, match=cause):
        Level("deal", "Test", rows, **terms)


plays = st.lists(st.one_of(aims, aims, aims, st.sampled_from([SWAP, LOAD, UNDO])), max_size=25)


def each_move(match, play):
    for move in play:
        command = Command(move) if isinstance(move, str) else Command(FIRE, move)
        if not match.over and match.allows(command.verb):
            yield match.fork(), command, match.send(command) + match.settle()


def state(match):
    field = match.field
    return (
        match.result(),
        field.launcher.current,
        field.launcher.next,
        field.combo,
        field.launcher.saved,
    )


@given(goal_levels(), plays)
def test_any_play_keeps_the_field_sound_and_replays(level, play):
    match = start(level)
    for _before, _command, _happened in each_move(match, play):
        field, board = match.field, match.field.board
        assert not board.orphans().any()
        assert (match.outcome == "cleared") == (not board.count())
        assert match.over or field.rows_to_spare() >= 0 or not match.allows(FIRE)
        assert field.shots <= match.goal.most_shots
        if level.goal == "tower" and match.goal.above and not match.over:
            assert board.depth() >= IN_VIEW
        if level.goal == "boss" and match.outcome != "cleared":
            assert sorted((board.cells == BOSS).nonzero()[0]) == body(board, middle_of(board))
            assert 0 < match.goal.left(field) <= level.health
    survives_saving(match)


@given(goal_levels(), plays)
def test_a_fork_plays_as_its_match_and_leaves_it_alone(level, play):
    match = start(level)
    for before, command, happened in each_move(match, play):
        after = state(match)
        assert before.send(command) + before.settle() == happened
        assert state(before) == state(match) == after


@given(goal_levels(), plays)
def test_the_bot_foresees_what_a_shot_takes(level, play):
    for before, command, happened in each_move(start(level), play):
        field = before.field
        cell = trace(field.board, command.aim, field.descents).cell
        if command.verb == FIRE and cell is not None:
            foreseen = Bubbles.of(field.board).strike(cell, field.launcher.in_hand)
            pops = [(e.matched, e.dropped) for e in happened if isinstance(e, events.Popped)]
            assert [bits.bit_count() for bits in foreseen] == [*map(len, (pops or [((), ())])[0])]


@given(goal_levels("rescue"), plays)
def test_every_creature_is_freed_once_and_none_is_left_beside_a_pop(level, play):
    match, freed = start(level), 0
    for _before, _command, happened in each_move(match, play):
        freed += sum(len(e.creatures) for e in happened if isinstance(e, events.Freed))
        assert freed + match.goal.left(match.field) == "".join(level.rows).count("o")
        popped = [b for e in happened if isinstance(e, events.Popped) for b in e.matched]
        left = [match.field.bubble(c) for c in (match.field.board.cells == CREATURE).nonzero()[0]]
        assert all(math.dist(a[:2], b[:2]) > 1.1 for a in left for b in popped if b.color < STONE)


@given(goal_levels("puzzle"), plays)
def test_undo_gives_back_exactly_what_was(level, play):
    match, earlier = start(level), []
    for before, command, _happened in each_move(match, play):
        if command.verb == FIRE:
            earlier.append(state(before))
        else:
            assert state(match) == earlier.pop()


@given(goal_levels("boss"), plays)
def test_no_attack_comes_unannounced(level, play):
    for before, _command, happened in each_move(start(level), play):
        for struck in (event for event in happened if isinstance(event, events.Struck)):
            assert set(struck.cells) <= {change.cell for change in before.goal.threat}


def test_a_board_of_any_height_finds_what_floats():
    rows = ["1........", "1......."] * 10 + [".........", "1......."]
    assert Board.from_rows(rows, 30).orphans().sum() == 1
