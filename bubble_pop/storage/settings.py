"""Settings are a frozen dataclass whose fields list what they may be."""

import dataclasses
import json
from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from bubble_pop.language.words import _
from bubble_pop.storage.data_file import DataFile, SavedValue
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.decoder import decode, field_types, type_and_limit
from bubble_pop.storage.json_reading import BadFile, Entry

S = TypeVar("S", bound="Settings")


class Settings:
    __dataclass_fields__: ClassVar[dict[str, Any]]  # each subclass is a dataclass

    @classmethod
    def choices(cls, name: str) -> tuple[Any, ...]:
        return tuple(type_and_limit(field_types(cls)[name])[1] or (False, True))


class SettingsFile(DataFile[S]):
    """People edit these files, so a wrong setting is only reported, and keeps its default."""

    def __init__(self, name: str, kind: type[S], report: Callable[[list[str]], object]) -> None:
        super().__init__(name, kind)
        self._report = report

    def from_document(self, top: Entry) -> S:
        if top["format"]:
            top["format"].version(self.format)
        types, values, faults = field_types(self.kind), {}, []
        for name in dict.fromkeys(top.names()):
            try:
                if name in types and top[name]:
                    values[name] = decode(types[name], top[name])
                elif name not in ("format", *types):
                    faults.append(_("{name} is not a setting", name=json.dumps(name[:40])))
            except BadFile as error:
                faults.append(str(error))
        if faults:
            self._report(faults)
        return self.kind(**values)


def notice(name: str, faults: list[str]) -> str:
    return _("{name}: {faults}. The other settings apply.", name=name, faults="; ".join(faults))


def keep(folder: Folder, name: str, kind: type[S]) -> SavedValue[S]:
    def report(faults: list[str]) -> None:
        folder.tell(f"{name}/", notice(name, faults))

    return SettingsFile(name, kind, report).keep(folder)


def choose(kept: SavedValue[S], name: str, value: Any) -> None:
    kept.change(name, lambda old: dataclasses.replace(old, **{name: value}))
