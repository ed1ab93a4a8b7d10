"""A field on which charms act. The guide, the bot and the shot all ask it the same questions."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import lru_cache

from bubble_pop.rules.modes.expedition.bag_field import BagField
from bubble_pop.rules.modes.expedition.bent_shot import Bent
from bubble_pop.rules.modes.expedition.charm import Charm
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.rules.modes.expedition.hit import Hit
from bubble_pop.rules.shot import Shot


@lru_cache(8)
def _in_order(keys: tuple[str, ...]) -> list[tuple[str, Charm]]:
    """The table's, but the scarcest last, so that no use is spent where another charm would do."""
    held = [(key, charm) for key, charm in EVERY_CHARM.items() if key in keys]
    return sorted(held, key=lambda one: -one[1].uses)


class CharmedField(BagField):
    def charms(self) -> Iterator[tuple[str, Charm]]:
        """Those with a use left, in the order in which they act."""
        for key, charm in _in_order(self.pack.charms):
            if self.acted.count(key) < charm.uses:
                yield key, charm

    def trace(self, aim: int) -> Bent:
        shot = Bent(**vars(super().trace(aim)))
        for key, charm in self.charms():
            if charm.flies and (bent := charm.flies(self, shot)) and bent.cell is not None:
                shot = replace(bent, by=(*shot.by, key))
        return shot

    def bend(self) -> Hashable:
        bends = any(charm.flies for _key, charm in self.charms())
        return (self.shots, self.launcher.in_hand, self.acted) if bends else None

    def hit(self, shot: Shot, color: int) -> Hit:
        """Of a shot that has somewhere to land. It changes nothing."""
        hit, charms = Hit(self, shot, color), list(self.charms())
        hit.by = [key for key, one in charms if one.pops and not hit.pops and one.pops(hit)]
        if hit.pops:
            hit.by += [key for key, one in charms if one.hits and one.hits(hit)]
        elif self.allowance or self.combo:  # or the miss costs nothing anyway
            willing = (key for key, one in charms if one.forgives and one.forgives(hit))
            hit.forgiven_by = next(willing, "")
        return hit
