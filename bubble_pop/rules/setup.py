"""Everything that is chosen before a run starts."""

import unicodedata
from dataclasses import dataclass
from typing import ClassVar

from bubble_pop.rules.errors import RuleError

RULES_VERSION = 1
DIFFICULTIES = ("easy", "normal", "hard")
COLOR_COUNTS = (3, 4, 5, 6)
LONGEST_SEED = 96


def clean_seed(text: str) -> str:
    if not isinstance(text, str):
        raise RuleError("the seed must be text")
    seed = unicodedata.normalize("NFC", text).strip()
    if not seed:
        raise RuleError("the seed is blank")
    if len(seed) > LONGEST_SEED:
        raise RuleError(f"the seed has {len(seed)} characters; the most is {LONGEST_SEED}")
    if any(unicodedata.category(letter) == "Cs" for letter in seed):
        raise RuleError("the seed is not valid Unicode text")
    return seed


@dataclass(frozen=True)
class Setup:
    """A Classic setup. Another mode subclasses this, and its fields go into its replays."""

    mode: ClassVar[str] = "classic"
    free_text: ClassVar[tuple[str, ...]] = ("seed",)  # other text is a keyword, in any case

    seed: str
    difficulty: str = "normal"
    colors: int = 4

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", clean_seed(self.seed))
        if self.difficulty not in DIFFICULTIES:
            raise RuleError(f"difficulty must be easy, normal or hard, not {self.difficulty!r}")
        if type(self.colors) is not int or self.colors not in COLOR_COUNTS:
            raise RuleError(f"colors must be 3, 4, 5 or 6, not {self.colors!r}")

    @property
    def key(self) -> str:
        """Runs with the same key compete for the same best score."""
        return f"{self.mode}/{RULES_VERSION}/{self.difficulty}/{self.colors}"

    @property
    def table(self) -> tuple[str, str]:
        """The key and the title of its top ten on a cabinet."""
        return self.key, f"{self.mode.title()} · {self.label}"

    @property
    def label(self) -> str:
        return f"{self.difficulty.title()} · {self.colors} colors"
