import copy
import random
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.bot import best_aim
from bubble_pop.bot.paths import WIDE
from bubble_pop.bot.review import match_before, puzzles, refusal, review, reviewing
from bubble_pop.bot.review.position import UNKNOWN, Position
from bubble_pop.bot.review.puzzles import Solutions
from bubble_pop.bot.review.run import _to_hold, judge_shot
from bubble_pop.rules import Setup, start
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import FIRE, LOAD, RELAX, SWAP, UNDO, Command
from bubble_pop.rules.events import Freed, Hurt, Popped
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.shot import trace, within_reach
from bubble_pop.rules.specials import BOMB, RAINBOW
from bubble_pop.storage import campaign_levels
from tests.strategies import aims, goal_levels, seeds, setups

solo_setups = setups | st.builds(EndlessSetup, seeds) | goal_levels()


def finish(work):
    try:
        while True:
            next(work)
    except StopIteration as finished:
        return finished.value


def sloppy(setup, shots, error=80, luck=0):
    """It swaps, loads and undoes whenever the fancy takes it."""
    match, hand = start(setup), random.Random(luck)
    for _ in range(shots):
        for _ in range(hand.randrange(150) * match.timed):
            match.step()
        if match.over:
            break
        for verb in (SWAP, LOAD, LOAD, UNDO):
            if match.allows(verb) and (hand.random() < 0.25 or not match.allows(FIRE)):
                match.send(Command(verb))
        match.shoot(round(within_reach(best_aim(match.field) + hand.gauss(0, error))))
    return match


def first_level(goal):
    levels = map(campaign_levels.level, range(180, 0, -1))
    return next(level for level in levels if level.goal == goal)


def tried(match, commands):
    match = copy.deepcopy(match)
    events = [event for command in commands for event in match.send(command)]
    return match, events + match.settle()


def total(events, kind, count):
    return sum(count(event) for event in events if isinstance(event, kind))


def check_moment(replay, moment):
    """The advice can be played, by a hand, and the rules bear out its sentence."""
    before, why, aim = match_before(replay, moment.move), moment.why, moment.better[-1].aim
    assert replay.moves[moment.move - 1].command == Command(FIRE, moment.played)
    field = before.field
    shot = trace(field.board, aim, field.descents)
    near = range(aim - WIDE // 2 + 1, aim + WIDE // 2 + 1)
    assert {trace(field.board, other, field.descents).cell for other in near} == {shot.cell}
    assert shot.cell in moment.good_cells
    after, events = tried(before, moment.better)
    yours, _ = tried(before, [Command(FIRE, moment.played)])
    popped = total(events, Popped, lambda pop: len(pop.matched))
    dropped = total(events, Popped, lambda pop: len(pop.dropped))
    counts = {
        "have dropped": dropped,
        "have popped": popped,
        "(rainbow|bomb) would have cleared": popped + dropped,
        "have freed": total(events, Freed, lambda freed: len(freed.creatures)),
        "cost the boss": total(events, Hurt, lambda hurt: hurt.damage),
    }
    for words, count in counts.items():
        assert not re.search(words, why) or re.search(rf"{words} {count}\b", why)
    if "wall" in why or "direct" in why:
        wall = "direct" if not shot.rebounds else "left" if shot.path[1][0] < 4.5 else "right"
        assert wall in why
    if "other bubble" in why:
        assert len(moment.better) > 1
    if re.match("The better shot would have (won|cleared)", why) and before.clearable:
        assert (after.outcome, yours.outcome == CLEARED) == (CLEARED, False)
    if "set up" in why:
        hauls = (tried(after, [Command(FIRE, aim)])[1] for aim in range(-700, 701, WIDE - 1))
        taken = {total(haul, Popped, lambda pop: len(pop.matched + pop.dropped)) for haul in hauls}
        assert int(re.search(r"\d+", why)[0]) in taken
    if "kept the bubbles above" in why:
        assert yours.field.rows_to_spare() < 0 <= after.field.rows_to_spare()


@settings(max_examples=25)
@given(solo_setups, st.integers(0, 6), aims, seeds)
def test_changing_the_unseen_deal_changes_no_advice(setup, shots, aim, other_seed):
    match = sloppy(setup, shots)
    if match.over or not match.allows(FIRE):
        return
    twin = copy.deepcopy(match)
    twin.setup = replace(setup, seed=other_seed)
    twin.field.launcher.chance = twin._rows_chance = Chance(other_seed)
    twin.goal = copy.copy(twin.goal)
    twin.goal.seed = other_seed
    twin.goal.drawing = twin.goal.drawing.copy()
    twin.goal.drawing.cells[:] = 1  # a tower's rows that are out of sight
    one, other = (finish(judge_shot(game, aim, Solutions())) for game in (match, twin))
    assert one == other


@settings(max_examples=8)
@given(st.integers(1, 60), st.integers(0, 10**6), aims)
def test_runs_that_looked_alike_get_the_same_review(number, seed, aim):
    """From end to end: the seeds deal the same two bubbles, and then others."""
    level, by_hand = campaign_levels.level(number), {}
    while True:
        match, seed = start(replace(level, seed=str(seed))), seed + 1
        twin = by_hand.setdefault((match.field.launcher.current, match.field.launcher.next), match)
        if twin is not match:
            break
    match.shoot(aim)
    twin.shoot(aim)
    assert review(Replay.of(match)) == review(Replay.of(twin))


@settings(max_examples=40)
@given(solo_setups, st.integers(0, 8), aims)
def test_a_position_foresees_what_the_rules_do(setup, shots, aim):
    match = sloppy(setup, shots)
    if match.over or not match.allows(FIRE):
        return
    field, position = match.field, Position.of(match)
    choice = position.special(field.launcher.in_hand) if field.launcher.loaded else position.plain()
    foreseen = position.after(choice, trace(field.board, aim, field.descents).cell)
    match.shoot(aim)
    if position.steady and foreseen.bubbles.filled and match.allows(FIRE):
        assert foreseen.outcome == match.outcome
        real = Position.of(match)
        if not match.over:
            for name in ("bubbles", "descents", "misses_left", "saved", "health", "shots_left"):
                assert getattr(foreseen, name) == getattr(real, name)
            assert foreseen.hand[0] in (UNKNOWN, real.hand[0])


def any_setup(name):
    plain = {"classic": Setup("tulip"), "endless": EndlessSetup("tulip")}
    return plain.get(name) or first_level(name)


KINDS = ["classic", "endless", "clear", "rescue", "tower", "boss", "puzzle"]


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("luck", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2))])
def test_the_advice_is_true_in_every_mode(name, luck):
    replay = Replay.of(sloppy(any_setup(name), 14, error=150, luck=luck))
    found = review(replay)
    assert 0 <= found.accuracy < 100
    assert 1 <= len(found.costly) <= 3
    for moment in found.costly:
        check_moment(replay, moment)


def test_the_best_shot_is_one_that_was_played_and_progress_only_grows():
    replay = Replay.of(sloppy(Setup("tulip"), 12, error=0))
    progress = list(reviewing(replay))
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    best = review(replay).best
    assert best.better == (replay.moves[best.move - 1].command,)
    pop = next(e for e in tried(replay.play(best.move - 1), best.better)[1] if type(e) is Popped)
    assert f" {len(pop.dropped if 'dropped' in best.why else pop.matched)} " in best.why


def test_a_steady_hand_is_more_accurate():
    steady, shaky = (review(Replay.of(sloppy(Setup("a"), 15, error))) for error in (0, 150))
    assert steady.accuracy > shaky.accuracy + 10


def test_a_solved_puzzle_is_perfect_and_a_wrong_turn_is_shown_once():
    solution = campaign_levels.solution(first_level("puzzle").number)
    assert (review(solution).accuracy, review(solution).costly) == (100, ())
    match = start(Level("a", "Any", ("11.......",), goal="puzzle", hand="1"))
    for _ in range(2):
        match.shoot(0)
        match.send(Command(UNDO))
    (moment,) = review(Replay.of(match)).costly
    assert (moment.move, moment.why) == (1, "The better shot would have cleared the field.")


def test_a_shot_that_was_taken_back_still_counts():
    match = start(Setup("tulip"))
    match.send(Command(RELAX))
    good = best_aim(match.field)
    match.shoot(good)
    clean = review(Replay.of(match)).accuracy
    match.send(Command(UNDO))
    match.shoot(700)
    match.send(Command(UNDO))
    match.shoot(good)
    assert review(Replay.of(match)).accuracy < clean


@pytest.mark.parametrize("loads", range(4))
def test_every_choice_can_be_brought_into_the_launcher(loads):
    match = start(EndlessSetup("tulip"))
    match.field.launcher.current, match.field.launcher.next, match.field.launcher.saved = (
        1,
        2,
        [RAINBOW, BOMB],
    )
    match, _ = tried(match, [Command(LOAD)] * loads)
    position = Position.of(match)
    for bubble in (1, 2, RAINBOW, BOMB):
        commands = _to_hold(bubble, position, match.field.launcher.loaded)
        assert tried(match, commands)[0].field.launcher.in_hand == bubble


def test_a_row_that_came_while_the_player_waited_is_seen():
    match = start(EndlessSetup("tulip"))
    match.shoot(0)
    while not match.rows:
        match.step()
    seen = match.field.board.rows()
    match.shoot(0)
    assert match_before(Replay.of(match), 2).field.board.rows() == seen


def test_a_tower_that_is_out_of_reach_has_no_costly_shot():
    replay = Replay.of(sloppy(replace(first_level("tower"), shots=8), 8, error=300))
    found = review(replay)
    assert (found.accuracy < 80, found.costly) == (True, ())


def test_what_cannot_be_reviewed():
    assert "no shots" in refusal(Replay(Setup("tulip")))
    assert "solo" in refusal(Replay(VersusSetup("tulip")))
    assert not refusal(campaign_levels.solution(1))


def test_a_puzzle_solved_in_a_way_that_the_search_misses_has_no_mistake(monkeypatch):
    level = Level("a", "Any", ("11..3..22", "...3...."), goal="puzzle", hand="312")
    match, search = start(level), puzzles._search
    first = Position.of(match)
    way = finish(search(first, puzzles.WIDTH))
    # It finds one way from the start, by another landing, and then no more.
    other = way[0]._replace(after=first._replace(hand=()))
    monkeypatch.setattr(puzzles, "_search", lambda at, _: only((other,) if at == first else None))
    for option in way:
        match.shoot(option.aim)
    found = review(Replay.of(match))
    assert (match.outcome, found.accuracy, found.costly) == (CLEARED, 100, ())


def only(value):
    yield
    return value
