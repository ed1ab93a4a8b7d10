"""A cabinet of trophies, with a card for the one that has the focus."""

import math
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.awards import AWARDS
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.view.geometry import split
from bubble_pop.view.results.trophy import Trophy
from bubble_pop.view.widgets.basic import Widget

SHELF, CARD, FRAME = 0.14, 2.8, 0.3  # in rows


@dataclass(eq=False)
class AwardsMenu(OpenAirMenu):
    _on_card = 0  # a place in `widgets`, which stays while Back has the focus

    def rows(self) -> Rows:
        self.heading, earned = _("Awards"), self.stage.profile.awards.value
        self._trophies = [Trophy(key, earned.get(key)) for key in AWARDS]
        self.first_focus = next((one for one in self._trophies if one.earned), None)
        width, height = self.stage.screen.size
        self._across = across = 7 if width > height * 1.5 else 6
        self.loose = math.ceil(len(AWARDS) / across)
        trophies: list[Widget] = [*self._trophies]
        shelves = [trophies[at : at + across] for at in range(0, len(trophies), across)]
        return [*shelves, [self.back_button()]]

    def focus_on(self, widget: Widget) -> None:
        super().focus_on(widget)
        if isinstance(widget, Trophy):
            self._on_card = self._trophies.index(widget)

    def loose_boxes(self, box: Rect) -> list[Rect]:
        row = self.card.row
        if self.wide:
            box = box.inflate(min(0, 20 * row - box.width), min(0, 8 * row - box.height))
            self._cabinet, self._card = split(box, [1.8, 1], row * 0.2)
        else:
            tall = min(box.height - CARD * row, box.width / self._across * 1.36 * self.loose)
            shares = [box.height - tall, tall]
            self._card, self._cabinet = split(box, shares, row * 0.2, down=True)
        self._inside = self._cabinet.inflate(-2 * FRAME * row, -2 * FRAME * row)
        lines = split(self._inside, [1] * self.loose, down=True)
        self._shelves = [line.move_to(height=SHELF * row, bottom=line.bottom) for line in lines]
        boxes: list[Rect] = []
        for line, shelf in zip(lines, self._rows, strict=False):
            room = line.inflate(line.width * (len(shelf) / self._across - 1), 0)
            boxes += split(room.move_to(height=line.height - SHELF * row), [1] * len(shelf), 1)
        return boxes

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        art.draw_tile(self._cabinet, "violet", row)
        art.draw_rounded(self._inside.inflate(row * 0.16, row * 0.16), art.theme.ink, row * 0.2)
        for shelf in self._shelves:
            art.draw_tile(shelf, "gold", shelf.height)

    def draw(self, blend: float) -> None:
        self._trophies[self._on_card].draw_card(self.stage.art, self._card, self.card.row)
        super().draw(blend)

    def prompt(self) -> str:
        earned = sum(trophy.earned for trophy in self._trophies)
        return _("{earned} of {count} earned", earned=earned, count=len(AWARDS))
