"""A challenge's sender on an expedition: their stop on the player's floor, and what they took."""

from collections.abc import Sequence

from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.rules.challenge import Challenge
from bubble_pop.rules.modes.expedition import route
from bubble_pop.scenes.match.expedition.friends_run import visits
from bubble_pop.scenes.match.expedition.part import ExpeditionPart
from bubble_pop.scenes.match.ghost import Ghost
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.hud.expedition import charm_tray

MOST_NAMED = 2  # charms, which is all that a line has room for


class Friend(Ghost, ExpeditionPart):
    def __init__(self, scene: MatchScene, challenge: Challenge) -> None:
        self._visits, self._floor = visits(challenge.replay), 0
        super().__init__(scene, challenge)

    def load(self) -> None:
        """Once the player has gone further, it stays where the friend's run ended."""
        floor, last = len(self.match.path) - 1, len(self._visits) - 1
        before = self._visits[min(self._floor, last)].packs[0]
        self._floor, self._visit = floor, self._visits[min(floor, last)]
        self._taken = self._visit.packs[0].charms[len(before.charms) :]
        stop, steps, _packs = self._visit
        boss = stop.what if stop.kind == route.BOSS else ""
        self.follow(steps[-1:] if floor > last else steps, boss, to_the_end=floor >= last)

    def caption(self) -> Sequence[str]:
        if not self._taken or self.match.field.shots or self.scene.held:
            return ()
        charms = joined(*map(charm_tray.name, self._taken[-MOST_NAMED:]))
        return [_("Your friend took: {charms}", charms=charms)]

    def draw(self) -> None:
        super().draw()
        art, pane, (stop, steps, packs) = self.stage.art, self._card.pane, self._visit
        if stop.kind not in route.FIGHTS and not self.has_ended:
            art.sprite(f"stop/{stop.kind}", pane.width * 0.7).draw(*pane.center)
        at = next(at for at, step in enumerate(steps) if step is self.step)
        hearts = packs[at - self.is_flying].hearts
        size = pane.width / 5
        pitch = min(size, (pane.width - size) / max(1, hearts))
        art.sprite("pack/heart", size).draw_each(
            (pane.left + size * 0.6 + index * pitch, pane.bottom - size / 2) for index in range(hearts)
        )
        left = ngettext("{count} heart left", "{count} hearts left", hearts)
        art.pen.read_together(saying=joined(_("Friend"), left))
