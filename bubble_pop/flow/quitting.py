"""Quitting, which asks first if something could not be saved."""

from bubble_pop import lazy
from bubble_pop.language.words import _
from bubble_pop.scenes.stack import Stack
from bubble_pop.view.widgets.basic import Button

with lazy.imports():
    from bubble_pop.scenes.button_menus import Question, stacked
    from bubble_pop.scenes.menu import Rows


class Quitting:
    def __init__(self, stack: Stack) -> None:
        self._stack, self._stage = stack, stack.stage
        self._question: Question | None = None

    def quit(self) -> None:
        if not (trouble := self._stage.profile.save_now()):
            self._stage.quit()
        elif self._stack.scene is self._question:  # closing the window twice is no answer
            self._stage.tell(trouble)
        else:
            self.ask(trouble)

    def ask(self, trouble: str) -> None:
        self._stack.scene.interrupt()
        self._question = Question(self._stage, _("Quit without saving?"), self._rows, [trouble])
        self._stack.push(self._question)

    def _rows(self) -> Rows:
        return stacked(
            Button(_("Back"), self._stack.pop),
            Button(_("Try again"), self.quit),
            Button(_("Quit anyway"), self._stage.quit),
        )
