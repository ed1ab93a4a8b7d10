"""The figures of the modes that have special bubbles."""

from bubble_pop.view.field.frame import SLOT_AT
from bubble_pop.view.field.sprites import NEXT_SIZE, SIZES
from bubble_pop.view.hud.classic import Hud

STACK = 0.42  # diameters from one saved special to the next
TRACKS = {"2": "-2", "3": "-3", "5": "-4", "6": "-3"}  # by scenery; the rest have the first


class ArcadeHud(Hud):
    specials, plain_pane = True, False
    has_slot = True  # beside the launcher, for those that are earned

    def track(self) -> str:
        return TRACKS.get(self.backdrop(), "")

    def draw_still(self) -> None:
        super().draw_still()
        place = self.plan.places[0]
        if self.has_slot:
            self.art.sprite("cup", place.unit).draw(*place.at(*SLOT_AT))

    def state(self) -> object:
        field = self.match.field
        return super().state(), *field.launcher.saved, field.launcher.loaded

    def paint(self) -> None:
        super().paint()
        view, field = self.views[0], self.match.field
        waiting = field.launcher.saved[field.launcher.loaded :]
        for depth, special in reversed(list(enumerate(waiting))):
            at = view.place.at(SLOT_AT[0], SLOT_AT[1] - depth * STACK)
            view.kit.sized[special][SIZES.index(NEXT_SIZE)].draw(*at)
