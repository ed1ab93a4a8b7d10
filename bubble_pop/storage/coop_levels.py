"""Co-op's levels and their proofs, as shipped in data/coop/."""

from functools import cache
from pathlib import Path

from bubble_pop.content.coop_route import CHAPTERS, chapter_of
from bubble_pop.content.coop_route import NUMBERS as NUMBERS
from bubble_pop.rules.modes.coop.setup import CoopLevel

FOLDER = Path(__file__).parents[1] / "data" / "coop"


def file(number: int) -> Path:
    return FOLDER / f"{number:02}.txt"


@cache
def level(number: int) -> CoopLevel:
    """For two players."""
    head, _, drawing = file(number).read_text("utf-8").partition("\n\n")
    terms = dict(line.split(": ") for line in head.splitlines())
    rows = tuple(row.replace(" ", "") for row in drawing.splitlines())
    return CoopLevel(
        terms["deal"],
        terms["name"],
        rows,
        int(terms["misses"]),
        int(terms["par"]),
        number,
        goal=terms.get("goal", "clear"),
        boss=terms.get("boss", "dawdle"),
        health=int(terms.get("health", 12)),
    )


def scenery(number: int) -> str:
    return CHAPTERS[chapter_of(number)].scenery


def holds(other: CoopLevel) -> bool:
    """Whether it is really one of these levels, and does not only bear its number."""
    if other.number not in NUMBERS:
        return False
    own = level(other.number)
    return (other.key, other.par) == (own.key, own.par)


def after(other: CoopLevel) -> CoopLevel | None:
    return level(other.number + 1) if holds(other) and other.number + 1 in NUMBERS else None
