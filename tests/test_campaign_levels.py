import hashlib
import re
import statistics
from itertools import groupby, pairwise

import campaign as upkeep
import puzzles
import pytest

from bubble_pop.bot.hint import hint
from bubble_pop.bot.paths import WIDE
from bubble_pop.content import campaign_route
from bubble_pop.rules import start, trace
from bubble_pop.rules.commands import FIRE
from bubble_pop.rules.field import CLEARED
from bubble_pop.storage import campaign_levels, level_file, replay_file

LEVELS = [campaign_levels.level(number) for number in campaign_route.NUMBERS]
PLAIN = [level for level in LEVELS if level.goal == "clear"]
PUZZLES = [level for level in LEVELS if level.goal == "puzzle"]


def drawing(rows):
    """The rows with their colours renumbered in order of appearance."""
    text = "/".join(rows)
    colors = "".join(dict.fromkeys(re.findall(r"\d", text)))
    return text.translate(str.maketrans(colors, "12345678"[: len(colors)]))


@pytest.mark.parametrize("number", campaign_route.NUMBERS)
def test_the_stored_solution_clears_its_level_within_par(number):
    level = campaign_levels.level(number)
    stored, match = replay_file.load(campaign_levels.file(number).with_suffix(".json"))
    assert match.setup == level
    assert (match.outcome, match.field.score) == (CLEARED, stored.score)
    assert match.field.shots <= level.par
    assert (match.stars, match.hinted) == (3, False)


def test_the_files_are_as_the_game_writes_them():
    for level in LEVELS:
        assert campaign_levels.file(level.number).read_text("utf-8") == level_file.to_text(level)


def test_names_are_short_plain_and_unique():
    names = [level.name for level in LEVELS]
    assert [name for name in names if not re.fullmatch(r"[A-Za-z ]{1,18}", name)] == []
    assert len({name.lower() for name in names}) == 180


def test_no_level_is_a_recolouring_or_mirror_of_another():
    seen = {}
    for level in LEVELS:
        mirrored = [row[::-1] for row in level.rows]
        shape = min(drawing(level.rows), drawing(mirrored))
        assert seen.setdefault(shape, level.name) == level.name


@pytest.mark.parametrize(("symbol", "first"), [("x", 61), ("b", 81), ("*", 101), ("z", 102)])
def test_among_the_plain_levels_a_special_first_appears_alone_in_a_small_level(symbol, first):
    level = next(level for level in PLAIN if symbol in "".join(level.rows))
    assert level.number == first
    assert set("".join(level.rows)) - set(".12345678") == {symbol}
    assert len(level.rows) <= 5


@pytest.mark.parametrize(("chapter", "symbols"), [(3, "x"), (4, "b"), (5, "*z")])
def test_every_plain_level_of_a_chapter_has_its_special(chapter, symbols):
    own = [level for level in PLAIN if campaign_route.chapter_of(level.number) == chapter]
    assert [level.name for level in own if not set(symbols) & set("".join(level.rows))] == []


def test_the_third_level_is_won_by_a_swap_and_one_shot():
    assert [move.command.verb for move in campaign_levels.solution(3).moves] == ["swap", "fire"]


def test_the_plain_levels_and_their_solutions_are_as_first_released():
    files = (
        campaign_levels.file(n).with_suffix(kind)
        for n in range(1, 121)
        for kind in (".txt", ".json")
    )
    digest = hashlib.sha256("".join(file.read_text("utf-8") for file in files).encode())
    assert digest.hexdigest()[:16] == "663d2e9b03510b18"
    assert [level.number for level in PLAIN] == list(range(1, 121))


def test_the_goal_keeps_changing_and_a_different_boss_ends_each_chapter():
    assert sorted(campaign_route.NUMBERS) == list(range(1, 181))
    for order in (campaign_route.PATH, campaign_route.NUMBERS):
        goals = [campaign_levels.level(number).goal for number in order]
        assert max(len(list(run)) for _, run in groupby(goals)) < 5
        assert len(set(goals[:12])) >= 3
    assert any("b" in "".join(level.rows) for level in LEVELS[:12])
    last = [campaign_levels.level(chapter.path[-1]) for chapter in campaign_route.CHAPTERS]
    assert ({level.goal for level in last}, len({level.boss for level in last})) == ({"boss"}, 6)


def test_the_stars_that_open_a_side_path_can_be_had_by_the_end_of_its_chapter():
    for chapter in campaign_route.CHAPTERS:
        assert chapter.stars <= 2 * (campaign_route.PATH.index(chapter.path[-1]) + 1)


@pytest.mark.parametrize("number", range(121, 181))
def test_a_hand_can_hit_every_shot_of_a_solution(number):
    match, leeway = start(campaign_levels.level(number)), WIDE // 2 - 1
    for _tick, command in campaign_levels.solution(number).moves:
        field = match.field
        aims = (command.aim - leeway, command.aim, command.aim + leeway)
        cells = {trace(field.board, aim, field.descents).cell for aim in aims}
        assert len(cells) == 1 or command.verb != FIRE
        match.send(command)
        match.settle()


@pytest.mark.parametrize("level", PUZZLES, ids=lambda level: level.name)
def test_a_puzzle_takes_its_whole_hand_and_the_greedy_shot_fails(level):
    assert puzzles.greed_fails(level)
    assert puzzles.needs_every_bubble(level)


def follow_hints(match):
    while not match.over:
        thinking = hint(match)
        with pytest.raises(StopIteration) as done:
            while True:
                next(thinking)
        assert done.value.value
        for command in done.value.value:
            match.send(command)
        match.settle()
    return match.outcome


@pytest.mark.parametrize("level", PUZZLES, ids=lambda level: level.name)
def test_hints_lead_out_of_a_puzzles_dead_end(level):
    match = start(level)
    while match.allows(FIRE):
        match.shoot(0)
    assert follow_hints(match) == CLEARED


@pytest.mark.parametrize("number", [124, 126, 130, 147, 149, 160])
@pytest.mark.slow
def test_hints_win_the_other_goals(number):
    assert follow_hints(start(campaign_levels.level(number))) == CLEARED


@pytest.mark.soak
@pytest.mark.timeout(900)
def test_each_chapter_is_harder_than_the_last_and_no_goal_is_a_spike():
    means = []
    for chapter in campaign_route.CHAPTERS:
        rates = {
            n: upkeep.clear_rate(campaign_levels.level(n), 40, "soak") for n in chapter.numbers
        }
        means.append(statistics.mean(rates.values()))
        hardest = min(
            rate for number, rate in rates.items() if number in campaign_route.FIRST_LEVELS
        )
        assert [number for number, rate in rates.items() if rate < hardest - 0.15] == []
    assert all(earlier > later for earlier, later in pairwise(means)), means
    assert means[0] > 0.95
    assert means[-1] < 0.6
