"""How far a run of Endless got."""

from bubble_pop.language.words import _, number
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.endless import Endless
from bubble_pop.scenes.solo_results import SoloResults
from bubble_pop.view.results.blocks import Block, Fact, Gauge


def clock(ticks: int) -> str:
    minutes, seconds = divmod(ticks // TICKS_A_SECOND, 60)
    return f"{minutes}:{seconds:02}"


class EndlessResults(SoloResults):
    match: Endless

    def blocks(self) -> list[Block]:
        match, field = self.match, self.match.field
        facts = [
            Fact(_("Stage"), number(match.stage)),
            Fact(_("Time"), clock(match.tick)),
            Fact(_("Bubbles"), number(field.matched + field.dropped)),
        ]
        return [self.plaque(*facts), *self.against_best(), *self._lasted()]

    def _lasted(self) -> list[Block]:
        best = 0 if self.match.assisted else self.stakes.best_ticks
        words = _("Best run {time}", time=clock(best))
        return [Gauge(self.match.tick, best, words)] if best else []

    def left(self) -> None:
        """There is no end to reach."""
