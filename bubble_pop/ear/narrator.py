"""Follows whichever screen is on top, and answers the controls that work on all of them."""

from collections.abc import Callable

from bubble_pop.audio.tones import Tones
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press
from bubble_pop.controls.swipes import Swipes
from bubble_pop.ear import control_names
from bubble_pop.ear.lesson import Lesson, Teaching
from bubble_pop.ear.match_player import MatchPlayer
from bubble_pop.ear.match_reader import MatchReader
from bubble_pop.ear.menu_reader import MenuReader
from bubble_pop.ear.speech import Speech
from bubble_pop.language.words import _
from bubble_pop.scenes.match.controls import Controls
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.stack import Stack


class Narrator:
    def __init__(
        self,
        stack: Stack,
        speech: Speech,
        hear: Callable[[Input], None],
        teaching: Teaching,
    ) -> None:
        self._stack, self._stage, self._speech, self._hear = stack, stack.stage, speech, hear
        self._teaching = teaching
        self._tones, self._swipes = Tones(stack.stage.speaker), Swipes()
        self._scene: Scene | None = None
        self._reader: MenuReader | MatchReader | None = None
        self._asked = self._heard = False
        self._notice = ""
        speech.expect_answer()
        speech.say(_("Play by ear is on"), *self._everywhere())

    def _everywhere(self) -> list[str]:
        return control_names.listed(self._stage, control_names.EVERYWHERE)

    def stop(self) -> None:
        for scene in self._stack.scenes:
            if reader := _reader_of(scene):
                reader.leave()
        self._speech.expect_answer()
        self._speech.say(_("Play by ear is off"))
        self._speech.stop()

    def already_heard(self) -> None:
        """The player's own screen reader has moved the focus, and has read that control."""
        self._heard = True

    def expect_answer(self) -> None:
        """The player's own screen reader has worked a control, which is no input of the game's."""
        self._asked = True
        self._speech.expect_answer()

    def _press(self, action: str) -> None:
        for down in (True, False):
            self._hear(Press(inputs.TOUCH, action, down))

    def takes(self, item: Input) -> bool:
        """True if the screen need not hear it."""
        stage, action = self._stage, inputs.pressed(item)
        by_finger = isinstance(item, Pointer) and item.device == inputs.TOUCH
        if isinstance(item, Pointer) and by_finger and not stage.backend.system.in_browser:
            if gesture := self._swipes.read(item, stage.screen.point):
                self._press(gesture)
            return True
        if action or not isinstance(item, Press):
            self._speech.expect_answer()
        self._asked = True
        if action == inputs.REPEAT:
            self._speech.repeat()
        elif self._reader and (
            action == inputs.HELP or (action == inputs.COIN and not stage.cabinet)
        ):
            self._speech.say(*self._reader.help(), *self._everywhere())
        elif isinstance(item, Press) and item.action in inputs.FOR_THE_EAR:
            return not isinstance(self._reader, MatchPlayer)
        else:
            return False
        return True

    def teach(self, scene: MatchScene) -> None:
        """The whole lesson, whatever has been learned before."""
        done: set[str] = set()
        self._player(scene, Lesson(self._stage, Teaching(lambda: done, done.add, lambda setup: ())))

    def _player(self, scene: MatchScene, lesson: Lesson) -> MatchPlayer:
        return MatchPlayer(scene, self._speech, self._tones, lesson, self._press)

    def _open(self, scene: Scene) -> MenuReader | MatchReader | None:
        if not isinstance(scene, MatchScene):
            return MenuReader(scene, self._speech)
        reader = _reader_of(scene)
        if not reader and any(isinstance(part, Controls) for part in scene.parts):
            reader = self._player(scene, Lesson(self._stage, self._teaching))
        elif not reader and self._stage.cabinet:  # a demo, which nobody asked for
            return None
        reader = reader or MatchReader(scene, self._speech, self._tones)
        reader.open()
        return reader

    def tick(self) -> None:
        scene, notice = self._stack.scene, self._stage.notices.showing
        if scene is not self._scene:
            self._scene, self._reader = scene, self._open(scene)
        reader = None if scene.stepping else self._reader
        if isinstance(reader, MatchReader):
            reader.follow(self._asked)
        elif reader:
            reader.follow(self._asked, self._heard)
        if notice != self._notice:
            self._speech.say(notice)
        self._notice, self._asked, self._heard = notice, False, False
        self._swipes.tick()
        self._tones.tick()
        self._speech.tick()


def _reader_of(scene: Scene) -> MatchReader | None:
    parts = scene.parts if isinstance(scene, MatchScene) else []
    return next((part for part in parts if isinstance(part, MatchReader)), None)
