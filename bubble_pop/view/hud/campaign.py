"""A level's figures: its name, its bonus and its stars."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route
from bubble_pop.rules.events import Event
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.hud.goal import GoalHud
from bubble_pop.view.hud.layout import Layout
from bubble_pop.view.hud.star_meter import StarMeter

if TYPE_CHECKING:
    from bubble_pop.view.hud.star_meter import Starred


class LevelHud(GoalHud):
    """Of any designed level."""

    match: "Starred"

    def __init__(self, match: "Starred", stakes: Stakes, seating: Seating) -> None:
        super().__init__(match, stakes, seating)
        self._meter = StarMeter(match, has_stars=not stakes.ghost)

    def bonus(self) -> int | None:
        """For time, where there is one."""
        return None

    def lay_out(self, art: Art) -> Layout:
        has_bonus = self.match.goal.has_clock and self.bonus() is not None
        return super().lay_out(art).for_a_level(has_bonus, self._meter.has_stars)

    def about(self) -> Sequence[str]:
        return names.details(self.match.setup)

    def arrange_figures(self) -> None:
        super().arrange_figures()
        self._meter.arrange(self.art, self.plan, self.views[0])

    def see(self, happened: list[Event]) -> None:
        super().see(happened)
        self._meter.follow()

    def state(self) -> object:
        return super().state(), self.bonus(), self.match.ranked, self.match.over

    @property
    def moving(self) -> bool:
        return super().moving or self._meter.moving

    def panels(self) -> Sequence[Rect]:
        plan = self.plan
        if not plan.wide:
            return plan.plaques
        score, goal = plan.plaques
        foot = plan.under_goal[-1].move(0, 0.35 * plan.places[0].unit)
        return score.move_to(height=score.height + plan.bonus.height), goal.union(foot)

    def draw_about(self) -> None:
        for words, box in zip(self.about(), self.plan.under_goal, strict=False):
            self.art.pen.write(words, box.inflate(-box.height, 0), box.height * 0.62, WHITE)

    def draw_still(self) -> None:
        super().draw_still()
        self._meter.draw_still()

    def draw_on_top(self, blend: float) -> None:
        super().draw_on_top(blend)
        self._meter.draw_lost_star(self.views[0].now + blend)

    def draw_notes(self) -> None:
        self._meter.draw(self.bonus(), self._mark())


class CampaignHud(LevelHud):
    match: Campaign

    def backdrop(self) -> str:
        own = self.match.setup.number
        return str(1 + campaign_route.chapter_of(own)) if own in campaign_route.NUMBERS else ""

    def bonus(self) -> int:
        return self.match.bonus
