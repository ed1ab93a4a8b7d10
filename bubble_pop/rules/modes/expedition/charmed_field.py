"""A field on which charms act. The guide, the bot and the shot all ask it the same questions."""

from collections.abc import Iterator
from dataclasses import replace

from bubble_pop.rules.modes.expedition.bag_field import BagField
from bubble_pop.rules.modes.expedition.bent_shot import Bent
from bubble_pop.rules.modes.expedition.charm import Charm
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.rules.modes.expedition.hit import Hit
from bubble_pop.rules.shot import Shot


class CharmedField(BagField):
    def charms(self) -> Iterator[tuple[str, Charm]]:
        """Those with a use left, in the order in which they were taken."""
        for key in self.pack.charms:
            if self.acted.count(key) < (charm := EVERY_CHARM[key]).uses:
                yield key, charm

    def trace(self, aim: int) -> Bent:
        shot = Bent(**vars(super().trace(aim)))
        for key, charm in self.charms():
            if charm.flies and (bent := charm.flies(self, shot)) and bent.cell is not None:
                shot = replace(bent, by=(*shot.by, key))
        return shot

    def hit(self, shot: Shot, color: int) -> Hit:
        """Of a shot that has somewhere to land. It changes nothing."""
        hit = Hit(self, shot, color)
        hit.by = [key for key, charm in self.charms() if charm.hits and charm.hits(hit)]
        if not hit.taken.any():
            kind = (key for key, charm in self.charms() if charm.forgives and charm.forgives(hit))
            hit.forgiven_by = next(kind, "") if self.allowance else ""
        return hit
