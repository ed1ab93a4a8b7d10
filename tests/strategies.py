"""Hypothesis strategies and worked cases that several test files share."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import strategies as st

from bubble_pop.rules import Board, Setup
from bubble_pop.rules.goals.boss_attacks import FIGHTS, body
from bubble_pop.rules.grid import grid
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.specials import BOSS, CREATURE
from bubble_pop.storage import replay_file
from bubble_pop.storage.json_reading import dump, parse
from tests import reference

CASES = Path(__file__).parent / "cases"
FORMATS = Path(__file__).parent / "formats"


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]


RUNS = cases("classic-runs.jsonl")
SHOTS = cases("classic-shots.jsonl")

aims = st.integers(-700, 700)
seeds = st.text(st.characters(exclude_categories=["Cs"]), min_size=1, max_size=20).filter(str.strip)
setups = st.builds(Setup, seeds, st.sampled_from(["easy", "normal", "hard"]), st.integers(3, 6))


def to_board(field, long_top=True):
    board = Board(long_top=long_top)
    for place, color in field.items():
        board.cells[board.grid.cell(*place)] = color
    return board


@st.composite
def fields(draw, hanging=True):
    """A reference field, whether its top row is long, and how far its ceiling is down."""
    long_top, descents = draw(st.booleans()), draw(st.integers(0, 8))
    rows, colors = draw(st.integers(0, 12 - descents)), draw(st.integers(1, 4))
    chance, density = draw(st.randoms(use_true_random=True)), draw(st.floats(0.5, 1))
    field = {
        place: chance.randint(1, colors)
        for place in reference.places(long_top)
        if place[0] < rows and chance.random() < density
    }
    for place in reference.floating(field, long_top) if hanging else ():
        del field[place]
    return field, long_top, descents


def floaters(board):
    cells = board.cells.nonzero()[0]
    return reference.floating({board.grid.places[cell]: 1 for cell in cells}, board.grid.long_top)


def survives_saving(match):
    text = dump(replay_file.to_document(replay_file.Recording.of(match, "")))
    again = replay_file.from_document(parse(text)).play()
    assert (again.result(), again.tick, again.flying) == (match.result(), match.tick, match.flying)


@st.composite
def goal_levels(draw, goal=None):
    """A level that is sound, though it may not be one that can be won."""
    goal = goal or draw(st.sampled_from(["rescue", "puzzle", "tower", "boss"]))
    chance, rows = draw(st.randoms(use_true_random=True)), 30 if goal == "tower" else 6
    board = Board(layout=grid(draw(st.booleans()), 31))
    kinds = [*range(1, draw(st.integers(2, 4)) + 1)] * 6 + [0, 0, 0, 9, 10, 11, 12]
    kinds += [CREATURE] * 2 * (goal == "rescue")
    for cell in range(board.grid.starts[draw(st.integers(2, rows))]):
        board.cells[cell] = chance.choice([kind for kind in kinds if kind != 9 or cell > 8])
    if goal == "boss":
        board.cells[body(board, board.grid.cell(draw(st.integers(1, 4)), 4))] = BOSS
    board.cells[:2] = 1, CREATURE if goal == "rescue" else 2
    board.cells[board.orphans()] = 0
    return Level(
        draw(seeds),
        "Any",
        tuple(board.rows()),
        misses=draw(st.integers(2, 9)),
        goal=goal,
        hand=draw(st.text("1234br", min_size=1, max_size=8)),
        shots=draw(st.integers(1, 30)),
        boss=draw(st.sampled_from(list(FIGHTS))),
        health=draw(st.integers(1, 20)),
        rules=draw(st.sampled_from([3, 2])),
    )


def make_link(link, target):
    """Windows lets only some accounts, and Wine only says that it has."""
    with suppress(OSError):
        link.symlink_to(target)
    if not link.is_symlink():
        pytest.skip("this system makes no links")
