"""Choosing a mode."""

from functools import partial

from pygame import Rect

from bubble_pop.scenes import catalog
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.poster import Poster

ACROSS = 2


class ModeMenu(Menu):
    heading = "Choose a game"

    @property
    def column(self) -> float:
        return 16 if self.wide else 7.4

    def rows(self) -> Rows:
        posters = [
            Poster(name.title(), mode.blurb, mode.emblem, partial(self.open, name))
            for name, mode in catalog.modes().items()
        ]
        self._across = across = len(posters) if self.wide else ACROSS
        rows: Rows = [[*posters[at : at + across]] for at in range(0, len(posters), across)]
        self.loose = len(rows)
        self.picture = (3.5 * self.loose, 4.8 if self.wide else 4.1 * self.loose)
        return rows + self.rows_below()

    def rows_below(self) -> Rows:
        return [[self.back_button()]]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        gap = self.card.row * 0.16
        lines = split(box, [1] * self.loose, gap, down=True)
        return [part for line in lines for part in split(line, [1] * self._across, gap)]

    def open(self, mode: str) -> None:
        self.stage.push(catalog.modes()[mode].menu(self.stage))
