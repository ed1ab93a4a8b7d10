"""Remapping a device: "press left… press fire…". Nothing is kept until it is seen to work."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Device, Input, Plugged, Signal
from bubble_pop.language.words import N_, _
from bubble_pop.scenes.countdown import Countdown
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view import names
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button

OPTIONAL = (inputs.START, inputs.COIN)
CONFIRM = "confirm"
ASKS = {
    inputs.LEFT: N_("Press left"),
    inputs.RIGHT: N_("Press right"),
    inputs.UP: N_("Press up"),
    inputs.DOWN: N_("Press down"),
    inputs.FIRE: N_("Press fire"),
    inputs.START: N_("Press start"),
    inputs.COIN: N_("Press coin"),
    CONFIRM: N_("Press fire again, to keep these"),
}
WAIT, OPTIONAL_WAIT = 8, 4  # seconds
MOST_LISTED = 4


@dataclass(eq=False)
class ControlsMenu(Menu):
    on_remap: Callable[[Device], None]

    def rows(self) -> Rows:
        self.heading = _("Controls")
        listed = {
            Device("keys", half): _("Keyboard, player {number}", number=half + 1) for half in (0, 1)
        }
        for stick in list(self.stage.devices.sticks.values())[:MOST_LISTED]:
            listed[stick.device] = stick.name
        rows: Rows = [
            [Button(name, partial(self.on_remap, device))] for device, name in listed.items()
        ]
        return [*rows, [Button(_("Reset all"), self._reset), self.back_button()]]

    def _reset(self) -> None:
        kept = self.stage.profile.bindings
        for name in list(kept.value):
            kept.change(name, partial(_without, name))
        self.stage.devices.remap(kept.value)
        self.stage.tell(_("Every device has its usual controls again."))

    def handle(self, item: Input) -> None:
        if isinstance(item, Plugged):
            self.stage.arrange()
        super().handle(item)


def _without(name: str, bindings: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
    return {device: chosen for device, chosen in bindings.items() if device != name}


@dataclass(eq=False)
class Remap(Menu):
    device: Device

    picture = (3, 3)
    listening = True

    def __post_init__(self) -> None:
        self.heading = _("Set up controls")
        self.chosen: dict[str, str] = {}
        stick = self.stage.devices.stick(self.device)
        self._at_rest = stick.leaning() if stick else set()
        self._steps = (step for step in ASKS if step != inputs.COIN or self.stage.cabinet)
        self._next_step()

    def _next_step(self) -> None:
        self.step = next(self._steps)
        optional = self.step in OPTIONAL
        self.countdown = (
            Countdown(OPTIONAL_WAIT, self._next_step) if optional else Countdown(WAIT, self.back)
        )
        self._down: set[str] = set()
        self._trouble = ""

    def rows(self) -> Rows:
        return [[Button(_("Cancel"), self.back)]]

    def back(self) -> None:
        self._leave(_("The controls are unchanged."))

    def _leave(self, notice: str) -> None:
        self.stage.devices.remap(self.stage.profile.bindings.value)
        self.stage.tell(notice)
        super().back()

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
                self._leave(_("The controls are saved."))
        elif signal not in self.chosen:
            self.chosen[signal] = self.step
            self._next_step()
        elif self.step in OPTIONAL and self.chosen[signal] == inputs.FIRE:
            self._next_step()
        else:
            self._trouble = _(
                "That one is already {control}.", control=_(names.ACTIONS[self.chosen[signal]])
            )

    def prompt(self) -> str:
        seconds = self.countdown.seconds_left if self.countdown else 0
        if self.step in OPTIONAL:
            return _("Skipping in {seconds}", seconds=seconds)
        return _("Cancelling in {seconds}", seconds=seconds)

    def draw(self, blend: float) -> None:
        art, row = self.stage.art, self.card.row
        ask, note = split(Rect(self.card.picture), [2, 1], down=True)
        art.pen.paragraph(_(ASKS[self.step]), ask, row * 0.72)
        hint = _("If there is none, press fire.") if self.step in OPTIONAL else ""
        art.pen.write(self._trouble or hint, note, row * 0.34, art.theme.soft_ink)
        super().draw(blend)
