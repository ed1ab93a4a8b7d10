"""A file of the data folder, and the value that lives in it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.decoder import decode, encode
from bubble_pop.storage.json_reading import Entry, NewerFile

T = TypeVar("T")


class DataFile(Generic[T]):
    """Beside its `format` it holds the fields of `kind`, or else one list or table under `key`."""

    def __init__(self, name: str, kind: type[T], key: str = "", format: int = 1) -> None:
        self.name, self.kind, self.key, self.format = name, kind, key, format

    def from_document(self, top: Entry) -> T:
        return self.read(top, top["format"].version(self.format))

    def read(self, top: Entry, version: int) -> T:
        """A file whose older formats need migrating overrides this."""
        value: T = decode(self.kind, top[self.key] if self.key else top)
        return value

    def to_document(self, value: T) -> dict[str, Any]:
        return {"format": self.format, **encode({self.key: value} if self.key else value)}

    def keep(self, folder: Folder) -> "SavedValue[T]":
        return SavedValue(folder, self)


class SavedValue(Generic[T]):
    def __init__(self, folder: Folder, file: DataFile[T]) -> None:
        self._folder, self.file = folder, file
        self.reload()

    def reload(self) -> None:
        found = self._folder.load(self.file.name, self.file.from_document)
        self.exists = found is not None
        self.value: T = found or self.file.kind()

    def on_disk(self) -> T:
        return self._folder.recover(self.file.name, self.file.from_document) or self.file.kind()

    def change(self, key: str, change: Callable[[T], T]) -> None:
        """Apply a change now, and again to what is on disk, where another game may have written."""
        self.value, self.exists = change(self.value), True
        name = self.file.name

        def save() -> None:
            try:
                self._folder.write(name, self.file.to_document(change(self.on_disk())))
            except NewerFile:
                self._folder.held_back = name

        self._folder.later(f"{name}:{key}", save)
