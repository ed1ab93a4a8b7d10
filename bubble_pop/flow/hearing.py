"""Turns play by ear on and off: by its option, its key, or a screen reader that is running."""

from collections.abc import Callable, Container
from typing import TYPE_CHECKING

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Press
from bubble_pop.flow.modes import MODES
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.scenes.stack import Stack

if TYPE_CHECKING:
    from bubble_pop.ear.narrator import Narrator
    from bubble_pop.ear.speech import Speech

FIRST_LOOK = 2  # ticks, so that the first frame does not wait for it


class Hearing:
    def __init__(
        self,
        stack: Stack,
        hear: Callable[[Input], None],
        learned: Callable[[], Container[str]],
        learn: Callable[[str], None],
    ) -> None:
        self._stack, self._stage, self._hear = stack, stack.stage, hear
        self._learned, self._learn = learned, learn
        self.narrator: Narrator | None = None
        self._speech: Speech | None = None  # it outlasts a narrator, to finish its last words
        self._look_in = FIRST_LOOK

    def takes(self, item: Input) -> bool:
        """True if the screen need not hear it."""
        stage = self._stage
        if inputs.pressed(item) == inputs.SPEECH:
            stage.has_screen_reader = stage.backend.system.has_screen_reader()
            unless_wanted = "off" if stage.has_screen_reader else "auto"
            stage.choose("by_ear", unless_wanted if stage.by_ear else "on")
            return True
        if self.narrator:
            return self.narrator.takes(item)
        return isinstance(item, Press) and item.action in inputs.FOR_THE_EAR

    def tick(self) -> None:
        stage, self._look_in = self._stage, self._look_in - 1
        if not self._look_in:
            self._look_in = TICKS_A_SECOND
            if stage.options.by_ear == "auto":
                stage.has_screen_reader = stage.backend.system.has_screen_reader()
                stage.choose_by_ear()
        if self.narrator and not stage.by_ear:
            self.narrator.stop()
            self.narrator = None
        elif stage.by_ear:
            self.start().tick()

    def start(self) -> "Narrator":
        if not self.narrator:
            from bubble_pop.ear.lesson import Teaching
            from bubble_pop.ear.narrator import Narrator
            from bubble_pop.ear.speech import Speech

            teaching = Teaching(self._learned, self._learn, lambda run: MODES[run.mode].tips(run))
            self._speech = self._speech or Speech(self._stage)
            self.narrator = Narrator(self._stack, self._speech, self._hear, teaching)
        return self.narrator

    def close(self) -> None:
        if self._speech:
            self._speech.close()
