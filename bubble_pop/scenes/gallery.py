"""A screen of cards that stand on the scenery, a page at a time."""

import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.scenes.buttons import arrows
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.widgets import gallery_layout, run_card
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.menu_layout import MenuLayout

T = TypeVar("T")
Placed = list[list[tuple[Widget, Rect]]]


class Gallery(Menu):
    title = ""
    nothing = ""  # shown where there are no cards
    page, pages = 0, 1
    fills_rows = True

    def cards(self, room: Rect) -> Placed:
        """Those of this page, in rows."""
        raise NotImplementedError

    def foot(self) -> Rows:
        return [[self.back_button()]]

    def count_pages(self, pages: int) -> None:
        self.pages = max(1, pages)
        self.page %= self.pages

    def paged(
        self, entries: Sequence[T], boxes: list[list[Rect]], make: Callable[[T], Widget]
    ) -> Placed:
        """Only this page's cards are made, since each may read a file."""
        size = sum(map(len, boxes))
        self.count_pages(math.ceil(len(entries) / size))
        self._free = [box for line in boxes for box in line][len(entries) - self.page * size :]
        shown = iter(entries[self.page * size : (self.page + 1) * size])
        return [[(make(one), box) for box, one in zip(line, shown, strict=False)] for line in boxes]

    def rows(self) -> Rows:
        foot, screen = self.foot(), self.stage.screen
        column = gallery_layout.BUTTON * max(sum(widget.share for widget in row) for row in foot)
        plan = self.card = gallery_layout.gallery(screen.size, screen.point, len(foot), column)
        self._free = []
        placed = [line for line in self.cards(plan.picture) if line]
        self._empty = not placed
        self.first_focus = placed[0][0][0] if placed else None
        self.heading = _(self.title)
        self._heading_box = plan.heading
        if self.pages > 1:
            self.heading += f"  {self.page + 1}/{self.pages}"
            key = self._heading_box.move_to(width=plan.row)
            ends = key, key.move_to(right=self._heading_box.right)
            turners = arrows(_("Previous page"), _("Next page"), self._turn)
            placed.insert(0, list(zip(turners, ends, strict=True)))
            self._heading_box = self._heading_box.inflate(-2.3 * plan.row, 0)
        self.loose, self._boxes = len(placed), [box for line in placed for _card, box in line]
        return [*([card for card, _box in line] for line in placed), *foot]

    def lay_out(self, rows: int) -> MenuLayout:
        return self.card

    def loose_boxes(self, box: Rect) -> list[Rect]:
        return self._boxes

    def _turn(self, way: int) -> None:
        self.page += way
        self.stage.arrange()

    def draw_still(self) -> None:
        art, plan = self.stage.art, self.card
        gallery_layout.draw_heading(art, self.heading, self._heading_box)
        if self._empty and self.nothing:
            run_card.draw_nothing_yet(art, _(self.nothing), plan.picture, plan.row)
            return
        for box in self._free:
            gallery_layout.draw_free_place(art, box, plan.row)
        self.draw_picture(plan.picture)
