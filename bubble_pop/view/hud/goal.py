"""The figures of a field that has a goal, with that goal's display."""

from bubble_pop.language.words import _
from bubble_pop.rules.events import Event
from bubble_pop.rules.match import Match
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.goals.display import Display
from bubble_pop.view.goals.table import DISPLAYS, icon
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.hud.specials import ArcadeHud


class GoalHud(ArcadeHud):
    def __init__(self, match: Match, stakes: Stakes, seating: Seating) -> None:
        super().__init__(match, stakes, seating)
        self._display = self.make_display(match)

    def make_display(self, match: Match) -> Display:
        return DISPLAYS[match.goal.name](match)

    def goal(self) -> tuple[str, int]:
        return _(self._display.label), self._display.count()

    def arrange_figures(self) -> None:
        self._display.arrange(self.art, self.views[0])
        super().arrange_figures()
        self._display.plaque = self.picture.center

    def see(self, happened: list[Event]) -> None:
        super().see(happened)
        for event in happened:
            self._display.see(event, self.views[0].now)

    @property
    def moving(self) -> bool:
        return super().moving or self._display.moving

    def draw_still(self) -> None:
        super().draw_still()
        self._display.draw_still()

    def draw_goal(self, size: float, x: float, y: float) -> None:
        if picture := icon(self.art, self.match.goal.terms, size):
            picture.draw(x, y)
        else:
            super().draw_goal(size, x, y)

    def draw_on_field(self, blend: float) -> None:
        self._display.draw(self.views[0].now + blend)

    def draw_on_top(self, blend: float) -> None:
        self._display.draw_on_top(self.views[0].now + blend)

    def draw_gauge(self, view: Playfield) -> None:
        if self.match.goal.has_ceiling:
            super().draw_gauge(view)
