"""Every width and every place for a launcher, against the plain reference."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bubble_pop.bot.bitboards import to_bits
from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import AIMS, landings
from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.field import Field
from bubble_pop.rules.grid import DANGER_ROW, grid
from bubble_pop.rules.resolve import resolve
from bubble_pop.rules.shot import trace
from tests import reference

WIDTHS = range(5, 26)


def drawn(seed, width, long_top, rows):
    chance, places = np.random.default_rng(seed), reference.places(long_top, width)
    field = {p: int(chance.integers(1, 4)) for p in places if p[0] < rows and chance.random() < 0.7}
    loose = reference.floating(field, long_top, width)
    field = {place: color for place, color in field.items() if place not in loose}
    board = Board(layout=grid(long_top, width=width))
    for place, color in field.items():
        board.cells[board.grid.cell(*place)] = color
    return field, board


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("long_top", [True, False])
def test_the_cells_and_their_neighbours(width, long_top):
    layout = grid(long_top, width=width)
    assert layout.places == reference.places(long_top, width)
    for cell, place in enumerate(layout.places):
        near = [layout.places[other] for other in layout.neighbours[cell]]
        assert near == reference.neighbours(place, long_top, width)
        linked = [cell + step for step, link in layout.links.items() if link[cell]]
        assert linked == [other for other in layout.neighbours[cell] if other > cell]


@given(st.integers(0), st.sampled_from(WIDTHS), st.booleans(), st.integers(0, 3), st.data())
def test_a_shot_lands_pops_and_drops_as_in_the_reference(seed, width, long_top, descents, data):
    plain, board = drawn(seed, width, long_top, data.draw(st.integers(1, 8)))
    x = data.draw(st.integers(8, 8 * width - 8)) / 8
    for aim in data.draw(st.lists(st.sampled_from(AIMS), min_size=5, max_size=5)):
        shot = trace(board, aim, descents, x)
        ties, rebounds = reference.fly(plain, aim, descents, long_top, width, x)
        assert (board.grid.places[shot.cell], shot.rebounds) == (ties[0], rebounds)
        assert (shot.path[0][0], shot.at(shot.length)) == (x, shot.path[-1])
        walls = [min(turn, width - turn) for turn, _y in shot.path[1:-1]]
        assert walls == pytest.approx([0.5] * rebounds)

        after, matched, dropped = reference.land(plain, ties[0], 1, long_top, width)
        field = Field(board.copy(), Chance(), 0)
        resolve(field, shot.cell, 1)
        assert field.board.rows() == reference.as_rows(after, long_top, width)
        taken = Bubbles.of(board).strike(shot.cell, 1)
        assert [bits.bit_count() for bits in taken] == [len(matched), len(dropped)]


def tables_agree(width, x, step):
    for seed in range(4):
        _plain, board = drawn(seed, width, seed < 2, DANGER_ROW - 3 - seed)
        cells = landings(to_bits(board.cells != 0), board.grid, seed, x)[::step]
        assert cells.tolist() == [trace(board, aim, seed, x).cell for aim in AIMS[::step]]


@pytest.mark.slow
@pytest.mark.parametrize(("width", "x"), [(5, 1.0), (10, 5.0), (17, 2.125), (17, 12.5), (25, 20.0)])
def test_the_bots_tables_land_where_the_rules_do(width, x):
    tables_agree(width, x, step=7)


@pytest.mark.soak
@pytest.mark.parametrize("width", WIDTHS)
def test_so_they_do_at_every_width_and_aim(width):
    for x in (1.0, width / 2, width * 5 / 8):
        tables_agree(width, x, step=1)
