"""A choice with a line that says what it does."""

from collections.abc import Callable, Sequence
from typing import Any

from bubble_pop.backend.drawing import Color
from bubble_pop.backend.rect import Rect
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.basic import Choice

NARROW = 5.6  # in rows: below this, the label stands over the dial


class ExplainedChoice(Choice):
    def __init__(
        self,
        label: str,
        line: str,
        values: Sequence[Any],
        value: Any,
        choose: Callable[[Any], object],
        spell: Callable[[Any], str] = names.setting,
    ) -> None:
        """Choosing must arrange the menu again, as its `value` does not change."""
        super().__init__(label, values, lambda: value, choose, spell)
        self._line = line

    def place(self, art: Art, box: Rect) -> None:
        row = self._row = min(menu_layout.row_height(art.screen.size, art.screen.point), *box.size)
        self.box = box
        self._plates = art.key(box, False, row), art.key(box, True, row)
        inside = box.inflate(-row * 0.56, -row * 0.24).move(0, -row * 0.03)
        under = max(0, inside.height - row) if self._line else 0
        self._stacked = box.width < NARROW * row or box.height > 2 * row
        if self._stacked:
            self._title, self._dial, self._under = split(
                inside, [row * 0.45, row * 0.55, under], down=True
            )
        else:
            top, self._under = split(inside, [1.3, bool(self._line)], down=True)
            self._title, self._dial = split(top, [1, 1], row * 0.1)

    @property
    def dial(self) -> Rect:
        return self._dial

    def draw_face(self, art: Art, color: Color) -> None:
        pen, dial, row = art.pen, self._dial, self._row
        size, soft = row * 0.36, WHITE if color == WHITE else art.theme.soft_ink
        if self._stacked:
            pen.write(self.label, self._title, size * 0.85, soft)
        else:
            pen.write(self.label, self._title, size, color, -1)
        pen.write(self._spell(self.value()), dial.inflate(-size * 1.9, 0), size, color)
        if len(self.values) > 1:
            art.icon("left", size * 0.8, color).draw(dial.left + size * 0.4, dial.centery)
            art.icon("right", size * 0.8, color).draw(dial.right - size * 0.4, dial.centery)
        if self._line:
            pen.paragraph(self._line, self._under, row * 0.27, soft)
