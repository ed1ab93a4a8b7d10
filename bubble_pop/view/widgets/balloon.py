"""What a character says, in a balloon whose tail points at them."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.text import LINE
from bubble_pop.view.drawing.theme import WHITE


class Balloon:
    """It shrinks within `room` to fit its words, and towards `mouth`, which lies outside that.

    The tail stands out of `room` by about `size`, the height of the letters.
    """

    def __init__(
        self, art: Art, name: str, words: str, room: Rect, mouth: tuple[float, float], size: float
    ) -> None:
        self._art, self._name, self._words, self._size = art, name, words, size
        pen, large = art.pen, size * art.pen.scale
        lines = pen.balanced(words, round(room.width - size * 1.4), large)
        wide = max(pen.width(line, large) for line in lines) + size * 1.4 + 2
        tall = len(lines) * large * LINE + size
        self.box = box = Rect(0, 0, min(room.width, wide), min(room.height, tall))
        x, y = mouth
        box.x = round(max(room.left, min(room.right - box.width, x - box.width / 2)))
        box.y = round(max(room.top, min(room.bottom - box.height, y - box.height / 2)))
        self._radius = radius = min(size * 0.8, box.height / 2)
        if room.top <= y <= room.bottom:
            self._way = "left" if x < box.centerx else "right"
            clear = min(radius + size * 0.6, box.height / 2)
            y = max(box.top + clear, min(box.bottom - clear, y))
            self._tail = (box.left - size * 0.3 if x < box.centerx else box.right + size * 0.3), y
        else:
            self._way = "up" if y < box.centery else "down"
            clear = min(radius + size * 0.6, box.width / 2)
            x = max(box.left + clear, min(box.right - clear, x))
            self._tail = x, (box.top - size * 0.3 if y < box.centery else box.bottom + size * 0.3)

    def draw(self) -> None:
        art, size, rim = self._art, self._size, max(1, round(self._size * 0.11))
        for out, color in ((rim, art.theme.ink), (0, WHITE)):
            art.draw_rounded(self.box.inflate(2 * out, 2 * out), color, self._radius + out)
            art.icon(self._way, size * 1.3 + out * 4.5, color).draw(*self._tail)
        art.pen.paragraph(self._words, self.box.inflate(-size * 1.4, -size * 0.6), size)
        said = _("{name}: “{words}”", name=self._name, words=self._words)
        art.pen.read_together(self._words, saying=said)
