"""The dotted guide, and the hint that is drawn like it."""

import itertools
import math

from bubble_pop.rules.field import Field
from bubble_pop.rules.shot import Shot, trace
from bubble_pop.view.field.kit import Kit
from bubble_pop.view.geometry import Place
from bubble_pop.view.gfx.sprite import Sprite

FIRST_DOT, DOT_GAP, CLEAR_OF_RING = 1.9, 0.46, 0.56  # diameters
NEAR_RING = 4  # only the last few dots can fall inside it
EVERY = 99
REBOUNDS_SHOWN = {"full": EVERY, "one rebound": 1}


class Guide:
    def __init__(self, field: Field, kit: Kit, place: Place, option: str) -> None:
        self._field, self._kit, self._place = field, kit, place
        self._rebounds = REBOUNDS_SHOWN.get(option)

    def draw(self, aim: int, hint: int | None) -> None:
        field, kit = self._field, self._kit
        if self._rebounds is not None:
            ring = None if field.flight else kit.rings[field.in_hand]
            self._paint_shot(self._trace(aim), self._rebounds, kit.dots[field.in_hand], ring)
        if hint is not None:
            self._paint_shot(self._trace(hint), EVERY, kit.hint_dot, kit.hint_star)

    def _trace(self, aim: int) -> Shot:
        return trace(self._field.board, aim, self._field.descents)

    def _paint_shot(self, shot: Shot, rebounds: int, dot: Sprite, mark: Sprite | None) -> None:
        place, field = self._place, self._field
        landing = (math.inf, math.inf)
        if shot.cell is not None and shot.rebounds <= rebounds:
            landing = place.at(*field.board.grid.centre(shot.cell, field.descents))
            if mark:
                mark.draw(*landing)
        # Spaced anew along each leg, so that a dot marks every rebound.
        corners = [shot.at(min(FIRST_DOT, shot.length)), *shot.path[1 : rebounds + 2]]
        spots = []
        for start, end in itertools.pairwise(corners):
            if steps := math.dist(start, end) / DOT_GAP:
                (x, y), (to_x, to_y) = place.at(*start), place.at(*end)
                across, down = (to_x - x) / steps, (to_y - y) / steps
                spots += [(x + across * step, y + down * step) for step in range(round(steps))]
        clear = CLEAR_OF_RING * place.unit
        spots[-NEAR_RING:] = [s for s in spots[-NEAR_RING:] if math.dist(s, landing) > clear]
        dot.draw_each(spots)
