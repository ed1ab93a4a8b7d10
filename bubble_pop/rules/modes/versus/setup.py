"""Who plays a match of Versus, and by which settings."""

from dataclasses import dataclass, field
from typing import ClassVar

from bubble_pop.language.words import _
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.setup import COLOR_COUNTS, AnySetup, require

FRIEND = "friend"
WON, DRAW = "won", "draw"
SURVIVAL, RACE = RULES = ("survival", "race")
STRENGTHS = ("easy", "normal", "hard", "expert")
HANDICAPS = tuple(range(-3, 4))
PLAYERS = (2, 3, 4)
TEAMS = ("blue", "red", "green", "gold")
HERO, *RIVALS = CAST
RUNGS = range(1, len(RIVALS) + 1)  # of the ladder


@dataclass(frozen=True)
class VersusSetup(AnySetup):
    mode: ClassVar[str] = "versus"
    most_players: ClassVar[int] = PLAYERS[-1]
    latest_rules: ClassVar[int] = 3  # which have Survival
    rung = 0  # the higher, the stronger the computers; 0 leaves it to `opponent`

    rules: int = field(default=2, kw_only=True, repr=False)
    opponent: str = "normal"  # how strong the computers are; with FRIEND there are none
    colors: int = 5
    handicap: int = 0  # bubbles off each attack: player 1's if above 0, player 2's if below
    players: int = 2
    friends: int = 0  # people beside player 1, in a match that has computers too
    teams: tuple[str, ...] = ()  # each player's; without them it is each for themselves
    characters: tuple[str, ...] = ()  # each player's; without them attacks land anywhere
    chains: bool = False
    rule: str = field(default=RACE, kw_only=True, metadata={"rules": 3})

    def __post_init__(self) -> None:
        super().__post_init__()
        require("rule", self.rule, RULES)
        # A race stays at rules 2, so that older games can still play it and watch it.
        object.__setattr__(self, "rules", 3 if self.survival else min(self.rules, 2))
        require("opponent", self.opponent, (*STRENGTHS, FRIEND))
        require("colors", self.colors, COLOR_COUNTS)
        require("handicap", self.handicap, HANDICAPS)
        require("players", self.players, PLAYERS)
        require("friends", self.friends, range(self.players))
        self._require_each("team", self.teams, TEAMS)
        self._require_each("character", self.characters, CAST)
        if len(set(self.teams)) == 1:
            raise RuleError(_("there must be at least two teams"))
        if self.rules == 1 and (self.players > 2 or self.characters or self.chains):
            raise RuleError(_("more than two players, characters and chains need rules 2"))

    def _require_each(self, name: str, values: tuple[str, ...], choices: tuple[str, ...]) -> None:
        for value in values:
            require(name, value, choices)
        if len(values) not in (0, self.players):
            raise RuleError(
                _(
                    "each of the {players} players needs one {name}, but the list has {count}",
                    players=self.players,
                    name=name,
                    count=len(values),
                )
            )

    @property
    def survival(self) -> bool:
        return self.rule == SURVIVAL

    @property
    def news_ticks(self) -> int:
        """How long an attack or a knock-out takes to reach another field."""
        return 0 if self.rules == 1 else TICKS_A_SECOND

    def team(self, player: int) -> str:
        return (self.teams or TEAMS)[player]

    def character(self, player: int) -> str:
        return (self.characters or CAST)[player]

    @property
    def cast(self) -> tuple[str, ...]:
        return tuple(map(self.character, range(self.players)))

    @property
    def key(self) -> str:
        # Rules 2 score as rules 1 do, so a best that was set under those still stands.
        many = str(self.players) if self.players > 2 else ""
        extras = many, "chains" * self.chains, SURVIVAL * self.survival
        return "/".join([self.mode, "1", self.opponent, str(self.colors), *filter(None, extras)])

    @classmethod
    def from_key(cls, key: str) -> AnySetup:
        _mode, _rules, opponent, colors, *extras = key.split("/")
        players = int(extras[0]) if extras and extras[0].isdigit() else 2
        chains, rule = "chains" in extras, SURVIVAL if SURVIVAL in extras else RACE
        return cls(key, opponent, int(colors), players=players, chains=chains, rule=rule)

    @property
    def people(self) -> int:
        return self.players if self.opponent == FRIEND else 1 + self.friends

    @property
    def label(self) -> str:
        who = "Two players" if self.opponent == FRIEND else f"{self.opponent.title()} computer"
        fields = f"{self.players} fields" if self.players > 2 else ""
        parts = who, f"{self.colors} colors", fields, "Chains" * self.chains
        return " · ".join(filter(None, (*parts, "Survival" * self.survival)))
