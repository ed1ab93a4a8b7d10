"""The options screen."""

from dataclasses import dataclass
from functools import partial

from bubble_pop.language.words import _
from bubble_pop.scenes.buttons import language, option
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action, Scene
from bubble_pop.view import looks, names
from bubble_pop.view.widgets.basic import Button, Widget


@dataclass(eq=False)
class OptionsMenu(Menu):
    on_controls: Action
    on_assists: Action
    on_data: Action
    on_help: Action | None
    on_quit: Action | None

    fills_rows = True
    look = looks.OPTIONS

    def rows(self) -> Rows:
        self.heading = _("Options")
        choice = partial(option, self.stage)
        fill: Rows = [[choice(_("Full screen"), "fullscreen")]]
        return [
            [language(self.stage, partial(self.stage.choose, "language"))],
            [choice(_("Theme"), "theme")],
            [choice(_("Music"), "music", names.volume)],
            [choice(_("Effects"), "effects", names.volume)],
            *(fill if self.stage.backend.system.can_fill_screen else []),
            [choice(_("Guide"), "guide")],
            [choice(_("Arrow keys"), "arrow_keys")],
            [choice(_("Tap to fire"), "tap_to_fire")],
            [choice(_("Rumble"), "rumble")],
            *self._ways(),
        ]

    def _ways(self) -> Rows:
        ways = {
            _("How to play"): self.on_help,
            _("Assists"): self.on_assists,
            _("Controls"): self.on_controls,
            _("Your data"): self.on_data,
            _("Back"): self.back,
            _("Quit"): self.on_quit,
        }
        buttons: list[Widget] = [Button(label, go) for label, go in ways.items() if go]
        across = 2 if self.wide or len(buttons) <= 4 else 3
        return [buttons[at : at + across] for at in range(0, len(buttons), across)]

    def music(self, game: Scene | None = None) -> tuple[str | None, bool]:
        return super().music(game)[0], False  # so that its volume can be heard
