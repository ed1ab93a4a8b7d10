"""A lost heart leaves its place, grows over the field, and breaks."""

import math

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.geometry import arc
from bubble_pop.view.widgets import ribbon

# Times are in ticks and lengths in bubble diameters.
ARRIVES, BREAKS, TICKS = 12, 30, 110
SIZE, SPOT, BAND_TOP, BAND_HEIGHT = 4.2, (WIDTH / 2, 3.2), 5.8, 2.5
CRACK = (0.0, -0.28, 0.22, -0.22, 0.26, -0.14, 0.0)  # from the middle, down the heart
STEPS = 5  # slices between two of the crack's corners
VEIL = (96, 0, 20)


class BrokenHeart:
    def __init__(self, art: Art, view: Playfield) -> None:
        self._art, self._view = art, view
        self._heart = art.sprite("pack/heart", view.place.unit * SIZE)

    def draw(self, home: Point, age: float, title: str, line: str) -> None:
        """With reduced motion it is one still picture."""
        art, place = self._art, self._view.place
        age = TICKS / 2 if self._view.calm else age
        edge, spot = min(age, TICKS - age), place.at(*SPOT)
        veil = (*VEIL, round(150 * min(1, edge / 10)))
        art.screen.dim(Rect((0, 0), art.screen.size), veil, veil)
        band = place.box(0, BAND_TOP, 1, BAND_HEIGHT).move_to(x=0, width=art.screen.size[0])
        ribbon.draw_ribbon(art, band, title, line, edge, age < TICKS / 2)
        if age < ARRIVES:
            self._heart.draw_scaled(*arc(home, spot, age / ARRIVES, 0), 0.2 + 0.8 * age / ARRIVES)
        elif age < BREAKS:
            self._heart.draw(spot[0] + 0.1 * place.unit * math.sin(age * 1.9), spot[1])
        else:
            apart = 0.6 * place.unit * (1 - math.exp((BREAKS - age) / 6))
            self._draw_halves(spot, round(apart), min(1, edge / 12))

    def _draw_halves(self, spot: Point, apart: int, opacity: float) -> None:
        """In slices, each of which ends at the crack."""
        whole, unit, slices = self._heart.box(*spot), self._view.place.unit, STEPS * len(CRACK[1:])
        for index in range(slices):
            corner, step = divmod(index, STEPS)
            aside = CRACK[corner] + (CRACK[corner + 1] - CRACK[corner]) * step / STEPS
            top, bottom = (whole.top + whole.height * at // slices for at in (index, index + 1))
            crack = round(spot[0] + aside * unit)
            for way, left in ((-1, crack - whole.width), (1, crack)):
                part = Rect(left + way * apart, top, whole.width, bottom - top)
                self._heart.draw_within(spot[0] + way * apart, spot[1], part, opacity)
