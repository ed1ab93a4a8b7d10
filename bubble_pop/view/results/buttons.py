"""The large way onward, the lesser buttons, and where they go."""

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.menu_layout import GAP, PROMPT, MenuLayout
from bubble_pop.view.widgets.tile import Go

# In rows.
HEADING, TALLEST, WIDEST, LESSER = 1.1, 12, 20, 2.9
CLEAR = 0.1  # under the large button, for its ring
LARGE = (5.6, 1.4)
LOW = 10.5  # a wide screen with fewer has its buttons beside the picture


def is_low(size: tuple[int, int], row: int) -> bool:
    return size[1] < LOW * row < size[0]


def large_box(under: Rect, row: int) -> Rect:
    """At the foot of this box."""
    box = Rect(0, 0, min(under.width, LARGE[0] * row), LARGE[1] * row)
    return box.move_to(midbottom=under.midbottom)


def large_box_over(line: Rect, row: int) -> Rect:
    """Over this row of lesser buttons."""
    return large_box(line.move(0, -(1 + GAP + CLEAR) * row), row)


def lay_out_beside(size: tuple[int, int], row: int, rows: int) -> MenuLayout:
    """As on a phone on its side. The large button stands over the first of so many rows."""
    width, height = size
    span = min(WIDEST * row, width - 0.4 * row)
    heading = Rect((width - span) / 2, 0.08 * row, span, HEADING * row)
    prompt = heading.move_to(y=height - PROMPT * row, height=0.46 * row)
    body = heading.move_to(y=heading.bottom, height=prompt.top - heading.bottom - GAP * row)
    column = min(LARGE[0] * row, span * 0.36)
    picture = body.move_to(width=span - column - 0.25 * row)
    top = body.centery + (LARGE[1] + CLEAR - rows * (1 + GAP)) * row / 2 + GAP * row
    lines = [
        Rect(body.right - column, top + at * (1 + GAP) * row, column, row) for at in range(rows)
    ]
    return MenuLayout(row, Rect((0, 0), size), heading, picture, lines, prompt)


def lay_out(size: tuple[int, int], row: int, counts: list[int], scale: float) -> MenuLayout:
    """With so many lesser buttons in each row. The picture's box includes the large button's."""
    width, height = size
    span = min(WIDEST * row, width - 0.4 * row)
    fixed = (HEADING + PROMPT + 0.1 + len(counts) * (1 + GAP)) * row
    margin = min(0.3 * row, max(0, height - fixed - 9 * row) * 0.5 + 0.08 * row)
    tall = min(TALLEST * row, height - fixed - margin + 0.08 * row)
    top = max(margin, (height - fixed - tall) / 2)
    heading = Rect((width - span) / 2, top, span, HEADING * row)
    picture = heading.move_to(y=heading.bottom, height=tall - CLEAR * row)
    line = Rect(heading.x, picture.bottom + (GAP + CLEAR) * row, span, row)
    rows = [
        line.move(0, at * (1 + GAP) * row).inflate(min(0, count * LESSER * scale * row - span), 0)
        for at, count in enumerate(counts)
    ]
    prompt = line.move_to(y=(rows or [picture])[-1].bottom + GAP * row, height=0.46 * row)
    return MenuLayout(row, Rect((0, 0), size), heading, picture, rows, prompt)


class Large(Go):
    """It stands in for a flow's button, whose label may follow the language."""

    def __init__(self, button: Widget) -> None:
        super().__init__(button.label, button.activate)
        self._button = button

    def place(self, art: Art, box: Rect) -> None:
        self._button.place(art, box)
        self.label = self._button.label
        super().place(art, box)


class Lesser(Button):
    """The same, as an ordinary button with small words, since several share a row."""

    def __init__(self, button: Widget) -> None:
        super().__init__(button.label, button.activate, enabled=lambda: button.enabled)
        self._button = button

    def place(self, art: Art, box: Rect) -> None:
        self._button.place(art, box)
        self.label = self._button.label
        super().place(art, box)

    @property
    def face(self) -> Rect:
        return super().face.inflate(self.box.height * 0.16, 0)

    @property
    def text_size(self) -> float:
        return self.box.height * 0.33
