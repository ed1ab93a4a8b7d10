"""The small pictures on How to play. Each is 5 diameters wide."""

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.grid import ROW_HEIGHT
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import Place
from bubble_pop.view.widgets import pictures

WIDE, TALL = 5, 4.3


class Lesson:
    def __init__(self, art: Art, box: Rect) -> None:
        self.art = art
        self.unit = unit = max(2, int(min(box.width / (WIDE + 0.2), box.height / (TALL + 0.2))))
        corner = round(box.centerx - WIDE * unit / 2), round(box.centery - TALL * unit / 2)
        self.place = Place(*corner, unit)
        self.frame = self.place.box(0, 0, WIDE, TALL)
        pictures.draw_pane(art, self.frame.inflate(unit * 0.2, unit * 0.2), unit * 0.3)

    def _rows(self, *rows: str, top: float = 0) -> None:
        for row, text in enumerate(rows):
            for col, symbol in enumerate(text):
                if symbol != ".":
                    at = self.place.at(col + 0.5 + row % 2 / 2, top + 0.5 + row * ROW_HEIGHT)
                    self.art.hanging(int(symbol), self.unit).draw(*at)

    def _ball(self, color: int, x: float, y: float) -> None:
        self.art.bubble(color, self.unit).draw(*self.place.at(x, y))

    def _dots(self, color: int, start: tuple[float, float], end: tuple[float, float]) -> None:
        dot = self.art.disc(self.unit * 0.22, self.art.color(color), self.art.theme.ink, 1)
        for step in range(1, 5):
            x, y = (a + (b - a) * step / 4 for a, b in zip(start, end, strict=True))
            dot.draw(*self.place.at(x, y))

    def _arrow(self, x: float, y: float) -> None:
        self.art.icon("down", self.unit * 0.5, self.art.theme.ink).draw(*self.place.at(x, y))

    def _burst(self, color: int, *spots: tuple[float, float]) -> None:
        for spot in spots:
            burst = self.art.tinted("burst/2", self.unit * 0.8, self.art.color(color))
            burst.draw(*self.place.at(*spot))

    def match(self) -> None:
        self._rows("22113", "4..3")
        self._dots(1, (2.2, 3.6), (2.9, 1.95))
        ring = self.art.disc(self.unit * 0.94, (*self.art.color(1), 70), self.art.theme.ink, 1.5)
        ring.draw(*self.place.at(3, 0.5 + ROW_HEIGHT))
        self._ball(1, 2.15, 3.72)

    def bank(self) -> None:
        self._rows("33422", "114.")
        self._dots(2, (2.5, 3.7), (4.75, 2.5))
        self._dots(2, (4.75, 2.5), (3.9, 1.3))
        self._ball(2, 2.3, 3.72)

    def drop(self) -> None:
        self._rows("2...3")
        self._burst(1, (1.5, 0.55), (2.5, 0.55), (3.5, 0.55))
        for color, x, y in ((4, 1.4, 2.1), (3, 2.5, 2.6), (2, 3.6, 2.0)):
            self._ball(color, x, y)
            self._arrow(x, y + 0.95)

    def danger(self) -> None:
        art, unit = self.art, self.unit
        art.sprite("shutter", unit).draw_within(*self.place.at(-2, 0), self.frame)
        art.sprite("ceiling", unit).draw_within(*self.place.at(-2, 0.8), self.frame)
        self._rows("41223", ".13.", top=1.3)
        line = art.dashes(WIDE * unit, round(unit * 0.1), 9, art.theme.danger)
        line.draw(*self.place.at(WIDE / 2, 3.9))
        self._arrow(0.6, 3.0)
        self._arrow(4.4, 3.0)
