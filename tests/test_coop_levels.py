"""The thirty levels that come with co-op."""

from dataclasses import replace
from itertools import combinations

import pytest

from bubble_pop.content.assets import AssetError
from bubble_pop.content.coop_route import CHAPTERS, NUMBERS
from bubble_pop.rules import start
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.modes.coop.reach import stranded
from bubble_pop.rules.modes.coop.setup import STANDS
from bubble_pop.rules.specials import ANCHOR, CREATURE, STONE
from bubble_pop.storage import campaign_levels, coop_levels, coop_proofs, level_file, replay_file
from bubble_pop.storage.coop_levels import level
from tests.storage.transfer_helpers import FORMATS

QUICK = (1, 7, 10)


@pytest.mark.parametrize(
    "number", [n if n in QUICK else pytest.param(n, marks=pytest.mark.slow) for n in NUMBERS]
)
def test_its_proofs_win_three_stars_for_any_number_of_players(number):
    for players in STANDS:
        match = coop_proofs.played(number, players)
        assert (match.players, match.outcome, match.stars) == (players, "cleared", 3)


def test_each_chapter_has_ten_and_ends_with_a_boss_of_its_own():
    assert [len(chapter.numbers) for chapter in CHAPTERS] == [10, 10, 10]
    bosses = {number: who for number in NUMBERS if (who := level(number).boss_fought)}
    assert bosses == {10: "skip", 20: "pinch", 30: "gulp"}
    assert all(level(number).new_goal().phases > 1 for number in bosses)


def test_no_two_share_a_name_or_a_shape():
    assert len({level(number).name for number in NUMBERS}) == len(NUMBERS)
    assert len({(level(number).board().cells > 0).tobytes() for number in NUMBERS}) == len(NUMBERS)


def test_stones_fireflies_and_anchors_come_in_one_at_a_time():
    def first(piece):
        return next(number for number in NUMBERS if piece in level(number).board().cells)

    assert [first(piece) for piece in (STONE, CREATURE, ANCHOR)] == [4, 6, 7]


@pytest.mark.slow
@pytest.mark.parametrize("players", STANDS)
def test_whichever_two_anchors_are_left_two_players_can_ring_them(players):
    for number in NUMBERS:
        whole = start(replace(level(number), players=players)).field
        anchors = (whole.board.cells == ANCHOR).nonzero()[0]
        for pair in combinations(anchors, 2):
            field = whole.copy()
            field.board.cells[[cell for cell in anchors if cell not in pair]] = EMPTY
            for field.descents in range(4):
                assert not stranded(field), (number, pair, field.descents)


def test_a_level_is_known_by_more_than_its_number():
    assert coop_levels.after(replace(level(1), players=4, friends=2)) == level(2)
    assert coop_levels.after(level(30)) is None
    assert not coop_levels.holds(replace(level(2), number=1))
    assert not coop_levels.holds(replace(level(1), par=999))


@pytest.mark.parametrize("text", ["", level_file.to_text(campaign_levels.level(1))])
def test_a_damaged_level_asks_for_a_reinstall(tmp_path, monkeypatch, text):
    monkeypatch.setattr(coop_levels, "FOLDER", tmp_path)
    coop_levels.file(1).write_text(text)
    with pytest.raises(AssetError, match=r"01\.txt: .*: reinstall the game"):
        level.__wrapped__(1)


@pytest.mark.parametrize("name", ["coop-anchors", "coop-boss", "coop-endless"])
def test_a_replay_gives_its_result_for_ever(name):
    saved, match = replay_file.load(FORMATS / "3" / f"replay-{name}.json")
    assert (match.outcome, match.field.score) == (saved.outcome, saved.score)
