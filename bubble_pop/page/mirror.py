"""The screen's description as real elements, and the way back from them to its controls."""

import json
from typing import Any

from bubble_pop.controls.inputs import Typed
from bubble_pop.flow.flow import Flow
from bubble_pop.language import words
from bubble_pop.scenes.description import Description, describe
from bubble_pop.scenes.menus.home import Home
from bubble_pop.scenes.scene import Scene
from bubble_pop.view.widgets.basic import Widget

EVERY = 0.4  # seconds, while the picture changes: describing costs several frames' work
EVERY_IN_PLAY = 2  # where a late frame would be seen


class Mirror:
    def __init__(self, flow: Flow, elements: Any) -> None:
        self._flow, self._stack, self._elements = flow, flow.stack, elements
        self._scene: Scene | None = None
        self._shown: Description | None = None
        self._age, self._stale = 0.0, False
        self._heard_as = 0, False
        flow.stack.focus.listeners.append(self._show)

    def _show(self, description: Description, is_new: bool = False) -> None:
        scene, stage = self._stack.scene, self._flow.stage
        is_new, self._age, self._stale = scene is not self._scene, 0, False
        if is_new or description != self._shown or self._heard_as != self._hearing():
            self._scene, self._shown, self._heard_as = scene, description, self._hearing()
            page = description._asdict() | {
                "controls": [control._asdict() for control in description.controls],
                "size": stage.screen.size,
                "language": words.code().replace("_", "-"),
                "ink": stage.art.theme.ink,
                "isNew": is_new,
                "isHome": isinstance(scene, Home),
                "byEar": stage.by_ear,
            }
            self._elements.show(json.dumps(page))

    def _hearing(self) -> tuple[int, bool]:
        """By ear, a match gains controls just after it opens, and they cannot wait."""
        by_ear = self._flow.stage.by_ear
        return len(self._stack.scene.controls()) if by_ear else 0, by_ear

    def follow(self, seconds: float, drew: bool) -> None:
        self._age, self._stale = self._age + seconds, self._stale or drew
        scene = self._stack.scene
        due = self._stale and self._age >= (EVERY_IN_PLAY if scene.is_game else EVERY)
        is_first = not self._shown  # the first frame shows the page, perhaps before any tick
        if due or is_first or self._heard_as != self._hearing():
            self._show(describe(scene))

    def focus(self, index: int) -> Widget | None:
        """The control's widget, unless the screen has changed since it was described."""
        scene = self._stack.scene
        if not (self._shown and scene is self._scene):
            return None
        control, widgets = self._shown.controls[index], scene.controls()
        if control.widget >= len(widgets) or not widgets[control.widget][0].enabled:
            return None
        widget = widgets[control.widget][0]
        scene.focus_on(widget)
        widget.point_at(control.part)
        self._flow.stage.dirty = True
        return widget

    def visit(self, index: int) -> None:
        """The player has moved to its element, which their screen reader reads by itself."""
        if self.focus(index) and (narrator := self._flow.hearing.narrator):
            narrator.already_heard()

    def activate(self, index: int) -> None:
        if widget := self.focus(index):
            if narrator := self._flow.hearing.narrator:
                narrator.expect_answer()
            self._stack.scene.operate(widget)
        self._age = EVERY_IN_PLAY  # so that what it changed is shown at once

    def set_text(self, index: int, text: str) -> None:
        """All that the field now holds."""
        if self.focus(index):
            self._flow.hear(Typed(edit="all"))
            self._flow.hear(Typed(text) if text else Typed(edit="backspace"))
            self._shown = None  # so that text which was refused is put back
            self._show(describe(self._stack.scene))
