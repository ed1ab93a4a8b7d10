"""The data folder: every file has a spare copy, and a damaged one is set aside."""

import itertools
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from bubble_pop.language.words import _
from bubble_pop.storage import atomic
from bubble_pop.storage.background_writer import Job, Writer
from bubble_pop.storage.disk import Disk
from bubble_pop.storage.json_reading import BadFile, Entry, NewerFile, cause, dump, parse, read_text

T = TypeVar("T")


def default_path() -> Path:
    import platformdirs

    return platformdirs.user_data_path("bubble-pop", appauthor=False)


def spare(path: Path) -> Path:
    return path.with_name(path.name + ".bak")


class Folder:
    def __init__(self, disk: Disk, path: Path) -> None:
        self._disk, self.path = disk, path
        self.notices: deque[str] = deque()
        self._told: set[str] = set()
        self.held_back = ""  # the name of a newer file, to which a change was not written
        self.writer = Writer(disk, self._cannot_save)

    def tell(self, topic: str, notice: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self.notices.append(notice)

    def flush(self) -> str:
        """Write whatever waits. Gives the reason if a change is still not on the disk."""
        if error := self.writer.flush():
            return _("Cannot save ({cause}).", cause=cause(error))
        return _is_newer(self.held_back) if self.held_back else ""

    def _cannot_save(self, error: OSError) -> None:
        self.tell(
            "saving", _("Cannot save just now ({cause}). You can play on.", cause=cause(error))
        )

    @cached_property
    def _lock(self) -> AbstractContextManager[object]:
        return self._disk.lock(self.path / "lock")

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps a second copy of the game out between a read and the write that follows it."""
        self.path.mkdir(parents=True, exist_ok=True)
        with self._lock:
            yield

    def later(self, key: str, job: Job) -> None:
        def guarded() -> None:
            with self.locked(), suppress(NewerFile):
                job()

        self.writer.later(key, guarded)

    def load(self, name: str, read: Callable[[Entry], T]) -> T | None:
        """The file or its spare, or None. Trouble becomes a notice and never stops play."""
        path = self.path / name
        with suppress(OSError, BadFile):
            return read(parse(read_text(path)))
        try:
            if not (path.exists() or spare(path).exists()):
                return None
            with self.locked():
                return self.recover(name, read)
        except NewerFile:
            return None
        except OSError as error:
            self.tell(
                name,
                _(
                    "{name} cannot be read or mended ({cause}). It is untouched.",
                    name=name,
                    cause=cause(error),
                ),
            )
        with suppress(OSError, BadFile):
            return read(parse(read_text(spare(path))))
        return None

    def recover(self, name: str, read: Callable[[Entry], T]) -> T | None:
        """Like `load`, under the lock; it raises if the file must not be written over."""
        path = self.path / name
        damaged = None
        for copy in (path, spare(path)):
            try:
                text = read_text(copy)
                value = read(parse(text))
            except FileNotFoundError:
                continue
            except NewerFile:
                self.tell(name, _is_newer(name))
                raise
            except BadFile as error:
                aside = _set_aside(copy)
                damaged = damaged or _(
                    "{name} was damaged ({cause}) and is kept as {aside}.",
                    name=name,
                    cause=error,
                    aside=aside.name,
                )
                continue
            if damaged:
                self.tell(name, " ".join((damaged, _("Its last good copy is back."))))
            if copy != path:
                atomic.write(path, text.encode())
            return value
        if damaged:
            self.tell(name, damaged)
        return None

    def write(self, name: str, document: dict[str, Any]) -> None:
        path = self.path / name
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True)
            atomic.sync_folder(self.path)
        data = dump(document).encode()
        atomic.write(path, data)
        atomic.write(spare(path), data)

    def remove(self, name: str) -> None:
        spare(self.path / name).unlink(missing_ok=True)
        (self.path / name).unlink(missing_ok=True)


def _is_newer(name: str) -> str:
    return _("{name} is from a newer Bubble Pop, so it is left untouched.", name=name)


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.damaged-{n}") for n in itertools.count(1))
    return path.rename(next(name for name in names if not name.exists()))
