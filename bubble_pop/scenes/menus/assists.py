"""The assists, on one screen."""

from dataclasses import dataclass

from bubble_pop.language.words import N_, _
from bubble_pop.scenes.buttons import option
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view import looks, names
from bubble_pop.view.widgets.basic import Button, Widget

# Each option's label, and what it does.
ASSISTS = {
    "one_switch": (N_("One switch"), N_("Menus scan and the aim sweeps. Hold to pause.")),
    "speed": (N_("Game speed"), N_("A slowed run keeps its records apart.")),
    "aim_speed": (N_("Aiming speed"), N_("How fast the launcher turns.")),
    "steady_hand": (N_("Steady hand"), N_("The aim settles on the nearest landing.")),
    "relaxed": (N_("Relaxed"), N_("Undo, and no falling ceiling. Records are kept apart.")),
    "text_size": (N_("Text size"), N_("Larger, wherever there is room.")),
    "high_contrast": (N_("High contrast"), N_("A dark field, with rims and symbols.")),
    "symbols": (N_("Color symbols"), N_("Each color has a shape of its own.")),
    "reduced_motion": (N_("Reduced motion"), N_("Nothing shakes, slides or drifts.")),
    "mono": (N_("Mono sound"), N_("Both ears hear everything.")),
}
PERCENTAGES = ("speed", "aim_speed", "text_size")
NOT_FOR_COINS = ("speed", "relaxed")


@dataclass(eq=False)
class AssistsMenu(Menu):
    on_by_ear: Action

    fills_rows = True
    look = looks.ASSISTS

    def rows(self) -> Rows:
        self.heading = _("Assists")
        self._about: dict[Widget, str] = {}
        for name, (label, about) in ASSISTS.items():
            if not (self.stage.cabinet and name in NOT_FOR_COINS):
                spell = names.percent if name in PERCENTAGES else names.setting
                self._about[option(self.stage, _(label), name, spell)] = _(about)
        foot: list[Widget] = [Button(_("Play by ear"), self.on_by_ear), self.back_button()]
        return [*([choice] for choice in self._about), foot]

    def prompt(self) -> str:
        return self._about.get(self.focused) or super().prompt()
