"""Figures that stand on the scenery: on a plaque, or on a patch of shade."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split

SHADE = 190  # of 255


def inside(plaque: Rect) -> Rect:
    return plaque.inflate(-min(plaque.size) * 0.36, -min(plaque.size) * 0.26)


class Figure:
    """A label with a number under it, on a plaque. A long number takes smaller digits."""

    def __init__(self, art: Art, label: str, box: Rect, head: float = 0.32) -> None:
        self._art, self._label = art, label
        self.head, self._body = split(box, [head, 1 - head], down=True)
        sizes = (1.0, 0.78, 0.58)
        self._digits = [art.pen.digits(round(self._body.height * s), WHITE) for s in sizes]
        self.draw = art.screen.remembering(self._draw)

    def draw_still(self) -> None:
        self._art.pen.write(self._label, self.head, self.head.height * 0.86, GOLD)

    def _draw(self, text: str) -> None:
        for digits in self._digits:
            if digits.width(text) <= self._body.width:
                break
        digits.draw(text, *self._body.center)
        self._art.pen.read_together(self._label, text, saying=f"{self._label}: {text}")


class Notes:
    """Quiet lines, one in each box, on one patch of shade that fits them."""

    def __init__(self, art: Art, boxes: Sequence[Rect]) -> None:
        self._art, self._boxes, self._shade = art, boxes, (*art.theme.ink, SHADE)
        self._tall = boxes[0].height if boxes else 0
        self._radius = radius = max(1, int(self._tall * 0.42))
        self._corners = art.rounded((2 * radius, 2 * radius), self._shade, radius)
        self.draw = art.screen.remembering(self._draw)

    def _draw(self, *lines: str) -> None:
        placed = [(line, box) for line, box in zip(lines, self._boxes, strict=False) if line]
        if not placed:
            return
        pen, whole = self._art.pen, placed[0][1].union(placed[-1][1])
        size, room = self._tall * 0.62, whole.width - self._tall // 2
        widest = max(
            pen.sprite(line, room, size, WHITE, height=box.height).width for line, box in placed
        )
        self._draw_shade(whole.inflate(min(0, widest + self._tall - whole.width), 0))
        for line, box in placed:
            pen.write(line, box.inflate(room - box.width, 0), size, WHITE)

    def _draw_shade(self, box: Rect) -> None:
        """From corners and fills, since its size changes during play."""
        radius, screen = self._radius, self._art.screen
        core = box.inflate(-2 * radius, -2 * radius)
        for corner in ("topleft", "topright", "bottomleft", "bottomright"):
            quarter = Rect(0, 0, radius, radius).move_to(**{corner: getattr(box, corner)})
            x, y = getattr(core, corner)
            self._corners.draw_within(x, y, quarter)
        screen.fill(core.inflate(0, 2 * radius), self._shade)
        for x in (box.left, core.right):
            screen.fill(Rect(x, core.top, radius, core.height), self._shade)
