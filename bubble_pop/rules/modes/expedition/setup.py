"""Everything that is chosen before an expedition."""

from dataclasses import dataclass
from typing import ClassVar

from bubble_pop.language.words import _
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.modes.expedition.depths import DEPTHS
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.setup import AnySetup, require

POOLS = range(24, 41)  # how many of the charms, in their order, can be found


@dataclass(frozen=True)
class ExpeditionSetup(AnySetup):
    mode: ClassVar[str] = "expedition"
    on_cabinet: ClassVar[bool] = False

    character: str = CAST[0]
    depth: int = DEPTHS[0]
    pool: int = POOLS[-1]

    def __post_init__(self) -> None:
        super().__post_init__()
        require("character", self.character, CAST)
        require("depth", self.depth, DEPTHS)
        if self.pool not in POOLS:
            limits = {"least": POOLS[0], "most": POOLS[-1]}
            raise RuleError(_("{name} must be from {least} to {most}", name="pool", **limits))

    @classmethod
    def from_key(cls, key: str) -> AnySetup:
        _mode, _rules, depth = key.split("/")
        return cls(key, depth=int(depth))

    @property
    def key(self) -> str:
        return f"{self.mode}/{self.rules}/{self.depth}"

    @property
    def label(self) -> str:
        return f"Depth {self.depth}"

    @property
    def reviewable(self) -> bool:
        return False  # the review knows nothing of charms
