import subprocess
import sys

import pytest

from bubble_pop.rules import Board, RuleError, Setup, start, trace
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.events import Landed, Rebounded
from bubble_pop.rules.field import Field
from bubble_pop.rules.resolve import resolve
from tests.strategies import RUNS, SHOTS


@pytest.mark.parametrize("case", RUNS, ids=range(len(RUNS)))
def test_whole_run(case):
    match = start(Setup(case["seed"], case["difficulty"], case["colors"]))
    field = match.field
    assert field.board.rows() == case["opening"]
    for shot in case["shots"]:
        assert (field.launcher.current, field.launcher.next) == (shot["current"], shot["next"])
        assert field.score == shot["score_before"]
        events = match.shoot(round(shot["angle"] * 10))
        (landed,) = [event for event in events if isinstance(event, Landed)]
        assert list(field.board.grid.places[landed.cell]) == shot["lands"]
        assert sum(isinstance(event, Rebounded) for event in events) == events[0].shot.rebounds
    assert match.result() == case["result"]


@pytest.mark.parametrize("case", SHOTS, ids=[case["shows"] for case in SHOTS])
def test_single_shot(case):
    board = Board.from_rows(case["field"])
    shot = trace(board, round(case["angle"] * 10), case["descents"])
    assert list(board.grid.places[shot.cell]) == case["lands"]
    assert shot.rebounds == case["rebounds"]
    field = Field(board, Chance("any"), allowance=5)
    resolve(field, shot.cell, case["color"])
    assert (field.matched, field.dropped) == (case["matched"], case["dropped"])
    assert board.rows() == case["after"]


def test_tulip():
    chance = Chance("tulip", "normal", 4)
    assert [chance.draw(4) for _ in range(6)] == [1, 2, 2, 1, 3, 2]
    field = start(Setup("tulip")).field
    assert (field.board.rows()[0], field.launcher.current, field.launcher.next) == (
        "223333224",
        2,
        4,
    )


def test_the_combo_multiplies_matches_and_drops():
    field = Field(Board.from_rows(["11...2224", "3....33."]), Chance("any"), allowance=5)
    resolve(field, 2, 1)
    assert field.score == 50
    resolve(field, 4, 2)
    assert field.score == 210


def test_a_shot_with_nowhere_to_land_loses():
    match = start(Setup("tulip"))
    match.field.board.cells[:] = 1
    assert trace(match.field.board, 0).cell is None
    match.shoot(0)
    assert match.outcome == "lost"


def test_ending_by_hand_lets_the_shot_in_flight_count():
    match = start(Setup("tulip"))
    match.send(Command(FIRE, 314))
    match.end()
    assert (match.outcome, match.field.shots) == ("ended", 1)
    with pytest.raises(RuleError, match="already over"):
        match.shoot(0)


def test_only_one_shot_flies_at_a_time():
    match = start(Setup("tulip"))
    match.send(Command(FIRE, 0))
    with pytest.raises(RuleError, match="in flight"):
        match.send(Command(FIRE, 0))


@pytest.mark.parametrize("aim", [701, -701, 31.4, "0", None])
def test_a_bad_aim_is_refused_and_costs_nothing(aim):
    match = start(Setup("tulip"))
    with pytest.raises(RuleError, match="tenths"):
        match.shoot(aim)
    assert (match.moves, match.ready()) == ([], True)


@pytest.mark.parametrize(
    "setup",
    [("",), (" \t",), ("x" * 97,), ("\ud800",), (7,), ("a", "mild"), ("a", "easy", 7)],
    ids=repr,
)
def test_a_bad_setup_is_refused(setup):
    with pytest.raises(RuleError):
        Setup(*setup)


@pytest.mark.parametrize("rows", [["1234"], ["111111111", "111111111"], ["11111111?"], ["."] * 14])
def test_a_bad_board_is_refused(rows):
    with pytest.raises(RuleError):
        Board.from_rows(rows)


def test_rules_and_bot_load_without_pygame():
    code = "import sys, bubble_pop.rules, bubble_pop.bot; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
