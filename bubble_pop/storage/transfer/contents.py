"""What an export holds, read from its files and checked."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

from bubble_pop.language.words import _
from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.setup import AnySetup
from bubble_pop.storage import replay_file, settings
from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.decoder import AtMost, MayOmit
from bubble_pop.storage.json_reading import BadFile, cause, dump, parse, to_text
from bubble_pop.storage.level_or_replay import MANIFEST
from bubble_pop.storage.my_levels import FILE as DRAFTS
from bubble_pop.storage.options import Options
from bubble_pop.storage.transfer import archive
from bubble_pop.storage.transfer.merging import MERGED

T = TypeVar("T")
# With fewer digits than the game reads, so that there are numbers left for later runs.
RUN_FILE = re.compile(r"replays/([0-9]{6,11}-[a-z-]+-[0-9a-f]{6})\.json")


@dataclass(frozen=True)
class Manifest:
    date: MayOmit[Annotated[str, AtMost(40)]] = ""


MANIFEST_FILE = DataFile(MANIFEST, Manifest)


class KeptRun(NamedTuple):
    """A replay's file and what merging asks of it. Its moves as objects would fill a phone."""

    data: bytes
    setup: AnySetup
    date: str
    finished: bool
    moves: str
    length: int

    @classmethod
    def of(cls, run: replay_file.Recording) -> "KeptRun":
        replay = run.replay
        moves = "".join(f"{tick} {c.player} {c.verb} {c.aim};" for tick, c in replay.moves)
        data, finished = replay_file.to_bytes(run), run.outcome != PLAYING
        return cls(data, replay.setup, run.date, finished, moves, replay.length)

    def leads_to(self, other: "KeptRun") -> bool:
        """Whether it is unfinished, and the other is the same run, as far on or further."""
        return (
            not self.finished
            and (self.date, self.setup) == (other.date, other.setup)
            and other.moves.startswith(self.moves)
            and (other.finished or other.moves != self.moves or other.length >= self.length)
        )


@dataclass
class Contents:
    date: str = ""
    values: dict[str, Any] = field(default_factory=dict)  # by the name of their file
    levels: dict[str, bytes] = field(default_factory=dict)  # by their path in the export
    runs: dict[str, KeptRun] = field(default_factory=dict)  # by name
    notices: list[str] = field(default_factory=list)

    def value(self, file: DataFile[T]) -> T:
        found: T = self.values.get(file.name) or file.kind()
        return found


def to_bytes(file: DataFile[T], value: T) -> bytes:
    return dump(file.to_document(value)).encode()


def from_bytes(file: DataFile[T], data: bytes) -> T:
    with naming(file.name):
        return file.from_document(parse(to_text(data)))


@contextmanager
def naming(name: object) -> Iterator[None]:
    try:
        yield
    except (OSError, BadFile) as error:
        raise BadFile(f"{name}: {cause(error)}") from None


def load(path: Path) -> Contents:
    with naming(path):
        return _read(archive.unpack(path))


def _read(files: archive.Files) -> Contents:
    """Other files are passed over, as unknown keys are."""
    manifest = next(data for name, data in files.items() if name.lower() == MANIFEST)
    found = Contents(from_bytes(MANIFEST_FILE, manifest).date)
    known = {file.name: file for file in (*MERGED, DRAFTS)}
    report = partial(_report, found.notices)
    known["options.json"] = settings.SettingsFile("options.json", Options, report)
    for name, data in files.items():
        lower = name.lower()
        if lower in known:
            found.values[lower] = from_bytes(known[lower], data)
        elif lower.startswith("levels/") and lower.endswith(".txt"):
            found.levels[name] = data  # unread: a level with a mistake is still somebody's work
        elif run := RUN_FILE.fullmatch(lower):
            with naming(name):
                found.runs[run[1]] = KeptRun.of(replay_file.from_document(parse(to_text(data))))
        elif lower.startswith("replays/") and lower.endswith(".json"):
            raise BadFile(_("{place} is not the name of a replay", place=name))
    return found


def _report(notices: list[str], faults: list[str]) -> None:
    notices.append(settings.notice("options.json", faults))
