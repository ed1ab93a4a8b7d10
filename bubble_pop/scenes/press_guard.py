"""Ignores presses for a moment, and then until they pause: they were for the last screen."""

import math

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer

GUARD_TICKS, HANDS_OFF = 20, 45


class PressGuard:
    ticks_left = _quiet_needed = _quiet_for = 0
    _patience = math.inf

    def start(self, until_hands_off: bool = True, longest: float = math.inf) -> None:
        self._patience = longest
        self.ticks_left, self._quiet_needed = GUARD_TICKS, HANDS_OFF if until_hands_off else 0

    def admits(self, item: Input) -> bool:
        if inputs.pressed(item) == inputs.COIN:  # whoever pays has seen the screen
            self.ticks_left = 0
        pressed = inputs.pressed(item) in inputs.ACCEPTING
        if not (pressed or (isinstance(item, Pointer) and item.phase == inputs.PRESS)):
            return True
        self._quiet_for = 0
        return not self.ticks_left

    def tick(self) -> None:
        self._quiet_for += 1
        self._patience -= 1
        if self.ticks_left > 1 or self._quiet_for >= self._quiet_needed or self._patience <= 0:
            self.ticks_left = max(0, self.ticks_left - 1)
