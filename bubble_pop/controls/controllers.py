"""Gamepads and raw arcade sticks.

Both are read as joysticks, as signals such as "b3", "-a0" or "h0.4" (SDL's spelling). A pad's SDL
mapping only chooses its default bindings, so no press arrives twice.
"""

from bubble_pop.backend.input_events import AxisEvent, Controller, ControllerEvent, HatEvent
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import BACK, COIN, DOWN, FIRE, HINT, LEFT, RIGHT, START, UP, Device
from bubble_pop.language.words import _

# An axis turns on beyond ON and off within OFF, so that drift and jitter do nothing.
ON, OFF = 0.5, 0.35
HAT = {1: UP, 2: RIGHT, 4: DOWN, 8: LEFT}
BUTTONS = {f"b{button}": FIRE for button in range(32)}  # there is no telling how they are wired
RAW = (
    BUTTONS
    | {"b8": COIN, "b9": START, "-a0": LEFT, "+a0": RIGHT, "-a1": UP, "+a1": DOWN}
    | {f"h0.{bit}": action for bit, action in HAT.items()}
)
PAD = {
    **{"dpleft": LEFT, "dpright": RIGHT, "dpup": UP, "dpdown": DOWN},
    **{"-leftx": LEFT, "+leftx": RIGHT, "-lefty": UP, "+lefty": DOWN},
    **{"a": FIRE, "righttrigger": FIRE, "b": BACK, "start": START, "back": COIN, "y": HINT},
    **{"leftshoulder": inputs.EARLIER, "rightshoulder": inputs.LATER, "x": inputs.STATUS},
    **{"lefttrigger": inputs.LOOK, "leftstick": inputs.REPEAT, "rightstick": inputs.REPEAT},
}
NOT_ON_A_CABINET = {BACK, HINT, *inputs.FOR_THE_EAR}


def pad_bindings(mapping: dict[str, str]) -> dict[str, str]:
    bindings: dict[str, str] = {}
    for control, source in mapping.items():
        low, high = "+-" if source.endswith("~") else "-+"
        source = source.rstrip("~")
        if source.startswith("a"):  # a whole axis
            signals = {f"-{control}": low + source, f"+{control}": high + source}
            signals[control] = high + source
        else:
            signals = {control: source}
        bindings |= {signal: PAD[name] for name, signal in signals.items() if name in PAD}
    return bindings


class Stick:
    def __init__(self, controller: Controller, cabinet: bool) -> None:
        self.controller, self.guid = controller, controller.guid
        self.name = controller.name or _("Controller")
        mapped = controller.mapping is not None
        self.device = Device("pad" if mapped else "stick", controller.number)
        self.defaults = pad_bindings(controller.mapping or {}) if mapped else RAW
        if mapped and cabinet:  # SDL takes some encoders for pads
            kept = {one: act for one, act in self.defaults.items() if act not in NOT_ON_A_CABINET}
            self.defaults = BUTTONS | kept
        self.bindings = self.defaults
        self.active: set[str] = set()
        # What is on from the start, such as a switch or a pedal, is no press until it has been off.
        self._resting = {f"b{button}" for button in controller.held_at_first}
        self._axes_heard: set[int] = set()

    def leaning(self) -> set[str]:
        """The halves of axes that are on now. With hands off, these are the triggers."""
        values = self.controller.axes()
        pushed = ((axis, value) for axis, value in enumerate(values) if abs(value) > ON)
        return {f"{'+' if value > 0 else '-'}a{axis}" for axis, value in pushed}

    def remap(self, chosen: dict[str, str]) -> None:
        """Chosen signals replace the usual ones, but spare buttons still fire."""
        replaced = set(chosen.values()) - {FIRE}
        usual = {signal: act for signal, act in self.defaults.items() if act not in replaced}
        self.bindings = usual | chosen

    def changes(self, event: ControllerEvent) -> list[tuple[str, bool]]:
        """The signals that this event turns off or on, those that go off first."""
        if isinstance(event, AxisEvent):
            halves = {f"-a{event.axis}": -event.value, f"+a{event.axis}": event.value}
            now = {s: value > (OFF if s in self.active else ON) for s, value in halves.items()}
            if event.axis not in self._axes_heard:  # SDL's first word is where it has been resting
                self._axes_heard.add(event.axis)
                self._resting |= {signal for signal, on in now.items() if on}
        elif isinstance(event, HatEvent):
            x, y = event.x, event.y
            held = {1: y > 0, 2: x > 0, 4: y < 0, 8: x < 0}
            now = {f"h{event.hat}.{bit}": on for bit, on in held.items()}
        else:
            now = {f"b{event.button}": event.down}
        self._resting -= {signal for signal, on in now.items() if not on}
        now = {signal: on for signal, on in now.items() if signal not in self._resting}
        changed = [(signal, on) for signal, on in now.items() if on != (signal in self.active)]
        self.active ^= {signal for signal, _on in changed}
        return sorted(changed, key=lambda change: change[1])
