"""Where things go on a screen of cards, and on one that shows a level, both without a panel."""

import math
from dataclasses import replace

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.menu_layout import PROMPT, MenuLayout

# In row heights.
GAP, MARGIN, WIDEST = 0.17, 0.2, 20
BUTTON = 3.4  # the width of one at the foot
BESIDE = 7.75  # the width of the rows that stand beside a field


def gallery(size: tuple[int, int], point: float, rows: int, column: float) -> MenuLayout:
    """`column` is the width of the rows at the foot."""
    plan = menu_layout.along_the_edges(size, point, rows, WIDEST)
    spare = max(2 * MARGIN * plan.row, size[0] - WIDEST * plan.row)
    return replace(
        plan,
        picture=plan.picture.inflate(-spare, -0.26 * plan.row),
        rows=[narrowed(box, column) for box in plan.rows],
    )


def narrowed(row: Rect, column: float) -> Rect:
    return row.inflate(min(0, column * row.height - row.width), 0)


def grid(room: Rect, row: int, least: tuple[float, float]) -> list[list[Rect]]:
    """As many boxes as fit, each at least so many rows wide and high."""
    across, down = (
        max(1, math.floor((side / row + GAP) / (need + GAP)))
        for side, need in zip(room.size, least, strict=True)
    )
    lines = split(room, [1] * down, GAP * row, down=True)
    return [split(line, [1] * across, GAP * row) for line in lines]


def with_a_field(
    size: tuple[int, int], point: float, rows: int, shape: float, heading: bool
) -> MenuLayout:
    """A picture, `shape` times as wide as it is high, above the rows or in landscape beside them.

    Upright with no heading, the prompt is at the top, so that a notice hides less of the field.
    """
    width, height = size
    plan = menu_layout.along_the_edges(size, point, rows, BESIDE * 1.15)
    row, margin = plan.row, round(MARGIN * plan.row)
    if width <= height:
        prompt = plan.prompt if heading else plan.prompt.move_to(y=plan.heading.y)
        top = (plan.heading if heading else prompt).bottom + margin / 2
        bottom = (prompt if heading else plan.rows[0]).top - margin
        picture = Rect(margin, top, width - 2 * margin, bottom - top)
        return replace(plan, prompt=prompt, picture=picture)
    row = max(row, int(min(height / 10, width / 17)))  # few rows stand here, so they can be larger
    tall, pitch = height - (PROMPT + 2.5 * MARGIN) * row, (1 + GAP) * row
    column = min(BESIDE * row, width * 0.56)
    wide = min(tall * shape, width - column - 4 * margin)
    between = min(row * 0.6, (width - wide - column) / 3)
    picture = Rect((width - wide - between - column) / 2, margin, wide, tall)
    top = picture.centery - ((rows + 1) * pitch - GAP * row) / 2
    head, *boxes = (
        Rect(picture.right + between, top + at * pitch, column, row) for at in range(rows + 1)
    )
    prompt = Rect(margin, picture.bottom + margin * 0.75, width - 2 * margin, PROMPT * row)
    return MenuLayout(row, plan.panel, head, picture, boxes, prompt)


def draw_free_place(art: Art, box: Rect, row: int) -> None:
    art.draw_rounded(box, (*WHITE, 90), row * 0.36)


def draw_heading(art: Art, text: str, box: Rect) -> None:
    art.pen.write(text, box, box.height * 0.8, outlined=True)
