"""Test-playing from the editor, which saves nothing and sets no record."""

from bubble_pop.rules import start
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.scenes.campaign.play import LevelPlay
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage.profile import Practice
from bubble_pop.view.widgets.basic import Button


class Trial(LevelPlay):
    def __init__(self, stage: Stage, level: Level) -> None:
        super().__init__(stage, Practice(stage.profile, start(level), ""))

    def pause_menu(self) -> Scene:
        return TrialPause(self.stage, self)

    def show_results(self) -> None:
        stage = self.stage
        stage.show(*stage.scenes[: stage.scenes.index(self)])
        if self.match.outcome == CLEARED:
            stage.tell(f"You cleared it in {self.match.field.shots} shots.")


class TrialPause(Menu):
    heading = "Testing"

    def __init__(self, stage: Stage, trial: Trial) -> None:
        super().__init__(stage)
        self.trial = trial

    def rows(self) -> Rows:
        resume = [Button("Resume", self.back), *self.trial.pause_buttons()]
        return [resume, [Button("Back to the editor", self.trial.end)]]
