"""Remapping a device: "press left… press fire…". Nothing is kept until it is seen to work."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Device, Input, Plugged, Press, Signal
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage.bindings import ACTIONS
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button

if TYPE_CHECKING:
    from bubble_pop.scenes.stage import Stage

OPTIONAL = (inputs.START, inputs.COIN)
CONFIRM = "fire again, to keep these"
STEPS = (*ACTIONS, CONFIRM)
# In ticks.
WAIT, OPTIONAL_WAIT = 8 * TICKS_A_SECOND, 4 * TICKS_A_SECOND
OFFER_LASTS, OFFER_HOLD = 30 * TICKS_A_SECOND, 3 * TICKS_A_SECOND
MOST_LISTED = 4


class ControlsMenu(Menu):
    heading = "Controls"

    def rows(self) -> Rows:
        stage = self.stage
        names = {Device("keys", half): f"Keyboard, player {half + 1}" for half in (0, 1)}
        for stick in list(stage.devices.sticks.values())[:MOST_LISTED]:
            names[stick.device] = stick.name
        rows: Rows = [
            [Button(name, partial(self._remap, device))] for device, name in names.items()
        ]
        return [*rows, [Button("Reset all", self._reset), self.back_button()]]

    def _remap(self, device: Device) -> None:
        self.stage.push(Remap(self.stage, device))

    def _reset(self) -> None:
        kept = self.stage.profile.bindings
        for name in list(kept.value):
            kept.change(name, partial(_without, name))
        self.stage.devices.remap(kept.value)
        self.stage.tell("Every device has its usual controls again.")

    def handle(self, item: Input) -> None:
        if isinstance(item, Plugged):
            self.stage.arrange()
        super().handle(item)


def _without(name: str, bindings: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    return {device: chosen for device, chosen in bindings.items() if device != name}


class Remap(Menu):
    heading = "Set up controls"
    picture = (3, 3)
    listening = True

    def __init__(self, stage: "Stage", device: Device) -> None:
        super().__init__(stage)
        self.device = device
        self.chosen: dict[str, str] = {}
        stick = stage.devices.stick(device)
        self._at_rest = stick.leaning() if stick else set()
        self._go_to(0)

    def _go_to(self, step: int) -> None:
        no_slot = STEPS[step] == inputs.COIN and not self.stage.footer()
        self.step = STEPS[step + no_slot]
        self._left = OPTIONAL_WAIT if self.step in OPTIONAL else WAIT
        self._down: set[str] = set()
        self._trouble = ""

    def rows(self) -> Rows:
        return [[Button("Cancel", self.back)]]

    def back(self) -> None:
        self._leave("The controls are unchanged.")

    def _leave(self, notice: str) -> None:
        self.stage.devices.remap(self.stage.profile.bindings.value)
        self.stage.tell(notice)
        self.stage.pop()

    def handle(self, item: Input) -> None:
        if item == Plugged(self.device, False):
            self.back()
        elif not isinstance(item, Signal):
            super().handle(item)
        elif item.device == self.device or item.device.kind == self.device.kind == "keys":
            if item.down and item.name not in self._at_rest:
                self._down.add(item.name)
            elif not item.down and item.name in self._down:
                self._take(item.name)

    def _take(self, signal: str) -> None:
        self.stage.speaker.play("select")
        if self.step == CONFIRM:
            if self.chosen.get(signal) == inputs.FIRE:
                name, chosen = self.stage.devices.saved_as(self.device), self.chosen
                self.stage.profile.bindings.change(name, lambda old: old | {name: chosen})
                self._leave("The controls are saved.")
        elif signal not in self.chosen:
            self.chosen[signal] = self.step
            self._go_to(STEPS.index(self.step) + 1)
        elif self.step in OPTIONAL and self.chosen[signal] == inputs.FIRE:
            self._go_to(STEPS.index(self.step) + 1)
        else:
            self._trouble = f"That one is already {self.chosen[signal]}."

    def tick(self) -> None:
        super().tick()
        self._left -= 1
        self.stage.dirty |= self._left % TICKS_A_SECOND == 0
        if self._left == 0 and self.step in OPTIONAL:
            self._go_to(STEPS.index(self.step) + 1)
        elif self._left == 0:
            self.back()

    def prompt(self) -> str:
        seconds = -(-self._left // TICKS_A_SECOND)
        return f"{'Skipping' if self.step in OPTIONAL else 'Cancelling'} in {seconds}"

    def draw(self, blend: float) -> None:
        art, row = self.stage.art, self.card.row
        ask, note = split(Rect(self.card.picture), [2, 1], down=True)
        art.pen.paragraph(f"Press {self.step}", ask, row * 0.72)
        hint = "If there is none, press fire." if self.step in OPTIONAL else ""
        art.pen.write(self._trouble or hint, note, row * 0.34, art.theme.soft_ink)
        super().draw(blend)


class Offer:
    """Offers to set up an unknown stick, by a gesture that works however it is wired."""

    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self._left: dict[Device, int] = {}
        self._held_for = 0

    def handle(self, item: Input) -> None:
        stage = self._stage
        if isinstance(item, Press) and not item.repeat:
            self._held_for = 0
        elif isinstance(item, Plugged) and item.present:
            known = stage.devices.saved_as(item.device) in stage.profile.bindings.value
            if not known and (item.device.kind == "stick" or stage.cabinet):
                self._left[item.device] = OFFER_LASTS
                stage.tell("New stick. To set it up, hold its button for 3 seconds.")

    def tick(self) -> None:
        stage = self._stage
        if not self._left:
            return
        self._left = {device: left - 1 for device, left in self._left.items() if left > 1}
        for device in self._left:
            stick = stage.devices.stick(device)
            buttons = [signal for signal in stick.active if signal[0] == "b"] if stick else []
            if buttons and len(stage.devices.held) == 1 and not stage.scene.listening:
                self._held_for += 1
                if self._held_for == OFFER_HOLD:
                    stage.scene.interrupt()
                    stage.push(Remap(stage, device))
