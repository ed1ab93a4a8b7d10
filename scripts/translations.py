"""Brings every catalogue up to date with the game's words, or begins a new one."""

import argparse
from functools import cache
from pathlib import Path

from babel.messages import Catalog, pofile
from babel.messages.extract import extract_from_dir
from translator_notes import FILES, MESSAGES

from bubble_pop.content import campaign_route, coop_route
from bubble_pop.language import catalogues
from bubble_pop.storage import campaign_levels, coop_levels

PACKAGE = catalogues.FOLDER.parent
MARKS = {"_": None, "N_": None, "ngettext": (1, 2), "fail": None}
HEADER = "# Bubble Pop. See docs/developers/translating.md for what a translator needs to know."


@cache
def template() -> Catalog:
    catalog = Catalog(project="Bubble Pop", header_comment=HEADER, fuzzy=False)
    found = extract_from_dir(PACKAGE, keywords=MARKS)
    for file, _line, message, _comments, _context in sorted(found, key=lambda one: one[:2]):
        key, place = message if isinstance(message, str) else message[:2], Path(file).as_posix()
        note = MESSAGES.get(str(key)) or FILES.get(place)
        catalog.add(key, locations=[(place, 0)], auto_comments=[note] if note else [])
    for number in campaign_route.NUMBERS:
        level = campaign_levels.level(number)
        place = f"data/campaign/{campaign_levels.file(number).name}"
        chapter = campaign_route.CHAPTERS[campaign_route.chapter_of(number)]
        note = f"The name of a level, in {chapter.name}."
        catalog.add(level.name, locations=[(place, 0)], auto_comments=[note])
    for number in coop_route.NUMBERS:
        place = f"data/coop/{coop_levels.file(number).name}"
        part = coop_route.CHAPTERS[coop_route.chapter_of(number)]
        note = f"The name of a co-op level, in {part.name}."
        catalog.add(coop_levels.level(number).name, locations=[(place, 0)], auto_comments=[note])
    return catalog


def read(code: str) -> Catalog:
    with (catalogues.FOLDER / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def write(catalog: Catalog) -> None:
    with (catalogues.FOLDER / f"{catalog.locale}.po").open("wb") as file:
        pofile.write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", metavar="CODE", help="such as nl or zh_Hans")
    known, words = catalogues.available()[1:], template()
    for code in dict.fromkeys([*known, *parser.parse_args().new]):
        catalog = (
            read(code) if code in known else Catalog(code, None, HEADER, "Bubble Pop", fuzzy=False)
        )
        catalog.update(words, no_fuzzy_matching=True, update_creation_date=False)
        write(catalog)
        lacking = sum(
            not (all(m.string) if m.pluralizable and m.string else m.string) for m in catalog
        )
        print(f"{code}: {lacking} of {len(catalog)} to translate")


if __name__ == "__main__":
    main()
