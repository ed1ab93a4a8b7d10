"""The small pictures on How to play. Each is 5 diameters wide."""

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.grid import ROW_HEIGHT
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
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

    def _thing(self, sprite: str, size: float, x: float, y: float) -> None:
        self.art.sprite(sprite, self.unit * size).draw(*self.place.at(x, y))

    def stars(self) -> None:
        pictures.draw_stars(self.art, 3, *self.place.at(WIDE / 2, 1.5), self.unit * 1.6)
        for index in range(3):
            self._ball(index + 1, 1.4 + 1.1 * index, 3.4)

    def prize(self) -> None:
        for index, y in enumerate((0.6, 1.0, 0.7, 1.1, 0.6)):
            self._ball(1 + index % 3, 0.5 + index, y)
        self._arrow(2.5, 2.1)
        self._thing("special/rainbow", 1.5, 2.5, 3.35)

    def rows(self) -> None:
        self._rows("22113", "4433", "11224")
        for x in (1, 2.5, 4):
            self._arrow(x, 3.4)

    def rescue(self) -> None:
        self._rows("22..3", "4..3")
        self._thing("special/creature", 1, 3.5, 0.5)
        self._burst(1, (2.5, 0.55), (2, 1.4), (3, 1.4))
        self._thing("goal/firefly0", 1.6, 2.5, 3.1)

    def puzzle(self) -> None:
        self._rows(".112.", ".32.")
        self._thing("goal/puzzle", 1.4, 1, 3.3)
        for index in range(3):
            self._ball(index + 1, 2.4 + index, 3.4)

    def tower(self) -> None:
        self._rows(".122.", ".13.", ".433.", ".42.")
        self._thing("goal/flag", 1.2, 4.2, 1.2)

    def boss(self) -> None:
        self._rows("2...3", "4..3")
        pictures.draw_boss(self.art, "dawdle", self.unit, *self.place.at(2.5, 1.4))
        self._burst(1, (1.5, 2.9), (2.5, 3.2), (3.5, 2.9))

    def attack(self) -> None:
        self._burst(1, (0.8, 2.6), (1.7, 3.1), (0.8, 3.6))
        self._dots(1, (1.5, 2.6), (2.9, 1.9))
        self._thing("face/skip", 1.9, 3.8, 1.2)

    def chain(self) -> None:
        self._rows("22.11")
        self._dots(1, (2, 3.4), (3.6, 1.4))
        self._ball(1, 1.8, 3.6)
        self.art.icon("up", self.unit * 0.5, self.art.theme.ink).draw(*self.place.at(3.6, 2.9))

    def hearts(self) -> None:
        self._rows("41223", ".13.", "..2..")
        line = self.art.dashes(WIDE * self.unit, round(self.unit * 0.1), 9, self.art.theme.danger)
        line.draw(*self.place.at(WIDE / 2, 2.2))
        for index, name in enumerate(("pack/heart", "pack/heart", "pack/no-heart")):
            self._thing(name, 1.3, 1.1 + 1.4 * index, 3.55)

    def bag(self) -> None:
        self._thing("pack/bag", 2.4, 1.5, 1.6)
        self._thing("special/bomb", 1.3, 3.9, 0.9)
        self._thing("special/rainbow", 1.3, 3.6, 2.3)
        for width, inset, color in ((4.4, 0, self.art.theme.ink), (3.2, 0.1, GOLD)):
            box = self.place.box(0.3 + inset, 3.3 + inset, width, 0.6 - 2 * inset)
            self.art.draw_rounded(box, color, box.height / 2)

    def charms(self) -> None:
        for key, x, y in (("drill", 1.2, 1.2), ("spring", 3.8, 1.2), ("boomerang", 2.5, 3.1)):
            self._thing(f"charm/{key}", 2, x, y)

    def pierce(self) -> None:
        art, mark = self.art, self.place.at(3, 0.5 + ROW_HEIGHT)
        self._rows("11.33", "4.23")
        self._dots(1, (4.2, 3.7), (3.3, 2.0))
        art.disc(self.unit * 0.94, (*art.theme.ink, 150), WHITE, self.unit * 0.07).draw(*mark)
        art.icon("cross", self.unit * 0.5, WHITE).draw(*mark)
        art.ghost(1, self.unit).draw(*self.place.at(2.5, 0.5))
        self._ball(1, 4.2, 3.72)

    def _partners(self) -> None:
        self._thing("face/lottie", 1.35, 0.8, 3.6)
        self._thing("face/dawdle", 1.35, 4.2, 3.6)

    def give(self) -> None:
        self._partners()
        self._dots(1, (0.7, 3.0), (1.8, 1.6))
        self._dots(1, (2.9, 1.2), (4.1, 2.6))
        self._ball(1, 2.5, 1.2)
        self.art.icon("right", self.unit * 0.6, self.art.theme.ink).draw(*self.place.at(2.5, 3.5))

    def set_up(self) -> None:
        self._rows("32143", ".1..")
        self._partners()
        self._dots(1, (0.9, 3.1), (1.6, 2.0))
        self._dots(1, (4.1, 3.1), (3.4, 2.0))
        self.art.ghost(1, self.unit).draw(*self.place.at(3, 0.5 + ROW_HEIGHT))

    def team_drop(self) -> None:
        self._partners()
        for color, x in ((1, 0.6), (2, 4.4)):
            self._burst(color, (x, 0.6))
            self._dots(color, (x, 3.1), (x, 1.4))
        for color, x, y in ((4, 1.55, 1.3), (3, 2.5, 1.7), (4, 3.45, 1.3)):
            self._ball(color, x, y)
        self._arrow(2.5, 2.8)

    def rounds(self) -> None:
        self._thing("emblem/trophy", 2.4, 2.5, 1.5)
        for x in (1.9, 3.1):
            self._thing("prize/star", 1.2, x, 3.5)
