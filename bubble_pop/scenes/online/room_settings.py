"""What the host of a room chooses."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec.structs import replace

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.net.client import Client
from bubble_pop.net.messages import NOBODY, Arrange, RoomSettings
from bubble_pop.rules.modes.versus.line_up import SPLITS
from bubble_pop.rules.modes.versus.setup import PLAYERS, RACE, RULES, STRENGTHS
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.scene import Action
from bubble_pop.scenes.versus_choices import chains_choice, rule_choice, teams_choice
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.explained_choice import ExplainedChoice
from bubble_pop.view.widgets.nearby import draw_meeting


def _computers(strength: str) -> str:
    return _("None") if strength == NOBODY else names.setting(strength)


@dataclass(eq=False)
class TermsMenu(OpenAirMenu):
    client: Client
    terms: RoomSettings
    on_remove: Action

    columns = (9.6, 9.6)
    loose = 5

    def _choose(self, name: str, value: Any) -> None:
        self._arrange(replace(self.terms, **{name: value}))

    def _arrange(self, terms: RoomSettings) -> None:
        self.terms = terms if terms.seats in SPLITS[terms.teams] else replace(terms, teams="none")
        self.client.send(Arrange(self.terms))
        self.stage.arrange()

    def rows(self) -> Rows:
        self.heading, terms = _("Settings"), self.terms
        strengths = (NOBODY, *STRENGTHS)
        rules = RULES if self.client.has_survival else (RACE,)
        choices = (
            rule_choice(terms.played_by, lambda rule: self._arrange(terms.by_rule(rule)), rules),
            ExplainedChoice(
                _("Players"),
                _("How many seats the room has"),
                PLAYERS,
                terms.seats,
                partial(self._choose, "seats"),
            ),
            ExplainedChoice(
                _("Computers"),
                _("They take the seats that are left"),
                strengths,
                terms.computers if terms.computers in strengths else NOBODY,
                partial(self._choose, "computers"),
                _computers,
            ),
            teams_choice(terms.seats, terms.teams, partial(self._choose, "teams")),
            chains_choice(terms.chains, partial(self._choose, "chains")),
        )
        remove = Button(_("Remove someone"), self.on_remove, share=2)
        rows: Rows = [[choice] for choice in choices]
        return [*rows, [self.back_button(), remove]]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        row = self.card.row
        tall = min(box.height, self.loose * (1.5 * row + self.gap))
        self._emblem = box.move_to(height=box.height - tall).inflate(0, -2 * self.gap)
        choices = box.move_to(height=tall, bottom=box.bottom)
        return split(choices, [1] * self.loose, self.gap * 0.7, down=True)

    def draw_picture(self, box: Rect) -> None:
        draw_meeting(self.stage.art, self._emblem, self.card.row, "emblem/gear")
