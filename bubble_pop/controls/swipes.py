"""Gestures for someone who cannot see where they touch: anywhere on the screen will do."""

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import DOWN, LEFT, RIGHT, UP, Pointer

SHORTEST = 30  # points
DOUBLE_TAP = 30  # ticks
TAP = "tap"
# By the number of fingers.
GESTURES = {
    1: {LEFT: LEFT, RIGHT: RIGHT, UP: UP, DOWN: DOWN, TAP: inputs.FIRE},
    2: {
        **{LEFT: inputs.EARLIER, RIGHT: inputs.LATER},
        **{UP: inputs.STATUS, DOWN: inputs.LOOK, TAP: inputs.BACK},
    },
    3: dict.fromkeys(inputs.DIRECTIONS, inputs.REPEAT) | {TAP: inputs.HELP},
}


class Swipes:
    def __init__(self) -> None:
        self._down: dict[int, Pointer] = {}
        self._fingers = self._second_tap_for = 0

    def tick(self) -> None:
        self._second_tap_for = max(0, self._second_tap_for - 1)

    def read(self, pointer: Pointer, point: float) -> str:
        """The action, as the last finger lifts. `point` is in pixels."""
        if pointer.phase == inputs.PRESS:
            self._fingers = max(self._fingers, len(self._down) + 1) if self._down else 1
            self._down[pointer.finger] = pointer
        if pointer.phase != inputs.RELEASE:
            return ""
        if not (start := self._down.pop(pointer.finger, None)) or self._down:
            return ""
        across, down = pointer.x - start.x, pointer.y - start.y
        lengths = {LEFT: -across, RIGHT: across, UP: -down, DOWN: down, TAP: SHORTEST * point}
        way = max(lengths, key=lengths.__getitem__)
        is_first_tap = (self._fingers, way) == (1, TAP) and not self._second_tap_for
        self._second_tap_for = DOUBLE_TAP * is_first_tap
        return "" if is_first_tap else GESTURES.get(self._fingers, {}).get(way, "")
