"""What a cabinet asks during a credit."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.controls.inputs import Press
from bubble_pop.language.words import _
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.scenes.scene import Action
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.offer import Offer
from bubble_pop.view.widgets.tile import Go, draw_rays

TILE, GAP = 4.4, 0.26  # a tile's greatest width, and between tiles, in rows


@dataclass(eq=False)
class Pick(OpenAirMenu):
    make_offers: Callable[[], Sequence[Offer]]
    usual: int  # which of them has the focus

    columns = (9.6, 25.0)

    def rows(self) -> Rows:
        offers = self.make_offers()
        count, self.first_focus = len(offers), offers[self.usual]
        lines = math.ceil(count / (5 if self.wide else 2 if count <= 8 else 3))
        across = math.ceil(count / lines)
        rows: Rows = [[*offers[at : at + across]] for at in range(0, count, across)]
        self.loose = len(rows)
        return rows

    def loose_boxes(self, box: Rect) -> list[Rect]:
        gap, down = GAP * self.card.row, len(self._rows)
        wide = min(TILE * self.card.row, (box.width + gap) / len(self._rows[0]))
        box = box.inflate(0, min(0, down * wide * 1.3 - box.height))
        return [
            cell
            for row, line in zip(self._rows, split(box, [1] * down, gap, down=True), strict=True)
            for cell in split(
                line.inflate(len(row) * wide - gap - line.width, 0), [1] * len(row), gap
            )
        ]


class StillThere(Menu):
    """Any sign of life is a yes."""

    def rows(self) -> Rows:
        self.heading = _("Still playing?")
        return [[Button(_("Keep playing"), self.back)]]

    def press(self, press: Press) -> None:
        self.back()

    def turn(self, way: int) -> None:
        self.back()


@dataclass(eq=False)
class Continue(OpenAirMenu):
    on_continue: Action
    on_stop: Action

    animated = hides_game = True
    foot_width = 7.4

    def rows(self) -> Rows:
        self.heading = _("Continue?")
        return [[Go(_("Continue"), self.on_continue, share=1.7), Button(_("Stop"), self.on_stop)]]

    def arrange(self) -> None:
        super().arrange()
        box, art = self.card.picture, self.stage.art
        box = box.inflate(min(0, box.height * 1.7 - box.width), 0)
        if self.wide:
            stand, count = split(box, [1.25, 1])
        else:
            count, stand = split(box, [1, 1.6], down=True)
        self._unit = unit = min(stand.width / 2.3, stand.height / 2.5, self.card.row * 2.8)
        self._feet = stand.centerx, stand.centery + unit * 1.15
        self._poses = [art.sprite(f"mascot/worry{beat}", unit) for beat in (0, 1)]
        size = min(count.size) * 0.86
        self._dial = Rect(0, 0, size, size).move_to(center=count.center)

    def draw_still(self) -> None:
        art, dial, (x, y) = self.stage.art, self._dial, self._feet
        draw_rays(art, (x, y - self._unit), self._unit * 1.9, Rect((0, 0), self.stage.screen.size))
        self.draw_large_heading()
        art.disc(dial.width, art.theme.ink, GOLD, dial.width * 0.05).draw(*dial.center)

    def draw(self, blend: float) -> None:
        self._poses[self.age // 24 % 2 if self.moving else 0].draw(*self._feet)
        if self.countdown:
            seconds, dial = str(self.countdown.seconds_left), self._dial
            self.stage.art.pen.write(seconds, dial, dial.height * 0.62, GOLD, exact=True)
        super().draw(blend)
