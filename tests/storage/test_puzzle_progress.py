"""The puzzle rating, the choice of puzzles, and mistakes that come back."""

import json
from dataclasses import replace
from typing import NamedTuple

import measure_puzzles
import pytest

from bubble_pop.backend.pygame import disk
from bubble_pop.rules import Setup, start
from bubble_pop.rules.commands import FIRE, SWAP, Command
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.shot import trace
from bubble_pop.storage import campaign_levels, mistakes, puzzle_bank, puzzle_choice
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.profile import Profile
from bubble_pop.storage.puzzle_progress import Solver
from bubble_pop.storage.transfer import contents, exporting, importing


class Moment(NamedTuple):
    move: int
    better: tuple
    good_cells: frozenset


def reviewed(setup, *first):
    """A run of six shots, the match before its last, and a moment there."""
    match = start(setup)
    for aim in (650, -650, 500, -500, 400):
        match.shoot(aim)
    for _ in range(900 * match.timed):
        match.step()
    before = match.fork()
    match.shoot(0)
    cell = trace(before.field.board, 100, before.field.descents).cell
    return Replay.of(match), before, Moment(6, (*first, Command(FIRE, 100)), frozenset({cell}))


@pytest.fixture
def profile(tmp_path, monkeypatch):
    monkeypatch.setattr("bubble_pop.storage.replay_file.today", lambda: "2026-03-01")
    profile = Profile(disk, tmp_path / "data")
    yield profile
    profile.close()


def test_a_harder_puzzle_earns_more_and_costs_less_and_counts_once():
    old = Solver(rating=1000, streak=4, played=50, solved=25)
    changes = [old.after("a", n, won).rating - 1000 for won in (1, 0) for n in (600, 1000, 1400)]
    assert changes == [3, 16, 29, -29, -16, -3]
    assert (old.after("a", 1, True).streak, old.after("a", 1, False).streak) == (5, 0)
    once = old.after("a", 1000, False)
    assert once.after("a", 1000, True) == once


@pytest.mark.slow
@pytest.mark.parametrize("player", [measure_puzzles.WEAK, measure_puzzles.STRONG])
def test_a_rating_settles_in_twenty_puzzles_and_a_rush_rises_to_meet_its_player(player):
    assert measure_puzzles.rating_error(player, 20, trials=15) < 150
    solved, reached = measure_puzzles.rush(player, 0)
    assert solved >= 4
    assert reached > player.strength - 300


def test_no_puzzle_comes_again_until_the_bank_runs_out(monkeypatch):
    few = puzzle_bank.bank()[:20]
    monkeypatch.setattr(puzzle_bank, "bank", lambda: few)
    solver, keys = Solver(), []
    for _ in range(2 * len(few)):
        keys.append(puzzle_choice.rated(solver).seed)
        solver = solver.after(keys[-1], 600, True, puzzle_choice.has_run_out(solver))
    assert len(set(keys[: len(few)])) == len(set(keys[len(few) :])) == len(few)


def test_the_rating_picks_the_puzzle_and_a_rush_rises_from_easy(monkeypatch):
    easiest = puzzle_bank.bank()[0]
    bank = [replace(easiest, key=str(rating), rating=rating) for rating in range(400, 2400, 2)]
    monkeypatch.setattr(puzzle_bank, "bank", lambda: bank)
    for rating in (400, 1300, 2400):
        assert abs(puzzle_choice.rated(Solver(rating)).puzzles[0].rating - rating) < 30
    ratings = [puzzle.rating for puzzle in puzzle_choice.rush("tulip").puzzles]
    assert ratings == sorted(ratings)
    assert ratings[0] <= bank[20].rating < bank[len(bank) // 2].rating < ratings[-1]


@pytest.mark.parametrize(
    ("setup", "first"), [(Setup("tulip", "hard"), ()), (EndlessSetup("fern"), (Command(SWAP),))]
)
def test_a_mistake_is_the_position_as_it_was(setup, first):
    replay, before, moment = reviewed(setup, *first)
    match, was = start(mistakes.as_puzzle(replay, moment)), before.field
    field = match.field
    assert field.board.rows() == was.board.rows()
    assert (field.descents, field.misses_left) == (was.descents, was.misses_left)
    assert (field.launcher.current, field.launcher.next) == (was.current, was.next)[
        :: -1 if first else 1
    ]
    match.shoot(100)
    assert match.outcome == "cleared"


def test_a_boss_stays_in_its_level():
    match = start(campaign_levels.level(130))
    match.shoot(0)
    assert not mistakes.as_puzzle(Replay.of(match), Moment(1, (Command(FIRE),), frozenset({1})))


def test_a_mistake_comes_back_after_a_day_and_a_week_and_then_never(profile):
    replay, _before, moment = reviewed(Setup("tulip"))
    profile.mistakes.remember(replay, [moment, moment])
    new = kept = profile.mistakes.value
    for early, day in (("2026-03-01", "2026-03-02"), ("2026-03-07", "2026-03-08")):
        (puzzle,) = kept.due(day)
        assert not kept.due(early)
        assert kept.after(puzzle.seed, early) == kept
        kept = kept.after(puzzle.seed, day)
        assert kept.merged(new) == kept == new.merged(kept)
    assert not kept.waiting


def test_only_so_many_mistakes_wait(profile):
    match = start(Setup("tulip", "easy"))
    match.shoot(0)
    first = Moment(1, (Command(FIRE),), frozenset({1}))
    puzzle = mistakes.as_puzzle(Replay.of(match), first)
    older = [
        mistakes.Mistake(replace(puzzle, seed=str(key)), "2026-01-01")
        for key in range(mistakes.MOST_WAITING)
    ]
    profile.mistakes.change("older", lambda old: mistakes.Mistakes(tuple(older)))
    profile.mistakes.remember(Replay.of(match), [first])
    assert profile.mistakes.value.find(puzzle.seed)
    profile.save_now()
    assert len(profile.mistakes.on_disk().waiting) == mistakes.MOST_WAITING


def test_both_are_exported_and_a_second_import_changes_nothing(profile, tmp_path):
    replay, _before, moment = reviewed(Setup("tulip"))
    profile.mistakes.remember(replay, [moment])
    profile.puzzles.change("a", lambda old: old.after("a", 900, True))
    (tmp_path / "export.zip").write_bytes(exporting.export(profile).data)
    other = Profile(disk, tmp_path / "other")
    merged = [importing.merge(other, contents.load(tmp_path / "export.zip")) for _ in range(2)]
    assert merged == [True, False]
    assert other.puzzles.value == profile.puzzles.value
    assert other.mistakes.value == profile.mistakes.value


@pytest.mark.parametrize(("old", "new"), [("2026-03-02", "soon"), ('"hand": "', '"hand": "x')])
def test_a_damaged_mistake_is_a_bad_file(profile, old, new):
    replay, _before, moment = reviewed(Setup("tulip"))
    profile.mistakes.remember(replay, [moment])
    text = json.dumps(mistakes.FILE.to_document(profile.mistakes.value))
    with pytest.raises(BadFile):
        contents.from_bytes(mistakes.FILE, text.replace(old, new).encode())
