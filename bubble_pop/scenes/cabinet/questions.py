"""What a cabinet asks during a credit."""

from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.controls.inputs import Press
from bubble_pop.language.words import _
from bubble_pop.scenes.button_menus import Choices
from bubble_pop.scenes.menu import Menu, Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button


class Pick(Choices):
    usual = 0  # which of the offers

    def rows(self) -> Rows:
        self.picture, rows = (1.6, 2.4), self.make_rows()
        self.first_focus = rows[self.usual][0]
        return rows

    def draw_picture(self, box: Rect) -> None:
        pictures.draw_mascot(self.stage.art, "look3", box)


class StillThere(Menu):
    """Any sign of life is a yes."""

    def rows(self) -> Rows:
        self.heading = _("Still playing?")
        return [[Button(_("Keep playing"), self.back)]]

    def press(self, press: Press) -> None:
        self.back()

    def turn(self, way: int) -> None:
        self.back()


@dataclass(eq=False)
class Continue(Menu):
    on_continue: Action
    on_stop: Action

    picture = (2.4, 3)
    hides_game = True

    def rows(self) -> Rows:
        self.heading = _("Continue?")
        return [[Button(_("Continue"), self.on_continue), Button(_("Stop"), self.on_stop)]]

    def draw(self, blend: float) -> None:
        art, box = self.stage.art, self.card.picture
        if self.countdown:
            art.pen.write(str(self.countdown.seconds_left), box, box.height * 0.8, art.theme.accent)
        super().draw(blend)
