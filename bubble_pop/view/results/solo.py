"""A lone player's results, on one card: a sight and any rewards, with the figures."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.results.blocks import GAP, Block
from bubble_pop.view.results.showcase import Showcase
from bubble_pop.view.results.sights import EndedField
from bubble_pop.view.widgets.title_logo import Drifters

# In rows.
PAD, TITLE = 0.27, 0.5
COLUMN, SIDE_BY_SIDE, THREE_ABREAST = 8.4, 12.5, 17  # widths of the card
LOW, SQUEEZED = 7.5, 10.8  # a card that is so low puts its parts side by side at this width
TALLEST = 6.6  # where its parts stand side by side
UPRIGHT_SIGHT = 6.2  # the tallest, over the figures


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
        self._blocks = [block for block in blocks if block.height]
        self._is_strip = not any(block.grows for block in self._blocks)
        low = box.height < LOW * row
        abreast = 1 if box.width < (SQUEEZED if low else SIDE_BY_SIDE) * row else 2
        if low and abreast == 1 and showcase:
            sight = None  # since there is room for only one picture
        shown = [part for part in (sight, showcase) if part]
        self._parts = [*self._blocks, *shown]
        abreast += len(shown) > 1 and box.width > THREE_ABREAST * row
        widest = (COLUMN, 15.5, 20)[abreast - 1]
        if abreast == 2 and self._is_strip and not isinstance(sight, EndedField):
            widest = SIDE_BY_SIDE
        box = box.inflate(min(0, widest * row - box.width), 0)
        tallest = TALLEST * row if abreast > 1 else box.height
        if abreast == 1 and not showcase:
            tallest = UPRIGHT_SIGHT * row + self._figures_height(box)
        self._card = box.inflate(0, min(0, tallest + (TITLE + 2 * PAD) * row - box.height))
        box = self._card.inflate(-2 * PAD * row, -2 * PAD * row)
        self._title, self._title_box = title, box.move_to(height=TITLE * row).move(0, -0.1 * row)
        top = round((TITLE - 0.08) * row)
        box = box.move_to(y=box.y + top, height=box.height - top)
        if abreast > 1 and isinstance(sight, EndedField):
            box, shown[0] = sight.place_field(art, box), sight.bystander
        column, places = self._share_out(box, abreast, len(shown))
        boxes = [*self._stacked(column), *places]
        for part, place in zip([*self._blocks, *shown], boxes, strict=True):
            part.place(art, place)

    def _share_out(self, box: Rect, abreast: int, count: int) -> tuple[Rect, list[Rect]]:
        """The figures' box, and one for each of so many pictures."""
        gap = GAP * self._row
        if abreast == 1:
            tall = min(self._figures_height(box), box.height * (0.5 if count > 1 else 0.62))
            above, column = split(box, [box.height - tall, tall], gap, down=True)
            return column, self._one_over_the_other(above, count)
        if self._is_strip:  # which goes under the pictures
            tall = self._figures_height(box)
            above, column = split(box, [box.height - tall, tall], gap, down=True)
            return column, split(above, [1] * count, gap)
        if abreast == 2:
            left, column = split(box, [1, 1 if count > 1 else 1.15], gap)
            return column, self._one_over_the_other(left, count)
        left, column, right = split(box, [1, 1.15, 1], gap)
        return column, [left, right]

    def _heights(self, column: Rect) -> list[float]:
        return [block.height_at(column.width / self._row) for block in self._blocks]

    def _figures_height(self, column: Rect) -> float:
        return (sum(height + GAP for height in self._heights(column)) - GAP) * self._row

    def _stacked(self, column: Rect) -> list[Rect]:
        """They fill the column, so that their edges meet those of the sight."""
        spare = max(0, column.height - self._figures_height(column)) / self._row
        growing = sum(block.grows for block in self._blocks)
        heights = [
            height + (spare / growing if block.grows else 0)
            for block, height in zip(self._blocks, self._heights(column), strict=True)
        ]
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
