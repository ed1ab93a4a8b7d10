"""Shots that share a field, and what partners do for each other."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.rules import RuleError, events, start
from bubble_pop.rules.commands import FIRE, PASS, SWAP, Command
from bubble_pop.rules.grid import ROW_HEIGHT
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup, CoopLevel
from bubble_pop.rules.modes.coop.teamwork import TOGETHER
from bubble_pop.rules.modes.coop.together import PASS_TICKS, SHORTEST_FLIGHT
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import json_reading, replay_file

LEFT, RIGHT = 0, 1
FULL = "23423423423423423"
BRIDGE = ("2..11.......11..3", "....44444444....")
ANCHORS = ("2...............3", "................", "....&xxxxxxx&....", "........o.......")


def level(rows, *colors, **terms):
    """Each launcher holds its colour twice."""
    match = start(CoopLevel("tulip", "Test", tuple(rows), **terms))
    for launcher, color in zip(match.field.launchers, colors, strict=False):
        launcher.current = launcher.next = color
    return match


def aim_at(match, player, row, col):
    field = match.field.seen_by(player)
    cell = field.board.grid.cell(row, col)
    aims = [aim for aim in range(-500, 500, 5) if field.trace(aim).cell == cell]
    direct = [aim for aim in aims if not field.trace(aim).rebounds]
    return direct[len(direct) // 2]


def fire(match, player, aim):
    return match.send(Command(FIRE, aim, player))


def wait(match, ticks):
    return [event for _ in range(ticks) for event in match.step()]


def only(kind, happened):
    return [event for event in happened if isinstance(event, kind)]


def test_shots_that_cross_pass_through_each_other():
    match = level([FULL], 2, 2)
    cells = [fire(match, *shot)[0].shot.cell for shot in ((LEFT, 330), (RIGHT, -330))]
    landed = only(events.Landed, match.settle())
    assert [(one.player, one.cell) for one in landed] == list(enumerate(cells))
    assert landed[0].bubble.x > landed[1].bubble.x


@pytest.mark.parametrize("first", [LEFT, RIGHT])
def test_of_two_shots_for_one_cell_the_earlier_has_it_and_the_other_lands_beside(first):
    match = level([FULL, "2342342342342342"], 1, 1)
    aim = aim_at(match, LEFT, 2, 8)
    wanted = {fire(match, p, aim * (1 - 2 * p))[0].shot.cell for p in (first, 1 - first)}
    one, other = only(events.Landed, match.settle())
    assert (one.player, {one.cell}) == (first, wanted)
    assert other.cell in match.field.board.grid.neighbours[one.cell]


def test_a_shot_that_loses_its_support_flies_on():
    match = level(["2.......1.......3", ".......11......."], 1, 2)
    aim = aim_at(match, RIGHT, 2, 9)
    fire(match, LEFT, aim_at(match, LEFT, 2, 7))
    wait(match, 8)
    fire(match, RIGHT, aim)
    landed = only(events.Landed, match.settle())
    assert (landed[1].player, landed[1].bubble.y) == (RIGHT, 0.5)


def test_a_bubble_that_lands_behind_a_shot_does_not_stop_it():
    match = level([FULL], 2, 2)
    cell = fire(match, LEFT, 0)[0].shot.cell
    wait(match, 15)
    match.field.board.cells[match.field.board.grid.cell(10, 4)] = 3
    match.retrace()
    assert only(events.Landed, match.settle())[0].cell == cell


def test_no_shot_lands_sooner_than_the_shortest_flight():
    match = level([FULL, "2342342342342342"] * 5, 2, 2)
    fire(match, LEFT, 0)
    match.settle()
    assert match.tick == SHORTEST_FLIGHT


@pytest.mark.parametrize(
    ("player", "aim", "taker"), [(0, -10, 2), (2, -10, 0), (2, 0, 1), (1, 10, 2)]
)
def test_a_pass_goes_to_the_neighbour_that_the_launcher_leans_to(player, aim, taker):
    match = level([FULL], 2, 2, 2, players=3, stands=(0, 2, 1))
    match.launcher_of(player).current = 4
    assert match.send(Command(PASS, aim, player))[0].taker == taker
    assert wait(match, PASS_TICKS) == [events.Caught(taker, player)]
    assert (match.launcher_of(taker).current, match.launcher_of(taker).next) == (2, 4)


def test_one_pass_a_shot_and_it_waits_for_the_takers_shot_to_land():
    match = level([FULL], 4, 2)
    match.send(Command(PASS, 0, LEFT))
    with pytest.raises(RuleError, match="player 1 must fire before passing again"):
        match.send(Command(PASS, 0, LEFT))
    wait(match, PASS_TICKS - 1)
    fire(match, RIGHT, 0)
    assert only(events.Caught, wait(match, 5)) == []
    assert only(events.Caught, match.settle()) == [events.Caught(RIGHT, LEFT)]
    match.shoot(0)
    assert match.allows(PASS, LEFT)


def test_finishing_a_partners_pair_pays_and_gives_their_miss_back():
    match = level(["2.......1.......3"], 1, 1)
    match.shoot(aim_at(match, LEFT, 1, 7))
    assert match.field.misses_left == 4
    fire(match, RIGHT, aim_at(match, RIGHT, 1, 8))
    (set_up,) = only(events.SetUp, match.settle())
    assert (set_up.player, set_up.partner) == (RIGHT, LEFT)
    assert (match.field.misses_left, match.field.score) == (5, 130)
    assert [one["set_ups"] for one in match.result()["players"]] == [1, 0]


def test_so_does_a_pop_with_a_passed_bubble():
    match = level(["2..........11...3"], 1, 2)
    match.send(Command(PASS, 0, LEFT))
    wait(match, PASS_TICKS)
    match.send(Command(SWAP, 0, RIGHT))
    fire(match, RIGHT, aim_at(match, RIGHT, 1, 11))
    assert [one.partner for one in only(events.SetUp, match.settle())] == [LEFT]


def test_misses_add_up_between_the_players():
    match = level([FULL], 2, 2, misses=2)
    match.field.board.cells[:17] = 3
    match.field.board.cells[0] = 2
    fire(match, LEFT, 0)
    fire(match, RIGHT, 0)
    assert only(events.Descended, match.settle())


def one_then_the_other(match, first, second, gap, answerer=RIGHT):
    """The second lands `gap` ticks after the first."""
    fire(match, LEFT, aim_at(match, LEFT, *first))
    match.settle()
    aim, trial = aim_at(match, answerer, *second), match.fork()
    fire(trial, answerer, aim)
    wait(match, gap - trial.launcher_of(answerer).flight.ticks)
    fire(match, answerer, aim)
    return match.settle()


@pytest.mark.parametrize(("gap", "is_one"), [(TOGETHER, True), (TOGETHER + 1, False)])
def test_two_holds_popped_within_a_second_are_a_team_drop(gap, is_one):
    match = level(BRIDGE, 1, 1)
    match.field.descents, match.field.misses_left = 2, 1
    happened = one_then_the_other(match, (1, 3), (1, 12), gap)
    assert len(only(events.Popped, happened)[0].dropped) == 8
    assert only(events.TeamDropped, happened) == [events.TeamDropped(RIGHT, LEFT, 700, 8)] * is_one
    assert (match.field.descents, match.field.misses_left) == ((1, 5) if is_one else (2, 1))


def test_a_drop_that_owes_nothing_to_the_partner_is_not():
    match = level(["2..11.......11..3", "...........4...."], 1, 1)
    happened = one_then_the_other(match, (1, 3), (1, 12), 40)
    assert only(events.Popped, happened)[0].dropped and not only(events.TeamDropped, happened)


@pytest.mark.parametrize(
    ("gap", "answerer", "second", "bursts"),
    [
        (TOGETHER, RIGHT, (3, 12), True),
        (TOGETHER + 1, RIGHT, (3, 12), False),
        (40, LEFT, (3, 11), False),
        (40, RIGHT, (3, 4), False),
    ],
    ids=["in time", "late", "by the same player", "the same anchor"],
)
def test_anchors_burst_only_when_two_players_ring_two_of_them(gap, answerer, second, bursts):
    match = level(ANCHORS, 2, 3, goal="rescue")
    happened = one_then_the_other(match, (3, 3), second, gap, answerer)
    assert bool(only(events.TeamDropped, happened)) == bursts
    assert match.outcome == ("cleared" if bursts else "playing")
    if not bursts:
        assert (match.field.board.rows(), match.field.misses_left) == (list(ANCHORS), 5)
        assert only(events.Rang, happened)[0].anchor.y == 0.5 + 2 * ROW_HEIGHT


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: CoopLevel("a", "A", ("123123123",)), "row 0 must have 17 cells, not 9"),
        (lambda: Level("a", "A", (FULL,)), "row 0 must have 9 cells, not 17"),
        (lambda: Level("a", "A", ("1&&......",)), "an anchor needs a co-op level"),
        (lambda: CoopLevel("a", "A", ("1&" + "." * 15,)), "anchors must come in pairs"),
        (lambda: CoopLevel("a", "A", (FULL,), goal="tower"), "goal must be clear, rescue or boss"),
        (lambda: CoopEndlessSetup("a", stands=(1, 1)), "a place of their own"),
        (lambda: CoopEndlessSetup("a", friends=2), "friends must be 0 or 1"),
    ],
)
def test_what_cannot_be_played_says_why(make, cause):
    with pytest.raises(RuleError, match=cause):
        make()


SETUPS = st.one_of(
    st.builds(CoopEndlessSetup, st.just("tulip"), st.just("hard"), players=st.integers(2, 4)),
    st.builds(
        CoopLevel,
        st.just("tulip"),
        st.just("Test"),
        st.just((FULL, "2b42342z42x42342", "22....&333&....44", "......4444......")),
        st.just(3),
        players=st.integers(2, 4),
    ),
)


@settings(max_examples=settings().max_examples // 3)
@given(SETUPS, st.integers(0))
def test_any_play_keeps_the_field_sound_and_both_a_fork_and_a_replay_agree(setup, seed):
    match, chance, fork = start(setup), random.Random(seed), None
    while not match.over and match.tick < 700:
        fork = match.fork() if match.tick == 100 else fork
        player, verb = chance.randrange(setup.players), chance.choice([FIRE, FIRE, SWAP, PASS])
        if chance.random() < 0.2 and match.ready(player) and match.allows(verb, player):
            command = Command(verb, chance.randint(-700, 700), player)
            for each in filter(None, (match, fork)):
                each.send(command)
        before = match.field.board.cells.copy()
        fork and fork.step()
        happened = match.step()
        if landed := only(events.Landed, happened):
            assert not before[landed[0].cell]
            assert not match.field.board.orphans().any()
    assert not fork or fork.result() == match.result()
    assert sum(one["shots"] for one in match.result()["players"]) == match.field.shots
    saved = json_reading.parse(replay_file.to_bytes(replay_file.Recording.of(match, "")).decode())
    recording = replay_file.from_document(saved)
    assert (recording.replay, recording.play().result()) == (Replay.of(match), match.result())
