import math
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bubble_pop.backend.pygame import disk
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.storage import frozen_bubble_import, level_file
from bubble_pop.storage.json_reading import BadFile
from bubble_pop.storage.profile import Profile
from tests.rules.test_specials import special_fields
from tests.strategies import FORMATS, to_board

FILE = FORMATS / "1" / "level.txt"
TEXT = FILE.read_text("utf-8")
LEVEL = Level("tulip", "Chandelier", ("...112...", "...33...", "...xbx...", "..4*z8.."), 4, 6)
SET = """\
0   1   -   -   -   -   6   7
  2   -   -   -   -   -   5
3   3   -   -   -   -   4   4
  -   -   -   -   -   -   -

-   -   -   7   7   -   -   -
  -   -   -   0   -   -   -
"""


def test_the_first_format_is_still_read():
    assert level_file.load(FILE) == LEVEL


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", "\r").encode(),
        TEXT.encode("utf-16"),
        TEXT.replace(" ", "\t").encode(),
        TEXT.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        TEXT.replace(" ", "").replace("...", "\N{HORIZONTAL ELLIPSIS}").encode(),
        TEXT.replace(".", "-").replace("x b x", "X B X").encode(),
        TEXT.replace("name: Chandelier", 'NAME = "Chandelier"').encode(),
        TEXT.replace("\n", "  \n\n").encode(),
        TEXT.replace("par: 6", "par: 6  # tight").replace("misses: 4", "misses: “4”").encode(),
        TEXT.replace("8 . .", "8 . .  # the star: aim here").encode(),
        f"author's note: hi\n{TEXT}".encode(),
        f"# mine\nauthor: Ada\n{TEXT}.........\n........".encode(),
    ],
)
def test_a_level_is_read_as_people_save_it(tmp_path, data):
    (tmp_path / "level.txt").write_bytes(data)
    assert level_file.load(tmp_path / "level.txt") == LEVEL
    assert level_file.warnings_in(tmp_path / "level.txt") == []


def test_rows_alone_are_a_level_named_after_its_file(tmp_path):
    (tmp_path / "Cave.txt").write_text("name:\npar:\n11223344\n1.......2")
    assert level_file.load(tmp_path / "Cave.txt") == Level(
        "Cave", "Cave", ("11223344", "1.......2")
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (". . 4 * z 8 . .", "4 . . * z 8 . .", "line 10: bubble 1 is floating"),
        ("3 3", "3 3 3", "line 8: this row needs 8 cells, not 9"),
        ("1 1 2 .", "1 1", "line 7: this row needs 9 or 8 cells, not 7"),
        ("3 3", "3 9", "line 8: unknown symbol '9'"),
        ("8 . .", "8 : .", "line 10: unknown symbol ':'"),
        ("1 1 2", "1 x 2", "line 7: a stone in the top row"),
        ("misses: 4", "misses: 1", "line 4: misses must be a whole number from 2 to 9"),
        ("misses: 4", "mises: 4", "line 4: unknown setting 'mises'; did you mean 'misses'"),
        ("par: 6", "par: 6\npar: 7", "line 6: par is given twice"),
        ("par: 6", "par: -1", "line 5: par must be a whole number from 0 to 999"),
        ("Chandelier", "n" * 41, "line 2: name must have 1 to 40"),
        ("tulip", "t" * 97, "line 3: deal cannot be used"),
        ("format: 1", "format: 4", "line 1: format 4 is from a newer release"),
        (TEXT, "", "no rows"),
        (TEXT, "goal: have fun\n1?.......", "line 2: unknown symbol '[?]'"),
        (TEXT, "rows: ...112...", "line 1: the row after 'rows' is passed over"),
        ("3 3", "# #", "line 8: unknown symbol '#'"),
        (TEXT, ".........", "line 1: a level needs at least one bubble"),
        (TEXT, "111111111\n11111111\n" * 7, "line 13: a level has at most 12 rows"),
    ],
)
def test_a_fault_is_refused_with_its_line(old, new, message):
    with pytest.raises(BadFile, match=message):
        level_file.parse(TEXT.replace(old, new))


@pytest.mark.parametrize(
    ("line", "deal", "warning"),
    [
        ("rows: . . . 1 1 2 . . .", "Untitled", "on a line of its own"),
        ("seed: tulip", "Untitled", "did you mean 'deal'"),
        ("deal: “tulip”", "“tulip”", "quotes are part of the deal"),
        ("deal: 'tulip'", "'tulip'", "quotes are part of the deal"),
        ("deal: tulip  # fixed", "tulip  # fixed", "'# fixed' is part of the deal"),
    ],
)
def test_a_level_that_is_likely_misread_keeps_its_meaning_with_a_warning(line, deal, warning):
    text = f"{line}\n...33..."
    level, (found,) = level_file.parse(text), level_file.warnings(text)
    assert (level.seed, level.rows) == (deal, ("...33...",))
    assert found.startswith("line 1: ")
    assert warning in found
    assert level_file.warnings(level_file.to_text(level)) == []


@pytest.mark.parametrize(
    "lines",
    [
        "format:",
        "seed:",
        "goal: have fun",
        "kind: tower",
        "author: “Ada”  # me",
        "name: '",
        "name: 'Tis",
        "name: Ladies'",
        "name: " + "n" * 40,
    ],
)
def test_an_innocent_line_is_read_with_no_warning(lines):
    text = f"{lines}\n...33..."
    assert (level_file.parse(text).rows, level_file.warnings(text)) == (("...33...",), [])


def test_a_level_with_a_goal_gets_the_other_warnings_too():
    assert level_file.warnings("format: 2\nseed: tulip\n...33...") == [
        "line 2: the setting 'seed' is passed over; did you mean 'deal'?"
    ]


def test_a_file_that_cannot_be_read_has_no_warnings(tmp_path):
    (tmp_path / "broken.txt").write_bytes(b"name: \xff")
    assert [level_file.warnings_in(tmp_path / name) for name in ("broken.txt", "gone.txt")] == [
        [],
        [],
    ]


@pytest.mark.parametrize(
    ("stem", "name"),
    [
        ("n" * 39 + " and more", "n" * 39),
        ("\N{DEVANAGARI LETTER QA}" * 21, "\u0915\u093c" * 20),  # longer once it is normalised
        ("caf\udce9", "caf?"),
        (" ", "Untitled"),
    ],
    ids=["long", "growing", "no valid text", "blank"],
)
def test_any_file_name_gives_a_usable_name(monkeypatch, stem, name):
    monkeypatch.setattr(level_file, "read_text", lambda _: "...33...")  # not every disk takes these
    assert level_file.load(Path(f"{stem}.txt")).name == name


def test_a_line_break_in_a_name_starts_no_line_in_the_file():
    level = Level("deal", "Two\npar: 9", LEVEL.rows)
    assert level_file.parse(level_file.to_text(level)) == Level("deal", "Two par: 9", LEVEL.rows)


def test_saving_keeps_comments_and_other_settings_in_their_places():
    old = "# By me\nname: Old\nauthor: me\npar: 3 # tight\n"
    old += "1........ # top\n# below\n1.......\n#end"
    new = level_file.to_text(LEVEL, old)
    assert level_file.parse(new) == LEVEL
    assert new.splitlines()[3:9] == [
        *("# By me", "name: Chandelier", "author: me", "par: 6 # tight"),
        *(". . . 1 1 2 . . . # top", "# below"),
    ]
    assert (new.endswith("8 . .\n#end\n"), level_file.to_text(LEVEL, new)) == (True, new)


def test_my_levels_are_in_natural_order(tmp_path):
    own_levels = Profile(disk, tmp_path).own_levels
    saved = [own_levels.save(None, LEVEL) for _ in range(11)]
    assert own_levels.files() == saved


words = st.text('ab1é #:="', min_size=1, max_size=12).map(str.strip).filter(bool)


@settings(max_examples=settings().max_examples // 2)
@given(special_fields(), words, words, st.integers(2, 9), st.integers(0, 999))
def test_what_is_written_is_read_back(drawn, deal, name, misses, par):
    level = Level(deal, name, tuple(to_board(*drawn).rows()), misses, par)
    assert level_file.parse(level_file.to_text(level)) == level


@settings(max_examples=settings().max_examples // 2)
@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.text(max_size=4))
def test_a_damaged_file_is_a_level_or_is_refused(at, cut, typed):
    try:
        level = level_file.parse(TEXT[:at] + typed + TEXT[at + cut :])
    except BadFile:
        return
    assert level_file.parse(level_file.to_text(level)).rows == level.rows


def test_a_frozen_bubble_set_sits_centred():
    first, second = frozen_bubble_import.parse(SET, "Mine")[0].values()
    assert (first.name, first.rows) == ("Mine 1", ("12....78", ".3.....6.", "44....55"))
    assert (second.name, second.rows) == ("Mine 2", ("...88...", "....1...."))
    assert frozen_bubble_import.parse(
        "\n\n" + SET.replace("\n\n", "\n \n\n").replace("\n", "\r\n"), "Mine"
    ) == (
        {1: first, 2: second},
        [],
    )


def test_an_imported_level_keeps_every_neighbour():
    board = frozen_bubble_import.parse("0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n" * 5, "Full")[0][1].board()
    theirs = [
        (col + row % 2 / 2, row * math.sqrt(3) / 2)
        for row in range(10)
        for col in range(8 - row % 2)
    ]
    ours = board.cells.nonzero()[0].tolist()
    for (a, here), (b, there) in combinations(zip(ours, theirs, strict=True), 2):
        assert (b in board.grid.neighbours[a]) == (math.dist(here, there) < 1.01)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SET.replace("7   7", "7   8"), "line 6: unknown symbol '8'"),
        (SET.replace("  2   -", "  2"), "line 2: this row needs 7 cells, not 6"),
        (SET.replace("-   0", "0   -").replace("7   7", "-   7"), "line 7: bubble 3 is floating"),
        (SET + "\n- - - - - - - -", "line 9: a level needs at least one bubble"),
        ("00000000\n0000000\n" * 6, "line 11: a level has 10 rows"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_in_a_set_is_refused_with_its_line(text, message):
    (fault,) = frozen_bubble_import.parse(text, "Mine")[1]
    assert fault.startswith(message)


@pytest.mark.parametrize(
    ("text", "message"), [("00000000\n\n" * 1000, "999"), (" ", "no levels")], ids=len
)
def test_a_set_that_is_too_long_or_empty_is_refused(text, message):
    with pytest.raises(BadFile, match=message):
        frozen_bubble_import.parse(text, "Mine")
