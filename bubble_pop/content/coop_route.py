"""The order in which co-op's levels are played, and where."""

from typing import NamedTuple

from bubble_pop.language.words import N_


class Chapter(NamedTuple):
    name: str
    scenery: str
    numbers: range  # ending with its boss


CHAPTERS = (
    Chapter(N_("Side by Side"), "2", range(1, 11)),  # one idea at a time
    Chapter(N_("Anchor Bay"), "3", range(11, 21)),  # anchors and walls
    Chapter(N_("Night Shift"), "6", range(21, 31)),  # specials, and all of it together
)
NUMBERS = tuple(number for chapter in CHAPTERS for number in chapter.numbers)


def chapter_of(number: int) -> int:
    return next(at for at, chapter in enumerate(CHAPTERS) if number in chapter.numbers)
