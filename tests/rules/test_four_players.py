"""Three and four players: news, targets, teams and knock-outs."""

import copy
import random

import pytest
import simulate
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.bot import best_aim
from bubble_pop.rules import RuleError, start
from bubble_pop.rules.commands import FIRE, TARGET, Command
from bubble_pop.rules.events import Attacked
from bubble_pop.rules.modes.versus.line_up import SPLITS, line_up, teams
from bubble_pop.rules.modes.versus.setup import RULES, VersusSetup
from tests.rules.duels import LAST_TWO, SIX_AND_A_SPARE, doom, fire, shoot, wait
from tests.rules.states import state_of
from tests.strategies import seeds, survives_saving


@st.composite
def duels(draw):
    players = draw(st.integers(2, 4))
    return VersusSetup(
        draw(seeds),
        "friend",
        draw(st.integers(3, 5)),
        players=players,
        teams=teams(draw(st.sampled_from(list(SPLITS))), players),
        characters=line_up({}, players),
        chains=draw(st.booleans()),
        rule=draw(st.sampled_from(RULES)),
    )


def play(match, hands, ticks):
    """Quickly, and now well and now badly, so that there is much news."""
    for _ in range(ticks):
        for player, chance in enumerate(hands):
            if match.ready(player) and chance.random() < 0.2:
                good = chance.random() < 0.7
                aim = best_aim(match.fields[player]) if good else chance.randint(-300, 300)
                verb = chance.choice([*match.verbs, FIRE, FIRE])
                match.send(Command(verb, aim, player))
        match.step()


@settings(max_examples=settings().max_examples // 3)
@given(duels(), st.integers(0, 3), st.integers(0, 400), st.integers(0, 5), st.integers())
def test_a_field_depends_on_nothing_that_others_did_in_the_last_60_ticks(duel, own, at, low, seed):
    own, seats = own % duel.players, range(duel.players)
    match, hands = start(duel), [random.Random(f"{seed} {seat}") for seat in seats]
    for side in match.sides:
        side.descents = min(low, side.rows_to_spare())
    play(match, hands, at)
    other = copy.deepcopy(match)
    other_hands = [copy.deepcopy(hands[own]) if s == own else random.Random(s) for s in seats]
    for _ in range(60):
        play(match, hands, 1)
        play(other, other_hands, 1)
        assert state_of(match.sides[own]) == state_of(other.sides[own])


@settings(max_examples=settings().max_examples // 10)
@given(duels(), st.integers(100, 1500))
def test_any_match_replays(duel, ticks):
    match = start(duel)
    play(match, [random.Random(seat) for seat in range(duel.players)], ticks)
    survives_saving(match)
    match.end()
    survives_saving(match)


def four(**settings):
    return start(VersusSetup("tulip", "friend", players=4, **settings))


def targets(match, player, attacks):
    shots = (shoot(match, player, SIX_AND_A_SPARE) for _ in range(attacks))
    return [event.target for events in shots for event in events if isinstance(event, Attacked)]


def test_an_attack_takes_exactly_60_ticks():
    match = four()
    shoot(match, 0, SIX_AND_A_SPARE)
    wait(match, 59)
    assert [side.waiting for side in match.sides] == [[], [], [], []]
    wait(match, 1)
    assert [side.waiting for side in match.sides] == [[], [0, 0, 0], [], []]


def test_left_automatic_attacks_go_to_each_foe_in_turn():
    assert targets(four(), 2, 4) == [3, 0, 1, 3]
    pairs = teams("pairs", 4)
    assert [targets(four(teams=pairs), seat, 2) for seat in range(4)] == [
        *([2, 3], [3, 2]),
        *([0, 1], [1, 0]),
    ]


def test_a_picked_target_stays_until_it_is_known_to_be_out():
    match = four()
    picked = [match.send(Command(TARGET, player=1)) and match.sides[1].chosen for _ in range(6)]
    assert picked == [0, 2, 3, None, 0, 2]
    assert targets(match, 1, 2) == [2, 2]
    doom(match, 2)
    match.settle()
    wait(match, 59)
    assert match.sides[1].target == 2
    wait(match, 1)
    assert sorted(targets(match, 1, 4)) == [0, 0, 3, 3]


def test_picking_a_target_does_not_hold_off_the_shot_clock():
    match = four()
    while not match.flying:
        match.send(Command(TARGET))
        match.step()
    assert match.tick == 480


def test_who_is_out_watches_until_the_last_one_stands():
    match = four()
    for player in (0, 3, 1):
        assert not match.winners
        doom(match, player)
        wait(match, 80)
        with pytest.raises(RuleError, match=r"is out of the round|has not begun"):
            fire(match, player)
    assert match.winners == ["green"]


def test_a_team_wins_with_one_of_it_standing_or_clearing():
    match = four(teams=teams("crossed", 4))
    for player in (0, 1, 3):
        doom(match, player)
        wait(match, 10)
    wait(match, 250)
    shoot(match, 2, LAST_TWO)
    wait(match, 60)
    assert (match.outcome, match.result()["wins"]) == ("won", [2, 0, 2, 0])


@pytest.mark.parametrize(("later", "winner"), [(0, None), (1, "red"), (50, "red")])
def test_the_earliest_tick_decides_a_round(later, winner):
    match = start(VersusSetup("tulip", "friend"))
    doom(match, 0)
    wait(match, later)
    doom(match, 1)
    wait(match, 80)
    assert match.winners == [winner]


@pytest.mark.parametrize(
    ("winners", "outcome"), [((1, 2, 0, 3, 0), "won"), ((1, 2, 2), "lost"), ((0, 0), "won")]
)
def test_the_first_to_two_rounds_wins(winners, outcome):
    match = four()
    for winner in winners:
        assert not match.over
        shoot(match, winner, LAST_TWO)
        wait(match, 60 + 150)
    assert match.outcome == outcome
    assert [one["wins"] for one in match.result()["players"]] == list(map(winners.count, range(4)))


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("settings", simulate.LINE_UPS, ids=str)
def test_no_seat_has_an_advantage(settings, rule):
    share = 1 / len(set(settings.get("teams", range(settings["players"]))))
    played = simulate.equals(400, rule=rule, **settings)
    assert all(abs(won - share) <= 0.07 for won in simulate.seat_shares(played))
