"""The figures of the modes that have special bubbles."""

from collections.abc import Sequence

from pygame import Rect

from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.storage import campaign
from bubble_pop.view import names
from bubble_pop.view.field.kit import NEXT_SIZE, SIZES
from bubble_pop.view.field.well import SLOT_AT
from bubble_pop.view.hud.classic import Hud
from bubble_pop.view.widgets.trail import draw_stars
from bubble_pop.words import _, number

STACK = 0.42  # diameters from one saved special to the next
TRACKS = {"2": "-2", "3": "-3", "5": "-4", "6": "-3"}  # by scenery; the rest have the first


class ArcadeHud(Hud):
    specials, plain_pane = True, False

    def track(self) -> str:
        return TRACKS.get(self.backdrop(), "")

    def draw_still(self) -> None:
        super().draw_still()
        place = self.plan.places[0]
        self.art.sprite("cup", place.unit).draw(*place.at(*SLOT_AT))

    def state(self) -> object:
        field = self.match.field
        return super().state(), *field.saved, field.loaded

    def paint(self) -> None:
        super().paint()
        view, field = self.views[0], self.match.field
        waiting = field.saved[field.loaded :]
        for depth, special in reversed(list(enumerate(waiting))):
            at = view.place.at(SLOT_AT[0], SLOT_AT[1] - depth * STACK)
            view.kit.sized[special][SIZES.index(NEXT_SIZE)].draw(*at)


class CampaignHud(ArcadeHud):
    match: Campaign

    def notes(self) -> Sequence[str]:
        shots, par = self.match.field.shots, self.match.setup.par
        count = (
            _("Shots {shots}/{par}", shots=shots, par=par)
            if par
            else _("Shots {shots}", shots=shots)
        )
        return count, _("Bonus {points}", points=number(self.match.bonus))

    def note_boxes(self) -> Sequence[Rect]:
        return self.plan.under_goal[3:]

    def paint(self) -> None:
        """In landscape, with the stars that a clear by the next shot would earn."""
        super().paint()
        if self.plan.wide:
            match, box = self.match, self.plan.under_goal[2]
            stars = match.stars if match.over else match.setup.stars(match.field.shots + 1)
            x, y = box.centerx, box.centery + box.height * 0.25
            draw_stars(self.art, stars if match.ranked else 0, x, y, box.height * 1.25)

    def state(self) -> object:
        return super().state(), self.match.bonus, self.match.hinted, self.match.over

    def backdrop(self) -> str:
        place = self.match.setup.number
        return str(1 + campaign.chapter_of(place)) if place in campaign.NUMBERS else ""

    def about(self) -> Sequence[str]:
        return names.details(self.match.setup)
