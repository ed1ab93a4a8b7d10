from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.bot import best_aim, outcomes
from bubble_pop.bot.paths import Paths, paths
from bubble_pop.bot.player import ranked_aims
from bubble_pop.rules import Board, Setup, start, trace
from bubble_pop.rules.commands import LOAD, Command
from bubble_pop.rules.grid import grid
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.specials import BOMB, RAINBOW
from tests.rules.test_specials import from_board, land, special_fields
from tests.strategies import SHOTS, fields, to_board


def check_every_angle(board, color, descents):
    found = outcomes(board, color, descents)
    assert found.aims.tolist() == list(range(-700, 701))
    assert found.cells.tolist() == [trace(board, aim, descents).cell for aim in range(-700, 701)]
    field = from_board(board)
    for cell, matched, dropped in set(zip(found.cells, found.matched, found.dropped, strict=True)):
        _, popped, _, fallen = land(field, board.grid.places[cell], color, board.grid.long_top)
        assert (matched, dropped) == (len(popped), len(fallen))


@settings(max_examples=settings().max_examples // 5)
@given(fields())
def test_all_angles_at_once_equal_the_tracer_and_the_reference(drawn):
    field, long_top, descents = drawn
    check_every_angle(to_board(field, long_top), 1, descents)


@settings(max_examples=settings().max_examples // 20)
@given(special_fields(), st.sampled_from([1, BOMB, RAINBOW]), st.integers(0, 3))
def test_all_angles_among_specials(drawn, shot, descents):
    check_every_angle(to_board(*drawn), shot, descents)


@pytest.mark.soak
@pytest.mark.parametrize("long_top", [True, False])
@pytest.mark.parametrize("descents", range(13))
def test_all_angles_at_the_ceiling_and_at_every_lone_bubble(long_top, descents):
    check_every_angle(Board(long_top=long_top), 1, descents)
    for place in grid(long_top).places if descents < 2 else ():
        board = to_board({place: 1}, long_top)
        cells = [trace(board, aim, descents).cell for aim in range(-700, 701)]
        assert outcomes(board, 1, descents).cells.tolist() == cells


def test_a_table_that_was_left_half_built_is_finished_from_there():
    table = Paths(grid(True), 4.5)
    first = table.build()
    for _ in range(5):
        next(first)
    list(table.build())
    assert list(first) == []
    assert (table.table == paths(grid(True), 0, 4.5).table).all()


@pytest.mark.soak
@pytest.mark.parametrize("case", SHOTS)
def test_all_angles_on_every_worked_field(case):
    check_every_angle(Board.from_rows(case["field"]), case["color"], case["descents"])


def test_an_angle_with_nowhere_to_land_pops_nothing():
    board = Board()
    board.cells[:] = 1
    found = outcomes(board, 1)
    assert set(found.cells) == {-1}
    assert not found.matched.any()


def test_the_bot_clears_nearly_every_normal_run():
    cleared = 0
    for seed in range(20):
        match = start(Setup(str(seed)))
        while not match.over:
            match.shoot(best_aim(match.field))
        cleared += match.outcome == "cleared"
    assert cleared >= 19


@pytest.mark.parametrize("least_width", [1, 16, 60])
def test_ranked_aims_has_one_aim_for_each_landing_that_is_wide_enough(least_width):
    field = start(Level("a", "Ragged", ("112233441", "2..b4..2", "5...6...7"))).field
    cells = [trace(field.board, aim).cell for aim in range(-700, 701)]
    wide = {cell for cell, run in groupby(cells) if len(list(run)) >= least_width}
    assert sorted(cells[aim + 700] for aim in ranked_aims(field, least_width)) == sorted(wide)
    assert ranked_aims(field, 1000)


def test_the_bot_goes_for_a_special_on_the_field():
    match = start(Level("a", "Bolt", ("1234567z1",)))
    match.shoot(best_aim(match.field))
    assert match.outcome == "cleared"


def test_the_bot_aims_for_the_special_in_its_hand():
    match = start(Level("a", "Pairs", ("11.333444",)))
    match.field.launcher.current, match.field.launcher.saved = 1, [RAINBOW]
    match.send(Command(LOAD))
    match.shoot(best_aim(match.field))
    assert match.field.board.rows() == ["11......."]
