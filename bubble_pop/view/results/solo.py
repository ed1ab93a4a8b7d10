"""A lone player's results, on one card: a sight and any rewards, with the figures."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.results.blocks import GAP, Block
from bubble_pop.view.results.showcase import Showcase
from bubble_pop.view.widgets.title_logo import Drifters

# In rows.
PAD, TITLE = 0.27, 0.5
COLUMN, SIDE_BY_SIDE, THREE_ABREAST = 8.4, 12.5, 17  # widths of the card
TALLEST = 6.6  # where its parts stand side by side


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
        blocks = [block for block in blocks if block.height]
        shown = [part for part in (sight, showcase) if part]
        self._parts = [*blocks, *shown]
        abreast = 1 if box.width < SIDE_BY_SIDE * row else 2
        abreast += len(shown) > 1 and box.width > THREE_ABREAST * row
        self._card = box.inflate(
            min(0, (COLUMN, 15.5, 20)[abreast - 1] * row - box.width),
            min(0, (TALLEST + TITLE + 2 * PAD) * row - box.height) if abreast > 1 else 0,
        )
        box = self._card.inflate(-2 * PAD * row, -2 * PAD * row)
        self._title, self._title_box = title, box.move_to(height=TITLE * row).move(0, -0.1 * row)
        top = round((TITLE - 0.08) * row)
        box = box.move_to(y=box.y + top, height=box.height - top)
        if abreast == 1:
            tall = (sum(block.height + GAP for block in blocks) - GAP) * row
            tall = min(tall, box.height * (0.5 if len(shown) > 1 else 0.62))
            above, column = split(box, [box.height - tall, tall], GAP * row, down=True)
            places = self._one_over_the_other(above, len(shown))
        elif abreast == 2:
            left, column = split(box, [1, 1], GAP * row)
            places = self._one_over_the_other(left, len(shown))
        else:
            left, column, right = split(box, [1, 1.15, 1], GAP * row)
            places = [left, right]
        for part, place in zip(self._parts, [*self._stacked(column, blocks), *places], strict=True):
            part.place(art, place)

    def _stacked(self, column: Rect, blocks: Sequence[Block]) -> list[Rect]:
        """They fill the column, so that their edges meet those of the sight."""
        spare = column.height / self._row + GAP - sum(block.height + GAP for block in blocks)
        growth = 1 + max(0, spare) / sum(block.height for block in blocks if block.grows)
        heights = [block.height * (growth if block.grows else 1) for block in blocks]
        return split(column, heights, GAP * self._row, down=True)

    def _one_over_the_other(self, box: Rect, count: int) -> list[Rect]:
        if count == 1 or not self._showcase:
            return [box]
        under = max(self._showcase.height * self._row, box.height * 0.36)
        return split(box, [box.height - under, under], GAP * self._row, down=True)

    def draw(self, heading: str, top: Rect, shown: int, now: float) -> None:
        self._drifters.draw(now * 3)
        color = GOLD if self._happy else WHITE
        art, row = self._art, self._row
        art.draw_panel(self._card, row * 0.7)
        art.pen.write(heading, top, row * 0.88, color, outlined=True)
        art.pen.write(self._title, self._title_box, row * 0.34, art.theme.soft_ink)
        for part in self._parts:
            part.draw(shown, now)
