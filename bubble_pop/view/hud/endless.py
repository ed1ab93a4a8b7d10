"""Endless's figures, and the meter that fills until the next row."""

from collections.abc import Sequence

from bubble_pop.language.words import _
from bubble_pop.rules.modes.endless import Endless
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.field.frame import GAUGE_X, GAUGE_Y, label_gauge
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud.specials import ArcadeHud

METER = (GAUGE_X - 0.85, GAUGE_Y - 0.14, 1.7, 0.28)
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

    def _fill(self) -> int:
        match = self.match
        part = 1 - max(0, match.due - match.tick) / match.wait
        return round(part * METER[2] * self.plan.places[0].unit)

    def state(self) -> object:
        return super().state(), self._fill(), self.match.field.warned, self.match.rows

    def draw_still(self) -> None:
        super().draw_still()
        art, box = self.art, self.plan.places[0].box(*METER)
        rim = max(2, box.height // 4)
        art.draw_rounded(box.inflate(rim, rim), art.theme.ink, rim)
        art.screen.fill(box, WHITE)
        label_gauge(art, self.plan.places[0], _("Next row"))

    def draw_gauge(self, view: Playfield) -> None:
        theme = self.art.theme
        bar = view.place.box(*METER).move_to(width=self._fill())
        if bar:
            self.art.screen.fill(bar, theme.danger if view.field.warned else theme.accent)
