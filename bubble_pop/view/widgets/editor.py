"""The editor's grid."""

import math

import numpy as np

from bubble_pop.backend.rect import Rect
from bubble_pop.content.bubble_names import bubble_name
from bubble_pop.language.words import _, joined
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.goals.boss_attacks import middle_of
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.grid import DANGER_ROW, ROW_HEIGHT, WIDTH
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import BOSS
from bubble_pop.storage.my_levels import Draft
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import BEAM, Place
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Control, Widget

TALL = BEAM + 1.1 + (DANGER_ROW - 1) * ROW_HEIGHT
RIM, NUMBERS = 0.25, 0.85  # the frame, and its part that numbers a tower's rows
SHAPE = (WIDTH + 2 * RIM + NUMBERS) / (TALL + 2 * RIM)
SAMPLES = 8  # a diameter, along a drag


class EditorGrid(Widget):
    def __init__(self, draft: Draft) -> None:
        super().__init__(_("Grid"))
        self.cursor, self.mirrored = 4, False
        self.top = 0  # the first row in view
        self.show(draft)

    def show(self, draft: Draft) -> None:
        """With any rows that are too many for its goal, so that they can be rubbed out."""
        self.board, self._boss = draft.board(), draft.boss
        self.rows = max(GOALS[draft.goal].most_rows, self.board.depth())
        self.scroll(0)

    @property
    def cells(self) -> range:
        starts = self.board.grid.starts
        return range(starts[self.top], starts[self.top + DANGER_ROW])

    def scroll(self, rows: int) -> None:
        self.top = max(0, min(self.rows - DANGER_ROW, self.top + rows))
        self.cursor = max(self.cells[0], min(self.cells[-1], self.cursor))

    def go_to(self, row: int, col: int) -> None:
        grid = self.board.grid
        self.top = max(row - DANGER_ROW + 1, min(row, self.top))
        self.cursor = grid.cell(row, max(0, min(grid.widths[row] - 1, col)))

    def spot_of(self, cell: int) -> Point:
        return self._place.at(*self.board.grid.centre(cell, -self.top))

    def place(self, art: Art, box: Rect) -> None:
        numbers = NUMBERS * (self.rows > DANGER_ROW)
        wide, tall = WIDTH + 2 * RIM + numbers, TALL + 2 * RIM
        unit = max(2, int(min(box.width / wide, box.height / tall)))
        top = box.centery - (TALL / 2 - BEAM) * unit
        self._place = Place(round(box.centerx - (WIDTH - numbers) * unit / 2), round(top), unit)
        self._frame = self._place.box(-RIM - numbers, -BEAM - RIM, wide, tall)
        self.box = self._place.box(0, -BEAM, WIDTH, TALL)

    def cells_along(self, start: Point, end: Point) -> list[int]:
        """Those that a pointer has crossed between two of its reports, in order."""
        steps = 1 + int(math.dist(start, end) / self._place.unit * SAMPLES)
        centres = np.array([self.spot_of(cell) for cell in self.cells])
        spots = np.linspace(start, end, steps + 1)
        nearest = np.linalg.norm(spots[:, None] - centres, axis=2).argmin(axis=1)
        return [self.cells[index] for index in dict.fromkeys(nearest.tolist())]

    def describe(self, written: list[str], focused: bool) -> list[Control]:
        floating, unit, controls = self.board.orphans(), self._place.unit, []
        for cell in self.cells:
            row, col = self.board.grid.places[cell]
            name = _("Row {row}, column {column}", row=row + 1, column=col + 1)
            held = bubble_name(int(self.board.cells[cell]))
            value = joined(held, _("Floating") if floating[cell] else "")
            box = Rect(0, 0, unit, unit * ROW_HEIGHT).move_to(center=self.spot_of(cell))
            lit = focused and cell == self.cursor
            controls.append(Control("cell", name, value, tuple(box), True, lit, cell))
        return controls

    def next_within_reach(self) -> bool:
        """To the next cell where a bubble could hang. After the last, back to before the first."""
        cells, grid = self.board.cells, self.board.grid
        for cell in range(self.cursor + 1, grid.starts[self.rows - 1] + grid.widths[self.rows - 1]):
            if cell < grid.widths[0] or cells[[cell, *grid.neighbours[cell]]].any():
                self.go_to(*grid.places[cell])
                return True
        self.go_to(0, 0)
        return False

    def _draw_numbers(self, art: Art) -> None:
        """With a bar that shows which part of the tower is in view."""
        place, part = self._place, (TALL - BEAM) / self.rows
        art.screen.fill(place.box(WIDTH + 0.05, self.top * part, 0.14, DANGER_ROW * part), GOLD)
        for row in range(self.top, self.top + DANGER_ROW):
            box = place.box(-NUMBERS - RIM * 0.8, 0, NUMBERS + RIM * 0.6, ROW_HEIGHT)
            box.centery = round(self.spot_of(self.board.grid.starts[row])[1])
            art.pen.write(str(row + 1), box, place.unit * 0.52, WHITE)

    def draw(self, art: Art, lit: bool) -> None:
        place, board, theme = self._place, self.board, art.theme
        unit = place.unit
        art.draw_rounded(self._frame, theme.ink, unit * 0.4)
        art.draw_rounded(self.box, WHITE, unit * 0.2)
        pictures.draw_pane(art, self.box, unit * 0.2)
        if not self.top:
            art.sprite("ceiling", unit).draw(*place.at(0, -BEAM))
        if self.rows > DANGER_ROW:
            self._draw_numbers(art)
        if self.mirrored:
            art.screen.fill(place.box(WIDTH / 2 - 0.03, 0, 0.06, TALL - BEAM), theme.accent)
        socket = art.disc(unit * 0.82, (*WHITE, 110), WHITE, 1)
        floating = board.orphans()
        for cell in self.cells:
            at, value = self.spot_of(cell), int(board.cells[cell])
            (art.hanging(value, unit) if value not in (EMPTY, BOSS) else socket).draw(*at)
            if floating[cell]:
                art.disc(unit * 0.62, WHITE, theme.danger, unit * 0.08).draw(*at)
                art.pen.sprite("!", unit, unit * 0.48, theme.danger).draw(*at)
        if (middle := middle_of(board)) and middle in self.cells:
            pictures.draw_boss(art, self._boss, unit, *self.spot_of(middle))
        if lit:  # dark on light, so that it shows on any bubble
            at = self.spot_of(self.cursor)
            art.disc(unit * 1.34, (*WHITE, 0), WHITE, unit * 0.22).draw(*at)
            art.disc(unit * 1.22, (*theme.ink, 0), theme.ink, unit * 0.1).draw(*at)
