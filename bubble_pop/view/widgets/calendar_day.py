"""A day on the Daily's calendar."""

import datetime
from collections.abc import Callable
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.content.medals import Medal
from bubble_pop.language import dates
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.widgets.basic import Button

MARKS = (1, 3, 5, 7)  # colours that show on the chosen day's blue too


class Played(NamedTuple):
    """How a day went."""

    medal: Medal | None = None
    score: str = ""  # shown where there is no medal
    words: str = ""  # all of it, for a description


class CalendarDay(Button):
    def __init__(
        self, day: datetime.date, played: Played, chosen: bool, choose: Callable[[], object]
    ) -> None:
        super().__init__(str(day.day), choose, name=dates.day(day.isoformat()))
        self.day, self._played, self._chosen = day, played, chosen

    def place(self, art: Art, box: Rect) -> None:
        self.box = box

    def describe_value(self, written: list[str]) -> str:
        return self._played.words

    def draw(self, art: Art, lit: bool) -> None:
        side, accent = min(self.box.size), art.theme.accent
        rim = max(1, round(side * 0.03))
        if lit:  # dark and then light, as a tile's ring is
            art.draw_rounded(self.box, art.theme.ink, side * 0.24)
            art.draw_rounded(self.box.inflate(-3 * rim, -3 * rim), GOLD, side * 0.2)
        else:
            cell = self.box.inflate(-2 * rim, -2 * rim)
            art.draw_rounded(cell, accent if self._chosen else (*accent, 26), side * 0.2)
        self._draw_day(art, self._chosen and not lit)

    def _draw_day(self, art: Art, dark: bool) -> None:
        side, (medal, score, _words) = min(self.box.size), self._played
        cell, ink = self.box.inflate(-side * 0.12, -side * 0.12), WHITE if dark else art.theme.ink
        if medal:
            spot = cell.right - side * 0.24, cell.bottom - side * 0.35
            art.sprite(medal.sprite, side * 0.72).draw(*spot)
            corner = cell.move_to(width=side * 0.4, height=side * 0.32)
            art.pen.write(self.label, corner, side * 0.27, ink, exact=True)
        elif score:
            top, strip = split(cell, [1.4, 1], down=True)
            art.bubble(MARKS[self.day.day % len(MARKS)], top.height * 1.05).draw(*top.center)
            art.pen.write(self.label, top, top.height * 0.58, outlined=True)
            art.draw_rounded(strip, art.theme.ink, strip.height * 0.4)
            art.pen.write(score, strip.inflate(-2, 0), strip.height * 0.7, GOLD)
        else:
            art.pen.write(self.label, cell, side * 0.4, ink)
