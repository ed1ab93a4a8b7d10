"""The guide, dashed or dotted, and the hint that is drawn like it."""

import itertools
import math
from collections.abc import Callable
from typing import NamedTuple

from bubble_pop.rules.field import Field
from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.screen import Screen
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.field.sprites import DASH_LEANS, FieldSprites
from bubble_pop.view.geometry import Place

FIRST_DOT, DOT_GAP, DASH_GAP, CLEAR_OF_RING = 1.9, 0.46, 0.6, 0.62  # diameters
NEAR_RING = 4  # only the last few dots can fall inside it
EVERY = 99
REBOUNDS_SHOWN = {"full": EVERY, "one rebound": 1}


class Way(NamedTuple):
    legs: list[list[Point]]  # the spots along each straight part
    landing: Point | None  # if it is shown that far
    pierced: tuple[Point, ...] = ()


class Ink(NamedTuple):
    """What makes a guide its player's own, where several share a field."""

    dot: Sprite
    dashes: list[Sprite]  # in its place, if there are any
    gap: float  # diameters
    draw_landing: Callable[[int, float, float], None]  # given the bubble's colour


class Guide:
    def __init__(
        self, screen: Screen, field: Field, index: int, kit: FieldSprites, place: Place, option: str
    ) -> None:
        """For the field's launcher with this index."""
        self.field, self._index, self._kit, self._place = field, index, kit, place
        self.ink: Ink | None = None
        self._rebounds = REBOUNDS_SHOWN.get(option)
        self._way = Way([], None)
        self._way_for: object = None
        self._draw = screen.remembering(self._paint)

    def turn_off(self) -> None:
        self._rebounds = None

    def draw(self, aim: int, hint: int | None) -> None:
        if self._rebounds is None and hint is None:
            return
        field = self.field
        launcher, board = field.launchers[self._index], field.board
        if color := launcher.in_hand:
            # With charms, the way also depends on the bubble in hand and on the shots so far.
            lie = field.shots, field.descents, board.grid, board.cells.tobytes()
            self._draw(aim, hint, color, launcher.flight is None, lie)

    def _paint(self, aim: int, hint: int | None, color: int, ready: bool, lie: object) -> None:
        if self._rebounds is not None:
            self._draw_aim(aim, self._rebounds, color, ready, lie)
        if hint is not None:
            legs, landing, _pierced = self._follow(hint, EVERY, DOT_GAP)
            if landing:
                self._kit.hint_star.draw(*landing)
            self._kit.hint_dot.draw_each(itertools.chain(*legs))

    def _draw_aim(self, aim: int, rebounds: int, color: int, ready: bool, lie: object) -> None:
        kit, ink = self._kit, self.ink
        dot, dashes = ink[:2] if ink else (kit.dots[color], kit.dashes[color])
        gap = ink.gap if ink else DASH_GAP if dashes else DOT_GAP
        if (now := (aim, gap, color, lie)) != self._way_for:
            self._way, self._way_for = self._follow(aim, rebounds, gap), now
        legs, landing, through = self._way
        if landing and ready:
            for layer in kit.pierce_mark if through else ():
                layer.draw_each(through)
            if ink:
                ink.draw_landing(color, *landing)
            else:
                kit.ghosts[color].draw(*landing)
        for leg, spots in enumerate(legs):
            if dashes:
                lean = (-aim if leg % 2 else aim) / 10
                dashes[round((lean - DASH_LEANS.start) / DASH_LEANS.step)].draw_each(spots)
            else:
                dot.draw_each(spots)

    def _follow(self, aim: int, rebounds: int, gap: float) -> Way:
        place, field = self._place, self.field
        shot = field.trace_from(self._index, aim)
        # Spaced anew along each leg, so that a spot marks every rebound.
        corners = [shot.at(min(FIRST_DOT, shot.length)), *shot.path[1 : rebounds + 2]]
        legs = []
        for start, end in itertools.pairwise(corners):
            steps = math.dist(start, end) / gap or 0.1
            (x, y), (to_x, to_y) = place.at(*start), place.at(*end)
            across, down = (to_x - x) / steps, (to_y - y) / steps
            legs.append([(x + across * step, y + down * step) for step in range(round(steps))])
        if shot.cell is None or shot.rebounds > rebounds:
            return Way(legs, None)
        landing = place.at(*field.board.grid.centre(shot.cell, field.descents))
        through = tuple(place.at(*field.bubble(cell)[:2]) for cell in shot.through)
        clear = CLEAR_OF_RING * place.unit
        for spots in legs if through else ():
            spots[:] = [s for s in spots if all(math.dist(s, mark) > clear for mark in through)]
        for spots in legs[-2:]:
            spots[-NEAR_RING:] = [s for s in spots[-NEAR_RING:] if math.dist(s, landing) > clear]
        return Way(legs, landing, through)
