"""The options screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.remap import ControlsMenu
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage.options import Options
from bubble_pop.view.widgets.basic import Button, Choice, plainly


def option(stage: Stage, label: str, name: str, spell: Callable[[Any], str] = plainly) -> Choice:
    def value() -> Any:
        return getattr(stage.options, name)

    return Choice(label, Options.choices(name), value, partial(stage.choose, name), spell)


def volume(level: int) -> str:
    return f"{level * 10}%" if level else "Off"


class OptionsMenu(Menu):
    heading = "Options"
    fills_rows = True

    def rows(self) -> Rows:
        stage = self.stage
        choice = partial(option, stage)
        return [
            [choice("Theme", "theme")],
            [choice("Music", "music", volume)],
            [choice("Effects", "effects", volume)],
            [choice("Full screen", "fullscreen")],
            [choice("Color symbols", "symbols")],
            [choice("Reduced motion", "reduced_motion")],
            [choice("Guide", "guide")],
            [
                choice(
                    "Arrow keys", "arrow_keys", {"steps": "3° steps", "sweep": "Sweep"}.__getitem__
                )
            ],
            [choice("Tap to fire", "tap_to_fire")],
            [choice("Rumble", "rumble")],
            [Button("Controls", lambda: stage.push(ControlsMenu(stage))), self.back_button()],
        ]

    def music(self) -> tuple[str | None, bool]:
        return super().music()[0], False  # so that its volume can be heard
