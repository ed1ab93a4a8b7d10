import json
from collections import Counter
from dataclasses import replace

import make_puzzles
import pytest

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.puzzle_ideas import ideas
from bubble_pop.bot.puzzle_proof import likeness, solutions
from bubble_pop.cli import main
from bubble_pop.cli.puzzle_check import faults, twins
from bubble_pop.content.puzzle_themes import THEMES
from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.field import Field
from bubble_pop.rules.resolve import resolve
from bubble_pop.rules.shot import MAX_AIM, trace
from bubble_pop.rules.specials import VALUES
from bubble_pop.storage import puzzle_bank
from bubble_pop.storage.puzzle_bank import BankPuzzle, bank


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    """`levels check --puzzles` on a bank of these lines."""

    def check(*lines, more=()):
        monkeypatch.setattr(puzzle_bank, "FILE", tmp_path / "puzzles.txt")
        if lines:
            puzzle_bank.FILE.write_text("\n".join(lines))
        bank.cache_clear()
        status = main(["levels", "check", "--puzzles", *more])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    yield check
    bank.cache_clear()


def plain_solutions(board, hand):
    """Every aim of every shot, by the rules alone and with nothing pruned."""
    found = set()
    for cell in {trace(board, aim).cell for aim in range(-MAX_AIM, MAX_AIM + 1)}:
        field = Field(board.copy(), Chance(), 0)
        resolve(field, cell, VALUES[hand[0]])
        if not field.board.count():
            found.add((cell,))
        elif hand[1:]:
            found |= {(cell, *rest) for rest in plain_solutions(field.board, hand[1:])}
    return found


def test_the_bank_is_large_varied_and_has_no_two_alike():
    puzzles = bank()
    assert len({puzzle.key for puzzle in puzzles}) == len(puzzles) >= 1000
    assert not any(twins(puzzles))
    themes = Counter(puzzle.theme for puzzle in puzzles)
    lengths = Counter(len(puzzle.hand) for puzzle in puzzles)
    assert (set(themes), set(lengths)) == (set(THEMES), {1, 2, 3, 4, 5})
    assert max(themes.values()) < len(puzzles) / 5
    assert min(lengths.values()) > len(puzzles) / 15


def test_ratings_leave_no_gap_and_only_the_easiest_have_one_shot():
    ratings = [puzzle.rating for puzzle in bank()]
    assert ratings == sorted(ratings)
    assert {rating // 100 for rating in ratings} == set(range(4, 25))
    assert all((len(puzzle.hand) == 1) == (puzzle.rating < 800) for puzzle in bank())


@pytest.mark.parametrize("step", [25, pytest.param(1, marks=pytest.mark.slow)])
def test_the_bank_is_proven(step):
    assert [(one.key, fault) for one in bank()[::step] for fault in faults(one)] == []


@pytest.mark.soak
@pytest.mark.parametrize(("shots", "step"), [(1, 1), (2, 1), (3, 40)])
def test_the_rules_alone_find_the_same_one_solution(shots, step):
    for puzzle in [one for one in bank() if len(one.hand) == shots][::step]:
        board = puzzle.level().board()
        [way] = solutions(Bubbles.of(board), puzzle.hand)
        assert plain_solutions(board, puzzle.hand) == {way}


@pytest.mark.parametrize(
    ("rows", "hand"),
    [
        (["11......."], "12"),  # with a bubble to spare
        (["1........"], "11"),
        (["23z......"], "1"),  # specials take colours that are not in the hand
        (["23.......", "b......."], "1"),
        (["23......."], "b"),
        (["23......."], "r"),
    ],
)
def test_the_search_misses_no_solution(rows, hand):
    board = Board.from_rows(rows)
    assert set(solutions(Bubbles.of(board), hand)) == plain_solutions(board, hand) != set()


def test_mirror_images_and_recolourings_are_alike():
    field = likeness(["112x.....", "3......."])
    assert field == likeness([".....x744", ".......1"])
    assert field != likeness(["112x.....", "1......."])


@pytest.mark.parametrize(
    ("rows", "hand", "aims", "themes"),
    [
        ("...11....", "1", [45], set()),
        ("...11....", "1", [-305], set()),  # off the wall, but it need not be
        ("...1.1...", "1", [0], {"bridge"}),
        ("...1.....", "11", [0, 45], {"setup"}),
        ("...2z....", "1", [45], {"lightning"}),
        ("....11.../..333.../.3333..../.333....", "1", [90], {"anchor"}),
        ("..21112../.2....2./.2.....2./.2....2.", "1", [0], set()),
        ("..21112../..2..2../..2...2../..2..2../...2.2...", "1", [0], {"gap"}),
        ("..21112../..2332../....3....", "31", [25, 0], {"dig"}),
    ],
)
def test_themes_are_read_from_the_solution(rows, hand, aims, themes):
    assert ideas(Bubbles.of(Board.from_rows(rows.split("/"))), hand, aims) == themes


def test_check_prints_a_line_for_each_puzzle(check):
    some = bank()[0], bank()[len(bank()) // 3]
    status, out, err = check(*[puzzle.line() for puzzle in some])
    assert (status, err) == (0, [])
    assert [(line["rating"], line["theme"], line["shots"], line["clearable"]) for line in out] == [
        (puzzle.rating, puzzle.theme, len(puzzle.hand), True) for puzzle in some
    ]


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("400 bridge 1 ...1.1... 90", "does not clear"),
        ("400 bridge 11 ...1.1... 0", "every bubble"),
        ("400 bridge 1 ...11.... 45", "more than one solution"),
        ("400 bridge 1 ...1.1... 7", "1.5 degrees"),
        ("400 bomb 1 ...1.1... 0", "not true"),
        ("400 bridge 12 1.1...2.2 -135,135", "greedy"),
    ],
)
def test_check_names_a_broken_promise(check, line, fault):
    status, [_], err = check(line)
    assert (status, fault in "".join(err)) == (1, True)


def test_check_names_a_puzzle_that_is_like_another(check):
    first = bank()[0]
    mirrored = replace(first, rows=tuple(row[::-1] for row in first.rows))
    status, _, err = check(first.line(), mirrored.line())
    assert (status, f"is like {first.key}" in err[-1]) == (1, True)


@pytest.mark.parametrize(
    "lines", [[], ["400 bank 1"], ["400 odd 1 ...1.1... 0"], ["400 bank 1 ...1 0"]]
)
def test_a_missing_or_damaged_bank_gets_one_line(check, lines):
    status, out, [why] = check(*lines)
    assert (status, out, "puzzles.txt" in why) == (2, [], True)


def test_check_takes_the_bank_or_files_but_not_both(check):
    status, out, [why] = check(more=["level.txt"])
    assert (status, out, "takes no FILE" in why) == (2, [], True)


def test_a_key_outlasts_a_new_rating():
    puzzle = bank()[0]
    assert BankPuzzle.from_line(replace(puzzle, rating=999).line()).key == puzzle.key


def test_a_trial_of_the_script_makes_sound_puzzles():
    made = make_puzzles.make(seed=1, share=0.01)
    assert len(made) > 2
    assert not [fault for puzzle in made for fault in faults(puzzle)]


@pytest.mark.soak
def test_the_script_makes_the_very_bank_that_is_shipped():
    assert make_puzzles.make(seed=1, share=1) == list(bank())
