"""A screen of cards that stand on the scenery, a page at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.scenes.buttons import arrows
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.view.widgets import gallery_layout, run_card
from bubble_pop.view.widgets.basic import Widget
from bubble_pop.view.widgets.menu_layout import MenuLayout

HEADING = 8  # its width with the arrows that turn the page, in rows
CLEAR = 0.14  # rows between the heading's descenders and a card's focus ring
T = TypeVar("T")
Placed = list[list[tuple[Widget, Rect]]]


class Gallery(OpenAirMenu):
    title = ""
    nothing = ""  # shown where there are no cards
    page, pages = 0, 1
    shows_vacancies = False  # or else a few cards grow to fill the page

    def cards(self, room: Rect) -> Placed:
        """Those of this page, in rows."""
        raise NotImplementedError

    def foot(self) -> Rows:
        return [[self.back_button()]]

    def count_pages(self, pages: int) -> None:
        self.pages = max(1, pages)
        self.page %= self.pages

    def paged(
        self,
        entries: Sequence[T],
        boxes: list[list[Rect]],
        make: Callable[[T], Widget],
        first: Sequence[Widget] = (),
    ) -> Placed:
        """Only this page's cards are made, since each may read a file. `first` begin each page."""
        size = max(1, sum(map(len, boxes)) - len(first))
        self.count_pages(math.ceil(len(entries) / size))
        cards = [*first, *map(make, entries[self.page * size : (self.page + 1) * size])]
        if cards and self.shows_vacancies:
            self.vacancies = [box for line in boxes for box in line][len(cards) :]
        elif cards and len(entries) - self.page * size < size:
            boxes = gallery_layout.few(boxes, len(cards), self.card.row)
        shown = iter(cards)
        return [[(card, box) for box, card in zip(line, shown, strict=False)] for line in boxes]

    def rows(self) -> Rows:
        foot = self.foot()
        plan = self.frame(foot)
        clear = round(CLEAR * plan.row)
        room = plan.picture.move_to(y=plan.picture.y + clear, height=plan.picture.height - clear)
        plan = self.card = replace(plan, picture=room)
        self.vacancies = []
        placed = [line for line in self.cards(room) if line]
        self._empty = not placed
        self.first_focus = placed[0][0][0] if placed else None
        self.heading = _(self.title)
        self._heading_box = plan.heading.inflate(min(0, HEADING * plan.row - plan.heading.width), 0)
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
        self.draw_heading(self._heading_box)
        for box in self.vacancies:
            run_card.draw_vacancy(art, box, plan.row)
        if self._empty and self.nothing:
            run_card.draw_nothing_yet(art, _(self.nothing), plan.picture, plan.row)
        else:
            self.draw_picture(plan.picture)
