"""A co-op level's figures: its goal, its name, its stars and the misses that are left."""

from bubble_pop.content import coop_route
from bubble_pop.rules.events import Event, Rebuilt
from bubble_pop.rules.modes.coop.matches import Coop
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud.campaign import LevelHud
from bubble_pop.view.hud.coop.hud import CoopHud
from bubble_pop.view.hud.layout import Layout


class CoopLevelHud(CoopHud, LevelHud):
    match: Coop

    def backdrop(self) -> str:
        own = self.match.setup.number
        return next((one.scenery for one in coop_route.CHAPTERS if own in one.numbers), "")

    def lay_out(self, art: Art) -> Layout:
        return super().lay_out(art).for_a_level(False, self._meter.has_stars)

    def see(self, happened: list[Event]) -> None:
        if Rebuilt(0) in happened:
            self._display.follow()
        super().see(happened)

    def draw_gauge(self, view: Playfield) -> None:
        field = view.field
        self.gauge.draw_misses(field.allowance, field.misses_left, field.warned)
