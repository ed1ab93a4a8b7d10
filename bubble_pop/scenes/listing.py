"""A menu that shows a long list a page at a time."""

import math
from collections.abc import Sequence
from typing import Generic, TypeVar

from pygame import Rect

from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.widgets.basic import Button, Widget

T = TypeVar("T")


class Listing(Menu, Generic[T]):
    title = ""
    nothing = ""  # shown instead of an empty list
    page = 0
    fills_rows = True
    summary = 0.0  # the height, in rows, of a picture above the list

    def entries(self) -> Sequence[T]:
        raise NotImplementedError

    def item(self, entry: T) -> Widget:
        raise NotImplementedError

    def extra_buttons(self) -> list[Widget]:
        return []

    def draw_summary(self, box: Rect) -> None:
        pass

    @property
    def column(self) -> float:
        return 9

    def rows(self) -> Rows:
        entries = self.entries()
        size = (6 if self.wide else 8) - math.ceil(self.summary)
        pages = max(1, math.ceil(len(entries) / size))
        self.page %= pages
        self.heading = self.title + f"  {self.page + 1}/{pages}" * (pages > 1)
        self._empty = not entries
        self.picture = (self.summary + 1.5 * self._empty,) * 2
        foot = [self.back_button(), *self.extra_buttons()]
        if pages > 1:
            foot.insert(0, Button("", lambda: self._turn(-1), icon="left", share=0.6))
            foot.append(Button("", lambda: self._turn(1), icon="right", share=0.6))
        shown = entries[self.page * size : (self.page + 1) * size]
        return [*([self.item(entry)] for entry in shown), foot]

    def _turn(self, way: int) -> None:
        from_end = len(self.widgets) - self.focus
        self.page += way
        self.stage.arrange()
        self.focus = len(self.widgets) - from_end

    def draw_picture(self, box: Rect) -> None:
        summary = box.move_to(height=min(box.height, self.summary * self.card.row))
        if self.summary:
            self.draw_summary(summary)
        if self._empty:
            rest = Rect(box.x, summary.bottom, box.width, box.bottom - summary.bottom)
            self.stage.art.pen.paragraph(self.nothing, rest, self.card.row * 0.36)
