"""The runs that are kept, one replay file each. A kind's newest run, if unfinished, is its save.

So a run that a new one displaces is already among the replays. Names start with a count, not a
time, because a Pi has no clock of its own.
"""

import os
from collections.abc import Collection, Iterable
from contextlib import suppress

from bubble_pop import lazy
from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.puzzle_kinds import MISTAKE, RATED
from bubble_pop.rules.setup import AnySetup, Setup
from bubble_pop.storage import atomic, replay_file
from bubble_pop.storage.data_folder import Folder
from bubble_pop.storage.json_reading import BadFile, Entry, parse, read_text
from bubble_pop.storage.records import is_any_daily, is_daily
from bubble_pop.storage.replay_file import NAME, Recording

with lazy.imports():
    from bubble_pop.storage import expeditions

KEPT, MOST_FOLDERS = 200, 5
ONLINE, CHALLENGE = "online", "challenge"  # in a name, in place of the mode
DAILY, PAST_DAILY, DAILY_EXPEDITION = "daily", "past daily", "daily expedition"
OWN_LEVEL = {"campaign": "own level", "coop": "own co-op level"}
BRIEF = dict.fromkeys((RATED, MISTAKE), "puzzles")
MODE_OF = {DAILY: Setup.mode, PAST_DAILY: Setup.mode, DAILY_EXPEDITION: "expedition"}
MODE_OF |= BRIEF | {its_kind: mode for mode, its_kind in OWN_LEVEL.items()}


def kind(setup: AnySetup, date: str) -> str:
    """Each mode is a kind of run, and so are the dailies, past ones, own levels and brief kinds."""
    if setup.homemade:
        return OWN_LEVEL[setup.mode]
    if is_any_daily(setup, date):
        return DAILY if is_daily(setup, date) else PAST_DAILY
    if is_daily_expedition(setup, date):
        return DAILY_EXPEDITION
    return setup.brief_kind or setup.mode


def is_daily_expedition(setup: AnySetup, date: str) -> bool:
    return setup.seed == date and expeditions.is_daily(setup, date)  # so that few import its rules


def is_online(name: str) -> bool:
    return _mode(name) == ONLINE


def is_challenge(name: str) -> bool:
    return _mode(name) == CHALLENGE


def is_apart(name: str) -> bool:
    """A match across a network, or a challenge: kept, but never a save, and counted for nothing."""
    return is_online(name) or is_challenge(name)


def file_of(name: str) -> str:
    return f"replays/{name}.json"


def _number(name: str) -> int:
    return int(name.split("-")[0])


def order(name: str) -> tuple[int, str]:
    """Runs from two data folders can have one number."""
    return _number(name), name


def _mode(name: str) -> str:
    """It may have a hyphen of its own."""
    return name.partition("-")[2].rpartition("-")[0]


class SavedRuns:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._recent: dict[str, Recording] = {}  # ahead of the disk, or instead of a broken one
        self._superseded: set[str] = set()
        self._kinds: dict[str, str] = {}  # by name, so that no file is read twice for it

    def reload(self) -> None:
        """Once all has been saved."""
        for known in (self._recent, self._superseded, self._kinds):
            known.clear()

    def _on_disk(self) -> set[str]:
        with suppress(OSError):
            files = (path.name for path in (self._folder.path / "replays").iterdir())
            stems = (file.removesuffix(".bak").removesuffix(".json") for file in files)
            return {stem for stem in stems if NAME.fullmatch(stem)}
        return set()

    def names(self) -> list[str]:
        """Newest first."""
        names = (self._on_disk() | set(self._recent)) - self._superseded
        return sorted(names, key=order, reverse=True)

    def own_names(self, but_modes: Collection[str] = ()) -> list[str]:
        return [name for name in self.names() if not (is_apart(name) or _mode(name) in but_modes)]

    def _kind(self, name: str) -> str:
        """One that cannot be read goes by its name."""
        if name not in self._kinds:
            found = self.peek(name)
            self._kinds[name] = kind(found.replay.setup, found.date) if found else _mode(name)
        return self._kinds[name]

    def _newest(self, its_kind: str, names: Iterable[str]) -> str | None:
        mode = MODE_OF.get(its_kind, its_kind)
        of_its_mode = (name for name in names if _mode(name) == mode)
        return next((name for name in of_its_mode if self._kind(name) == its_kind), None)

    def latest(self, its_kind: str) -> str | None:
        return self._newest(its_kind, self.names())

    def save_of(self, its_kind: str) -> str | None:
        """The name of this kind's save."""
        name = self.latest(its_kind)
        return name if name and (found := self.peek(name)) and found.outcome == PLAYING else None

    def save_after(self, setup: AnySetup, date: str) -> str | None:
        """The save of this run's kind, or else that of the kind which it broke into."""
        its_kind = kind(setup, date)
        kinds = its_kind, *([DAILY] if its_kind == PAST_DAILY else []), setup.mode
        return next(filter(None, map(self.save_of, kinds)), None)

    def save(self, mode: str | None = None) -> str | None:
        """The name of the latest save in this mode, or in any."""
        seen = set()
        for name in self.own_names():
            if mode in (None, _mode(name)) and self._kind(name) not in seen:
                seen.add(self._kind(name))
                if (found := self.peek(name)) and found.outcome == PLAYING:
                    return name
        return None

    def unfinished_challenge(self, setup: AnySetup) -> str | None:
        """The latest answer to a challenge on this field, if it is unfinished."""
        for name in filter(is_challenge, self.names()):
            if (found := self.peek(name)) and found.replay.setup == setup:
                return name if found.outcome == PLAYING else None
        return None

    def new_name(self, mode: str) -> str:
        number = max(map(_number, self.names()), default=0) + 1
        return f"{number:06}-{mode}-{os.urandom(3).hex()}"

    def peek(self, name: str) -> Recording | None:
        return self._recent.get(name) or self._folder.load(file_of(name), replay_file.from_document)

    def open(self, name: str) -> tuple[Recording, Match] | None:
        """A run played through to where it stands."""

        def read(top: Entry) -> tuple[Recording, Match]:
            found = replay_file.from_document(top)
            return found, found.play()

        if found := self._recent.get(name):
            return found, found.play()
        return self._folder.load(file_of(name), read)

    def keep(self, name: str, run: Recording, instead_of: str | None = None) -> None:
        self._recent[name] = run
        if len(self._recent) > 10:
            del self._recent[next(iter(self._recent))]
        if instead_of:
            self._superseded.add(instead_of)

        def save() -> None:
            self._folder.write(file_of(name), replay_file.to_document(run))
            if instead_of:
                self._folder.remove(file_of(instead_of))

        self._folder.later(name, save)

    def prune(self, holders: Collection[str], folders: int = 1) -> None:
        """Under the lock: drop old runs, except record-holders, saves and what cannot be read.

        There is room for the runs of each of the data `folders` that have been merged here.
        """
        kept = KEPT * min(folders, MOST_FOLDERS)
        names = sorted(self._on_disk(), key=order, reverse=True)
        spared = {*holders, *{_mode(name): name for name in reversed(names)}.values()}
        # The oldest first, while the run that displaced it is still there to show it.
        for name in (name for name in reversed(names[kept:]) if name not in spared):
            with suppress(BadFile, FileNotFoundError):
                run = replay_file.from_document(parse(read_text(self._folder.path / file_of(name))))
                if run.outcome != PLAYING or name != self._newest(self._kind(name), names):
                    self._folder.remove(file_of(name))
        for place in (self._folder.path, self._folder.path / "replays"):
            for leftover in place.glob(atomic.LEFTOVERS):  # from a save that was killed
                leftover.unlink(missing_ok=True)
