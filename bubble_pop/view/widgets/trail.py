"""The level map's stops, and the stars that rate a level."""

import itertools
from collections.abc import Callable

from pygame import Rect

from bubble_pop.view.gfx.art import Art
from bubble_pop.view.gfx.theme import WHITE
from bubble_pop.view.widgets.basic import Button


def draw_stars(art: Art, stars: int, x: float, y: float, size: float) -> None:
    for index in (0, 2, 1):
        star = art.sprite("prize/star" if index < stars else "prize/empty", size)
        star.draw(x + (index - 1) * size * 0.9, y - size * 0.14 * (index == 1))


def draw_path(art: Art, stops: list["Stop"]) -> None:
    for here, there in itertools.pairwise(stops):
        color = art.theme.accent if there.enabled else (*art.theme.soft_ink, 70)
        line = Rect(here.centre, (0, 0)).union(there.centre, (0, 0))
        art.screen.fill(line.inflate(here.size * 0.12, here.size * 0.12), color)


class Stop(Button):
    """A level on the map. `stars` is None until it is cleared."""

    def __init__(
        self, number: int, color: int, stars: int | None, reached: bool, play: Callable[[], None]
    ) -> None:
        super().__init__(str(number), play, enabled=lambda: reached)
        self.number, self._color, self._stars = number, color, stars

    def place(self, art: Art, box: Rect) -> None:
        self.box = box
        self.size = round(min(box.width * 0.74, box.height * 0.68))
        self.centre = (box.centerx, round(box.centery - box.height * 0.06))

    def draw(self, art: Art, lit: bool) -> None:
        x, y = self.centre
        if lit:
            art.disc(self.size * 1.26, WHITE, art.theme.ink, self.size * 0.07).draw(x, y)
        if self.enabled:
            art.sprite(f"bubble/{self._color}", self.size).draw(x, y)
        else:
            art.disc(self.size, WHITE, WHITE, 0).draw(x, y)
            art.sprite(f"bubble/{self._color}", self.size).draw_faded(x, y, 0.3)
            art.sprite("prize/lock", self.size * 0.6).draw(
                x + self.size * 0.36, y + self.size * 0.4
            )
        words = Rect(0, 0, self.size * 1.1, self.size).move_to(center=self.centre)
        art.pen.write(self.label, words, self.size * 0.46, outlined=True)
        if self._stars is not None:
            draw_stars(art, self._stars, x, y + self.size * 0.56, self.size * 0.4)
