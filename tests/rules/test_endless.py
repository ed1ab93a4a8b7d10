import pytest
import simulate
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.rules import Board, start
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.events import Bonus, RowEntered
from bubble_pop.rules.modes import endless
from bubble_pop.rules.modes.endless import EndlessSetup
from tests import reference
from tests.strategies import aims, floaters, seeds, survives_saving


@settings(max_examples=settings().max_examples // 4)
@given(seeds, st.lists(st.tuples(st.integers(0, 500), aims), min_size=10, max_size=40))
def test_rows_enter_whole_and_nothing_floats(seed, shots):
    match = start(EndlessSetup(seed, "hard"))
    field = match.field
    for wait, aim in shots:
        for _ in range(wait):
            before, flying = field.board, field.launcher.flight
            if RowEntered(0) in match.step():
                top, *rest = field.board.rows()
                assert not field.launcher.flight
                assert "." not in top
                assert len(top) == reference.width(0, not before.grid.long_top)
                assert flying or rest == before.rows()
                assert not floaters(field.board)
        if match.ready():
            assert {field.launcher.current, field.launcher.next} <= set(field.board.colors())
            match.send(Command(FIRE, aim))
    assert (match.outcome == "lost") == (field.rows_to_spare() < 0)
    assert field.descents == 0
    survives_saving(match)


def test_a_row_that_falls_due_in_flight_waits_for_the_landing_but_the_clock_does_not():
    match = start(EndlessSetup("tulip"))
    first = match.due
    while match.tick < first - 5:
        match.step()
    assert match.field.warned
    events = match.shoot(700)
    assert match.tick > first + 5
    assert events[-1] == RowEntered(0)
    assert match.due == first + match.wait


def test_clearing_pays_and_brings_a_new_field_and_quick_pops_pay_more():
    match, earned = start(EndlessSetup("tulip")), []
    for rest in (0, 0, 0, endless.QUICK):
        match.due = 10**6
        for _ in range(rest):
            match.step()
        match.field.board, match.field.launcher.current = Board.from_rows(["...11...."]), 1
        match.field.combo = 0
        earned.append([(e.reason, e.points) for e in match.shoot(0) if isinstance(e, Bonus)])
        assert (match.outcome, match.field.board.depth()) == ("playing", 5)
    clear = ("clear", 1000)
    assert earned == [[clear], [("quick", 7), clear], [("quick", 15), clear], [clear]]
    assert match.field.score == 4 * 1030 + 22


def test_the_pace_quickens_without_end_and_colours_are_added():
    match, seen = start(EndlessSetup("tulip")), []
    for match.rows in (0, 30, 60, 600, 100_000):
        seen.append((match.wait, match.colors))
    waits, colors = zip(*seen, strict=True)
    assert list(waits) == sorted(set(waits), reverse=True)
    assert (waits[-1], colors[0], colors[-1]) == (1, 4, 7)


@pytest.mark.soak
@pytest.mark.parametrize(("player", "minutes"), [("shaky", 3), ("sharp", 10)])
def test_how_long_normal_lasts(player, minutes):
    runs = [
        simulate.endless_minutes(str(i), "normal", *simulate.PLAYERS[player]) for i in range(21)
    ]
    assert sorted(runs)[10] == pytest.approx(minutes, rel=0.3)
