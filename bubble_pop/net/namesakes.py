"""Telling apart players who have the same name."""

import itertools
import unicodedata
from collections.abc import Iterable

from bubble_pop.net.limits import LONGEST_NAME


def _as_read(name: str) -> str:
    """Without the differences that nobody would notice, or say aloud."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(one for one in letters if one.isprintable() and not one.isspace())


def unlike(name: str, others: Iterable[str]) -> str:
    """The second Sam is Sam 2."""
    taken = set(map(_as_read, others))
    endings = (f" {number}" for number in itertools.count(2))
    numbered = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(one for one in itertools.chain([name], numbered) if _as_read(one) not in taken)


def told_apart(names: Iterable[str], others: Iterable[str] = ()) -> tuple[str, ...]:
    taken, found = [*others], list[str]()
    for name in names:
        found.append(unlike(name, taken + found))
    return tuple(found)
