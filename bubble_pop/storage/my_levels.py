"""My levels, and the editor's unsaved drafts."""

import dataclasses
import itertools
import os
import re
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar, cast

from bubble_pop.language.words import _
from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.goals.boss_attacks import BOSS_CELLS
from bubble_pop.rules.goals.settings import CLEAR, HAND_SYMBOLS, LONGEST_HAND, GoalSettings
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.campaign import GOAL_RULES, LONGEST_NAME, MISSES, MOST_PAR, Level
from bubble_pop.rules.modes.coop.setup import WIDE
from bubble_pop.rules.specials import ANCHOR, BOSS, SPECIALS
from bubble_pop.storage import atomic, level_file
from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.decoder import (
    AtMost,
    Keyword,
    MayOmit,
    Verbatim,
    decode,
    decode_fields,
    encode,
)
from bubble_pop.storage.json_reading import BadFile, Entry, read_text

L = TypeVar("L", bound=Level)
MOST_ROWS = max(goal.most_rows for goal in GOALS.values())
Name = Annotated[str, lambda entry: entry.text()[:LONGEST_NAME]]


def _width_of(rows: tuple[str, ...]) -> int:
    return WIDE if rows and len(rows[0]) >= WIDE - 1 else WIDTH


def rows_of(board: Board) -> tuple[str, ...]:
    """An empty one keeps its top row, which tells its shape."""
    return tuple(board.rows()) or ("." * board.grid.widths[0],)


def _read_rows(entry: Entry) -> tuple[str, ...]:
    rows: tuple[str, ...] = decode(Annotated[tuple[Keyword, ...], AtMost(MOST_ROWS)], entry)
    try:
        Board.from_rows(rows, MOST_ROWS, _width_of(rows))
    except RuleError as error:
        entry.fail("{place} are wrong: {cause}", cause=error)
    return rows


def _read_hand(entry: Entry) -> str:
    usable = (symbol for symbol in entry.text().lower() if symbol in HAND_SYMBOLS)
    return "".join(usable)[:LONGEST_HAND]


@dataclass(frozen=True)
class Draft(GoalSettings):
    """A level that need not be playable yet."""

    rows: Annotated[tuple[str, ...], _read_rows] = ("." * 9,)
    name: Name = dataclasses.field(default_factory=lambda: _("My level"))
    deal: Verbatim = "my level"
    misses: Annotated[int, MISSES] = 5
    par: Annotated[int, range(MOST_PAR + 1)] = 0
    # They matter only to a boss, which keeps those of its par until the level is changed.
    rules: MayOmit[Annotated[int, range(GOAL_RULES, Level.latest_rules + 1)]] = GOAL_RULES

    @classmethod
    def of(cls, level: Level) -> "Draft":
        values = level.rows, level.name, level.seed, level.misses, level.par
        return cls(*values, max(level.rules, GOAL_RULES), **level.terms)

    @classmethod
    def blank(cls, width: int) -> "Draft":
        return cls(("." * width,))

    @property
    def width(self) -> int:
        return _width_of(self.rows)

    @property
    def kind(self) -> type[Level]:
        """Wide rows make it a level for co-op."""
        return level_file.KINDS[self.width]

    def level(self) -> Level:
        values = self.deal, self.name, self.rows, self.misses, self.par
        return self.kind(*values, rules=self.rules, **self.terms)

    def board(self) -> Board:
        """With room for any goal's rows, so that changing the goal loses none."""
        return Board.from_rows(self.rows, MOST_ROWS, self.width)

    def fault(self) -> tuple[str, list[int]]:
        """What is wrong with its drawing, if anything, and the cells that are to blame."""
        board = self.board()
        if floating := board.orphans().nonzero()[0].tolist():
            return _("a bubble is floating"), floating
        if not (found := self.kind.fault(board, self.goal)):
            return "", []
        in_row = board.grid.row == found[0]
        for special in sorted(set(board.cells[in_row].tolist()) & SPECIALS.keys()):
            suspects, plainer = in_row & (board.cells == special), board.copy()
            plainer.cells[suspects] = 1
            if self.kind.fault(plainer, self.goal) != found:
                return found[1], suspects.nonzero()[0].tolist()
        return found[1], []

    def at_width(self, width: int) -> "Draft":
        """About the same middle, without whatever that kind of level cannot hold."""
        cut = (self.width - width) // 2  # from each end
        rows = [row[cut:-cut] if cut > 0 else "." * -cut + row + "." * -cut for row in self.rows]
        board = Board.from_rows(rows, MOST_ROWS, width)
        if width == WIDTH:
            board.cells[board.cells == ANCHOR] = EMPTY
        if (board.cells == BOSS).sum() < BOSS_CELLS:
            board.cells[board.cells == BOSS] = EMPTY
        goal = self.goal if self.goal in level_file.KINDS[width].goals else CLEAR
        return dataclasses.replace(self, rows=rows_of(board), goal=goal)


class Unsaved(NamedTuple):
    file: str  # "" for a new level, of which there can be several
    editor: str  # that drew it
    draft: Draft


class Claim(NamedTuple):
    """The drafts that one editor may replace: its own, and the one it `found`, if that is as it
    was. Any other is the work of another copy of the game."""

    editor: str
    found: Unsaved | None

    @classmethod
    def on(cls, found: Unsaved | None) -> "Claim":
        return cls(os.urandom(4).hex(), found)

    def covers(self, one: Unsaved) -> bool:
        return one.editor == self.editor or one == self.found


Drafts = tuple[Unsaved, ...]  # the oldest first


class DraftsFile(DataFile[Drafts]):
    """Each draft's keys stand beside its `file`. Format 2 added the goals, and 3 the editors."""

    def read(self, top: Entry, version: int) -> Drafts:
        return tuple(_unsaved(item, version) for item in top["drafts"].items())

    def to_document(self, value: Drafts) -> dict[str, Any]:
        listed = [{"file": one.file, "editor": one.editor} | encode(one.draft) for one in value]
        return {"format": self.format, "drafts": listed}


FILE = DraftsFile("drafts.json", Drafts, format=3)


def _unsaved(item: Entry, version: int) -> Unsaved:
    file, editor = item["file"].text(), item["editor"].text() if item["editor"] else ""
    if version < 3 and file.endswith("==SUPPRESS=="):  # as `edit` with no FILE then called it
        file = ""
    draft = decode_fields(Draft, item, **GoalSettings().terms)
    if item["goal"]:
        types = level_file.GOAL_TYPES | {"hand": Annotated[str, _read_hand]}
        draft = dataclasses.replace(draft, **{key: decode(types[key], item[key]) for key in types})
    return Unsaved(file, editor, draft)


def draft_key(file: Path | None) -> str:
    return str(file.absolute()).encode(errors="backslashreplace").decode() if file else ""


def _natural(file: Path) -> list[list[list[str | int]]]:
    """Folder by folder, with 2 before 10."""

    def counted(name: str) -> list[str | int]:
        parts = re.split(r"([0-9]+)", name.casefold())
        return [int(part) if index % 2 else part for index, part in enumerate(parts)]

    return [[counted(folder) for folder in file.parent.parts], [counted(file.stem), [file.name]]]


class MyLevels:
    def __init__(self, folder: Folder) -> None:
        self._folder, self.path = folder, folder.path / "levels"
        self._bin = folder.path / "deleted"
        self.drafts = FILE.keep(folder)

    def files(self) -> list[Path]:
        with suppress(OSError):
            found = [file for file in self.path.rglob("*") if file.suffix.lower() == ".txt"]
            return sorted(found, key=_natural)
        return []

    def after(self, level: L) -> L | None:
        """The next one that can be read, of the same width and in the same folder."""
        passed = None
        for file in self.files():
            with suppress(BadFile):
                other = level_file.load(file)
                if passed == file.parent and other.width == level.width:
                    return cast(L, other)
                if (other.key, other.name) == (level.key, level.name):  # whoever plays it
                    passed = file.parent
        return None

    def unsaved(self, file: Path | None) -> list[Unsaved]:
        """The newest first."""
        return [one for one in reversed(self.drafts.value) if one.file == draft_key(file)]

    def claim(self, file: Path | None) -> Claim:
        """On its newest draft, if it has one."""
        return Claim.on(next(iter(self.unsaved(file)), None))

    def draft(self, file: Path | None) -> Draft | None:
        return next((one.draft for one in self.unsaved(file)), None)

    def keep(self, file: Path | None, draft: Draft | None, claim: Claim | None = None) -> None:
        """In place of what is claimed. Another editor's draft of this file becomes a new level."""
        key, claim = draft_key(file), claim or self.claim(file)

        def change(drafts: Drafts) -> Drafts:
            others = (one for one in drafts if not claim.covers(one))
            kept = tuple(one._replace(file="") if one.file == key else one for one in others)
            return (*kept, Unsaved(key, claim.editor, draft)) if draft else kept

        self.drafts.change(claim.editor, change)

    def save(
        self, file: Path | None, level: Level, was: Path | None = None, claim: Claim | None = None
    ) -> Path:
        """At once, not in the background: the draft may go only when the level is on disk.

        With no file it takes a new one. The comments of the file that it `was` in are kept.
        """
        target, old = file or self._free_name(level.name), ""
        with suppress(FileNotFoundError, BadFile):
            old = read_text(was or target)
        self._write(target, level, old)
        self.keep(was or file, None, claim)
        return target

    def _free_name(self, name: str) -> Path:
        return _unused(self.path, "-".join(level_file.words(name.lower())) or "level")

    def rename(self, file: Path, name: str) -> Level:
        """The file keeps its name, and so its place in its set, and its draft."""
        level = dataclasses.replace(level_file.load(file), name=name)
        self._write(file, level, read_text(file))
        if draft := self.draft(file):
            self.keep(file, dataclasses.replace(draft, name=name))
        return level

    def duplicate(self, file: Path, name: str) -> tuple[Path, Level]:
        level, copy = dataclasses.replace(level_file.load(file), name=name), self._free_name(name)
        self._write(copy, level, read_text(file))
        return copy, level

    def adopt(self, level: Level) -> Path:
        """A level from a friend. Taken twice, it is kept once."""
        for file in self.files():
            with suppress(BadFile):
                if level_file.load(file) == level:
                    return file
        file = self._free_name(level.name)
        self._write(file, level)
        return file

    def delete(self, file: Path) -> "Deleted":
        """It only moves to a folder that the game does not list."""
        with self._folder.locked():
            self._bin.mkdir(exist_ok=True)
            now = file.rename(_unused(self._bin, file.stem[:80]))
        deleted = Deleted(file, now, self.draft(file))
        self.keep(file, None)  # or the next level to take its name would open with it
        return deleted

    def restore(self, deleted: "Deleted") -> None:
        was = deleted.was
        with self._folder.locked():
            was.parent.mkdir(parents=True, exist_ok=True)
            file = deleted.now.rename(_unused(was.parent, was.stem[:80]) if was.exists() else was)
        self.keep(file, deleted.draft)

    def _write(self, file: Path, level: Level, over: str = "") -> None:
        """A browser keeps only what is written under the lock. A file elsewhere needs none."""
        with self._folder.locked() if file.is_relative_to(self.path) else nullcontext():
            file.parent.mkdir(parents=True, exist_ok=True)
            atomic.write(file, level_file.to_text(level, over).encode())


class Deleted(NamedTuple):
    was: Path
    now: Path
    draft: Draft | None


def _unused(folder: Path, stem: str) -> Path:
    files = (folder / f"{stem}-{count}.txt" for count in itertools.count(1))
    return next(file for file in files if not file.exists())
