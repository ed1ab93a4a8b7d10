"""Small things that fly across the screen: a coin to the purse, a special from the bag."""

from typing import NamedTuple

from bubble_pop.rules.shot import Point
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.geometry import arc

TOSS_TICKS = 24


class Toss(NamedTuple):
    sprite: Sprite
    tick: int
    start: Point  # in pixels
    end: Point


class Tosses:
    def __init__(self, height: float) -> None:
        self._height = height
        self._tosses: list[Toss] = []
        self.until = -1

    def add(self, toss: Toss) -> None:
        self._tosses.append(toss)
        self.until = max(self.until, toss.tick + TOSS_TICKS)

    def draw(self, now: float) -> None:
        if now > self.until:
            self._tosses.clear()
        for sprite, tick, start, end in self._tosses:
            if 0 <= (part := (now - tick) / TOSS_TICKS) < 1:
                sprite.draw(*arc(start, end, part, self._height))
