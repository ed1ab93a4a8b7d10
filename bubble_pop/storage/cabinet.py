"""What a cabinet keeps: the operator's settings, the credits and the top tens."""

import dataclasses
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from bubble_pop.language.catalogues import SYSTEM
from bubble_pop.rules.setup import DIFFICULTIES
from bubble_pop.storage import replay_file
from bubble_pop.storage.json_reading import Entry
from bubble_pop.storage.options import THEMES, VOLUMES
from bubble_pop.storage.settings import Settings, one_of

FORMAT = 1
PLACES = 10
ROTATIONS = (0, 90, 180, 270)


@dataclass(frozen=True)
class Operator(Settings):
    coins_a_credit: int = one_of(0, 1, 2, 3, 4)  # 0 is free play
    difficulty: str = one_of(*DIFFICULTIES, default="normal")
    theme: str = one_of(*THEMES)
    volume: int = one_of(*VOLUMES, default=9)
    attract_sound: bool = True
    sound_buffer: int = one_of(512, 1024, 2048, 4096, default=1024)
    rotation: int = one_of(*ROTATIONS)
    draw_at_720p: bool = False
    spinner_speed: int = one_of(*range(1, 11), default=4)
    spinner_reversed: bool = False
    stick_opens_menu: bool = True
    quit_keys: bool = True
    linked_play: bool = True
    language: str = SYSTEM


class Score(NamedTuple):
    initials: str
    score: int
    run: str  # so that saving it twice enters it once


@dataclass(frozen=True)
class Table:
    label: str
    scores: tuple[Score, ...] = ()


@dataclass(frozen=True)
class Books:
    credits: int = 0
    coins: int = 0  # towards the next credit
    coins_taken: int = 0
    in_play: bool = False  # a credit has been spent, and its game is not over
    run: str = ""  # that game's name on the shelf, once it has begun
    carried: int = 0  # the score from the levels that this credit has played
    plays: dict[str, int] = field(default_factory=dict)  # by mode
    tables: dict[str, Table] = field(default_factory=dict)
    table: str = ""  # the top ten that this credit plays for: that of its first field
    challenged: str = ""  # the run on the ladder that a challenger has interrupted
    holder: int = 0  # the side of the panel that was playing it

    def place(self, key: str, score: int, run: str = "") -> int | None:
        """Where a score would stand, from 0. An equal score that came first stays ahead."""
        scores = self.tables[key].scores if key in self.tables else ()
        ahead = sum(other.score >= score and other.run != run for other in scores)
        return ahead if ahead < PLACES and score > 0 else None

    def entered(self, key: str, label: str, entry: Score) -> "Books":
        scores = self.tables.get(key, Table(label)).scores
        scores = (*(other for other in scores if other.run != entry.run), entry)
        table = Table(label, tuple(sorted(scores, key=lambda other: -other.score)[:PLACES]))
        return dataclasses.replace(self, tables=self.tables | {key: table})


def to_document(books: Books) -> dict[str, Any]:
    tables = {
        key: {"label": table.label, "scores": [score._asdict() for score in table.scores]}
        for key, table in books.tables.items()
    }
    return {"format": FORMAT} | dataclasses.asdict(books) | {"tables": tables}


def from_document(top: Entry) -> Books:
    top["format"].version(FORMAT)
    return Books(
        top["credits"].whole(),
        top["coins"].whole(),
        top["coins_taken"].whole(),
        top["in_play"].flag(),
        top["run"].text() and replay_file.read_name(top["run"]),
        top["carried"].whole(),
        {mode: count.whole() for mode, count in top["plays"].entries().items()},
        {key: _table(entry) for key, entry in top["tables"].entries().items()},
        top["table"].text().strip().lower() if top["table"] else "",
        top["challenged"].text() and replay_file.read_name(top["challenged"])
        if top["challenged"]
        else "",
        top["holder"].whole(0, 1) if top["holder"] else 0,
    )


def _table(entry: Entry) -> Table:
    scores = (
        Score(item["initials"].trimmed(3), item["score"].whole(), item["run"].text().strip())
        for item in entry["scores"].items(PLACES)
    )
    return Table(entry["label"].text().strip(), tuple(scores))
