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
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import BEAM, Place
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Control, Widget

TALL = BEAM + 1.1 + (DANGER_ROW - 1) * ROW_HEIGHT
RIM, NUMBERS = 0.25, 0.85  # the frame, and its part that numbers a tower's rows
WHOLE, LEFT_HALF, RIGHT_HALF = VIEWS = range(3)  # of a wide level. A half is as wide as any other.
WORTH_ZOOMING = 1.2  # times the size
LARGE_ENOUGH = 34  # points across a cell
SAMPLES = 8  # a diameter, along a drag


def shape(width: int) -> float:
    """How much wider than high it is, with room for a tower's numbers."""
    return (width + 2 * RIM + NUMBERS * (width == WIDTH)) / (TALL + 2 * RIM)


def _unit(box: Rect, across: float) -> int:
    return max(2, int(min(box.width / (across + 2 * RIM), box.height / (TALL + 2 * RIM))))


class EditorGrid(Widget):
    def __init__(self, draft: Draft) -> None:
        super().__init__(_("Grid"))
        self.cursor, self.mirrored = draft.width // 2, False
        self.top = 0  # the first row in view
        self.view = WHOLE
        self._draft: Draft | None = None
        self.show(draft)

    def show(self, draft: Draft) -> None:
        """With any rows that are too many for its goal, so that they can be rubbed out."""
        if draft == self._draft:
            return
        self._draft, self.board, self._boss = draft, draft.board(), draft.boss
        self.rows = max(GOALS[draft.goal].most_rows, self.board.depth())
        self.fault, self.faulty = draft.fault()
        self.view = self.view if draft.width > WIDTH else WHOLE
        self.scroll(0)

    @property
    def _across(self) -> int:
        return self.board.grid.width if self.view == WHOLE else WIDTH

    @property
    def _left(self) -> int:
        return self.board.grid.width - WIDTH if self.view == RIGHT_HALF else 0

    @property
    def _in_rows(self) -> range:
        starts = self.board.grid.starts
        return range(starts[self.top], starts[self.top + DANGER_ROW])

    def _is_between_the_sides(self, cell: int) -> bool:
        return self._left < self.board.grid.xs[cell] < self._left + self._across

    @property
    def cells(self) -> list[int]:
        """Those that are wholly in view."""
        return [cell for cell in self._in_rows if self._is_between_the_sides(cell)]

    def scroll(self, rows: int) -> None:
        self.top = max(0, min(self.rows - DANGER_ROW, self.top + rows))
        self.cursor = max(self._in_rows[0], min(self._in_rows[-1], self.cursor))
        self.cursor = min(self.cells, key=self._steps_to)

    def _steps_to(self, cell: int) -> tuple[int, int]:
        places = self.board.grid.places
        return abs(places[cell][0] - places[self.cursor][0]), abs(cell - self.cursor)

    def gains_by_zoom(self, box: Rect, point: float) -> bool:
        whole = _unit(box, self.board.grid.width)
        return whole < LARGE_ENOUGH * point and _unit(box, WIDTH) >= WORTH_ZOOMING * whole

    def zoom(self) -> None:
        """To the next view. It must then be placed again."""
        self.view = (self.view + 1) % len(VIEWS)
        self.scroll(0)

    def go_to(self, row: int, col: int) -> None:
        grid = self.board.grid
        self.top = max(row - DANGER_ROW + 1, min(row, self.top))
        self.cursor = grid.cell(row, max(0, min(grid.widths[row] - 1, col)))
        if not self._is_between_the_sides(self.cursor):
            self.view = LEFT_HALF + RIGHT_HALF - self.view

    def spot_of(self, cell: int) -> Point:
        x, y = self.board.grid.centre(cell, -self.top)
        return self._place.at(x - self._left, y)

    def place(self, art: Art, box: Rect) -> None:
        numbers = NUMBERS * (self.rows > DANGER_ROW)
        across = self._across
        wide, tall, unit = across + 2 * RIM + numbers, TALL + 2 * RIM, _unit(box, across + numbers)
        top = box.centery - (TALL / 2 - BEAM) * unit
        self._place = Place(
            round(box.centerx - (across - numbers) * unit / 2), round(top), unit, across
        )
        self._frame = self._place.box(-RIM - numbers, -BEAM - RIM, wide, tall)
        self.box = self._place.box(0, -BEAM, across, TALL)

    def cells_along(self, start: Point, end: Point) -> list[int]:
        """Those that a pointer has crossed between two of its reports, in order."""
        steps = 1 + int(math.dist(start, end) / self._place.unit * SAMPLES)
        cells = self.cells
        centres = np.array([self.spot_of(cell) for cell in cells])
        spots = np.linspace(start, end, steps + 1)
        nearest = np.linalg.norm(spots[:, None] - centres, axis=2).argmin(axis=1)
        return [cells[index] for index in dict.fromkeys(nearest.tolist())]

    def describe(self, written: list[str], focused: bool) -> list[Control]:
        floating, unit, controls = self.board.orphans(), self._place.unit, []
        for cell in self.cells:
            row, col = self.board.grid.places[cell]
            name = _("Row {row}, column {column}", row=row + 1, column=col + 1)
            held = bubble_name(int(self.board.cells[cell]))
            value = joined(
                held, _("Floating") if floating[cell] else self.fault * (cell in self.faulty)
            )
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
        art.screen.fill(
            place.box(place.width + 0.05, self.top * part, 0.14, DANGER_ROW * part), GOLD
        )
        for row in range(self.top, self.top + DANGER_ROW):
            box = place.box(-NUMBERS - RIM * 0.8, 0, NUMBERS + RIM * 0.6, ROW_HEIGHT)
            box.centery = round(self.spot_of(self.board.grid.starts[row])[1])
            art.pen.write(str(row + 1), box, place.unit * 0.52, WHITE)

    def _draw_cut_edge(self, art: Art) -> None:
        """The cells that the zoom cuts in two, and a bar that shows which half is in view."""
        place, part = self._place, WIDTH / self.board.grid.width
        art.screen.fill(place.box(self._left * part, TALL - BEAM + 0.05, WIDTH * part, 0.14), GOLD)
        for cell in self._in_rows:
            if self.board.grid.xs[cell] - self._left in (0, WIDTH):
                self._sprite(art, cell).draw_within(*self.spot_of(cell), self.box)

    def _sprite(self, art: Art, cell: int) -> Sprite:
        value, unit = int(self.board.cells[cell]), self._place.unit
        if value in (EMPTY, BOSS):
            return art.disc(unit * 0.82, (*WHITE, 110), WHITE, 1)
        return art.hanging(value, unit)

    def draw(self, art: Art, lit: bool) -> None:
        place, board, theme = self._place, self.board, art.theme
        unit = place.unit
        art.draw_rounded(self._frame, theme.ink, unit * 0.4)
        art.draw_rounded(self.box, WHITE, unit * 0.2)
        pictures.draw_pane(art, self.box, unit * 0.2)
        if not self.top:
            pictures.draw_beam(art, place, -BEAM)
        if self.rows > DANGER_ROW:
            self._draw_numbers(art)
        if self.view != WHOLE:
            self._draw_cut_edge(art)
        if self.mirrored:
            axis = board.grid.middle - self._left
            art.screen.fill(place.box(axis - 0.03, 0, 0.06, TALL - BEAM), theme.accent)
        for cell in self.cells:
            at = self.spot_of(cell)
            self._sprite(art, cell).draw(*at)
            if cell in self.faulty:
                art.disc(unit * 0.62, WHITE, theme.danger, unit * 0.08).draw(*at)
                art.pen.sprite("!", unit, unit * 0.48, theme.danger).draw(*at)
        if (middle := middle_of(board)) and middle in self._in_rows:
            limits = None if self.view == WHOLE else self.box
            pictures.draw_boss(art, self._boss, unit, *self.spot_of(middle), limits)
        if lit:  # dark on light, so that it shows on any bubble
            at = self.spot_of(self.cursor)
            art.disc(unit * 1.34, (*WHITE, 0), WHITE, unit * 0.22).draw(*at)
            art.disc(unit * 1.22, (*theme.ink, 0), theme.ink, unit * 0.1).draw(*at)
