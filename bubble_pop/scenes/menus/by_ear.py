"""The settings of play by ear, and the ways to its lesson and its sounds."""

from dataclasses import dataclass

from bubble_pop.language.words import N_, _
from bubble_pop.scenes.buttons import option
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view import looks, names
from bubble_pop.view.widgets.basic import Button, Widget

# Each option's label, and what it does.
SETTINGS = {
    "by_ear": (N_("Speech"), N_("Auto speaks when a screen reader runs. F8 switches it.")),
    "say_outcomes": (N_("Say outcomes"), N_("Off leaves you to work out what would pop.")),
    "ear_speed": (N_("Timed modes"), N_("A slowed run keeps its records apart.")),
}


@dataclass(eq=False)
class ByEarMenu(Menu):
    on_sounds: Action
    on_lesson: Action | None

    fills_rows = True
    look = looks.ASSISTS

    def rows(self) -> Rows:
        self.heading = _("Play by ear")
        self._about: dict[Widget, str] = {}
        for name, (label, about) in SETTINGS.items():
            spell = names.percent if name == "ear_speed" else names.setting
            if not (self.stage.cabinet and name == "ear_speed"):
                self._about[option(self.stage, _(label), name, spell)] = _(about)
        lesson: Rows = [[Button(_("Spoken lesson"), self.on_lesson)]] if self.on_lesson else []
        sounds = Button(_("Sounds"), self.on_sounds)
        return [*([choice] for choice in self._about), *lesson, [sounds], [self.back_button()]]

    def prompt(self) -> str:
        return self._about.get(self.focused) or super().prompt()
