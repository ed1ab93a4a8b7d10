"""Choosing a mode, from posters that stand on the scenery."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.scenes.dated_menu import Dated
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.open_air import OpenAirMenu
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.poster import Poster

STANDING, LYING = (4.8, 7.6), (8.6, 2.9)  # a poster at its largest, in rows
GAP = 0.24


@dataclass(eq=False)
class ModeMenu(OpenAirMenu, Dated):
    title: str  # untranslated
    make_posters: Callable[[], Sequence[Poster]]

    columns = (9.6, 25.0)

    def rows(self) -> Rows:
        self.heading, posters = _(self.title), self.make_posters()
        rows: Rows = [[*posters]] if self.wide else [[poster] for poster in posters]
        self._count, self.loose = len(posters), len(rows)
        return rows if self.stage.cabinet else [*rows, [self.back_button()]]

    def loose_boxes(self, box: Rect) -> list[Rect]:
        row, count, wide = self.card.row, self._count, self.wide
        across, down = (count, 1) if wide else (1, count)
        width, height = STANDING if wide else LYING
        width = min(box.width, (across * (width + GAP) - GAP) * row)
        height = min(box.height, (down * (height + GAP) - GAP) * row, 2.2 * width / across)
        area = box.inflate(width - box.width, height - box.height)
        return split(area, [1] * count, GAP * row, down=not wide)
