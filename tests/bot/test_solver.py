from copy import deepcopy
from itertools import pairwise
from statistics import median

import pytest
from hypothesis import assume, given, settings

from bubble_pop.bot import solver
from bubble_pop.bot.hint import hint
from bubble_pop.bot.paths import warm_up
from bubble_pop.bot.solver import par_for, search
from bubble_pop.rules import RuleError, Setup, start, trace
from bubble_pop.rules.commands import FIRE, LOAD, SWAP, Command
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.specials import BOMB, RAINBOW
from bubble_pop.runner.computer import solve
from tests.rules.test_specials import special_fields
from tests.strategies import to_board

SMALL = Level("tulip", "Small", ("112233441", "2x3b4x12", "..55.66.."))
# Nothing but a stone can be touched, and two misses reach the line.
WALLED = Level("a", "Walled", ("123456781", *["x" * (8 + row % 2) for row in range(11)]), 2)


def finish(work):
    yielded = []
    try:
        while True:
            yielded.append(next(work))
    except StopIteration as finished:
        return finished.value, yielded


def is_wide(field, aim):
    if abs(aim) > 693:
        return False
    return len({trace(field.board, aim + off, field.descents).cell for off in range(-7, 8)}) == 1


def check_clears(match, commands):
    for command in commands:
        assert command.verb != FIRE or is_wide(match.field, command.aim)
        match.send(command)
        match.settle()
    assert match.outcome == "cleared"


def test_it_searches_from_where_the_match_is_and_leaves_it_alone():
    match = start(Setup("tulip", "hard", 6))
    for aim in (600, -600, 0):
        match.shoot(aim)
    before = deepcopy((match.result(), match.moves, match.field.launcher.chance.counter))
    commands, progress = finish(search(match))
    assert (match.result(), match.moves, match.field.launcher.chance.counter) == before
    assert progress == sorted(progress)
    assert progress[0] == 0 < progress[-1] <= 1
    check_clears(match, commands)


def test_it_finds_the_same_run_on_every_machine():
    assert [move.command.aim for move in solve(Setup("tulip", "easy", 3)).moves] == [
        -258,
        258,
        285,
        -35,
        188,
        203,
        121,
    ]


@settings(max_examples=settings().max_examples // 10)
@given(special_fields())
def test_what_it_finds_among_specials_clears_the_level(drawn):
    match = start(Level("a", "Any", tuple(to_board(*drawn).rows()), 9))
    commands, _ = finish(search(match))
    assume(commands)
    check_clears(match, commands)


def test_it_swaps_when_that_saves_a_shot():
    match = start(Level("a", "Hook", ("...11....", "...2....")))
    match.field.launcher.current, match.field.launcher.next = 2, 1
    commands, _ = finish(search(match))
    assert [command.verb for command in commands] == [SWAP, FIRE]


@pytest.mark.parametrize("special", [BOMB, RAINBOW])
def test_it_allows_for_a_loaded_special(special):
    match = start(SMALL)
    match.field.launcher.saved.append(special)
    match.send(Command(LOAD))
    check_clears(match, finish(search(match))[0])


def test_it_widens_only_after_failing(monkeypatch):
    monkeypatch.setattr(solver, "ATTEMPTS", ((2, 0, 0.5), (8, 0.5, 1)))
    assert max(finish(search(start(SMALL)))[1]) <= 0.5
    commands, progress = finish(search(start(WALLED)))
    assert (commands, progress[-1] >= 0.5) == (None, True)


def test_it_gives_up_on_a_level_that_can_be_survived_but_not_cleared(monkeypatch):
    monkeypatch.setattr(solver, "ATTEMPTS", ((2, 0, 1),))
    assert solve(Level("a", "Shielded", ("111111111", "xxxxxxxx"), 9)) is None


def test_it_waits_out_a_long_run_of_useless_colors():
    assert solve(Setup("115", "hard", 6))


def test_a_finished_match_and_a_shot_in_flight():
    assert finish(search(solve(SMALL)))[0] == []
    match = start(WALLED)
    match.send(Command(FIRE))
    with pytest.raises(RuleError, match="in flight"):
        next(search(match))
    match.settle()
    assert finish(search(match))[0] is None


def test_a_solution_can_be_watched():
    match = solve(SMALL)
    assert Replay.of(match).play().result() == match.result()
    shots = [move.tick for move in match.moves if move.command.verb == FIRE]
    assert {later - sooner for sooner, later in pairwise([0, *shots])} <= {70, 95}


def test_par_leaves_a_person_room():
    assert [par_for(Level("a", "A", ("1........",)), shots) for shots in (1, 3, 6, 12, 24)] == [
        2,
        5,
        9,
        17,
        33,
    ]


def test_following_hints_clears_a_level_with_easy_shots():
    list(warm_up())
    match = start(Level("tulip", "Hinted", tuple(start(Setup("tulip")).field.board.rows())))
    while not match.over:
        (*swap, (_, aim, *_rest)), slices = finish(hint(match))
        assert len(slices) <= 70
        for command in swap:
            match.send(command)
        assert is_wide(match.field, aim)
        match.shoot(aim)
    assert match.outcome == "cleared"


def test_there_is_a_hint_even_when_every_shot_loses():
    match = start(WALLED)
    assert is_wide(match.field, finish(hint(match))[0][-1].aim)


@pytest.mark.soak
def test_it_clears_hard_six_color_runs():
    found = [solve(Setup(str(seed), "hard", 6)) for seed in range(100)]
    shots = [match.field.shots for match in found if match]
    assert len(shots) >= 99
    assert median(shots) <= 28
