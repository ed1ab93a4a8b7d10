"""Choosing a mode."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.mode_button import Poster

ACROSS = 2


@dataclass(eq=False)
class ModeMenu(Menu):
    make_posters: Callable[[], Sequence[Poster]]

    columns = (7.4, 17)

    def rows(self) -> Rows:
        self.heading, posters = _("Choose a game"), self.make_posters()
        across = len(posters) if self.wide else ACROSS
        ends = range(len(posters), 0, -across)[::-1]  # an odd one out comes first, and is larger
        rows: Rows = [[*posters[max(0, end - across) : end]] for end in ends]
        self._counts, self.loose = [len(row) for row in rows], len(rows)
        self.picture = (3.5, 4.8) if self.wide else (2.9 * self.loose, 3.8 * self.loose)
        return rows if self.stage.cabinet else [*rows, [self.back_button()]]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        gap = self.card.row * 0.16
        lines = split(box, [1] * self.loose, gap, down=True)
        rows = zip(lines, self._counts, strict=True)
        return [part for line, count in rows for part in split(line, [1] * count, gap)]
