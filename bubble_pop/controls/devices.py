"""Every device at once: the back end's events in, inputs out."""

from collections.abc import Callable

from bubble_pop.backend import input_events as events
from bubble_pop.backend.interface import Backend
from bubble_pop.controls import inputs
from bubble_pop.controls.controllers import Stick
from bubble_pop.controls.inputs import Device, Input, Plugged, Pointer, Press, Signal, Turn
from bubble_pop.controls.keyboard import CABINET, LAPTOP, RESERVED, Key, Keyboard
from bubble_pop.controls.one_switch import FOR_A_HELPER
from bubble_pop.controls.spinner import Spinner
from bubble_pop.storage.bindings import Bindings

REPEAT_AFTER, REPEAT_EVERY = 24, 6  # ticks
RUMBLE_MS, VIBRATE_MS = 50, 20
Locate = Callable[[float, float], tuple[float, float]]


class Devices:
    def __init__(self, backend: Backend, locate: Locate, cabinet: bool) -> None:
        self._locate = locate  # on the canvas, from fractions of the window
        self._cabinet, self._vibrate = cabinet, backend.input.vibrate
        self.keyboard = Keyboard(backend, CABINET if cabinet else LAPTOP)
        self.spinner: Spinner | None = None  # if set, the mouse is one
        self.one_switch = False  # if set, a mouse that nobody is moving is a switch box
        self._pointing_for = 0  # ticks
        self._click_is_switch = False
        self.listening = False  # for signals, to remap them
        self._bindings: Bindings = {}
        self.sticks: dict[int, Stick] = {}  # by its number, which is new at each plugging in
        self._gone: dict[Device, str] = {}  # the GUID of each that has been unplugged
        self.last = inputs.KEYS  # prompts show this one's controls
        self.held: set[tuple[Device, str]] = set()
        self._repeating: tuple[Device, str] | None = None
        self._held_for = 0

    def remap(self, bindings: Bindings) -> None:
        self._bindings = bindings
        self.held.clear()
        self.keyboard.remap(bindings.get("keys 1", {}), bindings.get("keys 2", {}))
        for stick in self.sticks.values():
            stick.remap(bindings.get(stick.guid, {}))

    def stick(self, device: Device) -> Stick | None:
        return next((stick for stick in self.sticks.values() if stick.device == device), None)

    def saved_as(self, device: Device) -> str:
        stick = self.stick(device)
        return stick.guid if stick else f"keys {device.number + 1}"

    def read(self, event: events.DeviceEvent) -> list[Input]:
        found = self._translate(event)
        for item in found:
            if isinstance(item, Press):
                self._track(item)
            elif isinstance(item, Pointer):
                self.last = item.device
        if found and any(self._quitting(device) for device, _ in self.held):
            return [Press(self.last, inputs.QUIT)]
        return found

    def _quitting(self, device: Device) -> bool:
        return device.kind != "keys" and self.held >= {(device, "coin"), (device, "start")}

    def _translate(self, event: events.DeviceEvent) -> list[Input]:
        if self.listening and isinstance(event, events.KeyEvent):
            name = Key(event).signal
            if name and name.isprintable() and name not in RESERVED:
                return [Signal(inputs.KEYS, name, event.down)]
        match event:
            case events.KeyEvent() | events.TextEvent():
                return self.keyboard.read(event)
            case events.PointerEvent(phase, x, y, int(finger)):
                return [Pointer(inputs.TOUCH, phase, *self._locate(x, y), finger)]
            case events.PointerEvent():
                return self._mouse(event)
            case events.RightClickEvent():
                is_mouse = not (self.spinner or self._cabinet)
                return [
                    Press(inputs.MOUSE, inputs.SWAP, down) for down in (True, False) if is_mouse
                ]
            case events.WheelEvent(steps):
                return [Turn(0, steps)]
            case events.PlugEvent(number, controller):
                return self._plug_in(controller) if controller else self._unplug(number)
        stick = self.sticks.get(event.number)
        return self._stick(stick, stick.changes(event)) if stick else []

    def _unplug(self, number: int) -> list[Input]:
        if not (stick := self.sticks.pop(number, None)):
            return []
        self._gone[stick.device] = stick.guid
        held = [action for device, action in self.held if device == stick.device]
        return [*(Press(stick.device, a, False) for a in held), Plugged(stick.device, False)]

    def _plug_in(self, controller: events.Controller) -> list[Input]:
        """A controller that comes back is the same device as before, and so keeps its seat.

        Twins that were both away cannot be told apart, so each comes back as a new device.
        """
        stick = Stick(controller, self._cabinet)
        if self.sticks.setdefault(stick.device.number, stick) is not stick:
            return []
        stick.remap(self._bindings.get(stick.guid, {}))
        alike = [device for device, guid in self._gone.items() if guid == stick.guid]
        if len(alike) == 1:
            stick.device = alike[0]
        for device in alike:
            del self._gone[device]
        return [Plugged(stick.device, True)]

    def _mouse(self, event: events.PointerEvent) -> list[Input]:
        moved = event.phase == inputs.MOVE
        if self.spinner and moved:
            return self.spinner.read(event.counts)
        if moved:
            self._pointing_for = FOR_A_HELPER
        elif event.phase == inputs.PRESS:
            self._click_is_switch = self.one_switch and not self._pointing_for
        if self.spinner or (self._click_is_switch and not moved):
            return [Press(inputs.KEYS, inputs.FIRE, event.phase == inputs.PRESS)]
        return [Pointer(inputs.MOUSE, event.phase, *self._locate(event.x, event.y))]

    def _stick(self, stick: Stick, changes: list[tuple[str, bool]]) -> list[Input]:
        if self.listening:
            return [Signal(stick.device, *change) for change in changes]
        # Some encoders report one push on an axis and on the hat: that is one press.
        active = {stick.bindings.get(signal) for signal in stick.active}
        return [
            Press(stick.device, action, on)
            for signal, on in changes
            if (action := stick.bindings.get(signal))
            and (action in active) != ((stick.device, action) in self.held)
        ]

    def _track(self, press: Press) -> None:
        control = (press.device, press.action)
        if not press.down:
            self.held.discard(control)
            return
        self.held.add(control)
        self.last = press.device
        if press.action in inputs.DIRECTIONS:
            self._repeating, self._held_for = control, 0

    def tick(self) -> list[Input]:
        self._pointing_for = max(0, self._pointing_for - 1)
        if self._repeating is None or self._repeating not in self.held:
            return []
        self._held_for += 1
        late = self._held_for - REPEAT_AFTER
        return [] if late < 0 or late % REPEAT_EVERY else [Press(*self._repeating, repeat=True)]

    def stop_repeating(self) -> None:
        self._repeating = None

    def rumble(self, device: Device) -> None:
        if stick := self.stick(device):
            stick.controller.rumble(RUMBLE_MS)
        elif device == inputs.TOUCH:
            self._vibrate(VIBRATE_MS)
