"""The pause menu."""

from typing import TYPE_CHECKING

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Press
from bubble_pop.scenes import launch
from bubble_pop.scenes.help import Help
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.options import OptionsMenu, option
from bubble_pop.scenes.stage import Stage
from bubble_pop.view.widgets.basic import Button

if TYPE_CHECKING:
    from bubble_pop.scenes.play import Play


class Pause(Menu):
    heading = "Paused"

    def __init__(self, stage: Stage, play: "Play") -> None:
        super().__init__(stage)
        self.play = play

    def rows(self) -> Rows:
        stage = self.stage
        return [
            [Button("Resume", self.back), *self.play.pause_buttons()],
            [Button("Restart", lambda: launch.play(stage, self.play.match.setup))],
            [Button("End run", self.play.end)],
            [option(stage, "Theme", "theme")],
            [
                Button("Options", lambda: stage.push(OptionsMenu(stage))),
                Button("How to play", lambda: stage.push(Help(stage))),
            ],
            [Button("Save and leave", stage.go_home), Button("Quit game", stage.quit)],
        ]

    def press(self, press: Press) -> None:
        if press.action in (inputs.PAUSE, inputs.START):
            self.back()
        else:
            super().press(press)
