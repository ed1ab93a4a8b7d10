"""The operator's menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from bubble_pop.flow.cabinet.settings_and_coins import Machine
from bubble_pop.flow.flow import Flow
from bubble_pop.language.words import _
from bubble_pop.scenes.button_menus import stacked
from bubble_pop.scenes.buttons import language
from bubble_pop.scenes.cabinet.operator import InputTest, Page, PlayCounts
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.scene import Scene
from bubble_pop.storage.cabinet import Operator
from bubble_pop.view import names
from bubble_pop.view.widgets.basic import Button, Choice


class OperatorMenu:
    def __init__(self, flow: Flow, machine: Machine) -> None:
        self._flow, self._machine, self._stage, self._stack = flow, machine, flow.stage, flow.stack
        self._top: Page | None = None

    @property
    def is_open(self) -> bool:
        return self._top in self._stack.scenes

    def open(self, over: Sequence[Scene]) -> None:
        self._top = Page(self._stage, "", self._main)
        self._top.heading_line = lambda: _("Operator")
        self._stack.show(*over, self._top)

    def _opens(self, label: str, rows: Callable[[], Rows], heading: str = "") -> Button:
        return Button(label, lambda: self._stack.push(Page(self._stage, heading or label, rows)))

    def _setting(
        self, label: str, name: str, spell: Callable[[Any], str] = names.setting
    ) -> Choice:
        def value() -> Any:
            return getattr(self._machine.operator, name)

        choose = partial(self._machine.configure, name)
        return Choice(label, Operator.choices(name), value, choose, spell)

    def _back(self) -> Button:
        return Button(_("Back"), self._stack.pop)

    def _main(self) -> Rows:
        assists = Button(_("Assists"), self._flow.assists)
        price = self._setting(
            _("Coins a credit"), "coins_a_credit", lambda n: str(n or _("Free play"))
        )
        clear = self._opens(_("Clear scores"), self._clearing, _("Clear all top tens?"))
        return [
            [price],
            [self._setting(_("Difficulty"), "difficulty")],
            [self._setting(_("Linked play"), "linked_play")],
            [language(self._stage, partial(self._machine.configure, "language"))],
            [self._opens(_("Picture and sound"), self._picture_and_sound), assists],
            [self._opens(_("Controls"), self._controls), Button(_("Input test"), self._input_test)],
            [Button(_("Play counts"), self._play_counts), clear],
            [self._back(), Button(_("Quit"), self._flow.quitting.quit)],
        ]

    def _picture_and_sound(self) -> Rows:
        return stacked(
            self._setting(_("Theme"), "theme"),
            self._setting(_("Rotation"), "rotation", "{}°".format),
            self._setting(_("Draw at 720p"), "draw_at_720p"),
            self._setting(_("Volume"), "volume", names.volume),
            self._setting(_("Attract sound"), "attract_sound"),
            self._setting(_("Sound buffer"), "sound_buffer"),
            self._back(),
        )

    def _controls(self) -> Rows:
        return stacked(
            Button(_("Remap"), self._flow.remapping.open),
            self._setting(_("Spinner speed"), "spinner_speed"),
            self._setting(_("Reverse spinner"), "spinner_reversed"),
            self._setting(_("Up + fire menu"), "stick_opens_menu"),
            self._setting(_("Quit keys"), "quit_keys"),
            self._back(),
        )

    def _input_test(self) -> None:
        self._stack.push(InputTest(self._stage, _("Input test"), list))

    def _play_counts(self) -> None:
        books, rows = self._machine.credits.books, partial(stacked, self._back())
        self._stack.push(PlayCounts(self._stage, _("Play counts"), rows, books=books))

    def _clearing(self) -> Rows:
        def clear() -> None:
            self._machine.credits.clear_scores()
            self._stage.tell(_("The top tens are cleared."))
            self._stack.pop()

        return stacked(
            Button(_("No, keep them"), self._stack.pop), Button(_("Yes, clear them"), clear)
        )
