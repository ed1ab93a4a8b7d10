"""Reads a value from a file by its type, and turns it back into JSON.

A dataclass or a named tuple is an object with a key for each field. `Annotated` adds a limit: the
numbers or words that are allowed, `AtMost`, or a function that reads the entry itself.
"""

import dataclasses
from collections.abc import Callable
from functools import cache, partial
from typing import Annotated, Any, TypeVar, cast, get_args, get_origin

from bubble_pop.storage.json_reading import Entry

T = TypeVar("T")
Reader = Callable[[Entry], Any]
_OPTIONAL = object()

# Any other field must be in the file, even if it has a default.
MayOmit = Annotated[T, _OPTIONAL]
Keyword = Annotated[str, lambda entry: entry.text().strip().lower()]
Verbatim = Annotated[str, Entry.text]  # a plain `str` loses the space around it


class AtMost(int):
    """A longer list is refused, and longer text is cut."""


def field_types(kind: type) -> dict[str, Any]:
    """As they are written, since `get_type_hints` would slow the launch."""
    if dataclasses.is_dataclass(kind):
        return {field.name: field.type for field in dataclasses.fields(kind)}
    return kind.__annotations__


def type_and_limit(hint: Any) -> tuple[Any, Any]:
    if get_origin(hint) is not Annotated:
        return hint, None
    kind, limit, *_rest = get_args(hint)
    return kind, None if limit is _OPTIONAL else limit


def decode(hint: Any, entry: Entry) -> Any:
    return _reader(hint)(entry)


def decode_fields(kind: Callable[..., T], entry: Entry, **given: Any) -> T:
    """The fields that are `given` are not read."""
    for name, read, required in _field_readers(kind):
        if name not in given and ((item := entry[name]) or required):
            given[name] = read(item)
    return kind(**given)


@cache
def _field_readers(kind: type) -> list[tuple[str, Reader, bool]]:
    types = field_types(kind).items()
    return [(name, _reader(hint), _OPTIONAL not in get_args(hint)) for name, hint in types]


def _reader(hint: Any) -> Reader:
    kind, limit = type_and_limit(hint)
    if callable(limit):
        return cast(Reader, limit)
    if kind is bool:
        return Entry.flag
    if kind is int:
        return partial(Entry.among, choices=limit) if limit else Entry.whole
    if kind is str and isinstance(limit, AtMost):
        return partial(Entry.trimmed, longest=limit)
    if kind is str:
        return partial(Entry.word, choices=limit) if limit else lambda entry: entry.text().strip()
    if not (container := get_origin(kind)):
        return partial(decode_fields, kind)
    if container is dict:
        key, item = map(_reader, get_args(kind))
        return lambda entry: {key(Entry(name)): item(one) for name, one in entry.entries().items()}
    item = _reader(get_args(kind)[0])
    return lambda entry: container(map(item, entry.items(limit)))


def encode(value: Any) -> Any:
    if isinstance(value, str | int):
        return value
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(value)
    if type(value) is tuple:  # but not a named one
        return [encode(item) for item in value]
    return {name: encode(getattr(value, name)) for name in field_types(type(value))}
