"""The operator's pages."""

import math
from dataclasses import dataclass, field

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Device, Input, Press, Turn
from bubble_pop.language.words import _, number
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes import cabinet_modes
from bubble_pop.scenes.button_menus import Choices
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.scene import Scene
from bubble_pop.storage.bindings import ACTIONS
from bubble_pop.storage.cabinet import Books
from bubble_pop.view import names
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures

HOLD_TO_LEAVE = 2 * TICKS_A_SECOND
QUIET_TO_LEAVE = 20 * TICKS_A_SECOND  # in case fire is the button that is broken


class Page(Choices):
    def music(self, game: Scene | None = None) -> tuple[str | None, bool]:
        return "title", False  # so that the volume can be heard


@dataclass(eq=False)
class PlayCounts(Page):
    books: Books = field(kw_only=True)

    columns = (7, 11)

    def rows(self) -> Rows:
        self.picture = (3.6, 3.9) if self.wide else (6, 6.5)
        return self.make_rows()

    def draw_picture(self, box: Rect) -> None:
        books = self.books
        counts = [(names.mode(mode), books.plays.get(mode, 0)) for mode in cabinet_modes()]
        counts += [(_("Coins taken"), books.coins_taken), (_("Credits left"), books.credits)]
        across = 3 if self.wide else 2
        lines = split(box, [1] * math.ceil(len(counts) / across), box.height * 0.03, down=True)
        for index, line in enumerate(lines):
            part = counts[across * index : across * (index + 1)]
            pictures.draw_tiles(self.stage.art, line, [(name, number(n)) for name, n in part])


class InputTest(Page):
    picture = (5.5, 6)
    columns = (11, 11)
    spun = 0.0
    _quiet_for = _held_for = 0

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
        if any(action == inputs.FIRE for _device, action in self.stage.devices.held):
            self._held_for += 1
        if self._held_for == HOLD_TO_LEAVE or self._quiet_for == QUIET_TO_LEAVE:
            self.back()

    def prompt(self) -> str:
        return _("Hold fire to leave")

    def draw(self, blend: float) -> None:
        art, devices = self.stage.art, self.stage.devices
        listed = {
            Device("keys", half): _("Keys, player {number}", number=half + 1) for half in (0, 1)
        }
        for stick in list(devices.sticks.values())[-2:]:
            listed[stick.device] = f"{stick.name[:24]}  {' '.join(sorted(stick.active))}"
        *bands, dial = split(self.card.picture, [2, 2, 2, 2, 1], down=True)
        for (device, name), band in zip(listed.items(), bands, strict=False):
            title, lamps = split(band, [1, 1.3], down=True)
            art.pen.write(name, title, title.height * 0.6, art.theme.soft_ink, -1)
            for action, lamp in zip(
                ACTIONS, split(lamps, [1] * 7, band.height * 0.05), strict=True
            ):
                on = (device, action) in devices.held
                fill = art.theme.accent if on else (*art.theme.accent, 26)
                art.draw_rounded(lamp, fill, lamp.height * 0.3)
                art.pen.write(
                    _(names.ACTIONS[action]), lamp, lamp.height * 0.4, WHITE if on else None
                )
                if art.pen.describing:
                    art.pen.read_together(_(names.ACTIONS[action]), names.setting(on))
        art.pen.write(
            _("Spinner {degrees}°", degrees=format(self.spun, "+.0f")),
            dial,
            dial.height * 0.6,
            align=-1,
        )
        super().draw(blend)
