import itertools
import json

import pytest
import simulate
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.bot import best_aim
from bubble_pop.bot.pilot import Pilot
from bubble_pop.bot.rivals import SKILLS
from bubble_pop.rules import Board, RuleError, start
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.events import Arrived, Attacked, Fired, Hurried
from bubble_pop.rules.modes.versus.garbage import CAST, PATTERNS
from bubble_pop.rules.modes.versus.setup import RULES, STRENGTHS, VersusSetup
from bubble_pop.rules.modes.versus.side import Side
from bubble_pop.storage import replay_file
from bubble_pop.storage.json_reading import parse
from tests.rules.duels import LAST_TWO, SIX_AND_A_SPARE, shoot, wait
from tests.strategies import aims, cases, fields, floaters, seeds, survives_saving, to_board

DUEL = VersusSetup("tulip", "friend")


@given(fields(), st.integers(1, 12), seeds, st.sampled_from(CAST))
def test_garbage_comes_in_bounded_batches_and_always_lands_attached(drawn, waiting, seed, sender):
    field, long_top, descents = drawn
    side = Side(VersusSetup(seed, characters=("lottie", sender)), 1, 0)
    side.board, side.descents = to_board(field or {(0, 0): 1}, long_top), descents
    side.waiting, before = [1] * waiting, side.board.copy()
    cells = list(side.receive().cells)
    assert len(set(cells)) == waiting - len(side.waiting) == side.board.count() - before.count()
    assert len(cells) == min(waiting, 5) or side.outcome == "lost"
    assert not before.cells[cells].any()
    assert not floaters(side.board)
    assert side.board.colors() == before.colors()
    assert (side.outcome == "lost") == (side.rows_to_spare() < 0)


@settings(max_examples=settings().max_examples // 10)
@given(seeds, st.lists(st.none() | aims, min_size=20, max_size=60))
def test_players_who_do_the_same_get_the_same_and_draw(seed, shots):
    match = start(VersusSetup(seed, "friend"))
    for aim in shots:
        while not (match.over or match.ready()):
            match.step()
        if match.over:
            break
        aim = best_aim(match.field) if aim is None else aim
        for player in (0, 1):
            match.send(Command(FIRE, aim, player))
        match.settle()
        one, two = (
            (s.board.rows(), s.current, s.next, len(s.waiting), s.score) for s in match.sides
        )
        assert one == two
    assert set(match.winners) <= {None}
    survives_saving(match)


def test_the_deal_stays_in_step_when_a_colour_leaves_one_field():
    whole, thin = Side(DUEL, 1, 0), Side(DUEL, 1, 1)
    thin.board = Board.from_rows(["112233..."])
    for _ in range(50):
        whole.reload()
        thin.reload()
        assert thin.next == whole.next if whole.next <= 3 else thin.next <= 3


@pytest.mark.parametrize(("handicap", "sent"), [(0, [3, 3]), (2, [1, 3]), (-3, [3, 0])])
def test_bubbles_beyond_three_are_sent_less_the_handicap(handicap, sent):
    for player in (0, 1):
        match = start(VersusSetup("tulip", "friend", handicap=handicap))
        shoot(match, player, SIX_AND_A_SPARE)
        wait(match, 60)
        assert len(match.sides[1 - player].waiting) == sent[player]


@pytest.mark.parametrize(("waiting", "sent", "arrive", "left"), [(2, 1, 0, 0), (10, 0, 5, 2)])
def test_a_counter_attack_cancels_first(waiting, sent, arrive, left):
    match = start(DUEL)
    match.sides[0].waiting = [1] * waiting
    events = shoot(match, 0, SIX_AND_A_SPARE)
    assert [e.cancelled for e in events if isinstance(e, Attacked)] == [3 - sent]
    assert sum(len(e.cells) for e in events if isinstance(e, Arrived)) == arrive
    wait(match, 60)
    assert [len(side.waiting) for side in match.sides] == [left, sent]


def test_the_shot_clock_warns_and_fires_so_two_idle_players_draw():
    match = start(DUEL)
    events = [event for _ in range(480) for event in match.step() if event.player == 0]
    assert [type(event) for event in events] == [Hurried, Hurried, Hurried, Fired]
    while not match.over:
        match.step()
    assert (match.outcome, match.winners) == ("draw", [None] * 3)
    survives_saving(match)


@pytest.mark.parametrize(
    ("winners", "outcome"),
    [((0, 0), "won"), ((1, 1), "lost"), ((0, 1, 1), "lost"), ((1, 0, 0), "won")],
)
def test_best_of_three(winners, outcome):
    match = start(DUEL)
    for winner in winners:
        assert not match.over
        while match.resting:
            match.step()
        shoot(match, winner, LAST_TWO)
        wait(match, 60)
        with pytest.raises(RuleError):
            match.send(Command(FIRE))
    assert match.outcome == outcome
    assert match.field.score == 30 * winners.count(0)


def test_the_computer_turns_no_faster_than_a_stick_and_cannot_see_the_deal():
    plans = []
    for counter, following in enumerate(range(1, 6)):
        match = start(DUEL)
        match.sides[1].launcher.next = following
        match.sides[1]._shared.counter = match.sides[1].launcher.chance.counter = counter
        pilot, track = Pilot(match, 1, SKILLS["expert"]), [0]
        while not (fired := pilot.tick()):
            track.append(pilot.aim)
        assert max(abs(b - a) for a, b in itertools.pairwise(track)) <= 850 / 60 + 1e-9
        assert fired[0].aim == track[-1]
        plans.append(fired)
    assert plans == [plans[0]] * 5


@pytest.mark.soak
@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("second", "first"), [*itertools.pairwise(STRENGTHS), *zip(STRENGTHS, STRENGTHS, strict=True)]
)
@pytest.mark.parametrize("rule", RULES)
def test_each_strength_beats_the_one_below_and_neither_side_is_favoured(first, second, rule):
    outcomes = [
        simulate.duel(
            VersusSetup(f"match {seed}", rule=rule), SKILLS[first], SKILLS[second]
        ).outcome
        for seed in range(200)
    ]
    won = outcomes.count("won") / 200
    assert 0.4 <= won <= 0.6 if first == second else won >= 0.7


@pytest.mark.parametrize("case", cases("versus-rules-1.jsonl"), ids=lambda c: c["replay"]["seed"])
def test_a_match_that_the_first_release_played_ends_as_it_did(case):
    match = replay_file.from_document(parse(json.dumps(case["replay"]))).play()
    assert (match.tick, match.result()) == (case["tick"], match.result() | case["result"])
    assert match.setup.key == VersusSetup("new", match.setup.opponent, match.setup.colors).key


def landing_places(sender):
    side = Side(VersusSetup("tulip", characters=("lottie", sender)), 1, 0)
    side.board, side.waiting = Board.from_rows(["123451234"]), [1] * 10
    return [side.board.grid.xs[cell] for _ in range(2) for cell in side.receive().cells]


def test_each_character_has_a_pattern_of_its_own():
    places = {sender: landing_places(sender) for sender in CAST}
    assert len(set(map(tuple, places.values()))) == 8
    for sender, pattern in PATTERNS.items():
        assert all(abs(x - aim) <= 1 for x, aim in zip(places[sender], pattern, strict=False))


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("chains", [False, True])
def test_no_pattern_wins_too_often(chains, rule):
    assert max(simulate.pattern_shares(60, chains, rule).values()) <= 0.58


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize(("difficulty", "climber"), simulate.MEANT_FOR.items())
def test_the_ladder_slopes_for_the_player_that_it_is_meant_for(difficulty, climber, rule):
    shares = simulate.climber_shares(200, climber, difficulty, rule)
    assert shares[0] >= 0.9
    assert 0.3 <= shares[-1] <= 0.5
    assert all(-0.05 <= one - after <= 0.25 for one, after in itertools.pairwise(shares))


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("rule", RULES)
def test_hard_is_plainly_harder_than_normal_after_the_first_rival(rule):
    normal, hard = (simulate.climber_shares(60, "fair", one, rule) for one in ("normal", "hard"))
    assert all(easier - harder >= 0.2 for easier, harder in zip(normal[1:], hard[1:], strict=True))
