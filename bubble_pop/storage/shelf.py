"""The runs that are kept, one replay file each. A mode's newest run, if unfinished, is its save.

So a run that a new one displaces is already among the replays. Names start with a count, not a
time, because a Pi has no clock of its own.
"""

import os
import re
from collections.abc import Collection
from contextlib import suppress

from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.match import Match
from bubble_pop.storage import atomic, recording
from bubble_pop.storage.folder import Folder
from bubble_pop.storage.reading import BadFile, Entry, parse, read_text
from bubble_pop.storage.recording import Recording

KEPT = 200
ONLINE = "online"  # in a name, in place of the mode
NAME = re.compile(r"[0-9]{6,12}-[a-z]+-[0-9a-f]{6}")


def read_name(entry: Entry) -> str:
    name = entry.text().strip().lower()
    if not NAME.fullmatch(name):  # it becomes part of a path
        entry.fail("{place} is not the name of a replay")
    return name


def is_online(name: str) -> bool:
    """A match across a network is kept, but is never a save and counts for no record."""
    return name.split("-")[1] == ONLINE


def _file(name: str) -> str:
    return f"replays/{name}.json"


def _number(name: str) -> int:
    return int(name.split("-")[0])


class Shelf:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._recent: dict[str, Recording] = {}  # ahead of the disk, or instead of a broken one
        self._superseded: set[str] = set()

    def _on_disk(self) -> set[str]:
        with suppress(OSError):
            files = (path.name for path in (self._folder.path / "replays").iterdir())
            stems = (file.removesuffix(".bak").removesuffix(".json") for file in files)
            return {stem for stem in stems if NAME.fullmatch(stem)}
        return set()

    def names(self) -> list[str]:
        """Newest first."""
        names = (self._on_disk() | set(self._recent)) - self._superseded
        return sorted(names, key=lambda name: (_number(name), name), reverse=True)

    def own_names(self) -> list[str]:
        return [name for name in self.names() if not is_online(name)]

    def save(self, mode: str | None = None) -> str | None:
        """The name of this mode's save, or of the latest of any mode."""
        newest: dict[str, str] = {}
        for name in self.own_names():
            newest.setdefault(name.split("-")[1], name)
        for its_mode, name in newest.items():
            if mode in (None, its_mode) and (found := self.peek(name)) and found.outcome == PLAYING:
                return name
        return None

    def new_name(self, mode: str) -> str:
        number = max(map(_number, self.names()), default=0) + 1
        return f"{number:06}-{mode}-{os.urandom(3).hex()}"

    def peek(self, name: str) -> Recording | None:
        return self._recent.get(name) or self._folder.load(_file(name), recording.from_document)

    def open(self, name: str) -> tuple[Recording, Match] | None:
        """A run played through to where it stands."""

        def read(top: Entry) -> tuple[Recording, Match]:
            found = recording.from_document(top)
            return found, found.play()

        if found := self._recent.get(name):
            return found, found.play()
        return self._folder.load(_file(name), read)

    def keep(self, name: str, run: Recording, instead_of: str | None = None) -> None:
        self._recent[name] = run
        if len(self._recent) > 10:
            del self._recent[next(iter(self._recent))]
        if instead_of:
            self._superseded.add(instead_of)

        def save() -> None:
            self._folder.write(_file(name), recording.to_document(run))
            if instead_of:
                self._folder.remove(_file(instead_of))

        self._folder.later(name, save)

    def prune(self, holders: Collection[str]) -> None:
        """Under the lock: drop old runs, except record-holders, saves and what cannot be read."""
        names = sorted(self._on_disk(), key=_number, reverse=True)
        saves = {name.split("-")[1]: name for name in reversed(names)}
        for name in set(names[KEPT:]) - set(holders) - set(saves.values()):
            with suppress(BadFile, FileNotFoundError):
                recording.from_document(parse(read_text(self._folder.path / _file(name))))
                self._folder.remove(_file(name))
        for place in (self._folder.path, self._folder.path / "replays"):
            for leftover in place.glob(atomic.LEFTOVERS):  # from a save that was killed
                leftover.unlink(missing_ok=True)
