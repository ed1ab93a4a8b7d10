"""A boss's fight in co-op, where anchors hold up a shield around it."""

import math

from bubble_pop.rules.events import Event
from bubble_pop.view.boss.giant import with_room_for_a_giant
from bubble_pop.view.boss.hud import BossPresence
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.field.cluster import LONG_AGO
from bubble_pop.view.hud.coop.anchors import anchors_on
from bubble_pop.view.hud.coop.level import CoopLevelHud
from bubble_pop.view.hud.layout import Layout

# Times are in ticks and lengths in bubble diameters.
SHIELD, LINK, CLEAR_OF_ANCHOR, BREAK_TICKS = 3.3, 0.3, 0.55, 26


class CoopBossHud(BossPresence, CoopLevelHud):
    _broken = LONG_AGO
    _shielded = False  # as of the latest event

    def lay_out(self, art: Art) -> Layout:
        plan = super().lay_out(art)
        return with_room_for_a_giant(plan) if self._has_room(plan) else plan

    def arrange_figures(self) -> None:
        super().arrange_figures()
        art, unit, ink = self.art, self.plan.places[0].unit, self.art.theme.ink
        self._shield = (
            art.disc(unit * SHIELD, (*GOLD, 60), ink, unit * 0.22),
            art.disc(unit * (SHIELD - 0.1), (*GOLD, 0), GOLD, unit * 0.12),
        )
        self._link = art.disc(unit * 0.26, GOLD, ink, max(1, unit * 0.06))
        self._crack = art.disc(unit * SHIELD, (*WHITE, 90), WHITE, unit * 0.14)
        self._shielded = self.display.boss.shielded

    def see(self, happened: list[Event]) -> None:
        super().see(happened)
        view, was, self._shielded = self.views[0], self._shielded, self.display.boss.shielded
        if was and not self._shielded:
            self._broken = view.now
            view.effects.firework(*self.display.seat, view.now)

    def draw_on_field(self, blend: float) -> None:
        view, display = self.views[0], self.display
        now, at = view.now + blend, view.place.at
        x, y = display.where(now)
        shown = self._shielded and display.in_its_orb and not display.is_sending(now)
        for to_x, to_y in anchors_on(view).values() if shown else ():
            length = math.dist((x, y), (to_x, to_y))
            links = int((length - SHIELD / 2 - CLEAR_OF_ANCHOR) / LINK) + 1
            parts = [(SHIELD / 2 + LINK * link) / length for link in range(links)]
            self._link.draw_each(at(x + (to_x - x) * p, y + (to_y - y) * p) for p in parts)
        for layer in self._shield if shown else ():
            layer.draw(*at(x, y))
        super().draw_on_field(blend)
        if (part := (now - self._broken) / BREAK_TICKS) < 1 and not view.calm:
            self._crack.draw_scaled(*at(x, y), 1 + part, 1 - part)
