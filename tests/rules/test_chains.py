import dataclasses

import pytest
import simulate
from hypothesis import given
from hypothesis import strategies as st

from bubble_pop.bot import tactics
from bubble_pop.bot.bitboards import to_mask
from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.rivals import ALL_ROUND, SKILLS, STYLES
from bubble_pop.rules import Board, RuleError, start, trace
from bubble_pop.rules.events import Arrived, Attacked, Landed, Popped
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.runner import Runner
from tests import reference
from tests.rules.duels import fire, shoot, wait
from tests.strategies import aims, fields, to_board

CHAINS = VersusSetup("tulip", "friend", chains=True)
# A 1 straight up drops the 2. It pops the 2s, which drops the 3; that pops the 3s.
LADDER = ["22.11..33", "3..1...5", "...2....."]


def by_the_book(field, place, color, long_top):
    """The field after a landing, and where each link landed."""
    after, _, dropped = reference.land(field, place, color, long_top)
    waiting, landings = [field[one] for one in sorted(dropped)], []
    while waiting:
        color = waiting.pop(0)
        free = [
            beside
            for one in after
            if after[one] == color and len(reference.group(after, one, long_top)) >= 2
            for beside in reference.neighbours(one, long_top)
            if beside not in after
        ]
        if free:
            landings.append(max(free))
            after, _, dropped = reference.land(after, max(free), color, long_top)
            waiting += [field[one] for one in sorted(dropped)]
    return after, landings


@given(fields(), st.lists(aims, min_size=6, max_size=6))
def test_the_rules_and_the_computer_follow_a_chain_as_the_book_does(drawn, tried):
    field, long_top, descents = drawn
    board = to_board(field or {(0, 0): 1}, long_top)
    field, bubbles = reference.from_rows(board.rows()), Bubbles.of(board)
    cells = {aim: trace(board, aim, descents).cell for aim in tried}
    shots = [(aim, color) for aim in tried for color in board.colors() if cells[aim] is not None]
    aim, color = max(shots, key=lambda s: bubbles.strike(cells[s[0]], s[1])[1].bit_count())
    match = start(CHAINS)
    side = match.sides[0]
    side.board, side.descents, side.launcher.current = board, descents, color
    events = shoot(match, 0, aim=aim)

    after, landings = by_the_book(field, board.grid.places[cells[aim]], color, long_top)
    own = [event for event in events if event.player == 0]
    assert reference.from_rows(board.rows()) == after
    assert [board.grid.places[e.cell] for e in own if isinstance(e, Landed)][1:] == landings
    assert sum(len(e.rising) for e in own if isinstance(e, Popped)) == len(landings)
    left, links = tactics.aftermath(bubbles, cells[aim], color)
    assert (links, to_mask(left.filled).tolist()) == (len(landings), (board.cells > 0).tolist())


def begin_a_chain(setup=CHAINS):
    match = start(setup)
    match.sides[0].waiting = [1] * 20
    events = fire(match, 0, LADDER, aim=10)
    while match.sides[0].launcher.flight:
        events += match.step()
    return match, events


def test_each_link_is_counted_and_attacks_harder():
    match, events = begin_a_chain()
    events += match.settle()
    pops = [event for event in events if isinstance(event, Popped)]
    assert [(pop.link, pop.combo, len(pop.matched + pop.dropped)) for pop in pops] == [
        *((0, 1, 5), (1, 2, 4), (2, 3, 4))
    ]
    assert [e.cancelled for e in events if isinstance(e, Attacked)] == [2, 1 + 1, 1 + 2]
    assert [rise.ticks for pop in pops for rise in pop.rising] == [40, 40]
    assert match.sides[0].outcome == "cleared"


def test_the_launcher_its_clock_and_what_is_waiting_all_wait():
    match, events = begin_a_chain()
    clock = match.sides[0].clock
    events += wait(match, 79)
    with pytest.raises(RuleError, match="a chain reaction is still going"):
        fire(match, 0)
    assert match.sides[0].clock == clock
    assert not any(isinstance(event, Arrived) for event in events)


def test_without_the_setting_nothing_rises():
    match, _events = begin_a_chain(VersusSetup("tulip", "friend"))
    assert (match.ready(), match.field.matched, match.field.dropped) == (True, 4, 1)


def choice(rows, current, following, prepares):
    side = start(CHAINS).sides[0]
    side.board, side.launcher.current, side.launcher.next = (
        Board.from_rows(rows),
        current,
        following,
    )
    plan, slices = tactics.plan(side, ALL_ROUND, True, prepares), 0
    try:
        while True:
            slices += next(plan) or 1
    except StopIteration as done:
        assert slices <= tactics.CONSIDERED
        return side.board.grid.places[trace(side.board, done.value[0]).cell]


def test_the_stronger_computer_makes_a_pair_for_the_next_shot_to_chain_to():
    rows = ["255241435", ".4.11...", "...2....."]
    assert choice(rows, 2, 1, prepares=True) == (1, 0)
    assert choice(rows, 2, 1, prepares=False) != (1, 0)


def shots_in(style, chains=False):
    events = []
    for seed in range(3):
        match = start(VersusSetup(f"style {seed}", "friend", chains=chains))
        runner = Runner(match, [Computer(match, seat, SKILLS["hard"], style) for seat in (0, 1)])
        runner.listeners.append(events.extend)
        while match.tick < 2500 and not match.over:
            runner.tick()
    return events


def test_the_characters_play_in_their_own_ways():
    played = {name: shots_in(STYLES[name]) for name in ("lottie", "skip", "pinch", "prickle")}
    shots = {name: [e.shot for e in played[name] if hasattr(e, "shot")] for name in played}
    banked = {name: sum(bool(s.rebounds) for s in own) / len(own) for name, own in shots.items()}
    pops = {name: [e for e in played[name] if isinstance(e, Popped)] for name in played}
    small = {n: sum(len(p.matched + p.dropped) == 3 for p in pops[n]) / len(pops[n]) for n in pops}
    assert len(shots["skip"]) > 1.1 * len(shots["lottie"])
    assert banked["pinch"] > 1.5 * banked["lottie"]
    assert small["prickle"] < 0.7 * small["lottie"]


@pytest.mark.soak
@pytest.mark.timeout(900)
def test_preparing_chains_wins_more():
    skills = SKILLS["hard"], dataclasses.replace(SKILLS["hard"], foresight=0)
    played = [simulate.duel(dataclasses.replace(CHAINS, seed=str(n)), *skills) for n in range(300)]
    assert sum(match.outcome == "won" for match in played) > 0.55 * 300
