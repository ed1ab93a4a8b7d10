"""With one switch, a menu's focus moves on by itself."""

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Press
from bubble_pop.controls.one_switch import FOR_A_HELPER, SCAN_TICKS
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.stack import Stack


class Scanning:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._scene: Scene | None = None
        self._rested = 0

    def hear(self, item: Input) -> None:
        is_switch = isinstance(item, Press) and item.action == inputs.FIRE
        self._rested = 0 if is_switch else -FOR_A_HELPER

    def tick(self) -> None:
        stack = self._stack
        if not (interval := SCAN_TICKS.get(stack.stage.options.one_switch)):
            return
        if stack.scene is not self._scene:  # the first thing gets longer, while the screen is read
            self._scene, self._rested = stack.scene, -interval
        self._rested += not (stack.press_guard.ticks_left or stack.stage.speaking)
        if self._rested >= interval and stack.stage.focused:
            self._rested = 0
            stack.scene.scan()
