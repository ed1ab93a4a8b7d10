"""The button that begins a match."""

from bubble_pop.backend.drawing import Color
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.widgets.basic import FADED
from bubble_pop.view.widgets.tile import Tile


class GoTile(Tile):
    hue = "gold"

    def draw(self, art: Art, lit: bool) -> None:
        if self.enabled:
            super().draw(art, lit)
        else:
            art.key(self.box, False).draw_faded(*self.box.center, 0.6)
            self.draw_face(art, FADED)

    def draw_face(self, art: Art, color: Color) -> None:
        art.pen.write(self.label, self.face, self.unit * 0.5, color)
