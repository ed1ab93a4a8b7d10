"""The ways into remapping: from a menu, or by a gesture that works however a stick is wired."""

from bubble_pop import lazy
from bubble_pop.controls.inputs import Device, Input, Plugged, Press
from bubble_pop.language.words import _
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.scenes.stack import Stack

with lazy.imports():
    from bubble_pop.scenes.menus.remap import ControlsMenu, Remap

OFFER_LASTS, OFFER_HOLD = 30 * TICKS_A_SECOND, 3 * TICKS_A_SECOND


class Remapping:
    def __init__(self, stack: Stack) -> None:
        self._stack, self._stage = stack, stack.stage
        self._offered: dict[Device, int] = {}  # and for how much longer
        self._held_for = 0

    def open(self) -> None:
        self._stack.push(ControlsMenu(self._stage, on_remap=self._remap))

    def _remap(self, device: Device) -> None:
        self._stack.push(Remap(self._stage, device))

    def hear(self, item: Input) -> None:
        stage = self._stage
        if isinstance(item, Press) and not item.repeat:
            self._held_for = 0
        elif isinstance(item, Plugged) and item.present:
            known = stage.devices.saved_as(item.device) in stage.profile.bindings.value
            if not known and (item.device.kind == "stick" or stage.cabinet):
                self._offered[item.device] = OFFER_LASTS
                stage.tell(_("New stick. To set it up, hold its button for 3 seconds."))

    def tick(self) -> None:
        if not self._offered:
            return
        devices, scene = self._stage.devices, self._stack.scene
        self._offered = {device: left - 1 for device, left in self._offered.items() if left > 1}
        for device in self._offered:
            stick = devices.stick(device)
            pressed = stick and any(signal[0] == "b" for signal in stick.active)
            if pressed and len(devices.held) == 1 and not scene.listening:
                self._held_for += 1
                if self._held_for == OFFER_HOLD:
                    scene.interrupt()
                    self._remap(device)
