"""What a player carries from stop to stop."""

from typing import NamedTuple

from bubble_pop.rules.specials import BOMB, LIGHTNING, RAINBOW, STAR

KINDS = (BOMB, RAINBOW, LIGHTNING, STAR)  # that a bag can hold
TOP_LEVEL = 3


class Pack(NamedTuple):
    hearts: int
    most_hearts: int
    charms: tuple[str, ...]  # the character's power, and then the rest as they were taken
    coins: int = 20
    bag: tuple[int, ...] = (BOMB, RAINBOW, RAINBOW)
    upgrades: tuple[int, ...] = ()  # a kind, once for each level that it has gained

    def level(self, kind: int) -> int:
        return 1 + self.upgrades.count(kind)

    def healed(self, hearts: int) -> "Pack":
        return self._replace(hearts=min(self.most_hearts, self.hearts + hearts))
