import re
import statistics
from itertools import pairwise

import campaign as upkeep
import pytest

from bubble_pop.rules.field import CLEARED
from bubble_pop.storage import campaign, levels, recording

LEVELS = [campaign.level(number) for number in campaign.NUMBERS]


def drawing(rows):
    """The rows with their colours renumbered in order of appearance."""
    text = "/".join(rows)
    colors = "".join(dict.fromkeys(re.findall(r"\d", text)))
    return text.translate(str.maketrans(colors, "12345678"[: len(colors)]))


@pytest.mark.parametrize("number", campaign.NUMBERS)
def test_the_stored_solution_clears_its_level_within_par(number):
    level = campaign.level(number)
    stored, match = recording.load(campaign.file(number).with_suffix(".json"))
    assert match.setup == level
    assert (match.outcome, match.field.score) == (CLEARED, stored.score)
    assert match.field.shots <= level.par
    assert (match.stars, match.hinted) == (3, False)


def test_the_files_are_as_the_game_writes_them():
    for level in LEVELS:
        assert campaign.file(level.number).read_text("utf-8") == levels.to_text(level)


def test_names_are_short_plain_and_unique():
    names = [level.name for level in LEVELS]
    assert [name for name in names if not re.fullmatch(r"[A-Za-z ]{1,18}", name)] == []
    assert len({name.lower() for name in names}) == 120


def test_no_level_is_a_recolouring_or_mirror_of_another():
    seen = {}
    for level in LEVELS:
        mirrored = [row[::-1] for row in level.rows]
        shape = min(drawing(level.rows), drawing(mirrored))
        assert seen.setdefault(shape, level.name) == level.name


@pytest.mark.parametrize(("symbol", "first"), [("x", 61), ("b", 81), ("*", 101), ("z", 102)])
def test_a_special_first_appears_alone_in_a_small_level(symbol, first):
    level = next(level for level in LEVELS if symbol in "".join(level.rows))
    assert level.number == first
    assert set("".join(level.rows)) - set(".12345678") == {symbol}
    assert len(level.rows) <= 5


@pytest.mark.parametrize(("chapter", "symbols"), [(3, "x"), (4, "b"), (5, "*z")])
def test_every_level_of_a_chapter_has_its_special(chapter, symbols):
    own = [level for level in LEVELS if campaign.chapter_of(level.number) == chapter]
    assert [level.name for level in own if not set(symbols) & set("".join(level.rows))] == []


def test_the_third_level_is_won_by_a_swap_and_one_shot():
    assert [move.command.verb for move in campaign.solution(3).moves] == ["swap", "fire"]


@pytest.mark.soak
def test_each_chapter_is_harder_than_the_last():
    rates = [upkeep.clear_rate(level, 12, "soak") for level in LEVELS]
    size = campaign.CHAPTER_LENGTH
    means = [statistics.mean(rates[at : at + size]) for at in range(0, len(rates), size)]
    assert all(earlier > later for earlier, later in pairwise(means)), means
    assert means[0] > 0.95
    assert means[-1] < 0.55
