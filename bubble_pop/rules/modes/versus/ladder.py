"""The ladder: one match of Versus against each rival in turn."""

from dataclasses import dataclass
from typing import ClassVar

from bubble_pop.language.words import _
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.modes.versus.setup import HERO, RACE, RIVALS, RUNGS, SURVIVAL, VersusSetup
from bubble_pop.rules.setup import DIFFICULTIES, require

FIVE_COLORS_FROM, CHAINS_FROM = 3, 6  # rungs


@dataclass(frozen=True)
class LadderSetup(VersusSetup):
    """Its `opponent` is the ladder's difficulty."""

    mode: ClassVar[str] = "ladder"

    rung: int = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        require("opponent", self.opponent, DIFFICULTIES)
        require("rung", self.rung, RUNGS)
        if self.players > 2 or self.friends:
            raise RuleError(_("the ladder is for one person against one rival"))

    @classmethod
    def from_key(cls, key: str) -> VersusSetup:
        _mode, rules, difficulty, rung = key.split("/")
        return climb(key, difficulty, int(rung), rule=SURVIVAL if rules == "3" else RACE)

    @property
    def key(self) -> str:
        return f"{self.mode}/{self.rules}/{self.opponent}/{self.rung}"

    @property
    def label(self) -> str:
        return f"{self.opponent.title()} · Rival {self.rung}" + " · Survival" * self.survival

    @property
    def table(self) -> tuple[str, str]:
        # One for both rules, since a climb that began as a race may go on in Survival.
        return f"{self.mode}/{min(self.rules, 2)}", "Ladder"


def rival(rung: int, hero: str) -> str:
    """Lottie stands in for the one whom the player has chosen to be."""
    return HERO if RIVALS[rung - 1] == hero else RIVALS[rung - 1]


def climb(
    seed: str, difficulty: str, rung: int = 1, hero: str = HERO, rule: str = RACE
) -> LadderSetup:
    require("rung", rung, RUNGS)
    return LadderSetup(
        seed,
        difficulty,
        colors=5 if rung >= FIVE_COLORS_FROM else 4,
        characters=(hero, rival(rung, hero)),
        chains=rung >= CHAINS_FROM,
        rung=rung,
        rule=rule,
    )


class Ladder(Versus):
    setup_type = LadderSetup
    setup: LadderSetup
