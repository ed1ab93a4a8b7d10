"""Endless's figures, and the meter that fills until the next row."""

from collections.abc import Sequence

from bubble_pop.language.words import _
from bubble_pop.rules.modes.endless import Endless
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud import row_meter
from bubble_pop.view.hud.specials import ArcadeHud

SCENERIES = 6


def _scenery(stage: int) -> str:
    return str(1 + (stage - 1) % SCENERIES)


class EndlessHud(ArcadeHud):
    match: Endless

    def goal(self) -> tuple[str, int]:
        return _("Stage"), self.match.stage

    def notes(self) -> Sequence[str]:
        return ()

    def backdrop(self) -> str:
        return _scenery(self.match.stage)

    def arrange_figures(self) -> None:
        super().arrange_figures()
        self.art.scenery(_scenery(self.match.stage + 1))  # so that it is there when its stage comes

    def filled(self) -> int:
        match = self.match
        return row_meter.filled(self.plan.places[0], match.due - match.tick, match.wait)

    def state(self) -> object:
        return super().state(), self.filled(), self.match.field.warned, self.match.rows

    def draw_still(self) -> None:
        super().draw_still()
        self.draw_empty_meter()

    def draw_empty_meter(self) -> None:
        row_meter.draw_empty(self.art, self.plan.places[0])

    def draw_gauge(self, view: Playfield) -> None:
        row_meter.draw_bar(self.art, view.place, self.filled(), view.field.warned)
