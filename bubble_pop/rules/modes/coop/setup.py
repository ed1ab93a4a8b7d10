"""Who stands at the launchers, and what they play."""

from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from bubble_pop.language.words import _
from bubble_pop.rules.board import Board
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.goals.settings import CLEAR
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.modes.campaign import Level, fault
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.setup import PLAYERS
from bubble_pop.rules.setup import AnySetup, require
from bubble_pop.rules.specials import ANCHOR

WIDE = 17
STANDS = {2: (4.5, 12.5), 3: (3.0, 8.5, 14.0), 4: (2.125, 6.375, 10.625, 14.875)}  # x, by players
COOP_GOALS = (CLEAR, "rescue", "boss")


@dataclass(frozen=True, kw_only=True)
class Team(AnySetup):
    most_players: ClassVar[int] = PLAYERS[-1]
    width: ClassVar[int] = WIDE

    players: int = 2
    friends: int = 0  # people beside player 1; computers take the other launchers
    stands: tuple[int, ...] = ()  # each player's place from the left, if not in their order
    characters: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        require("players", self.players, PLAYERS)
        require("friends", self.friends, range(self.players))
        for character in self.characters:
            require("character", character, CAST)
        if len(self.characters) not in (0, self.players):
            raise RuleError(_("there must be one character for each player"))
        if self.stands and sorted(self.stands) != list(range(self.players)):
            raise RuleError(_("stands must give each player a place of their own, from 0"))

    @property
    def people(self) -> int:
        return 1 + self.friends

    @property
    def cast(self) -> tuple[str, ...]:
        return self.characters or CAST[: self.players]

    @property
    def xs(self) -> list[float]:
        """Of each player's launcher."""
        return [STANDS[self.players][stand] for stand in self.stands or range(self.players)]

    @property
    def reviewable(self) -> bool:
        return False


@dataclass(frozen=True)
class CoopLevel(Team, Level):
    """Its `misses` add up, and its `par` counts everyone's shots."""

    mode: ClassVar[str] = "coop"
    goals: ClassVar[tuple[str, ...]] = COOP_GOALS

    rules: int = field(default=Level.latest_rules, kw_only=True, repr=False)  # and not a Team's

    @staticmethod
    def fault(board: Board, goal: str) -> tuple[int, str] | None:
        """Stones may hang from the ceiling as walls, unless the field is to be cleared."""
        anchors = board.cells == ANCHOR
        if np.count_nonzero(anchors) % 2:
            return int(board.grid.row[anchors][-1]), _("anchors must come in pairs")
        return fault(board, GOALS[goal], walls=goal != CLEAR, anchors=True)

    @property
    def cast(self) -> tuple[str, ...]:
        """Nobody fights themselves, unless they have chosen to."""
        others = tuple(who for who in CAST if who != self.boss_fought)
        return self.characters or others[: self.players]

    @property
    def label(self) -> str:
        return f"Co-op {self.number} · {self.name}" if self.number else self.name

    @property
    def table(self) -> tuple[str, str]:
        return f"{self.mode}/1", "Co-op"


@dataclass(frozen=True)
class CoopEndlessSetup(Team, EndlessSetup):
    mode: ClassVar[str] = "coop-endless"

    @classmethod
    def from_key(cls, key: str) -> AnySetup:
        _mode, _rules, difficulty, players = key.split("/")
        return cls(key, difficulty, players=int(players))

    @property
    def key(self) -> str:
        return f"{super().key}/{self.players}"

    @property
    def label(self) -> str:
        return f"{super().label} · {self.players} players"
