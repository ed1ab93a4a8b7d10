import pytest
from hypothesis import given, settings

from bubble_pop.bot import best_aim, outcomes
from bubble_pop.rules import Board, Setup, start, trace
from tests import reference
from tests.strategies import SHOTS, fields, to_board


def check_every_angle(board, color, descents):
    found = outcomes(board, color, descents)
    assert found.aims.tolist() == list(range(-700, 701))
    assert found.cells.tolist() == [trace(board, aim, descents).cell for aim in range(-700, 701)]
    field = reference.from_rows(board.rows())
    for cell, matched, dropped in set(zip(found.cells, found.matched, found.dropped, strict=True)):
        _, *expected = reference.land(field, board.grid.places[cell], color, board.grid.long_top)
        assert [matched, dropped] == [len(cells) for cells in expected]


@settings(max_examples=settings().max_examples // 5)
@given(fields())
def test_all_angles_at_once_equal_the_tracer_and_the_reference(drawn):
    field, long_top, descents = drawn
    check_every_angle(to_board(field, long_top), 1, descents)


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
