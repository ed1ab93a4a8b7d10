"""What a cabinet keeps: the operator's settings, the credits and the top tens."""

import dataclasses
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from bubble_pop.language.catalogues import SYSTEM
from bubble_pop.rules.setup import DIFFICULTIES
from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.decoder import AtMost, Keyword, MayOmit
from bubble_pop.storage.options import ROTATIONS, THEMES, VOLUMES
from bubble_pop.storage.replay_file import read_name
from bubble_pop.storage.settings import Settings

PLACES = 10
RunOrBlank = Annotated[str, lambda entry: entry.text() and read_name(entry)]


@dataclass(frozen=True)
class Operator(Settings):
    coins_a_credit: Annotated[int, range(5)] = 0  # 0 is free play
    difficulty: Annotated[str, DIFFICULTIES] = "normal"
    theme: Annotated[str, THEMES] = "aero"
    volume: Annotated[int, VOLUMES] = 9
    attract_sound: bool = True
    sound_buffer: Annotated[int, (512, 1024, 2048, 4096)] = 1024
    rotation: Annotated[int, ROTATIONS] = 0
    draw_at_720p: bool = False
    spinner_speed: Annotated[int, range(1, 11)] = 4
    spinner_reversed: bool = False
    stick_opens_menu: bool = True
    quit_keys: bool = True
    linked_play: bool = True
    language: Annotated[str, AtMost(40)] = SYSTEM


class Score(NamedTuple):
    initials: Annotated[str, AtMost(3)]
    score: int
    run: str  # so that saving it twice enters it once


@dataclass(frozen=True)
class Table:
    label: str
    scores: Annotated[tuple[Score, ...], AtMost(PLACES)] = ()


@dataclass(frozen=True)
class Books:
    credits: int = 0
    coins: int = 0  # towards the next credit
    coins_taken: int = 0
    in_play: bool = False  # a credit has been spent, and its game is not over
    run: RunOrBlank = ""  # that game's name among the saved runs, once it has begun
    carried: int = 0  # the score from the levels that this credit has played
    plays: dict[str, int] = field(default_factory=dict)  # by mode
    tables: dict[str, Table] = field(default_factory=dict)
    table: MayOmit[Keyword] = ""  # the top ten that this credit plays for: that of its first field
    challenged: MayOmit[RunOrBlank] = ""  # the run on the ladder that a challenger has interrupted
    holder: MayOmit[Annotated[int, (0, 1)]] = 0  # the side of the panel that was playing it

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


FILE = DataFile("cabinet.json", Books)
