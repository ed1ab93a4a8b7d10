"""The HUD of the fight that ends an act of an expedition."""

import math

from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH
from bubble_pop.view.boss import figure
from bubble_pop.view.boss.hud import BossPresence
from bubble_pop.view.geometry import BEAM
from bubble_pop.view.hud.expedition.hud import ExpeditionHud

RIDER = 1.8  # its scale
HIGHEST_FEET = 3.7  # diameters down, at which its head is clear of its health bar


class ExpeditionBossHud(BossPresence, ExpeditionHud):
    """With no room beside the field, the giant rides the lowered ceiling."""

    def arrange_figures(self) -> None:
        super().arrange_figures()
        unit = self.plan.places[0].unit * RIDER
        self._rider = figure.poses(self.art, self.boss, unit) if self._behind else {}
        self._behind = None

    def draw_on_field(self, blend: float) -> None:
        view, now = self.views[0], self.views[0].now + blend
        ceiling = view.field.descents * ROW_HEIGHT + view.cluster.sway[1]
        if self._rider and ceiling > 0 and (pose := self._pose(now)):
            shake = self.display.shake(now)
            x = WIDTH / 2 + 0.15 * shake * math.sin(shake * 40)
            feet = max(ceiling - BEAM, HIGHEST_FEET)  # it ducks behind a high ceiling
            room = view.place.box(0, -BEAM, WIDTH, ceiling)
            self._rider[pose].draw_within(*view.place.at(x, feet), room)
        super().draw_on_field(blend)
