"""Where things go on a menu: a heading, a picture and rows of widgets, on a card."""

import math

from bubble_pop.backend.rect import Rect
from bubble_pop.frozen import Frozen
from bubble_pop.view.geometry import SMALLEST_BUTTON, split

# In row heights.
GAP, PAD, HEADING, PROMPT = 0.11, 0.3, 1.0, 0.6
COLUMN, NARROWEST_COLUMN = 7.0, 5.6


class MenuLayout(Frozen):
    row: int  # pixels
    panel: Rect
    heading: Rect
    picture: Rect
    rows: list[Rect]
    prompt: Rect


def row_height(size: tuple[int, int], point: float) -> int:
    return math.ceil(max(SMALLEST_BUTTON * point, min(size[0] / 8.4, size[1] / 12.5)))


def lay_out(
    size: tuple[int, int],
    row: int,
    rows: int,
    picture: tuple[float, float],
    heading: bool,
    beside: bool,
    column: float = COLUMN,
    share: float = 0.8,
) -> MenuLayout:
    """`picture` is its least and its best height. In landscape it may stand `beside` the rows,
    `share` times as wide as they are.
    """
    width, height = size
    wide = width > height
    fixed = 2 * PAD + HEADING * heading
    room = height / row - PROMPT - 0.14 - fixed
    beside = beside and wide
    above = 0 if beside else picture[0]
    most = 1 if beside or not wide else 3 if width / row >= 3 * NARROWEST_COLUMN + 4 * PAD else 2
    for columns in range(1, most + 1):
        tall = max(0, math.ceil(rows / columns) * (1 + GAP) - GAP)
        if tall + above <= room:
            break
    if tall + above > room and row > 8:  # a window below the smallest that is promised
        return lay_out(size, row - 1, rows, picture, heading, beside, column, share)

    body = min(room, max(tall, picture[1]) if beside else tall + picture[1])
    across = (columns + beside) * (column + PAD) + PAD
    panel = Rect(0, 0, min(across * row, width - 0.2 * row), (fixed + body) * row)
    panel.center = (width // 2, round((height - PROMPT * row) / 2))
    inside = panel.inflate(-2 * PAD * row, -2 * PAD * row)
    head = Rect(inside.x, inside.y, inside.width, (HEADING - 0.1) * row * heading)
    area = Rect(inside.x, inside.y + HEADING * row * heading, inside.width, body * row)
    if beside:
        shown, area = split(area, [share, 1], PAD * row)
        top = area.centery - tall * row / 2
    else:
        top = area.bottom - tall * row
        shown = Rect(area.x, area.y, area.width, max(0, top - area.y - 1.5 * GAP * row))
    stacks = split(area, [1] * columns, GAP * row * 1.5)
    each, over = divmod(rows, columns)
    places = [(stack, line) for stack in stacks for line in range(each)]
    if over:  # on a line of their own, which the last one fills
        last = stacks[over - 1].union(stacks[-1])
        places += [(stack, each) for stack in (*stacks[: over - 1], last)]
    boxes = [Rect(at.x, top + line * (1 + GAP) * row, at.width, row) for at, line in places]
    prompt = Rect(0.2 * row, panel.bottom + 0.08 * row, width - 0.4 * row, (PROMPT - 0.14) * row)
    return MenuLayout(row, panel, head, shown, boxes, prompt)


def along_the_edges(size: tuple[int, int], point: float, rows: int, column: float) -> MenuLayout:
    """For a picture that fills the window: a heading above it, a prompt and rows below."""
    width, height = size
    row = math.ceil(max(SMALLEST_BUTTON * point, min(width / 8.4, height / 14)))
    gap, span = round(GAP * row), min(width - 0.3 * row, column * row)
    line = Rect((width - span) / 2, 0, span, row)
    boxes = [line.move_to(y=height - (rows - at) * (row + gap) - gap) for at in range(rows)]
    prompt = line.move_to(height=PROMPT * row)
    prompt.bottom = boxes[0].top - gap
    heading = line.inflate(min(0, 8 * row - span), 0).move(0, gap)
    picture = Rect(0, heading.bottom, width, prompt.top - heading.bottom)
    return MenuLayout(row, Rect((0, 0), size), heading, picture, boxes, prompt)
