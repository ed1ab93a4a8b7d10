"""A level's name, goal and settings; and its name alone."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from bubble_pop.controls.inputs import Input
from bubble_pop.language.words import _
from bubble_pop.rules.goals.boss_attacks import FIGHTS
from bubble_pop.rules.goals.settings import HAND_SYMBOLS, HEALTH, LONGEST_HAND, SHOTS
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.modes.campaign import LONGEST_NAME, MISSES
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage.edited_level import EditedLevel
from bubble_pop.view import names
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.basic import Button, Choice, TextField, Widget
from bubble_pop.view.widgets.editor import HandSlot

MOST_ROWS = 7


@dataclass(eq=False)
class Details(Menu):
    sketch: EditedLevel

    def __post_init__(self) -> None:
        self.heading = _("Details")
        self.name = TextField(_("Name"), self.sketch.draft.name, LONGEST_NAME)
        self._renamed = False

    def _choice(
        self, label: str, name: str, values: Sequence[Any], spell: Callable[[Any], str] = str
    ) -> list[Widget]:
        def choose(value: object) -> None:
            self.sketch.change(False, **{name: value})
            if name == "goal":
                self.stage.arrange()

        return [Choice(label, values, lambda: getattr(self.sketch.draft, name), choose, spell)]

    def rows(self) -> Rows:
        sketch, goal = self.sketch, GOALS[self.sketch.draft.goal]

        def clear() -> None:
            sketch.clear()
            self.back()

        slots: list[Widget] = [
            HandSlot(at, lambda: sketch.draft.hand, partial(self._change_hand, at))
            for at in range(LONGEST_HAND)
        ]
        settings = {
            "hand": [slots[: LONGEST_HAND // 2], slots[LONGEST_HAND // 2 :]],
            "shots": [self._choice(_("Shots"), "shots", SHOTS)],
            "boss": [self._choice(_("Boss"), "boss", [*FIGHTS], names.character)],
            "health": [self._choice(_("Health"), "health", HEALTH)],
        }
        return [
            [self.name],
            self._choice(_("Goal"), "goal", [*GOALS], names.goal),
            *(row for name in goal.settings for row in settings[name]),
            *([self._choice(_("Misses"), "misses", MISSES)] if goal.has_ceiling else []),
            [Choice(_("Top row"), (9, 8), lambda: sketch.board().grid.widths[0], sketch.set_top)],
            [self.back_button(), Button(_("Clear the grid"), clear, share=1.6)],
        ]

    def lay_out(self, rows: int) -> menu_layout.MenuLayout:
        """With room for any goal's settings, so that Goal stays under the pointer."""
        plan = super().lay_out(MOST_ROWS)
        return replace(plan, rows=[*plan.rows[: rows - 1], plan.rows[-1]])

    def prompt(self) -> str:
        if "hand" in GOALS[self.sketch.draft.goal].settings:
            return _("The boxes are the hand, in its order")
        return super().prompt()

    def _change_hand(self, at: int) -> None:
        """To the next kind of bubble. Only the last of the hand can become none."""
        hand = self.sketch.draft.hand
        kinds = [*HAND_SYMBOLS, ""] if at >= len(hand) - 1 else [*HAND_SYMBOLS]
        following = kinds[(kinds.index(hand[at : at + 1]) + 1) % len(kinds)]
        self.sketch.change(hand=hand[:at] + following + hand[at + 1 :])

    def handle(self, item: Input) -> None:
        super().handle(item)
        if name := " ".join(self.name.text.split()):
            self._renamed |= self.sketch.change(self._renamed, name=name)


@dataclass(eq=False)
class Naming(Menu):
    heading: str = field()  # which takes no default from Menu
    old_name: str
    on_save: Callable[[str], None]

    def __post_init__(self) -> None:
        self.name = TextField(_("Name"), self.old_name, LONGEST_NAME)

    def rows(self) -> Rows:
        save = Button(_("Save"), self.enter, enabled=lambda: bool(self.name.text.strip()))
        return [[self.name], [self.back_button(), save]]

    def enter(self) -> None:
        if name := " ".join(self.name.text.split()):
            self.on_save(name)
