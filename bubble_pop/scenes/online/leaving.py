"""Why a visit has ended, or a question before it does."""

from dataclasses import dataclass, field

from bubble_pop.backend.rect import Rect
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Widget


@dataclass(eq=False)
class Farewell(Menu):
    heading: str = field()  # which takes no default from Menu
    words: str
    buttons: list[Widget]
    pose: str = "slump"

    picture = (3.2, 4.2)

    def rows(self) -> Rows:
        return [self.buttons]

    def draw_picture(self, box: Rect) -> None:
        mascot, words = split(box, [1, 1], down=True)
        pictures.draw_mascot(self.stage.art, self.pose, mascot)
        self.stage.art.pen.paragraph(self.words, words, self.card.row * 0.38)
