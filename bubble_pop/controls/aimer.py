"""One player's presses and pointing, turned into aiming, firing, swapping and pausing."""

import math
from collections.abc import Callable

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Device, Pointer, Press
from bubble_pop.controls.one_switch import Switch
from bubble_pop.controls.steady_hand import settled
from bubble_pop.rules.commands import LOAD, PASS, SWAP, TARGET, UNDO
from bubble_pop.rules.grid import DANGER_Y
from bubble_pop.rules.launcher import Launcher
from bubble_pop.rules.shot import FASTEST_TURN, LAUNCH_Y
from bubble_pop.runner.person import Person

# Angles are in tenths of a degree, times in ticks, lengths in bubble diameters.
STEP, FINE_STEP = 30, 5
SWEEP_AFTER, SWEEP_RAMP = 9, 24
SLOWEST_SWEEP = 3.0
HOLD_TO_PAUSE, SETTLE_AFTER = 40, 15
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
        self.speed = 1.0
        self.steady = self.one_switch = False
        self.resting = False  # whether the one switch's sweep stands still, as on a hint
        self._switch = Switch(person, on_pause)
        self.let_go()

    def let_go(self) -> None:
        self._turning: list[int] = []
        self._turned_for = 0
        self._tapping: str | None = None
        self._tapped_for = 0.0
        self._finger: tuple[int, float, float] | None = None
        self._dragged = False
        self._spun_for = 0
        self._switch.let_go()
        self.person.forget_fire()

    @property
    def _launcher(self) -> Launcher:
        return self.person.match.launcher_of(self.person.player)

    def _settle(self, way: int = 0) -> None:
        person = self.person
        if self.steady:
            field = person.match.field_of(person.player).seen_by(person.player)
            person.turn_to(settled(field, person.aim, way))

    def step(self, tenths: int) -> None:
        """A steady hand steps from one landing to the next."""
        if self.steady:
            self._settle(1 if tenths > 0 else -1)
        else:
            self.person.turn_by(tenths)

    def spin(self, tenths: float) -> None:
        self.person.turn_by(tenths * self.speed)
        self._spun_for = SETTLE_AFTER if tenths else self._spun_for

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
        elif press.action == inputs.SWAP and press.down:
            self._tapped(inputs.DOWN)
        elif press.action == inputs.FIRE:
            sweeping = self.one_switch and not self.resting
            if press.down and (sweeping or self._turning or self._spun_for):
                self._settle()
            if self.one_switch:
                self._switch.press(press.down)
            elif press.down:
                self.person.fire()

    def _turn(self, way: int, press: Press, stepping: bool) -> None:
        if self._turned_for > SWEEP_AFTER:
            self._settle()
        self._turning = [other for other in self._turning if other != way]
        self._turned_for = 0
        if press.down:
            self._tapping = None  # a diagonal is a sloppy turn, not a tap
            self.step(way * (STEP if stepping and not press.fine else FINE_STEP))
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
            person.ask(next(filter(person.may, (SWAP, TARGET)), UNDO))
        elif self._launcher.saved:
            person.ask(LOAD)
        elif PASS in person.match.verbs:
            person.ask(PASS)
        elif person.may(SWAP) and person.may(TARGET):
            person.ask(TARGET)
        else:
            person.turn_to(0)
            self._settle()

    def point(self, pointer: Pointer, x: float, y: float) -> None:
        """A mouse or a finger, at (x, y) on the field."""
        on_launcher = math.dist((x, y), (self._launcher.x, LAUNCH_Y)) < LAUNCHER_RADIUS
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
        angle = math.atan2(x - self._launcher.x, LAUNCH_Y - y)
        self.person.turn_to(round(10 * math.degrees(angle)))
        self._settle()

    def landed(self) -> None:
        """The ranges are those of another field now."""
        if not (self.one_switch or self._turning):
            self._settle()

    def tick(self, ticks: float = 1) -> None:
        if self.one_switch and not self._turning:
            self._switch.tick(0 if self.resting else self.speed, ticks)
        if self._spun_for:
            self._spun_for -= 1
            if not self._spun_for:
                self._settle()
        if self._turning:
            self._turned_for += 1
            if (late := self._turned_for - SWEEP_AFTER) > 0:
                speed = SLOWEST_SWEEP + (FASTEST_TURN - SLOWEST_SWEEP) * min(1, late / SWEEP_RAMP)
                self.person.sweep(self._turning[-1] * speed * self.speed)
        if self._tapping == inputs.DOWN:
            self._tapped_for += ticks
            if self._tapped_for >= HOLD_TO_PAUSE:
                self._tapping = None
                self._on_pause()
