from bubble_pop.storage import cabinet
from bubble_pop.storage.reading import parse


def test_spaces_typed_around_initials_lose_no_letter(request):
    text = (request.config.rootpath / "tests/formats/1/cabinet.json").read_text("utf-8")
    books = cabinet.from_document(parse(text.replace('"AXO"', '" AXO "')))
    assert books.tables["classic/1/hard/4"].scores[0].initials == "AXO"
