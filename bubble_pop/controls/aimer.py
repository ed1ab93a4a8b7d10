"""One player's presses and pointing, turned into aiming, firing, swapping and pausing."""

import math
from collections.abc import Callable

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Device, Pointer, Press
from bubble_pop.rules.commands import LOAD, SWAP, TARGET, UNDO
from bubble_pop.rules.grid import DANGER_Y
from bubble_pop.rules.shot import FASTEST_TURN, LAUNCH_X, LAUNCH_Y
from bubble_pop.runner.person import Person

# Angles are in tenths of a degree, times in ticks, lengths in bubble diameters.
STEP, FINE_STEP = 30, 5
SWEEP_AFTER, SWEEP_RAMP = 9, 24
SLOWEST_SWEEP = 3.0
HOLD_TO_PAUSE = 40
LAUNCHER_RADIUS = 1.1
SHORTEST_DRAG = 0.35

TURNS = {inputs.LEFT: -1, inputs.RIGHT: 1}


class Aimer:
    def __init__(self, person: Person, device: Device, on_pause: Callable[[], None]) -> None:
        self.person, self._on_pause = person, on_pause
        self.device = device  # the one that was used last
        self.keys_sweep = False  # as a stick does
        self.steps_sweep = False  # a key that steps also sweeps, if it is held
        self.tap_fires = True
        self.let_go()

    def let_go(self) -> None:
        self._turning: list[int] = []
        self._turned_for = 0
        self._tapping: str | None = None
        self._tapped_for = 0
        self._finger: tuple[int, float, float] | None = None
        self._dragged = False
        self.person.forget_fire()

    def press(self, press: Press) -> None:
        if press.repeat:
            return
        if press.down:
            self.device = press.device
        stepping = press.device.kind == "keys" and not self.keys_sweep
        if press.action in TURNS:
            self._turn(TURNS[press.action], press, stepping)
        elif press.action in (inputs.UP, inputs.DOWN):
            self._tap(press, at_once=stepping and press.action == inputs.UP)
        elif press.action == inputs.FIRE and press.down:
            self.person.fire()

    def _turn(self, way: int, press: Press, stepping: bool) -> None:
        self._turning = [other for other in self._turning if other != way]
        self._turned_for = 0
        if press.down:
            self._tapping = None  # a diagonal is a sloppy turn, not a tap
            self.person.turn_by(way * (STEP if stepping and not press.fine else FINE_STEP))
            if self.steps_sweep or not stepping:
                self._turning.append(way)

    def _tap(self, press: Press, at_once: bool) -> None:
        if press.down and at_once:
            self._tapped(press.action)
        elif press.down and not self._turning:
            self._tapping, self._tapped_for = press.action, 0
        elif not press.down and self._tapping == press.action:
            self._tapping = None
            self._tapped(press.action)

    def _tapped(self, direction: str) -> None:
        person = self.person
        if direction == inputs.DOWN:
            for verb in (SWAP, TARGET, UNDO):  # no match has two of them
                person.ask(verb)
        elif person.match.fields[person.player].saved:
            person.ask(LOAD)
        else:
            person.turn_to(0)

    def point(self, pointer: Pointer, x: float, y: float) -> None:
        """A mouse or a finger, at (x, y) on the field."""
        on_launcher = math.dist((x, y), (LAUNCH_X, LAUNCH_Y)) < LAUNCHER_RADIUS
        if pointer.device == inputs.TOUCH:
            self._touch(pointer, x, y, on_launcher)
        elif y < LAUNCH_Y and not on_launcher and pointer.phase != inputs.RELEASE:
            self._aim_at(x, y)
            if pointer.phase == inputs.PRESS and y < DANGER_Y:
                self.device = pointer.device
                self.person.fire()

    def _touch(self, pointer: Pointer, x: float, y: float, on_launcher: bool) -> None:
        if pointer.phase == inputs.PRESS and self._finger is None:
            self._finger, self._dragged, self.device = (pointer.finger, x, y), False, pointer.device
        if self._finger is None or self._finger[0] != pointer.finger:
            return
        self._dragged |= math.dist((x, y), self._finger[1:]) > SHORTEST_DRAG
        aiming = y < LAUNCH_Y and not on_launcher and (self._dragged or y < DANGER_Y)
        if aiming:
            self._aim_at(x, y)
        if pointer.phase == inputs.RELEASE:
            self._finger = None
            if aiming and (self._dragged or self.tap_fires):
                self.person.fire()

    def _aim_at(self, x: float, y: float) -> None:
        self.person.turn_to(round(10 * math.degrees(math.atan2(x - LAUNCH_X, LAUNCH_Y - y))))

    def tick(self) -> None:
        if self._turning:
            self._turned_for += 1
            if (late := self._turned_for - SWEEP_AFTER) > 0:
                speed = SLOWEST_SWEEP + (FASTEST_TURN - SLOWEST_SWEEP) * min(1, late / SWEEP_RAMP)
                self.person.sweep(self._turning[-1] * speed)
        if self._tapping == inputs.DOWN:
            self._tapped_for += 1
            if self._tapped_for == HOLD_TO_PAUSE:
                self._tapping = None
                self._on_pause()
