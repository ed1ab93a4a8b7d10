"""A challenge's sender on an expedition: their stop on the player's floor, and what they took."""

from collections.abc import Sequence

from bubble_pop.language.words import _, joined, ngettext
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.expedition_ghost import visits
from bubble_pop.scenes.match.expedition.part import ExpeditionPart
from bubble_pop.scenes.match.follower import Follower
from bubble_pop.view.expedition import faces
from bubble_pop.view.hud.expedition import charm_tray

MOST_NAMED = 2  # charms, which is all that a line has room for


class Friend(ExpeditionPart):
    def __init__(self, ghost: Follower, replay: Replay) -> None:
        super().__init__(ghost.scene)
        self._ghost, self._visits = ghost, visits(replay)
        self._visit = self._visits[min(len(self.match.path), len(self._visits)) - 1]
        self.load()

    def load(self) -> None:
        """Once the player has gone further, it stays where the friend's run ended."""
        floor, last = len(self.match.path) - 1, len(self._visits) - 1
        before, self._visit = self._visit, self._visits[min(floor, last)]
        stop, steps, packs = self._visit
        self._taken = packs[0].charms[len(before.packs[0].charms) :]
        boss = stop.what if stop.kind == route.BOSS else ""
        self._ghost.follow(steps[-1:] if floor > last else steps, boss, to_the_end=floor >= last)

    def caption(self) -> Sequence[str]:
        if not self._taken or self.match.field.shots or self.scene.held:
            return ()
        charms = joined(*map(charm_tray.name, self._taken[-MOST_NAMED:]))
        return [_("Your friend took: {charms}", charms=charms)]

    def draw(self) -> None:
        art, ghost, (stop, steps, packs) = self.stage.art, self._ghost, self._visit
        pane, size = ghost.card.pane, ghost.card.pane.width / 5
        elsewhere = stop.kind not in route.FIGHTS and not ghost.has_ended
        if elsewhere:
            art.sprite(faces.stop_sprite(stop), pane.width * 0.7).draw(*pane.center)
        at = next(at for at, step in enumerate(steps) if step is ghost.step)
        hearts = packs[at - ghost.is_flying].hearts
        left, pitch = pane.left + 0.6 * size, min(size, (pane.width - size) / max(1, hearts))
        spots = ((left + index * pitch, pane.bottom - size / 2) for index in range(hearts))
        art.sprite("pack/heart", size).draw_each(spots)
        lives = ngettext("{count} heart left", "{count} hearts left", hearts)
        where = faces.stop(stop).name if elsewhere else ""
        art.pen.read_together(saying=joined(_("Friend"), where, lives))
