"""Notices: shown one at a time across the top or the foot, without stopping play."""

from collections import deque

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.text import LINE
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.widgets.menu_layout import row_height

SHORTEST, TICKS_A_LETTER = 100, 3  # counted in bytes, since one of Japanese says as much as three
LONGEST_TEXT = 300


class Notices:
    def __init__(self, waiting: deque[str]) -> None:
        self._waiting = waiting
        self.showing = ""
        self._left = 0

    def say(self, notice: str) -> None:
        if notice != self.showing and notice not in self._waiting:
            self._waiting.append(notice)

    def tick(self) -> bool:
        """True if the picture has changed."""
        self._left -= 1
        if self._left > 0 or not (self.showing or self._waiting):
            return False
        self.showing = self._waiting.popleft()[:LONGEST_TEXT] if self._waiting else ""
        self._left = (
            SHORTEST + TICKS_A_LETTER * len(self.showing.encode(errors="replace"))
        ) * bool(self.showing)
        return True

    def draw(self, art: Art, low: bool) -> None:
        if not self.showing:
            return
        row = row_height(art.screen.size, art.screen.point)
        size, width = row * 0.32 * art.pen.scale, art.screen.size[0]
        room = min(width - row, 12 * row, art.pen.width(self.showing, size) + 2)
        lines = len(art.pen.wrap(self.showing, room, size))
        box = Rect((width - room) / 2, row * 0.3, room, lines * size * LINE + 1)
        if low:
            box.bottom = round(art.screen.size[1] - row * 0.2)
        art.draw_rounded(box.inflate(row * 0.6, row * 0.36), art.theme.ink, row * 0.25)
        art.pen.paragraph(self.showing, box, size / art.pen.scale, WHITE)
