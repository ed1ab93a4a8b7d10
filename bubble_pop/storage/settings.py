"""Settings are a frozen dataclass whose fields list what they may be."""

import dataclasses
import json
from typing import Any, TypeVar

from bubble_pop.language.words import _
from bubble_pop.storage.data_folder import Folder, SavedValue
from bubble_pop.storage.json_reading import BadFile, Entry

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
    def from_document(cls: type[S], top: Entry, faults: list[str] | None = None) -> S:
        """People edit these files, so a wrong setting only joins `faults` and keeps its default."""
        if top["format"]:
            top["format"].version(FORMAT)
        faults = [] if faults is None else faults
        fields = {field.name: field for field in dataclasses.fields(cls)}
        values = {}
        for name in dict.fromkeys(top.names()):
            try:
                if name in fields and top[name]:
                    values[name] = cls._value(fields[name], top[name])
                elif name not in ("format", *fields):
                    faults.append(_("{name} is not a setting", name=json.dumps(name[:40])))
            except BadFile as error:
                faults.append(str(error))
        return cls(**values)

    @classmethod
    def _value(cls, field: dataclasses.Field[Any], entry: Entry) -> Any:
        choices = cls.choices(field.name)
        if field.type is bool:
            return entry.flag()
        if field.type is str:
            return entry.word(choices) if field.metadata else entry.trimmed(40)
        if (number := entry.whole(min(choices), max(choices))) not in choices:
            entry.fail(
                "{place} must be one of {choices}, not {number}",
                choices=", ".join(map(str, choices)),
                number=number,
            )
        return number

    def to_document(self) -> dict[str, Any]:
        return {"format": FORMAT} | dataclasses.asdict(self)


def keep(folder: Folder, name: str, kind: type[S]) -> SavedValue[S]:
    def read(top: Entry) -> S:
        faults: list[str] = []
        value = kind.from_document(top, faults)
        if faults:
            folder.tell(
                f"{name}/",
                _(
                    "{name}: {faults}. The other settings apply.",
                    name=name,
                    faults="; ".join(faults),
                ),
            )
        return value

    return SavedValue(folder, name, kind(), read, kind.to_document)


def choose(kept: SavedValue[S], name: str, value: Any) -> None:
    kept.change(name, lambda old: dataclasses.replace(old, **{name: value}))
