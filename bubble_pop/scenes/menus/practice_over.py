"""How a practice ended, beside how the run itself did."""

from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, number
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.results import HEADINGS
from bubble_pop.scenes.scene import Action
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button
from bubble_pop.view.widgets.tile import Go


@dataclass(eq=False)
class PracticeOver(Menu):
    match: Match
    run_shots: int  # of the run that was reviewed
    on_again: Action

    picture = (2.6, 3.6)

    def rows(self) -> Rows:
        self.heading = _(HEADINGS[self.match.outcome])
        return [[Go(_("Back to the review"), self.back)], [Button(_("Try again"), self.on_again)]]

    def draw_picture(self, box: Rect) -> None:
        art, row = self.stage.art, self.card.row
        above, under = split(box, [box.height - 1.2 * row, 1.2 * row], 0.1 * row, down=True)
        pictures.draw_mascot(art, "cheer0" if self.match.outcome == CLEARED else "worry0", above)
        figures = [
            (_("Shots in practice"), number(self.match.field.shots)),
            (_("Shots in the run"), number(self.run_shots)),
        ]
        pictures.draw_tiles(art, under, figures)
