"""My levels, and the editor's unsaved drafts."""

import dataclasses
import itertools
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bubble_pop.rules.board import Board
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.grid import ROWS
from bubble_pop.rules.modes.campaign import LONGEST_NAME, MISSES, MOST_PAR, Level
from bubble_pop.storage import atomic, levels
from bubble_pop.storage.folder import Folder, Kept
from bubble_pop.storage.reading import BadFile, Entry, read_text
from bubble_pop.words import _

FORMAT = 1
MOST_DRAFTS = 1000


@dataclass(frozen=True)
class Draft:
    """A level that need not be playable yet."""

    rows: tuple[str, ...] = ("." * 9,)
    name: str = dataclasses.field(default_factory=lambda: _("My level"))
    deal: str = "my level"
    misses: int = 5
    par: int = 0

    @classmethod
    def of(cls, level: Level) -> "Draft":
        return cls(level.rows, level.name, level.seed, level.misses, level.par)

    def level(self) -> Level:
        return Level(self.deal, self.name, self.rows, self.misses, self.par)


Drafts = dict[str, Draft]  # by the file that each belongs to; "" for a new level


def to_document(drafts: Drafts) -> dict[str, Any]:
    listed = [{"file": file} | dataclasses.asdict(draft) for file, draft in drafts.items()]
    return {"format": FORMAT, "drafts": listed}


def from_document(top: Entry) -> Drafts:
    top["format"].version(FORMAT)
    return {item["file"].text(): _draft(item) for item in top["drafts"].items(MOST_DRAFTS)}


def _draft(item: Entry) -> Draft:
    rows = tuple(row.text().strip().lower() for row in item["rows"].items(ROWS - 1))
    try:
        Board.from_rows(rows)
    except RuleError as error:
        item["rows"].fail("{place} are wrong: {cause}", cause=error)
    name, deal = item["name"].text()[:LONGEST_NAME], item["deal"].text()
    misses = item["misses"].whole(MISSES[0], MISSES[-1])
    return Draft(rows, name, deal, misses, item["par"].whole(0, MOST_PAR))


def _key(file: Path | None) -> str:
    return str(file.absolute()).encode(errors="backslashreplace").decode() if file else ""


def _natural(file: Path) -> list[list[list[str | int]]]:
    """Folder by folder, with 2 before 10."""

    def counted(name: str) -> list[str | int]:
        parts = re.split(r"([0-9]+)", name.casefold())
        return [int(part) if index % 2 else part for index, part in enumerate(parts)]

    return [[counted(folder) for folder in file.parent.parts], [counted(file.stem), [file.name]]]


class Workshop:
    def __init__(self, folder: Folder) -> None:
        self.path = folder.path / "levels"
        self._drafts: Kept[Drafts] = Kept(folder, "drafts.json", {}, from_document, to_document)

    def files(self) -> list[Path]:
        with suppress(OSError):
            found = [file for file in self.path.rglob("*") if file.suffix.lower() == ".txt"]
            return sorted(found, key=_natural)
        return []

    def after(self, level: Level) -> Level | None:
        """The next one that can be read, in the same folder."""
        passed = None
        for file in self.files():
            with suppress(BadFile):
                other = levels.load(file)
                if passed == file.parent:
                    return other
                if other == level:
                    passed = file.parent
        return None

    def draft(self, file: Path | None) -> Draft | None:
        return self._drafts.value.get(_key(file))

    def keep(self, file: Path | None, draft: Draft | None) -> None:
        key = _key(file)

        def change(drafts: Drafts) -> Drafts:
            others = {other: kept for other, kept in drafts.items() if other != key}
            return others | {key: draft} if draft else others

        self._drafts.change(key, change)

    def save(self, file: Path | None, level: Level, was: Path | None = None) -> Path:
        """At once, not in the background: the draft may go only when the level is on disk.

        With no file it takes a new one. The comments of the file that it `was` in are kept.
        """
        target, old = file or self._free_name(level.name), ""
        with suppress(FileNotFoundError, BadFile):
            old = read_text(was or target)
        target.parent.mkdir(parents=True, exist_ok=True)
        atomic.write(target, levels.to_text(level, old).encode())
        self.keep(was or file, None)
        return target

    def _free_name(self, name: str) -> Path:
        stem = "-".join(levels.words(name.lower())) or "level"
        files = (self.path / f"{stem}-{count}.txt" for count in itertools.count(1))
        return next(file for file in files if not file.exists())
