"""The operator's menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from pygame import Rect

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Device, Input, Press, Turn
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.scenes import catalog
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.options import volume
from bubble_pop.scenes.remap import ControlsMenu
from bubble_pop.storage.bindings import ACTIONS
from bubble_pop.storage.cabinet import Operator
from bubble_pop.view.geometry import split
from bubble_pop.view.gfx.theme import WHITE
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Choice, plainly

if TYPE_CHECKING:
    from bubble_pop.scenes.cabinet.stage import Cabinet

HOLD_TO_LEAVE = 2 * TICKS_A_SECOND
QUIET_TO_LEAVE = 20 * TICKS_A_SECOND  # in case fire is the button that is broken


class Page(Menu):
    stage: "Cabinet"

    def opens(self, label: str, page: type[Menu]) -> Button:
        return Button(label, lambda: self.stage.push(page(self.stage)))

    def setting(self, label: str, name: str, spell: Callable[[Any], str] = plainly) -> Choice:
        stage = self.stage

        def value() -> Any:
            return getattr(stage.operator, name)

        return Choice(label, Operator.choices(name), value, partial(stage.configure, name), spell)

    def music(self) -> tuple[str | None, bool]:
        return "title", False


class OperatorMenu(Page):
    heading = "Operator"

    def rows(self) -> Rows:
        return [
            [self.setting("Coins a credit", "coins_a_credit", lambda n: str(n or "Free play"))],
            [self.setting("Difficulty", "difficulty")],
            [self.opens("Picture and sound", PictureAndSound)],
            [self.opens("Controls", Wiring), self.opens("Input test", InputTest)],
            [self.opens("Play counts", PlayCounts), self.opens("Clear scores", ClearScores)],
            [self.back_button(), Button("Quit", self.stage.quit)],
        ]


class PictureAndSound(Page):
    heading = "Picture and sound"

    def rows(self) -> Rows:
        return [
            [self.setting("Theme", "theme")],
            [self.setting("Rotation", "rotation", "{}°".format)],
            [self.setting("Draw at 720p", "draw_at_720p")],
            [self.setting("Volume", "volume", volume)],
            [self.setting("Attract sound", "attract_sound")],
            [self.setting("Sound buffer", "sound_buffer")],
            [self.back_button()],
        ]


class Wiring(Page):
    heading = "Controls"

    def rows(self) -> Rows:
        return [
            [self.opens("Remap", ControlsMenu)],
            [self.setting("Spinner speed", "spinner_speed")],
            [self.setting("Reverse spinner", "spinner_reversed")],
            [self.setting("Up + fire menu", "stick_opens_menu")],
            [self.setting("Quit keys", "quit_keys")],
            [self.back_button()],
        ]


class PlayCounts(Page):
    heading = "Play counts"
    picture = (3.6, 3.9)

    def rows(self) -> Rows:
        return [[self.back_button()]]

    def draw_picture(self, box: Rect) -> None:
        books = self.stage.till.books
        counts = [(mode.title(), books.plays.get(mode, 0)) for mode in catalog.modes()]
        counts += [("Coins taken", books.coins_taken), ("Credits left", books.credits)]
        for index, line in enumerate(split(box, [1, 1, 1], box.height * 0.03, down=True)):
            if pair := counts[2 * index : 2 * index + 2]:
                pictures.draw_tiles(self.stage.art, line, [(name, f"{n:,}") for name, n in pair])


class ClearScores(Page):
    heading = "Clear all top tens?"

    def rows(self) -> Rows:
        return [[Button("No, keep them", self.back)], [Button("Yes, clear them", self._clear)]]

    def _clear(self) -> None:
        self.stage.till.clear_scores()
        self.stage.tell("The top tens are cleared.")
        self.back()


class InputTest(Page):
    heading = "Input test"
    picture = (5.5, 6)

    def __init__(self, stage: "Cabinet") -> None:
        super().__init__(stage)
        self.spun = 0.0
        self._quiet_for = self._held_for = 0

    @property
    def column(self) -> float:
        return 11

    def rows(self) -> Rows:
        return []

    def handle(self, item: Input) -> None:
        self._quiet_for = self._held_for = 0
        if isinstance(item, Turn):
            self.spun += item.tenths / 10
        elif isinstance(item, Press) and item.down and item.action == inputs.BACK:
            self.back()

    def tick(self) -> None:
        super().tick()
        self._quiet_for += 1
        firing = any(action == inputs.FIRE for _, action in self.stage.devices.held)
        self._held_for += firing
        if self._held_for == HOLD_TO_LEAVE or self._quiet_for == QUIET_TO_LEAVE:
            self.back()

    def prompt(self) -> str:
        return "Hold fire to leave"

    def draw(self, blend: float) -> None:
        art, devices = self.stage.art, self.stage.devices
        names = {Device("keys", half): f"Keys, player {half + 1}" for half in (0, 1)}
        for stick in list(devices.sticks.values())[-2:]:
            names[stick.device] = f"{stick.name[:24]}  {' '.join(sorted(stick.active))}"
        *bands, dial = split(self.card.picture, [2, 2, 2, 2, 1], down=True)
        for (device, name), band in zip(names.items(), bands, strict=False):
            title, lamps = split(band, [1, 1.3], down=True)
            art.pen.write(name, title, title.height * 0.6, art.theme.soft_ink, -1)
            for action, lamp in zip(
                ACTIONS, split(lamps, [1] * 7, band.height * 0.05), strict=True
            ):
                on = (device, action) in devices.held
                fill = art.theme.accent if on else (*art.theme.accent, 26)
                art.draw_rounded(lamp, fill, lamp.height * 0.3)
                art.pen.write(action, lamp, lamp.height * 0.4, WHITE if on else None)
        art.pen.write(f"Spinner {self.spun:+.0f}°", dial, dial.height * 0.6, align=-1)
        super().draw(blend)
