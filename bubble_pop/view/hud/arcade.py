"""The figures of the modes that have special bubbles."""

from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.storage import campaign
from bubble_pop.view import names
from bubble_pop.view.field.kit import NEXT_SIZE, SIZES
from bubble_pop.view.field.well import SLOT_AT
from bubble_pop.view.hud.classic import Hud
from bubble_pop.words import _, number

STACK = 0.42  # diameters from one saved special to the next


class ArcadeHud(Hud):
    specials = True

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

    def figures(self) -> dict[str, str]:
        match, usual = self.match, super().figures()
        par = f"/{match.setup.par}" if match.setup.par else ""
        return {
            "score": usual["score"],
            "combo": usual["combo"],
            "bonus": number(match.bonus),
            "par" if par else "shots": f"{match.field.shots}{par}",
        }

    def state(self) -> object:
        return super().state(), self.match.bonus

    def backdrop(self) -> str:
        place = self.match.setup.number
        return str(1 + campaign.chapter_of(place)) if place in campaign.NUMBERS else ""

    def about(self) -> tuple[str, ...]:
        level = self.match.setup
        title = _("Level {number}", number=level.number) if level.number else _("My level")
        return (
            title,
            names.level(level),
            _("Par {par}", par=level.par) if level.par else _("No par"),
            _("Best {score}", score=number(self.best)),
        )
