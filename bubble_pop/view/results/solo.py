"""The picture of a lone player's results: a sight and any rewards, with the figures."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.results.blocks import Block
from bubble_pop.view.results.showcase import Showcase
from bubble_pop.view.widgets import pictures
from bubble_pop.view.widgets.title_logo import Drifters

GAP, TITLE, COLUMN, SIDE_BY_SIDE = 0.13, 0.5, 7.6, 12.5  # in rows


class SoloPicture:
    def __init__(
        self,
        art: Art,
        box: Rect,
        row: int,
        title: str,
        blocks: Sequence[Block],
        sight: Block | None,
        showcase: Showcase | None,
        happy: bool,
        calm: bool,
    ) -> None:
        self._art, self._row, self._happy, self._showcase = art, row, happy, showcase
        self._drifters = Drifters(art, 16 if happy and not calm else 0)
        self._title, self._title_box = title, box.move_to(height=TITLE * row).move(0, -0.08 * row)
        box = box.move_to(y=box.y + TITLE * row, height=box.height - TITLE * row)
        blocks = [block for block in blocks if block.height]
        shown = [part for part in (sight, showcase) if part]
        self._parts = [*blocks, *shown]
        heights = [block.height for block in blocks]
        tall = (sum(heights) + GAP * (len(blocks) - 1)) * row
        if box.width < SIDE_BY_SIDE * row:
            tall = min(tall, box.height * (0.5 if len(shown) > 1 else 0.62))
            above, column = split(box, [box.height - tall, tall], GAP * row, down=True)
            column = column.inflate(min(0, COLUMN * row - column.width), 0)
            places = self._one_over_the_other(above, len(shown))
        else:
            if len(shown) > 1 and box.width > 17 * row:
                left, column, right = split(box, [1, 1.15, 1], 2 * GAP * row)
                places = [left, right]
            else:
                box = box.inflate(min(0, min(18 * row, box.height * 2.5 + 5 * row) - box.width), 0)
                left, column = split(box, [1, 1.05], 2 * GAP * row)
                places = self._one_over_the_other(left, len(shown))
            column = column.inflate(
                0, min(0, tall * min(1.25, column.width / (7 * row)) - column.height)
            )
        boxes = split(column, heights, GAP * row * min(1, column.height / tall), down=True)
        for part, place in zip(self._parts, [*boxes, *places], strict=True):
            part.place(art, place)

    def _one_over_the_other(self, box: Rect, count: int) -> list[Rect]:
        if count == 1 or not self._showcase:
            return [box]
        under = max(self._showcase.height * self._row, box.height * 0.36)
        return split(box, [box.height - under, under], GAP * self._row, down=True)

    def draw(self, heading: str, top: Rect, shown: int, now: float) -> None:
        self._drifters.draw(now * 3)
        color = GOLD if self._happy else WHITE
        self._art.pen.write(heading, top, self._row * 0.88, color, outlined=True)
        pictures.draw_pill(self._art, self._title, self._title_box)
        for part in self._parts:
            part.draw(shown, now)
