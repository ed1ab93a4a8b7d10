"""Bosses under several launchers, and things that are out of reach."""

import random

import pytest

from bubble_pop.rules import events
from bubble_pop.rules.goals.boss_attacks import FIGHTS
from bubble_pop.rules.goals.boss_openings import touches
from bubble_pop.rules.modes.coop.reach import stranded
from bubble_pop.rules.specials import ANCHOR
from tests.rules.test_coop import FULL, LEFT, RIGHT, aim_at, fire, level, only

ARENA = ("23.....2332....23", ".......@@.......", ".......@@@.......", "......1@@1......")
ARENA += (".......1.1.......",)
SHIELDED = (*ARENA[:2], "....&..@@@..&....", *ARENA[3:])


def boss(rows=ARENA, **terms):
    return level(rows, 1, 1, 1, 1, goal="boss", misses=9, **terms)


def shoot(match, player, row, col):
    return fire(match, player, aim_at(match, player, row, col)) + match.settle()


def miss(match):
    """It is taken off the field again, to be in nobody's way."""
    match.launcher_of(LEFT).current = 8
    happened = fire(match, LEFT, 0) + match.settle()
    match.field.board.cells[only(events.Landed, happened)[0].cell] = 0
    return happened


def ring_both(match):
    for player in (0, match.players - 1):
        fire(match, player, 0)
    return match.settle()


def anchors(match):
    board = match.field.board
    return [board.grid.centre(cell) for cell in (board.cells == ANCHOR).nonzero()[0]]


def test_a_level_that_is_made_in_code_has_its_bosss_phases():
    assert boss().goal.phases == 2


def test_the_boss_is_not_also_given_a_launcher():
    cast = boss(boss="skip", players=4).setup.cast
    assert len(set(cast)) == 4 and "skip" not in cast


def test_a_boss_cannot_be_hurt_until_its_anchors_burst():
    match = boss(SHIELDED)
    happened = shoot(match, LEFT, 4, 6)
    assert only(events.Popped, happened) and not only(events.Hurt, happened)
    assert match.goal.shielded
    assert only(events.TeamDropped, ring_both(match)) and not match.goal.shielded
    match.launcher_of(RIGHT).current = 1
    assert only(events.Hurt, shoot(match, RIGHT, 4, 10))


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("who", FIGHTS)
def test_a_later_phase_grows_two_anchors_that_the_outer_players_can_ring_at_once(who, players):
    match = boss(boss=who, health=3, players=players)
    (enraged,) = only(events.Enraged, shoot(match, LEFT, 4, 6))
    board, seat = match.field.board, match.goal.seat(match.field)
    assert match.goal.shielded and len(anchors(match)) == 2
    assert set((board.cells == ANCHOR).nonzero()[0]) <= set(enraged.cells)
    assert not any(touches(seat, spot) for spot in anchors(match))
    assert only(events.TeamDropped, ring_both(match)) and not match.goal.shielded


@pytest.mark.parametrize("players", [2, 3, 4])
def test_an_attack_is_marked_for_a_shot_each(players):
    match, told = boss(players=players), {events.Threatened: [], events.Struck: []}
    for shot in range(1, 2 * (3 + players) + 1):
        for event in miss(match):
            told.get(type(event), []).append(shot)
    assert told[events.Threatened] == [3, 6 + players]
    assert told[events.Struck] == [3 + players, 6 + 2 * players]


@pytest.mark.parametrize(("hurts_at", "descents"), [(3, 1), (4, 0), (5, 0)])
def test_any_shot_that_hurts_it_while_a_knock_is_marked_stops_it(hurts_at, descents):
    match = boss(boss="pinch")
    for shot in range(1, 6):
        if shot == hurts_at:
            shoot(match, RIGHT, 4, 10)
        else:
            miss(match)
    assert (match.goal.damage, match.field.descents) == (2, descents)


@pytest.mark.slow
@pytest.mark.parametrize("who", FIGHTS)
def test_in_any_play_anchors_stay_in_pairs_and_a_weak_spot_is_for_someone_who_can_fire(who):
    hand, spots = random.Random(who), 0
    for players in (2, 3, 4) * 3:
        match = boss(hand.choice([ARENA, SHIELDED]), boss=who, health=4, players=players)
        while not match.over and match.field.shots < 60:
            if match.ready(player := hand.randrange(players)) and hand.random() < 0.2:
                fire(match, player, hand.randint(-600, 600))
            happened, cells = match.step(), match.field.board.cells
            if not match.over:
                assert len(anchors(match)) == 2 * match.goal.shielded
            if only(events.Exposed, happened) and len(only(events.Landed, happened)) == 1:
                spots += 1
                ready = [one.current for one in match.field.launchers if not one.flight]
                assert cells[only(events.Exposed, happened)[0].cells[0]] in ready
    assert spots


def test_what_the_boss_puts_where_a_players_bubble_was_is_nobodys():
    match = boss(boss="skip", health=3)
    (enraged,) = only(events.Enraged, shoot(match, LEFT, 4, 6))
    assert match.field.board.grid.cell(4, 6) in enraged.cells
    assert not match.field.placed_by.cells.any()


@pytest.mark.parametrize(
    ("cover", "bursts"), [("xx", True), ("22", False)], ids=["walled in", "only buried"]
)
def test_anchors_that_two_players_could_never_ring_burst_by_themselves(cover, bursts):
    rows = (f"{cover}........o....33", f"&{cover[0]}..........&...", f"{cover}...............")
    match = level(rows, 1, 1, goal="rescue")
    assert stranded(match.field) == bursts
    happened = fire(match, LEFT, 100) + match.settle()
    assert len(anchors(match)) == 2 * (not bursts)
    assert bool(only(events.Popped, happened)) == bursts and not only(events.TeamDropped, happened)


def test_a_cage_that_falls_with_such_anchors_frees_its_firefly():
    rows = (FULL, "." * 16, "....xx.....xx....", "...x&x....x&xo..", "....xx.....xx....")
    match = level(rows, 1, 1, goal="rescue")
    assert only(events.Freed, fire(match, LEFT, -200) + match.settle())
    assert match.outcome == "cleared"


def test_a_firefly_that_is_walled_in_is_freed_with_the_last_colour():
    match = level(("ox..11.....22....", "x..............."), 1, 2, goal="rescue")
    assert not only(events.Freed, fire(match, LEFT, 0) + match.settle())
    assert only(events.Freed, fire(match, RIGHT, 0) + match.settle())
    assert match.outcome == "cleared"
