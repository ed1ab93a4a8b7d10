"""Choosing a mode."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.poster import Poster
from bubble_pop.words import _

ACROSS = 2


@dataclass(eq=False)
class ModeMenu(Menu):
    posters: Sequence[Poster]

    @property
    def column(self) -> float:
        return 16 if self.wide else 7.4

    def rows(self) -> Rows:
        self.heading, posters = _("Choose a game"), self.posters
        self._across = across = len(posters) if self.wide else ACROSS
        rows: Rows = [[*posters[at : at + across]] for at in range(0, len(posters), across)]
        self.loose = len(rows)
        self.picture = (3.5 * self.loose, 4.8 if self.wide else 4.1 * self.loose)
        return rows if self.stage.cabinet else [*rows, [self.back_button()]]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        gap = self.card.row * 0.16
        lines = split(box, [1] * self.loose, gap, down=True)
        return [part for line in lines for part in split(line, [1] * self._across, gap)]
