"""Levels for co-op, as files, codes and drafts."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.backend.pygame import disk
from bubble_pop.rules.board import Board
from bubble_pop.rules.modes.campaign import MISSES, Level
from bubble_pop.rules.modes.coop.setup import WIDE, CoopLevel
from bubble_pop.storage import any_code, level_codes, level_file
from bubble_pop.storage.edited_level import EditedLevel
from bubble_pop.storage.json_reading import BadFile, NewerFile
from bubble_pop.storage.my_levels import Draft, rows_of
from bubble_pop.storage.profile import Profile
from tests.storage.transfer_helpers import bring
from tests.strategies import FORMATS

FILE = FORMATS / "3" / "level-coop.txt"
TEXT = FILE.read_text("utf-8")
ROWS = ("x1122.......3311x", ".122........3b1.", "." * 17, "....&xxxxxx&....", ".......xox.......")
BRIDGE = CoopLevel("rope", "Swing Bridge", ROWS, 6, 14, goal="rescue")
NARROW = Level("a", "Kite", ("...11....",))
TOO_WIDE = "rows of 17 and 16 cells are for co-op: put the line 'mode: coop' above them"
TOO_NARROW = (
    "a co-op level has rows of 17 and 16 cells, not 9 and 8: widen them, or remove 'mode: coop'"
)
BOSS = ("1" * 17, "1@@" + "2" * 13, "1@@@" + "." * 13, ".@@" + "." * 13)


@st.composite
def wide_levels(draw):
    short = draw(st.booleans())
    rows = [
        draw(st.text("....12345678b*z" + "x&" * bool(row), min_size=size, max_size=size))
        for row in range(draw(st.integers(1, 12)))
        for size in [WIDE - (row + short) % 2]
    ]
    text = "/".join(["1" + rows[0][1:], *rows[1:]])
    board = Board.from_rows(text.replace("&", ".", text.count("&") % 2).split("/"), width=WIDE)
    board.cells[board.orphans()] = 0
    name = draw(st.sampled_from(["Kite", "mode: coop", "凧 #2"]))
    return CoopLevel(name, name, rows_of(board), draw(st.sampled_from(MISSES)), len(text))


@pytest.fixture
def own_levels(tmp_path):
    profile = Profile(disk, tmp_path)
    yield profile.own_levels
    profile.close()


def test_the_sample_is_read_and_written_letter_for_letter():
    assert level_file.load(FILE) == BRIDGE
    assert (level_file.to_text(BRIDGE, TEXT), level_file.warnings(TEXT)) == (TEXT, [])


@given(wide_levels())
@settings(max_examples=25)
def test_any_wide_level_comes_back_from_its_file_its_code_and_its_draft(level):
    assert level_file.parse(level_file.to_text(level)) == level
    assert any_code.read(f"https://a.test/#level={level_codes.to_code(level)}").thing == level
    assert Draft.of(level).level() == level


def test_so_does_a_boss_and_the_file_does_not_say_who_plays():
    boss = CoopLevel("a", "Pinch", BOSS, goal="boss", boss="pinch", health=20)
    assert level_file.parse(level_file.to_text(replace(boss, players=4, friends=2))) == boss


def test_a_game_that_knows_only_format_2_refuses_its_file_and_its_code(monkeypatch):
    plain = CoopLevel("a", "Plain", ("1" * 17,))
    text, code = level_file.to_text(plain), level_codes.to_code(plain)
    monkeypatch.setattr(level_file, "FORMAT", 2)
    for read, given_ in ((level_file.parse, text), (level_codes.from_code, code)):
        with pytest.raises(NewerFile, match="line 1: format 3 is from a newer release"):
            read(given_)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("mode: coop", 'Mode = "Co-op"  # for two'),
        ("format: 3\n", ""),
        ("format: 3", "format: 1"),
        (" ", ""),
    ],
)
def test_it_is_read_as_people_type_it(old, new):
    assert level_file.parse(TEXT.replace(old, new)).key == BRIDGE.key


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace("mode: coop\n", ""), f"line 8: {TOO_WIDE}"),
        (TEXT.replace("mode: coop", "mode: campaign"), f"line 9: {TOO_WIDE}"),
        ("1" * 16, f"line 1: {TOO_WIDE}"),
        ("format: 3\nmode: coop\n...11....", f"line 2: {TOO_NARROW}"),
        (
            "...11....\n.&....&.",
            "line 2: an anchor needs a co-op level: remove it, or make the level one for co-op",
        ),
        (TEXT.replace("x & .", "x x ."), "line 12: anchors must come in pairs"),
        (TEXT.replace("b 1 .", "b 1"), "line 10: this row needs 16 cells, not 15"),
        ("mode: coop\n" + "1" * 13, "line 2: this row needs 17 or 16 cells, not 13"),
        (
            TEXT.replace("rescue", "tower"),
            "line 7: goal must be one of these in co-op: clear, rescue, boss",
        ),
        (
            TEXT.replace("3 b", "3 ?"),
            "line 10: unknown symbol '?'; use . 1 2 3 4 5 6 7 8 x b * z o &",
        ),
    ],
)
def test_each_fault_gets_one_line(text, message):
    with pytest.raises(BadFile) as refusal:
        level_file.parse(text)
    assert str(refusal.value) == message


def test_an_unknown_mode_is_refused():
    with pytest.raises(BadFile, match=r"line 2: mode must be .*campaign.*coop"):
        level_file.parse(TEXT.replace("coop", "versus"))


def test_an_older_file_with_a_mode_plays_as_it_did_and_is_warned_of():
    text = "name: Kite\ndeal: a\nmode: coop\n...11...."
    assert (level_file.parse(text), level_file.warnings(text)) == (
        NARROW,
        [f"line 3: {TOO_NARROW}"],
    )


def test_a_level_can_be_saved_over_one_of_the_other_width():
    narrow = level_file.to_text(NARROW, TEXT + "# mine")
    assert (level_file.parse(narrow), level_file.warnings(narrow)) == (NARROW, [])
    plain = CoopLevel("a", "Plain", ("1" * 17,))
    wide = level_file.to_text(plain, narrow + "shots: 9\nmode: easy")
    assert (level_file.parse(wide), "# mine" in wide) == (plain, True)


@pytest.mark.parametrize("rows", [("123456781", "12345678"), (".1@@...2", "..@@@....", "..@@....")])
def test_widening_loses_nothing_and_narrowing_brings_it_back(own_levels, rows):
    sketch = EditedLevel(own_levels, None, Draft(rows))
    for width, expected in ((17, tuple(f"....{row}...." for row in rows)), (9, rows)):
        assert not sketch.would_lose_at(width)
        sketch.set_width(width)
        assert sketch.draft.rows == expected


@pytest.mark.parametrize(
    ("draft", "width", "rows", "goal"),
    [
        (
            Draft.of(BRIDGE),
            9,
            ("2.......3", "........", "." * 9, ".xxxxxx.", "...xox..."),
            "rescue",
        ),
        (
            Draft(("1" * 17, "...@@...........", "...@@@" + "." * 11, "...@@" + "." * 11)),
            9,
            ("1" * 9,),
            "clear",
        ),
        (Draft(("1" * 9,), goal="tower"), 17, ("...." + "1" * 9 + "....",), "clear"),
    ],
)
def test_what_a_change_of_width_would_lose_is_known_and_can_be_undone(
    own_levels, draft, width, rows, goal
):
    sketch = EditedLevel(own_levels, None, draft)
    assert sketch.would_lose_at(width)
    sketch.set_width(width)
    assert (sketch.draft.rows, sketch.draft.goal) == (rows, goal)
    sketch.undo()
    assert sketch.draft == draft


def test_a_wide_draft_stays_wide_when_cleared_or_shifted_and_outlives_the_game(tmp_path):
    profile = Profile(disk, tmp_path)
    sketch = EditedLevel(profile.own_levels, None, Draft.of(BRIDGE))
    sketch.set_top(16)
    sketch.clear()
    sketch.paint(0, 2, mirrored=True)
    profile.close()
    again = Profile(disk, tmp_path)
    assert again.own_levels.draft(None).rows == ("2" + "." * 14 + "2",)
    again.close()


@pytest.mark.parametrize(
    ("rows", "goal", "fault"),
    [
        (ROWS, "rescue", ("", [])),
        (("x1x" + "." * 14,), "clear", ("a stone in the top row could never drop", [0, 2])),
        (("1" * 17, "b&" + "." * 14), "clear", ("anchors must come in pairs", [18])),
        (("1o.......",), "clear", ("'o' needs the goal rescue", [1])),
    ],
)
def test_a_draft_knows_which_cells_are_at_fault(rows, goal, fault):
    assert Draft(rows, goal=goal).fault() == fault


def test_the_next_of_my_levels_has_the_same_width_whoever_plays(own_levels):
    last = replace(BRIDGE, name="Last")
    for at, level in enumerate((BRIDGE, NARROW, last)):
        own_levels.save(own_levels.path / f"{at}.txt", level)
    assert own_levels.after(replace(BRIDGE, players=3)) == last
    assert own_levels.after(NARROW) is None


def test_an_export_carries_a_wide_level_and_a_wide_draft(tmp_path):
    mine, theirs = Profile(disk, tmp_path / "mine"), Profile(disk, tmp_path / "theirs")
    mine.own_levels.save(None, BRIDGE)
    mine.own_levels.keep(None, Draft(ROWS))
    bring(mine, theirs)
    assert list(map(level_file.load, theirs.own_levels.files())) == [BRIDGE]
    assert theirs.own_levels.draft(None) == Draft(ROWS)
    mine.close()
    theirs.close()
