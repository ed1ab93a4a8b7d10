import pytest

from bubble_pop.storage import cabinet
from bubble_pop.storage.cabinet import Books, Score, Table
from bubble_pop.storage.json_reading import parse


@pytest.mark.parametrize(("typed", "kept"), [(" AXO ", "AXO"), ("AX O", "AX"), ("A X", "A X")])
def test_initials_are_three_letters_with_no_space_around_them(request, typed, kept):
    text = (request.config.rootpath / "tests/formats/1/cabinet.json").read_text("utf-8")
    books = cabinet.FILE.from_document(parse(text.replace('"AXO"', f'"{typed}"')))
    assert books.tables["classic/1/hard/4"].scores[0].initials == kept


TEN = tuple(Score("AXO", score, str(score)) for score in range(100, 0, -10))
FULL = Books(tables={"full": Table("Full", TEN)})


@pytest.mark.parametrize(
    ("table", "score", "run", "place"),
    [
        ("full", 101, "new", 0),
        ("full", 100, "new", 1),
        ("full", 100, "100", 0),
        ("full", 11, "new", 9),
        ("full", 10, "new", None),
        ("empty", 1, "new", 0),
        ("empty", 0, "new", None),
    ],
)
def test_a_score_stands_behind_its_equals_but_not_behind_itself(table, score, run, place):
    assert FULL.place(table, score, run) == place


def test_a_run_is_entered_once_and_the_eleventh_drops_out():
    entry = Score("NEW", 95, "new")
    books = FULL.entered("full", "Full", entry).entered("full", "Full", entry)
    assert books.tables["full"].scores == (TEN[0], entry, *TEN[1:9])
