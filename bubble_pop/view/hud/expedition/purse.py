"""The hearts and the coins, in one row."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.expedition import faces
from bubble_pop.view.geometry import split

MOST_PICTURED = 6  # hearts; more are a figure


class Purse:
    def __init__(self, art: Art, box: Rect) -> None:
        self._art, self._size = art, min(box.height * 0.92, box.width / 5.6)
        size = self._size
        self._row, coins = split(box, [box.width - 2.35 * size, 2.35 * size])
        self.coin_spot: Point = coins.left + 0.5 * size, coins.centery
        self._hearts = [art.sprite(name, size) for name in ("pack/no-heart", "pack/heart")]
        self._coin = art.sprite("pack/coin", size * 0.85)
        self._digits = art.pen.digits(round(size * 0.7), WHITE)

    def heart_spot(self, index: int, most: int) -> Point:
        """They overlap where there is no room."""
        pitch = min(self._size, (self._row.width - self._size) / max(1, most - 1))
        along = index * pitch if most <= MOST_PICTURED else 0
        return self._row.left + self._size / 2 + along, self._row.centery

    def _draw_figure(self, text: str, beside: Point, saying: str) -> None:
        x, y = beside
        self._digits.draw(text, x + 0.5 * self._size + self._digits.width(text) / 2, y)
        self._art.pen.read_together(text, saying=saying)

    def draw(self, hearts: int, most: int, coins: int) -> None:
        saying = _("Hearts: {count} of {most}", count=hearts, most=most)
        if most > MOST_PICTURED:
            self._hearts[hearts > 0].draw(*self.heart_spot(0, most))
            self._draw_figure(f"{hearts}/{most}", self.heart_spot(0, most), saying)
        else:
            for index in reversed(range(most)):
                self._hearts[index < hearts].draw(*self.heart_spot(index, most))
            self._art.pen.read_together(saying=saying)
        self._coin.draw(*self.coin_spot)
        self._draw_figure(str(coins), self.coin_spot, faces.coins(coins))
