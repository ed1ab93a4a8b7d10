"""A top ten."""

from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.storage.cabinet import Table
from bubble_pop.view import names
from bubble_pop.view.widgets.high_scores import draw_table


@dataclass(eq=False)
class HighScores(Menu):
    key: str
    table: Table | None
    mine: int | None = None  # the place that has just been won

    picture = (7, 8.4)

    def rows(self) -> Rows:
        self.heading = _("High scores")
        return []

    def draw_picture(self, box: Rect) -> None:
        table = self.table
        title = names.top_ten(self.key, table.label) if table else _("Be the first!")
        rows = [(entry.initials, entry.score) for entry in table.scores] if table else []
        draw_table(self.stage.art, box, title, rows, self.mine)
