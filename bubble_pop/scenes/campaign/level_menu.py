"""One level on show, beside what can be done with it."""

from dataclasses import dataclass

from bubble_pop.content.goal_texts import GOALS
from bubble_pop.language.words import _
from bubble_pop.scenes.level_on_show import LevelOnShow
from bubble_pop.scenes.menu import Rows
from bubble_pop.storage.my_levels import Draft


@dataclass(eq=False)
class LevelMenu(LevelOnShow):
    draft: Draft
    buttons: Rows
    words: str = ""  # in place of its goal

    def rows(self) -> Rows:
        self.heading = self.draft.name
        return self.buttons

    def on_show(self) -> tuple[Draft, str]:
        return self.draft, self.words or _(GOALS[self.draft.goal].order)
