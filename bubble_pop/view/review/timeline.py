"""A replay's timeline: how far it has come, with the review's moments marked."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.review.marks import draw_mark

TRACK = (120, 118, 150)
Mark = tuple[int, bool]  # the position before a shot, and whether that is the best


class Track:
    def __init__(self, art: Art, box: Rect, moves: int) -> None:
        self._art, self.box, self._moves = art, box, max(1, moves)
        self._plate = box.inflate(0, -box.height * 0.2)
        self._bar = box.inflate(-box.height * 0.9, -box.height * 0.84)

    def x_of(self, position: int) -> float:
        return self._bar.left + self._bar.width * position / self._moves

    def position_at(self, x: float) -> int:
        return round(self._moves * min(1, max(0, (x - self._bar.left) / max(1, self._bar.width))))

    def draw(self, position: int, marks: Sequence[Mark]) -> None:
        art, bar, tall = self._art, self._bar, self.box.height
        art.draw_rounded(self._plate, art.theme.ink, self._plate.height / 2)
        art.draw_rounded(bar, TRACK, bar.height / 2)
        past = bar.move_to(width=self.x_of(position) - bar.left)
        art.rounded(bar.size, GOLD, bar.height / 2).draw_within(*bar.center, past)
        here = [mark for mark in marks if mark[0] == position]
        for at, is_best in marks:
            draw_mark(art, is_best, self.x_of(at), bar.centery, tall * 0.48)
        knob = art.disc(tall * (0.78 if here else 0.36), WHITE, art.theme.ink, max(1, tall * 0.04))
        knob.draw(self.x_of(position), bar.centery)
        for at, is_best in here:
            draw_mark(art, is_best, self.x_of(at), bar.centery, tall * 0.56)
