"""Each fight's own beginning and end: its boss, the charms that open it, and its prize."""

from collections.abc import Sequence

from bubble_pop.language.words import _
from bubble_pop.rules.events import Chose, Event, StopBegan, StopWon, Undone
from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.modes.expedition.bag_field import TIDE
from bubble_pop.scenes.match.boss_moments import BossMoments
from bubble_pop.scenes.match.expedition.part import ExpeditionPart
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.hud.expedition.hud import COINS_AFTER
from bubble_pop.view.hud.expedition.tosses import TOSS_TICKS

CHEERING = 35  # ticks after the last bubble has fallen, in which the coins reach the purse


class Stops(ExpeditionPart):
    def __init__(self, scene: MatchScene) -> None:
        super().__init__(scene)
        self.stage.speaker.set_expedition(self.match.setup.character)
        self.moments: BossMoments | None = None
        self.load()

    def load(self) -> None:
        if self.moments:
            self.moments.release()
            self.scene.parts.remove(self.moments)
        self.moments = BossMoments(self.scene) if self.hud.boss else None
        self._pack, self._coins_in, self.holds = self.match.pack, 0, False
        self._opening = [] if self.match.field.shots else self.match.opening
        self.stage.repaint()

    def see(self, events: list[Event]) -> None:
        before, self._pack = self._pack, self.match.pack
        if self.moments and StopBegan(0) in events:
            self.moments.enter(briefly=False)
        if isinstance(events[0], Chose | Undone):
            return
        if self._pack.coins > before.coins:
            self._coins_in = COINS_AFTER + TOSS_TICKS
        if self._pack.hearts > before.hearts:
            self.stage.speaker.play("expedition/heal")
        if StopWon(0) in events and not self.moments:
            self.holds = True
            self.stage.speaker.play(f"{self.match.setup.character}-win", gain=0.5)

    def caption(self) -> Sequence[str]:
        field = self.match.field
        late = field.shots >= TIDE and field.allowance and field.outcome == PLAYING
        return [_("Hurry! Every shot lowers the ceiling")] if late else ()

    def tick(self) -> None:
        view = self.scene.views[0]
        self.holds &= view.now < view.effects.shown_by + CHEERING
        if self._opening and not self.scene.held:  # by a card or an entrance, which would hide it
            self.scene.show(self._opening)
            self._opening = []
        if self._coins_in:
            self._coins_in -= 1
            if not self._coins_in:
                self.stage.speaker.play("expedition/coin")
        if self.moments and self.moments.moment and not (self.moments.holds or self.match.over):
            self.moments.release()  # a defeat, whose last picture would wait for the results
