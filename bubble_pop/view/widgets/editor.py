"""The editor's grid and its palette."""

import math
from collections.abc import Callable

import numpy as np

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.content.bubble_names import bubble_name
from bubble_pop.language.words import _, joined
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.goals.boss_attacks import middle_of
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.grid import DANGER_ROW, ROW_HEIGHT, WIDTH
from bubble_pop.rules.shot import Point
from bubble_pop.rules.specials import BOSS, VALUES
from bubble_pop.storage.my_levels import Draft
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import BEAM, Place
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.basic import Button, Control, Widget

TALL = BEAM + 1.1 + (DANGER_ROW - 1) * ROW_HEIGHT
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
        unit = max(2, int(min(box.width / WIDTH, box.height / TALL)))
        top = box.centery - (TALL / 2 - BEAM) * unit
        self._place = Place(round(box.centerx - WIDTH * unit / 2), round(top), unit)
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

    def draw(self, art: Art, lit: bool) -> None:
        place, board, theme = self._place, self.board, art.theme
        unit = place.unit
        pictures.draw_pane(art, self.box, unit * 0.2)
        if not self.top:
            art.sprite("ceiling", unit).draw(*place.at(0, -BEAM))
        if self.rows > DANGER_ROW:
            part = (TALL - BEAM) / self.rows
            art.screen.fill(
                place.box(WIDTH, self.top * part, 0.14, DANGER_ROW * part), theme.accent
            )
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


class Swatch(Button):
    def __init__(self, value: int, chosen: Callable[[], int], choose: Callable[[], None]) -> None:
        super().__init__(_("Brush {number}.", number=value), choose, name=bubble_name(value))
        self._value, self._chosen = value, chosen
        self.state = lambda: _("Selected") if chosen() == value else ""

    def draw_face(self, art: Art, color: Color) -> None:
        size, at = self.box.height * 0.6, self.face.center
        if self._chosen() == self._value:
            art.disc(size * 1.36, WHITE, art.theme.ink, size * 0.1).draw(*at)
        if self._value == EMPTY:
            art.disc(size, WHITE, art.theme.soft_ink, 1).draw(*at)
            art.icon("cross", size * 0.48, art.theme.danger).draw(*at)
        elif self._value == BOSS:
            art.sprite("face/gulp", size * 1.1).draw(*at)
        else:
            art.bubble(self._value, size).draw(*at)


class HandSlot(Button):
    """One bubble of a puzzle's hand, or the place for one more."""

    def __init__(self, at: int, hand: Callable[[], str], change: Callable[[], None]) -> None:
        super().__init__(
            _("Bubble {number}.", number=at + 1), change, enabled=lambda: at <= len(hand())
        )
        self._at, self._hand = at, hand

    def describe_value(self, written: list[str]) -> str:
        return bubble_name(VALUES.get(self._hand()[self._at : self._at + 1], EMPTY))

    def draw_face(self, art: Art, color: Color) -> None:
        if symbol := self._hand()[self._at : self._at + 1]:
            art.bubble(VALUES[symbol], self.box.height * 0.66).draw(*self.face.center)
        elif self.enabled:
            art.pen.write("+", self.face, self.text_size * 1.4, color)
