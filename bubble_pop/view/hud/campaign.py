"""A level's figures, and its goal's display."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.content import campaign_route
from bubble_pop.language.words import _, number
from bubble_pop.rules.events import Event
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.view import names
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.goals.table import DISPLAYS, icon
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.hud.specials import ArcadeHud
from bubble_pop.view.widgets.pictures import draw_stars


class CampaignHud(ArcadeHud):
    match: Campaign

    def __init__(self, match: Campaign, stakes: Stakes, seating: Seating) -> None:
        super().__init__(match, stakes, seating)
        self._display = DISPLAYS[match.setup.goal](match)

    def backdrop(self) -> str:
        own = self.match.setup.number
        return str(1 + campaign_route.chapter_of(own)) if own in campaign_route.NUMBERS else ""

    def about(self) -> Sequence[str]:
        return names.details(self.match.setup)

    def goal(self) -> tuple[str, int]:
        return _(self._display.label), self._display.count()

    def notes(self) -> Sequence[str]:
        if not self.match.goal.has_clock:
            return ()
        shots, par = self.match.field.shots, self.match.setup.par
        count = _("Shots {shots}", shots=shots)
        bonus = _("Bonus {points}", points=number(self.match.bonus))
        if par and "shots" in self.match.goal.settings:  # where 2/18 would read as its limit
            return count, _("Par {par}", par=par), bonus
        return _("Shots {shots}/{par}", shots=shots, par=par) if par else count, bonus

    def note_boxes(self) -> Sequence[Rect]:
        return self.plan.under_goal[3:]

    def arrange_figures(self) -> None:
        self._display.arrange(self.art, self.views[0])
        super().arrange_figures()
        self._display.plaque = self.picture.center

    def see(self, happened: list[Event]) -> None:
        super().see(happened)
        for event in happened:
            self._display.see(event, self.views[0].now)

    def state(self) -> object:
        return super().state(), self.match.bonus, self.match.hinted, self.match.over

    @property
    def moving(self) -> bool:
        return super().moving or self._display.moving

    def draw_still(self) -> None:
        super().draw_still()
        self._display.draw_still()

    def draw_goal(self, size: float, x: float, y: float) -> None:
        if picture := icon(self.art, self.match.setup, size):
            picture.draw(x, y)
        else:
            super().draw_goal(size, x, y)

    def draw(self, blend: float, caption: Sequence[str]) -> None:
        self._display.draw(self.views[0].now + blend)
        super().draw(blend, caption)

    def draw_on_top(self, blend: float) -> None:
        self._display.draw_on_top(self.views[0].now + blend)

    def draw_gauge(self, view: Playfield) -> None:
        if self.match.goal.has_ceiling:
            super().draw_gauge(view)

    def paint(self) -> None:
        """In landscape, with the stars that a clear by the next shot would earn."""
        super().paint()
        if self.plan.wide:
            match, box = self.match, self.plan.under_goal[2]
            shots = min(match.field.shots + 1, match.goal.most_shots)
            stars = match.stars if match.over else match.setup.stars(shots)
            x, y = box.centerx, box.centery + box.height * 0.25
            draw_stars(self.art, stars if match.ranked else 0, x, y, box.height * 1.25)
