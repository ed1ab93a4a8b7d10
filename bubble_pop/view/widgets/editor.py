"""The editor's grid and its palette."""

import math
from collections.abc import Callable

from pygame import Rect

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.flood import orphans
from bubble_pop.rules.grid import DANGER_ROW, ROW_HEIGHT, WIDTH
from bubble_pop.view.geometry import BEAM, Place
from bubble_pop.view.gfx.art import Art
from bubble_pop.view.gfx.theme import WHITE, Color
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.words import _

TALL = BEAM + 1.1 + (DANGER_ROW - 1) * ROW_HEIGHT


class EditorGrid(Widget):
    def __init__(self, board: Board) -> None:
        super().__init__(_("Grid"))
        self.board = board
        self.cursor = 4
        self.mirrored = False

    @property
    def cells(self) -> range:
        return range(self.board.grid.starts[DANGER_ROW])

    def place(self, art: Art, box: Rect) -> None:
        unit = max(2, int(min(box.width / WIDTH, box.height / TALL)))
        top = box.centery - (TALL / 2 - BEAM) * unit
        self._place = Place(round(box.centerx - WIDTH * unit / 2), round(top), unit)
        self.box = self._place.box(0, -BEAM, WIDTH, TALL)

    def cell_at(self, x: float, y: float) -> int:
        spot = self._place.from_canvas(x, y)
        return min(self.cells, key=lambda cell: math.dist(spot, self.board.grid.centre(cell)))

    def draw(self, art: Art, lit: bool) -> None:
        place, board, theme = self._place, self.board, art.theme
        unit = place.unit
        pictures.draw_pane(art, self.box, unit * 0.2)
        art.sprite("ceiling", unit).draw(*place.at(0, -BEAM))
        if self.mirrored:
            art.screen.fill(place.box(WIDTH / 2 - 0.03, 0, 0.06, TALL - BEAM), theme.accent)
        socket = art.disc(unit * 0.82, (*WHITE, 110), WHITE, 1)
        floating = orphans(board.cells, board.grid.long_top)
        for cell in self.cells:
            at, value = place.at(*board.grid.centre(cell)), int(board.cells[cell])
            (art.hanging(value, unit) if value else socket).draw(*at)
            if floating[cell]:
                art.disc(unit * 0.62, WHITE, theme.danger, unit * 0.08).draw(*at)
                art.pen.sprite("!", unit, unit * 0.48, theme.danger).draw(*at)
        if lit:  # dark on light, so that it shows on any bubble
            at = place.at(*board.grid.centre(self.cursor))
            art.disc(unit * 1.34, (*WHITE, 0), WHITE, unit * 0.22).draw(*at)
            art.disc(unit * 1.22, (*theme.ink, 0), theme.ink, unit * 0.1).draw(*at)


class Swatch(Button):
    def __init__(self, value: int, chosen: Callable[[], int], choose: Callable[[], None]) -> None:
        super().__init__(_("Brush {number}.", number=value), choose)
        self._value, self._chosen = value, chosen

    def draw_face(self, art: Art, color: Color) -> None:
        size, at = self.box.height * 0.6, self.face.center
        if self._chosen() == self._value:
            art.disc(size * 1.36, WHITE, art.theme.ink, size * 0.1).draw(*at)
        if self._value == EMPTY:
            art.disc(size, WHITE, art.theme.soft_ink, 1).draw(*at)
            art.icon("cross", size * 0.48, art.theme.danger).draw(*at)
        else:
            art.bubble(self._value, size).draw(*at)
