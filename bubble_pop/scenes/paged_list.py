"""A menu that shows a long list a page at a time."""

import math
from collections.abc import Sequence
from typing import Generic, TypeVar

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.scenes.buttons import arrows
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.widgets.basic import Widget

T = TypeVar("T")


class Listing(Menu, Generic[T]):
    title = ""
    nothing = ""  # shown instead of an empty list
    page = 0
    columns = (9, 9)
    fills_rows = True
    summary = 0.0  # the height, in rows, of a picture above the list

    def entries(self) -> Sequence[T]:
        raise NotImplementedError

    def item(self, entry: T) -> Widget:
        raise NotImplementedError

    def buttons(self) -> list[Widget]:
        """Beside Back."""
        return []

    def draw_summary(self, box: Rect) -> None:
        pass

    def rows(self) -> Rows:
        entries = self.entries()
        size = (6 if self.wide else 8) - math.ceil(self.summary)
        pages = max(1, math.ceil(len(entries) / size))
        self.page %= pages
        self.heading = _(self.title) + (f"  {self.page + 1}/{pages}" if pages > 1 else "")
        self._empty = not entries
        self.picture = (self.summary + (1.5 if self._empty else 0),) * 2
        foot: list[Widget] = [self.back_button(), *self.buttons()]
        if pages > 1:
            earlier, later = arrows(_("Previous page"), _("Next page"), self._turn)
            foot = [earlier, *foot, later]
        shown = entries[self.page * size : (self.page + 1) * size]
        return [*([self.item(entry)] for entry in shown), foot]

    def _turn(self, way: int) -> None:
        self.page += way
        with self.keeping_focus_at_foot():
            self.stage.arrange()

    def draw_picture(self, box: Rect) -> None:
        summary = box.move_to(height=min(box.height, self.summary * self.card.row))
        if self.summary:
            self.draw_summary(summary)
        if self._empty:
            rest = Rect(box.x, summary.bottom, box.width, box.bottom - summary.bottom)
            self.stage.art.pen.paragraph(_(self.nothing), rest, self.card.row * 0.36)
