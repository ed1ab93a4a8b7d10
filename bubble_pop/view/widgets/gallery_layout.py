"""Where things go on a screen of cards, and in the editor."""

import math
from dataclasses import replace

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import menu_layout
from bubble_pop.view.widgets.menu_layout import PROMPT, MenuLayout

# In row heights.
GAP, MARGIN = 0.17, 0.2
BESIDE = 7.75  # the width of the rows that stand beside a field
GROWTH, STRETCH = 1.5, 1.25  # the most for a card that has room: in size, and then in height


def boxes_that_fit(room: Rect, row: int, least: tuple[float, float]) -> list[list[Rect]]:
    """As many boxes as fit, each at least so many rows wide and high."""
    across, down = (
        max(1, math.floor((side / row + GAP) / (need + GAP)))
        for side, need in zip(room.size, least, strict=True)
    )
    room = room.inflate(0, min(0, down * (least[1] * STRETCH + GAP) * row - room.height))
    lines = split(room, [1] * down, GAP * row, down=True)
    return [split(line, [1] * across, GAP * row) for line in lines]


def few(boxes: list[list[Rect]], count: int, row: int) -> list[list[Rect]]:
    """In place of a grid that so many cards would not fill: larger ones, in its middle."""
    cell, gap = boxes[0][0], GAP * row
    room = cell.union(boxes[-1][-1])

    def most(across: int) -> tuple[float, float]:
        down = math.ceil(count / across)
        return (room.width + gap) / across - gap, (room.height + gap) / down - gap

    def growth(across: int) -> float:
        width, height = most(across)
        return min(GROWTH, width / cell.width, height / cell.height)

    is_strip = cell.width > 2 * cell.height  # which are better stacked, and others side by side
    order = range(1, count + 1) if is_strip else range(count, min(count, 2) - 1, -1)
    across = max(order, key=growth)
    width = cell.width * growth(across)
    height = min(most(across)[1], cell.height * max(growth(across), STRETCH))
    counts = [min(across, count - first) for first in range(0, count, across)]
    block = room.inflate(0, len(counts) * (height + gap) - gap - room.height)
    return [
        split(line.inflate(cards * (width + gap) - gap - line.width, 0), [1] * cards, gap)
        for cards, line in zip(counts, split(block, [1] * len(counts), gap, down=True), strict=True)
    ]


def with_a_field(size: tuple[int, int], point: float, rows: int, shape: float) -> MenuLayout:
    """A picture, `shape` times as wide as it is high, above the rows or in landscape beside them.

    Upright it has no heading, and the prompt is at the top, so that a notice hides less of it.
    """
    width, height = size
    plan = menu_layout.along_the_edges(size, point, rows, BESIDE * 1.15)
    row, margin = plan.row, round(MARGIN * plan.row)
    if width <= height:
        prompt = plan.prompt.move_to(y=plan.heading.y)
        top, bottom = prompt.bottom + margin / 2, plan.rows[0].top - margin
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


def draw_heading(art: Art, text: str, box: Rect) -> None:
    art.pen.write(text, box, box.height * 0.8, outlined=True)
