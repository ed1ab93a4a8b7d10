import hashlib
import json
import math
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from bubble_pop.bot import best_aim, outcomes
from bubble_pop.bot.bitboards import BitGrid
from bubble_pop.rules import Board, RuleError, Setup, groups, orphans, start, trace
from bubble_pop.rules import flood as flood_module
from bubble_pop.rules.grid import grid
from bubble_pop.rules.match import SHOT_SPEED
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.shot import heading
from bubble_pop.storage import campaign_levels
from tests import reference
from tests.strategies import aims, fields, setups, to_board


def places(mask, long_top):
    return {grid(long_top).places[cell] for cell in np.flatnonzero(mask)}


@pytest.mark.parametrize("long_top", [True, False])
def test_neighbours_are_mutual_and_the_links_say_the_same(long_top):
    layout = grid(long_top)
    for cell, place in enumerate(layout.places):
        near = layout.neighbours[cell]
        assert [layout.places[other] for other in near] == reference.neighbours(place, long_top)
        assert all(cell in layout.neighbours[other] for other in near)
        linked = [cell + k for k, link in layout.links.items() if link[cell]]
        assert linked == [other for other in near if other > cell]


@given(fields(), st.lists(aims, min_size=5, max_size=5))
def test_a_shot_lands_as_in_the_reference_empty_and_attached(drawn, some_aims):
    field, long_top, descents = drawn
    board = to_board(field, long_top)
    for aim in some_aims:
        shot = trace(board, aim, descents)
        ties, rebounds = reference.fly(field, aim, descents, long_top)
        place = board.grid.places[shot.cell]
        assert (place, shot.rebounds) == (ties[0], rebounds)
        assert place not in field
        assert not reference.floating({**field, place: 1}, long_top)
        assert all(0.5 - 1e-9 <= x <= 8.5 + 1e-9 for x, _ in shot.path)


@given(fields(), aims)
def test_a_mirrored_shot_lands_mirrored_apart_from_ties(drawn, aim):
    field, long_top, descents = drawn

    def mirror(place):
        return place[0], reference.width(place[0], long_top) - 1 - place[1]

    mirrored = to_board({mirror(place): color for place, color in field.items()}, long_top)
    landing = mirror(mirrored.grid.places[trace(mirrored, -aim, descents).cell])
    ties, _ = reference.fly(field, aim, descents, long_top)
    assert landing in ties


@given(fields(hanging=False), st.integers(0, 109))
def test_floods_equal_the_reference(drawn, cell):
    field, long_top, _ = drawn
    cells = to_board(field, long_top).cells
    place = grid(long_top).places[cell]
    expected = reference.group(field, place, long_top) if place in field else set()
    assert places(groups(cells, cell, long_top), long_top) == expected
    assert places(orphans(cells, long_top), long_top) == reference.floating(field, long_top)


@given(st.integers(0, 2**32), st.integers(0, 6))
def test_a_batch_gives_what_its_boards_give_alone(seed, count):
    chance = np.random.default_rng(seed)
    batch = chance.integers(0, 3, (count, 111), dtype=np.uint8)
    at = chance.integers(0, 111, count)
    for boards in (batch, np.asfortranarray(batch)):
        alone = [groups(board, cell).tolist() for board, cell in zip(batch, at, strict=True)]
        assert groups(boards, at).tolist() == alone
        assert orphans(boards).tolist() == [orphans(board).tolist() for board in batch]


@given(fields())
def test_a_board_survives_its_text_form(drawn):
    field, long_top, _ = drawn
    rows = to_board(field, long_top).rows()
    assert rows == reference.as_rows(field, long_top)
    assert Board.from_rows(rows).rows() == rows


class WholeRuns(RuleBasedStateMachine):
    @initialize(setup=setups)
    def begin(self, setup):
        self.match = start(setup)
        self.plain = reference.Run(setup.seed, setup.difficulty, setup.colors)
        self.opening = self.match.field.board.count()

    def shoot(self, aim):
        if self.match.over:
            self.begin(self.match.setup)
        shown = self.match.field.launcher.current
        assert self.match.shoot(aim)[0].color == shown
        self.plain.shoot(aim)

    @rule(aim=aims)
    def shoot_anywhere(self, aim):
        self.shoot(aim)

    @rule()
    def shoot_well(self):
        self.shoot(0 if self.match.over else best_aim(self.match.field))

    @invariant()
    def agrees_with_the_reference(self):
        field, plain = self.match.field, self.plain
        assert field.board.rows() == reference.as_rows(plain.field)
        assert (field.score, field.combo) == (plain.score, plain.combo)
        assert field.descents == plain.descents
        assert field.misses_left == plain.allowance - plain.misses
        assert (field.launcher.current, field.launcher.next) == (plain.current, plain.next)
        assert self.match.outcome == plain.outcome

    @invariant()
    def nothing_floats_and_bubbles_are_conserved(self):
        field = self.match.field
        assert not reference.floating(reference.from_rows(field.board.rows()))
        assert self.opening + field.shots == field.board.count() + field.matched + field.dropped
        assert (self.match.outcome == "cleared") == (field.board.count() == 0)

    @invariant()
    def only_present_colours_are_dealt(self):
        field = self.match.field
        assert self.match.over or {field.launcher.current, field.launcher.next} <= set(
            field.board.colors()
        )

    def teardown(self):
        if hasattr(self, "match"):
            assert Replay.of(self.match).play().result() == self.match.result()


TestWholeRuns = WholeRuns.TestCase
TestWholeRuns.settings = settings(max_examples=settings().max_examples // 2, stateful_step_count=60)


def test_headings_are_the_same_bits_everywhere():
    headings = [heading(aim) for aim in range(-700, 701)]
    assert hashlib.sha256(repr(headings).encode()).hexdigest()[:16] == "9e2b8c9d1c3abd08"
    angles = np.radians(np.arange(-700, 701) / 10)
    assert np.abs(np.subtract(headings, np.c_[np.sin(angles), np.cos(angles)])).max() < 1e-15
    # A path of exactly 25 diameters, which the last bit decides.
    assert math.ceil(trace(Board(), 600).length / SHOT_SPEED) == 40


@pytest.mark.parametrize(
    "setup", [Setup("a"), EndlessSetup("a"), VersusSetup("a"), campaign_levels.level(61)]
)
def test_every_landing_is_flooded_by_numpy(setup, monkeypatch):
    flooded, flood = [], flood_module.flood
    monkeypatch.setattr(BitGrid, "flood", None)
    monkeypatch.setattr(flood_module, "flood", lambda *a: flooded.append(a) or flood(*a))
    match = start(setup)
    for aim in range(-600, 601, 150):
        before = len(flooded)
        if match.ready():
            match.shoot(aim)
            assert len(flooded) > before
    assert match.field.shots > 3


@pytest.mark.parametrize(
    "call",
    [
        *(partial(trace, Board(), 0, descents) for descents in (-1, 15, 0.5, "1", None)),
        *(partial(outcomes, Board(), 1, descents) for descents in (-1, 15, 0.5)),
        *(partial(outcomes, Board(), color) for color in (0, -1, 14, "1")),
        *(partial(groups, Board().cells, cell) for cell in (-1, 111)),
        partial(orphans, np.zeros(110, np.uint8)),
        partial(Setup, "a", rules=2),
    ],
)
def test_what_has_no_meaning_is_a_rule_error(call):
    with pytest.raises(RuleError):
        call()


def test_numpys_numbers_and_text_are_as_good_as_pythons():
    setup = Setup(np.str_("a"), np.str_("easy"), np.int64(4))
    assert json.dumps(vars(setup)) == json.dumps(vars(Setup("a", "easy", 4)))
    board = start(setup).field.board
    assert trace(board, np.int16(5), np.uint8(1)) == trace(board, 5, 1)
    assert (
        outcomes(board, np.uint8(1), np.int64(1)).matched == outcomes(board, 1, 1).matched
    ).all()
