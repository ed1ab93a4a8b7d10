"""The guide, dashed or dotted, and the hint that is drawn like it."""

import itertools
import math

from bubble_pop.rules.field import Field
from bubble_pop.rules.shot import Point, trace
from bubble_pop.view.field.kit import DASH_LEANS, Kit
from bubble_pop.view.geometry import Place
from bubble_pop.view.gfx.sprite import Sprite

FIRST_DOT, DOT_GAP, DASH_GAP, CLEAR_OF_RING = 1.9, 0.46, 0.6, 0.62  # diameters
NEAR_RING = 4  # only the last few dots can fall inside it
EVERY = 99
REBOUNDS_SHOWN = {"full": EVERY, "one rebound": 1}


class Guide:
    def __init__(self, field: Field, kit: Kit, place: Place, option: str) -> None:
        self._field, self._kit, self._place = field, kit, place
        self._rebounds = REBOUNDS_SHOWN.get(option)

    def draw(self, aim: int, hint: int | None) -> None:
        field, kit = self._field, self._kit
        color = field.in_hand
        dashes = kit.dashes[color]
        if self._rebounds is not None:
            ghost = None if field.flight else kit.ghosts[color]
            legs = self._legs(aim, self._rebounds, DASH_GAP if dashes else DOT_GAP, ghost)
            for leg, spots in enumerate(legs):
                if dashes:
                    lean = (-aim if leg % 2 else aim) / 10
                    dashes[round((lean - DASH_LEANS.start) / DASH_LEANS.step)].draw_each(spots)
                else:
                    kit.dots[color].draw_each(spots)
        if hint is not None:
            for spots in self._legs(hint, EVERY, DOT_GAP, kit.hint_star):
                kit.hint_dot.draw_each(spots)

    def _legs(self, aim: int, rebounds: int, gap: float, mark: Sprite | None) -> list[list[Point]]:
        """Draws the mark where the shot lands, and gives the spots along each straight part."""
        place, field = self._place, self._field
        shot = trace(field.board, aim, field.descents)
        landing = (math.inf, math.inf)
        if shot.cell is not None and shot.rebounds <= rebounds:
            landing = place.at(*field.board.grid.centre(shot.cell, field.descents))
            if mark:
                mark.draw(*landing)
        # Spaced anew along each leg, so that a spot marks every rebound.
        corners = [shot.at(min(FIRST_DOT, shot.length)), *shot.path[1 : rebounds + 2]]
        legs = []
        for start, end in itertools.pairwise(corners):
            steps = math.dist(start, end) / gap or 0.1
            (x, y), (to_x, to_y) = place.at(*start), place.at(*end)
            across, down = (to_x - x) / steps, (to_y - y) / steps
            legs.append([(x + across * step, y + down * step) for step in range(round(steps))])
        clear = CLEAR_OF_RING * place.unit
        for spots in legs[-2:]:
            spots[-NEAR_RING:] = [s for s in spots[-NEAR_RING:] if math.dist(s, landing) > clear]
        return legs
