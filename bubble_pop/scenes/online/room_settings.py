"""What the host of a room chooses."""

import math
from dataclasses import dataclass
from functools import partial
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from bubble_pop.backend.rect import Rect
from bubble_pop.content.coop_route import NUMBERS
from bubble_pop.language.words import _
from bubble_pop.net.client import Client
from bubble_pop.net.messages import ENDLESS, NOBODY, Arrange, RoomSettings
from bubble_pop.net.parting_reasons import Parting
from bubble_pop.rules.modes.versus.line_up import SPLITS
from bubble_pop.rules.modes.versus.setup import PLAYERS, RACE, RULES, STRENGTHS
from bubble_pop.scenes import room_words
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.scene import Action
from bubble_pop.scenes.versus_choices import RULE_LINES, chains_choice, teams_choice
from bubble_pop.view import names
from bubble_pop.view.geometry import grid
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.explained_choice import ExplainedChoice
from bubble_pop.view.widgets.nearby import draw_meeting

COOP = "coop"  # on the dial of rules


def _rule(rule: str) -> str:
    return names.mode(COOP) if rule == COOP else names.setting(rule)


def _computers(strength: str) -> str:
    return _("None") if strength == NOBODY else names.setting(strength)


@dataclass(eq=False)
class TermsMenu(OpenAirMenu):
    client: Client
    terms: RoomSettings
    on_remove: Action

    columns = (9.6, 9.6)
    _level = NUMBERS[0]

    @property
    def column(self) -> float:
        return super().column * (1 + self.low)

    def _choose(self, name: str, value: Any) -> None:
        self._arrange(replace(self.terms, **{name: value}))

    def _arrange(self, terms: RoomSettings) -> None:
        self.terms = terms if terms.seats in SPLITS[terms.teams] else replace(terms, teams="none")
        self.client.send(Arrange(self.terms))
        self.stage.arrange()

    def _rule_choice(self) -> ExplainedChoice:
        client, terms = self.client, self.terms

        def choose(rule: str) -> None:
            self._arrange(terms.together(self._level) if rule == COOP else terms.by_rule(rule))

        rules = (*(RULES if client.has_survival else (RACE,)), *[COOP] * client.has_coop)
        rule = COOP if terms.is_coop else terms.played_by
        line = _("One wide field, cleared together") if terms.is_coop else _(RULE_LINES[rule])
        return ExplainedChoice(_("Rule"), line, rules, rule, choose, _rule)

    def _level_choices(self) -> list[ExplainedChoice]:
        if (level := self.terms.coop) is UNSET:
            return []
        self._level, levels = level, (ENDLESS, *NUMBERS)
        line, choose = room_words.about_level(level), partial(self._choose, "coop")
        return [ExplainedChoice(_("Level"), line, levels, level, choose, room_words.level)]

    def prompt(self) -> str:
        return super().prompt() if self.client.has_coop else str(Parting("no co-op"))

    def rows(self) -> Rows:
        self.heading, terms = _("Settings"), self.terms
        strengths = (NOBODY, *STRENGTHS)
        of_versus = (
            teams_choice(terms.seats, terms.teams, partial(self._choose, "teams")),
            chains_choice(terms.chains, partial(self._choose, "chains")),
        )
        choices = (
            self._rule_choice(),
            *self._level_choices(),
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
            *(() if terms.is_coop else of_versus),
        )
        self.loose = len(choices)
        remove = Button(_("Remove someone"), self.on_remove, share=2)
        rows: Rows = [[choice] for choice in choices]
        return [*rows, [self.back_button(), remove]]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        across = 1 + self.low
        tall = min(box.height, math.ceil(self.loose / across) * (1.5 * self.card.row + self.gap))
        self._emblem = box.move_to(height=box.height - tall).inflate(0, -2 * self.gap)
        choices = box.move_to(height=tall, bottom=box.bottom)
        return [one for line in grid(choices, self.loose, across, self.gap * 0.7) for one in line]

    def draw_picture(self, box: Rect) -> None:
        draw_meeting(self.stage.art, self._emblem, self.card.row, "emblem/gear")
