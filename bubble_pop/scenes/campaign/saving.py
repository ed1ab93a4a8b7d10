"""What the editor asks before it saves a level, replaces one or lets one go."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from bubble_pop.rules.modes.campaign import LONGEST_NAME
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.stage import Stage
from bubble_pop.view.widgets.basic import Button, TextField


class Question(Menu):
    picture = (1.0, 1.2)

    def __init__(
        self, stage: Stage, heading: str, words: str, answers: Mapping[str, Callable[[], None]]
    ) -> None:
        """The first answer has the focus, so it must lose nothing."""
        super().__init__(stage)
        self.heading, self._words, self._answers = heading, words, answers

    def rows(self) -> Rows:
        answers = self._answers.items()
        rows: Rows = [[Button(label, partial(self._answer, act))] for label, act in answers]
        return [*rows, [self.back_button()]]

    def _answer(self, act: Callable[[], None]) -> None:
        self.back()
        act()

    def draw_picture(self, box: Rect) -> None:
        self.stage.art.pen.paragraph(self._words, box, self.card.row * 0.36)


class SaveAs(Menu):
    heading = "Save as a new level"

    def __init__(self, stage: Stage, name: str, save: Callable[[str], None]) -> None:
        super().__init__(stage)
        self.name, self._save = TextField("Name", name, LONGEST_NAME), save

    def rows(self) -> Rows:
        save = Button("Save", self.enter, enabled=lambda: bool(self.name.text.strip()))
        return [[self.name], [self.back_button(), save]]

    def enter(self) -> None:
        if name := " ".join(self.name.text.split()):
            self.back()
            self._save(name)
