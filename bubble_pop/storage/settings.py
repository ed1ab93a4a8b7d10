"""Settings are a frozen dataclass whose fields list what they may be."""

import dataclasses
from typing import Any, TypeVar

from bubble_pop.storage.folder import Folder, Kept
from bubble_pop.storage.reading import Entry

FORMAT = 1
T = TypeVar("T")
S = TypeVar("S", bound="Settings")


def one_of(*choices: T, default: T | None = None) -> T:
    start = choices[0] if default is None else default
    return dataclasses.field(default=start, metadata={"choices": choices})


@dataclasses.dataclass(frozen=True)
class Settings:
    @classmethod
    def choices(cls, name: str) -> tuple[Any, ...]:
        found: tuple[Any, ...] = cls.__dataclass_fields__[name].metadata.get("choices", ())
        return found or (False, True)

    @classmethod
    def from_document(cls: type[S], top: Entry) -> S:
        top["format"].version(FORMAT)
        given = [field for field in dataclasses.fields(cls) if top[field.name]]
        return cls(**{field.name: cls._value(field, top[field.name]) for field in given})

    @classmethod
    def _value(cls, field: dataclasses.Field[Any], entry: Entry) -> Any:
        choices = cls.choices(field.name)
        if field.type is bool:
            return entry.flag()
        if field.type is str:
            return entry.word(choices)
        if (number := entry.whole()) not in choices:
            entry.fail(f"must be one of {', '.join(map(str, choices))}, not {number}")
        return number

    def to_document(self) -> dict[str, Any]:
        return {"format": FORMAT} | dataclasses.asdict(self)


def keep(folder: Folder, name: str, kind: type[S]) -> Kept[S]:
    return Kept(folder, name, kind(), kind.from_document, kind.to_document)


def choose(kept: Kept[S], name: str, value: Any) -> None:
    kept.change(name, lambda old: dataclasses.replace(old, **{name: value}))
