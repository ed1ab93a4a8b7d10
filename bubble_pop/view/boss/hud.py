"""A boss's fight: its figures as in any other, under the boss's sky and beside its giant self."""

from collections.abc import Sequence

from bubble_pop.rules.match import Match
from bubble_pop.view.boss import figure
from bubble_pop.view.boss.display import BossDisplay
from bubble_pop.view.boss.giant import Giant, GiantBehindGlass, with_room_for_a_giant
from bubble_pop.view.boss.sky import draw_sky
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.frame import pane_of
from bubble_pop.view.goals.display import Display
from bubble_pop.view.hud.campaign import CampaignHud
from bubble_pop.view.hud.goal import GoalHud
from bubble_pop.view.hud.layout import Layout


class BossPresence(GoalHud):
    """It goes before a mode's own HUD, whose layout must leave the giant its room."""

    def make_display(self, match: Match) -> Display:
        self.display, self.boss = BossDisplay(match), match.goal.terms.boss
        return self.display

    def track(self) -> str:
        return "-versus"

    def _has_room(self, plan: Layout) -> bool:
        return plan.wide and not self.stakes.ghost

    def arrange_figures(self) -> None:
        super().arrange_figures()
        art, plan, who = self.art, self.plan, self.boss
        self._beside = Giant(art, plan, who) if self._has_room(plan) else None
        self._behind = None if self._beside else GiantBehindGlass(art, plan.places[0], who)

    def _pose(self, now: float) -> str:
        """None while the boss is out on the stage, or once it is beaten."""
        return self.display.pose(now) if self.display.in_its_orb and self.display.count() else ""

    def still_state(self) -> object:
        """All that its part of the still picture depends on."""
        display, pose = self.display, self._behind and self._pose(self.views[0].now)
        return display.phase, display.darkens_the_sky, pose

    def draw_plaques(self) -> None:
        phase = self.display.phase
        if self.display.darkens_the_sky:
            draw_sky(self.art, self.boss, phase, pane_of(self.plan.places[0]))
            if self._beside:
                self._beside.draw_still(phase)
        super().draw_plaques()

    def draw_still(self) -> None:
        if self._behind and (pose := self._pose(self.views[0].now)):
            self._behind.draw_still(pose, self.display.phase)
        super().draw_still()

    def draw(self, blend: float, caption: Sequence[str], spoken: bool = True) -> None:
        display, now = self.display, self.views[0].now
        if self._beside and (pose := self._pose(now)):
            pose = figure.ASLEEP if pose == figure.AT_EASE and display.blinks(now) else pose
            self._beside.draw(
                pose, display.phase, display.shake(now), display.lunge(now), display.grown(now)
            )
        super().draw(blend, caption, spoken)


class BossHud(BossPresence, CampaignHud):
    def lay_out(self, art: Art) -> Layout:
        plan = super().lay_out(art)
        return with_room_for_a_giant(plan) if self._has_room(plan) else plan
