"""Reads JSON as people save it, and says exactly where a file is wrong."""

import json
import re
from collections.abc import Collection
from decimal import Decimal
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NoReturn

LARGEST_FILE = 4 * 1024 * 1024
DEEPEST = 20
LARGEST_NUMBER = 10**15
ALIKE = 0.8  # from 0 to 1: how near a name must be to pass for a misspelling
NUMBER = re.compile(r"[+-]?([0-9]{1,20}(\.[0-9]{0,20})?|\.[0-9]{1,20})([eE][+-]?[0-9]{1,2})?")


class BadFile(Exception):
    """The message gives the place and the cause; whoever catches it adds the file's name."""


class NewerFile(BadFile):
    """Written by a later release, so not to be touched."""


class _Number(str):
    """A number as it was typed. Only those that are asked for are converted."""

    __slots__ = ()


class _Pairs(tuple[tuple[str, Any], ...]):
    """An object's entries, repeated names and all."""

    __slots__ = ()


def cause(error: Exception) -> str:
    return error.strerror if isinstance(error, OSError) and error.strerror else str(error)


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise BadFile(f"larger than the limit of {LARGEST_FILE >> 20} MiB")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise BadFile(f"byte {error.start + 1}: not UTF-8 or UTF-16; save it as UTF-8") from None


def parse(text: str) -> "Entry":
    def refuse(name: str) -> NoReturn:
        raise BadFile(f"holds {name}, which is not a number")

    if not text.strip():
        raise BadFile("the file is empty")
    too_deep = BadFile(f"nested deeper than the limit of {DEEPEST}")
    try:
        value = json.loads(
            text,
            parse_int=_Number,
            parse_float=_Number,
            parse_constant=refuse,
            object_pairs_hook=_Pairs,
        )
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise BadFile(f"{place}: not valid JSON ({error.msg.lower()})") from None
    except RecursionError:
        raise too_deep from None
    level = [value]
    for _ in range(DEEPEST):
        level = [
            item[1] if isinstance(holder, _Pairs) else item
            for holder in level
            if isinstance(holder, list | _Pairs)
            for item in holder
        ]
    if any(isinstance(item, list | _Pairs) for item in level):
        raise too_deep
    return Entry(value)


def dump(document: dict[str, Any]) -> str:
    """JSON with one top-level entry a line."""
    lines = [f' "{key}": {json.dumps(item, ensure_ascii=False)}' for key, item in document.items()]
    return "{\n" + ",\n".join(lines) + "\n}\n"


class Entry:
    """A value in a file, which knows its place. It is false if it is absent or null."""

    def __init__(self, value: Any, place: str = "") -> None:
        self._value = value
        self._place = place

    def __bool__(self) -> bool:
        return self._value is not None

    def __getitem__(self, name: str) -> "Entry":
        found = [value for key, value in self._pairs() if key.strip().lower() == name]
        entry = self._inside(name, found[0] if found else None)
        if any(other != found[0] for other in found):
            entry.fail("is given twice, with different values")
        return entry

    def names(self) -> list[str]:
        return [key.strip().lower() for key, _ in self._pairs()]

    def refuse_misspelt(self, name: str) -> None:
        """Before an absent entry takes its default, which its writer may not have meant."""
        names = self.names()
        if name not in names and (typed := get_close_matches(name, names, 1, ALIKE)):
            self[name].fail(f"is missing; is {json.dumps(typed[0])} a misspelling?")

    def _inside(self, name: str, value: Any) -> "Entry":
        return Entry(value, f"{self._place} > {name}" if self._place else name)

    def _pairs(self) -> _Pairs:
        if not isinstance(self._value, _Pairs):
            self._expected("a JSON object")
        return self._value

    def fail(self, why: str) -> NoReturn:
        raise BadFile(f"{self._place or 'the file'} {why}")

    def _expected(self, what: str) -> NoReturn:
        value = self._value
        if value is None:
            self.fail("is missing" if self._place else f"must be {what}")
        if isinstance(value, list | _Pairs):
            self.fail(f"must be {what}, not {'a list' if isinstance(value, list) else 'an object'}")
        shown = value if isinstance(value, _Number) else json.dumps(value)
        self.fail(f"must be {what}, not {shown[:40]}{'...' * (len(shown) > 40)}")

    def entries(self) -> dict[str, "Entry"]:
        """An object whose names are data. If it is absent it is empty."""
        found: dict[str, Entry] = {}
        for key, value in self._pairs() if self else ():
            name = key.strip().lower()
            entry = self._inside(json.dumps(name[:60]), value)
            if not name.isprintable():
                entry.fail("is not a usable name")
            if found.setdefault(name, entry)._value != value:
                entry.fail("is given twice, with different values")
        return found

    def items(self, most: int) -> list["Entry"]:
        if not isinstance(self._value, list):
            self._expected("a list")
        if len(self._value) > most:
            self.fail(f"has {len(self._value):,} items; the limit is {most:,}")
        return [Entry(item, f"{self._place} item {i}") for i, item in enumerate(self._value, 1)]

    def text(self) -> str:
        value = self._value
        # A bare 1.50 could be the text "1.5" or "1.50"; bare digits can mean only one thing.
        if not isinstance(value, str) or (isinstance(value, _Number) and not value.isdigit()):
            self._expected("text in quotes")
        if re.search("[\ud800-\udfff]", value):
            self.fail("is not valid Unicode text")
        return str(value)

    def word(self, choices: Collection[str]) -> str:
        word = self._value.strip().lower() if isinstance(self._value, str) else None
        if word is None or word not in choices:
            self._expected("one of " + ", ".join(choices))
        return word

    def flag(self) -> bool:
        word = str(self._value).strip().lower()
        if word not in ("true", "false"):
            self._expected("true or false")
        return word == "true"

    def _scaled(self, scale: int, low: int, high: int, what: str) -> int:
        text = self._value.strip() if isinstance(self._value, str) else ""
        if not NUMBER.fullmatch(text):
            self._expected(what)
        top, bottom = Decimal(text).as_integer_ratio()
        number, rest = divmod(top * scale, bottom)
        if rest or not low <= number <= high:
            self._expected(what)
        return number

    def whole(self, low: int = 0, high: int = LARGEST_NUMBER) -> int:
        return self._scaled(1, low, high, f"a whole number from {low:,} to {high:,}")

    def tenths(self, most: int) -> int:
        what = f"a number from -{most / 10:g} to {most / 10:g} with at most one decimal"
        return self._scaled(10, -most, most, what)

    def version(self, newest: int) -> int:
        number = self.whole(1)
        if number > newest:
            raise NewerFile(f"{self._place} {number} is from a newer release of Bubble Pop")
        return number
