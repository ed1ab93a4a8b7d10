"""Reads JSON as people save it, and says exactly where a file is wrong."""

import json
import re
from collections.abc import Collection, Container, Sequence
from decimal import Decimal
from pathlib import Path
from typing import Any, NoReturn

from bubble_pop.language.words import _, number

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


def lookalike(name: str, others: Collection[str]) -> str:
    from difflib import get_close_matches  # slow to import, and a clean file does without

    return next(iter(get_close_matches(name, others, 1, ALIKE)), "")


def too_large(limit: int) -> str:
    return _("larger than the limit of {most} MiB", most=limit >> 20)


def read_text(path: Path) -> str:
    with path.open("rb") as file:
        return to_text(file.read(LARGEST_FILE + 1))


def to_text(data: bytes) -> str:
    if len(data) > LARGEST_FILE:
        raise BadFile(too_large(LARGEST_FILE))
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise BadFile(
            _("byte {byte}: not UTF-8 or UTF-16; save it as UTF-8", byte=error.start + 1)
        ) from None


def parse(text: str) -> "Entry":
    def refuse(name: str) -> NoReturn:
        raise BadFile(_("holds {name}, which is not a number", name=name))

    if not text.strip():
        raise BadFile(_("the file is empty"))
    too_deep = BadFile(_("nested deeper than the limit of {most}", most=DEEPEST))
    try:
        value = json.loads(
            text,
            parse_int=_Number,
            parse_float=_Number,
            parse_constant=refuse,
            object_pairs_hook=_Pairs,
        )
    except json.JSONDecodeError as error:
        raise BadFile(
            _(
                "line {line}, column {column}: not valid JSON ({cause})",
                line=error.lineno,
                column=error.colno,
                cause=error.msg.lower(),
            )
        ) from None
    except RecursionError:
        raise too_deep from None
    level = [value]
    for _depth in range(DEEPEST):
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
        if len(found) > 1 and any(other != found[0] for other in found):
            entry.fail("{place} is given twice, with different values")
        return entry

    @property
    def is_number(self) -> bool:
        return isinstance(self._value, _Number)

    def names(self) -> list[str]:
        return [key.strip().lower() for key, _value in self._pairs()]

    def refuse_misspelt(self, name: str, meant: Container[str] = ()) -> None:
        """Before an absent entry takes its default, which its writer may not have meant."""
        names = [one for one in self.names() if one not in meant]
        if name not in names and (typed := lookalike(name, names)):
            self[name].fail(
                "{place} is missing; is {typed} a misspelling?", typed=json.dumps(typed)
            )

    def _inside(self, name: str, value: Any) -> "Entry":
        return Entry(value, f"{self._place} > {name}" if self._place else name)

    def _pairs(self) -> _Pairs:
        if not isinstance(self._value, _Pairs):
            self._expected(_("a JSON object"))
        return self._value

    def fail(self, message: str, **values: object) -> NoReturn:
        """The message is translated here, and has a gap for the `{place}`."""
        raise BadFile(_(message, place=self._place or _("the file"), **values))

    def _expected(self, what: str) -> NoReturn:
        value = self._value
        if value is None:
            if self._place:
                self.fail("{place} is missing")
            self.fail("{place} must be {what}", what=what)
        if isinstance(value, list | _Pairs):
            found = _("a list") if isinstance(value, list) else _("an object")
        else:
            shown = value if isinstance(value, _Number) else json.dumps(value)
            found = shown if len(shown) <= 40 else shown[:40] + "..."
        self.fail("{place} must be {what}, not {found}", what=what, found=found)

    def entries(self) -> dict[str, "Entry"]:
        """An object whose names are data. If it is absent it is empty."""
        found: dict[str, Entry] = {}
        for key, value in self._pairs() if self else ():
            name = key.strip().lower()
            entry = self._inside(json.dumps(name[:60]), value)
            if not name.isprintable():
                entry.fail("{place} is not a usable name")
            if found.setdefault(name, entry)._value != value:
                entry.fail("{place} is given twice, with different values")
        return found

    def items(self, most: int | None = None) -> list["Entry"]:
        if not isinstance(self._value, list):
            self._expected(_("a list"))
        if most and len(self._value) > most:
            self.fail(
                "{place} has {count} items; the limit is {most}",
                count=number(len(self._value)),
                most=number(most),
            )
        return [
            Entry(item, _("{place} item {number}", place=self._place, number=i))
            for i, item in enumerate(self._value, 1)
        ]

    def text(self) -> str:
        value = self._value
        # A bare 1.50 could be the text "1.5" or "1.50"; bare digits can mean only one thing.
        if not isinstance(value, str) or (isinstance(value, _Number) and not value.isdigit()):
            self._expected(_("text in quotes"))
        if not value.isascii() and re.search("[\ud800-\udfff]", value):
            self.fail("{place} is not valid Unicode text")
        return str(value)

    def trimmed(self, longest: int) -> str:
        """With no space at either end, even where it is cut, so that it reads back the same."""
        return self.text().lstrip()[:longest].rstrip()

    def word(self, choices: Collection[str]) -> str:
        word = self._value.strip().lower() if isinstance(self._value, str) else None
        if word is None or word not in choices:
            self._expected(_("one of {choices}", choices=", ".join(choices)))
        return word

    def flag(self) -> bool:
        word = str(self._value).strip().lower()
        if word not in ("true", "false"):
            self._expected(_("true or false"))
        return word == "true"

    def _scaled(self, scale: int, low: int, high: int) -> int | None:
        text = self._value.strip() if isinstance(self._value, str) else ""
        if not NUMBER.fullmatch(text):
            return None
        top, bottom = Decimal(text).as_integer_ratio()
        number, rest = divmod(top * scale, bottom)
        return number if low <= number <= high and not rest else None

    def whole(self, low: int = 0, high: int = LARGEST_NUMBER) -> int:
        if (found := self._scaled(1, low, high)) is None:
            least, most = number(low), number(high)
            self._expected(_("a whole number from {low} to {high}", low=least, high=most))
        return found

    def among(self, choices: Sequence[int]) -> int:
        """The choices are in rising order."""
        if (found := self.whole(choices[0], choices[-1])) not in choices:
            shown = ", ".join(map(str, choices))
            self.fail("{place} must be one of {choices}, not {number}", choices=shown, number=found)
        return found

    def tenths(self, most: int) -> int:
        if (found := self._scaled(10, -most, most)) is None:
            end = format(most / 10, "g")
            self._expected(_("a number from -{most} to {most} with at most one decimal", most=end))
        return found

    def version(self, newest: int) -> int:
        number = self.whole(1)
        if number > newest:
            raise NewerFile(
                _(
                    "{place} {number} is from a newer release of Bubble Pop",
                    place=self._place,
                    number=number,
                )
            )
        return number
