import pytest

from bubble_pop.storage import cabinet
from bubble_pop.storage.reading import parse


@pytest.mark.parametrize(("typed", "kept"), [(" AXO ", "AXO"), ("AX O", "AX"), ("A X", "A X")])
def test_initials_are_three_letters_with_no_space_around_them(request, typed, kept):
    text = (request.config.rootpath / "tests/formats/1/cabinet.json").read_text("utf-8")
    books = cabinet.from_document(parse(text.replace('"AXO"', f'"{typed}"')))
    assert books.tables["classic/1/hard/4"].scores[0].initials == kept
