"""A wide field as it will begin, on a card with a few lines about it."""

from collections.abc import Sequence
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import ngettext
from bubble_pop.rules.board import Board
from bubble_pop.view import names
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets import pictures, shelf

BESIDE = 1.9  # times as wide as it is high, from which the words stand beside the field
LINE, WIDEST = 0.62, 15  # rows


class Briefing(NamedTuple):
    board: Board
    boss: str
    order: str  # what to do
    note: str  # how it has gone so far
    stars: int | None = None  # earned so far, where there are any
    terms: Sequence[tuple[int, int]] = ()  # stars, and the most shots that earn them

    def draw(self, art: Art, box: Rect, row: int) -> None:
        box = box.inflate(min(0, WIDEST * row - box.width), min(0, box.width * 0.98 - box.height))
        art.draw_panel(box, row * 0.6)
        inside, count = box.inflate(-row * 0.5, -row * 0.5), 2 + len(self.terms)
        if inside.width > BESIDE * inside.height:
            picture, words = split(inside, [1.1, 1], row * 0.25)
            words = words.inflate(0, min(0, (count + 1) * LINE * row - words.height))
        else:
            tall = min(inside.height * 0.45, (count + 0.4) * LINE * row)
            picture, words = split(inside, [inside.height - tall, tall], row * 0.1, down=True)
        shelf.draw_field(art, self.board, self.boss, picture)
        order, *terms, note = split(words, [1.4, *[1] * (count - 1)], down=True)
        art.pen.paragraph(self.order, order, min(row * 0.5, order.height * 0.7))
        for (stars, shots), line in zip(self.terms, terms, strict=True):
            words_for = ngettext("in {count} shot", "in {count} shots", shots)
            self._draw_line(art, stars, words_for, line, names.for_stars(stars))
        self._draw_line(art, self.stars, self.note, note)

    def _draw_line(
        self, art: Art, stars: int | None, words: str, box: Rect, said: str = ""
    ) -> None:
        size, soft = box.height * 0.66, art.theme.soft_ink
        if stars is None:
            art.pen.write(words, box, size, soft)
            return
        box = box.inflate(min(0, box.height * 9 - box.width), 0)
        left, right = split(box, [box.height * 2.8, box.width - box.height * 2.8])
        pictures.draw_stars(art, stars, *left.center, box.height * 0.85)
        art.pen.write(words, right, size, soft, -1)
        if art.pen.describing:
            earned = names.stars(stars, 3)
            art.pen.read_together(earned, words, saying=f"{said or earned}: {words}")
