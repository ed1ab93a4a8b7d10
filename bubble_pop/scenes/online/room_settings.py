"""What the host of a room chooses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from bubble_pop.language.words import _
from bubble_pop.net.client import Client
from bubble_pop.net.messages import NOBODY, Arrange, RoomSettings
from bubble_pop.rules.modes.versus.line_up import SPLITS
from bubble_pop.rules.modes.versus.setup import PLAYERS, STRENGTHS
from bubble_pop.scenes.button_menus import stacked
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view import names
from bubble_pop.view.widgets.basic import Button, Choice


def _computers(strength: str) -> str:
    return _("None") if strength == NOBODY else names.setting(strength)


@dataclass(eq=False)
class TermsMenu(Menu):
    client: Client
    terms: RoomSettings
    on_remove: Action

    def _choose(self, name: str, value: Any) -> None:
        terms = replace(self.terms, **{name: value})
        self.terms = terms if terms.seats in SPLITS[terms.teams] else replace(terms, teams="none")
        self.client.send(Arrange(self.terms))
        self.stage.arrange()

    def _choice(
        self, label: str, name: str, values: Sequence[Any], spell: Callable[[Any], str]
    ) -> Choice:
        value = getattr(self.terms, name)
        value = value if value in values else values[0]
        return Choice(label, values, lambda: value, lambda new: self._choose(name, new), spell)

    def rows(self) -> Rows:
        self.heading, seats = _("Settings"), self.terms.seats
        splits = [name for name, sides in SPLITS.items() if seats in sides]
        return stacked(
            self._choice(_("Players"), "seats", PLAYERS, str),
            self._choice(_("Computers"), "computers", (NOBODY, *STRENGTHS), _computers),
            self._choice(_("Teams"), "teams", splits, lambda split: names.sides(seats, split)),
            self._choice(_("Chains"), "chains", (False, True), names.setting),
            Button(_("Remove someone"), self.on_remove),
            self.back_button(),
        )
