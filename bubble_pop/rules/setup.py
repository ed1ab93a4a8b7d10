"""Everything that is chosen before a run starts."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar

import numpy as np

from bubble_pop.language.words import _
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.grid import WIDTH

DIFFICULTIES = ("easy", "normal", "hard")
COLOR_COUNTS = (3, 4, 5, 6)
LONGEST_SEED = 96


def clean_seed(text: str) -> str:
    if not isinstance(text, str):
        raise RuleError(_("the seed must be text"))
    seed = unicodedata.normalize("NFC", text).strip()
    if not seed:
        raise RuleError(_("the seed is blank"))
    if len(seed) > LONGEST_SEED:
        raise RuleError(
            _(
                "the seed has {count} characters; the most is {most}",
                count=len(seed),
                most=LONGEST_SEED,
            )
        )
    if any(unicodedata.category(letter) == "Cs" for letter in seed):
        raise RuleError(_("the seed is not valid Unicode text"))
    return seed


@dataclass(frozen=True)
class AnySetup:
    """What any mode's run starts from. A subclass's fields go into its replays.

    A new field needs a default that plays as the mode did without it, for the replays that lack it.
    """

    mode: ClassVar[str]
    latest_rules: ClassVar[int] = 1
    most_players: ClassVar[int] = 1
    width: ClassVar[int] = WIDTH  # of its fields
    free_text: ClassVar[tuple[str, ...]] = ("seed",)  # other text is a keyword, in any case
    drawn: ClassVar[bool] = False  # whether its field is drawn by hand, and not dealt from the seed
    on_cabinet: ClassVar[bool] = True
    chains = False  # with no annotation, since it is a field only where it can be chosen

    seed: str
    # Where the rules change, a match asks its setup which version to play by.
    rules: int = field(default=latest_rules, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if isinstance(value, np.generic):  # as a script takes it from an array
                object.__setattr__(self, name, value.item())
        object.__setattr__(self, "seed", clean_seed(self.seed))
        if self.rules not in range(1, self.latest_rules + 1):
            raise RuleError(_("there are no rules {rules}", rules=repr(self.rules)))

    @classmethod
    def from_key(cls, key: str) -> "AnySetup | None":
        """A setup with this key, if the key alone can tell. A malformed one is a ValueError."""
        return None

    @property
    def key(self) -> str:
        """Runs with the same key compete for the same best score."""
        raise NotImplementedError

    @property
    def people(self) -> int:
        """How many of the first launchers have people. The computer plays the rest."""
        return 1

    @property
    def cast(self) -> tuple[str, ...]:
        """The character at each field, where there are characters."""
        return ()

    @property
    def survival(self) -> bool:
        """Whether it is Versus by that rule."""
        return False

    @property
    def boss_fought(self) -> str:
        return ""

    @property
    def homemade(self) -> bool:
        """Whether a player drew it."""
        return False

    @property
    def reviewable(self) -> bool:
        """For a lone player's run."""
        return True

    @property
    def brief_kind(self) -> str:
        """For a run of a few shots, which sets no record: only the latest of its kind is kept."""
        return ""

    @property
    def label(self) -> str:
        """For files and the command line, and never translated. Screens use `view.names`."""
        raise NotImplementedError

    @property
    def table(self) -> tuple[str, str]:
        """The key and the label of its top ten on a cabinet."""
        return self.key, f"{self.mode.title()} · {self.label}"


def require(name: str, value: object, choices: Sequence[object]) -> None:
    if type(value) is not type(choices[0]) or value not in choices:
        *most, last = map(str, choices)
        raise RuleError(
            _(
                "{name} must be {choices} or {last}, not {value}",
                name=name,
                choices=", ".join(most),
                last=last,
                value=repr(value),
            )
        )


@dataclass(frozen=True)
class Setup(AnySetup):
    mode: ClassVar[str] = "classic"

    difficulty: str = "normal"
    colors: int = 4

    def __post_init__(self) -> None:
        super().__post_init__()
        require("difficulty", self.difficulty, DIFFICULTIES)
        require("colors", self.colors, COLOR_COUNTS)

    @classmethod
    def from_key(cls, key: str) -> AnySetup:
        _mode, _rules, difficulty, colors = key.split("/")
        return cls(key, difficulty, int(colors))

    @property
    def key(self) -> str:
        return f"{self.mode}/{self.rules}/{self.difficulty}/{self.colors}"

    @property
    def label(self) -> str:
        return f"{self.difficulty.title()} · {self.colors} colors"
