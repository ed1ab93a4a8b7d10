"""The living title: a bobbing logo, the mascot, and bubbles that drift up behind them."""

import math
import random

from bubble_pop.backend.rect import Rect
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.field import mascot

LETTERS = 9
LOGO_WIDTH, LOGO_HEIGHT, MASCOT_HEIGHT = 8.6, 4.5, 3.5  # in the logo's own units
BESIDE = 1.75  # times as wide as high, from which the mascot stands beside the logo
DRIFTERS = 14
ACT_TICKS, CHEER_TICKS = 420, 72


class Drifters:
    def __init__(self, art: Art, count: int) -> None:
        self._size = art.screen.size
        chance = random.Random(3)
        self._bubbles = [
            (art.bubble(1 + index % 6, size), (index + 0.5) / count, chance.random(), size)
            for index in range(count)
            for size in [min(self._size) * chance.choice((0.04, 0.055, 0.08))]
        ]

    def draw(self, now: float) -> None:
        width, height = self._size
        for sprite, lane, start, size in self._bubbles:
            y = height + size - (start * height + now * size / 60) % (height + 2 * size)
            sprite.draw(lane * width + size * 0.4 * math.sin(now / 50 + start * 40), y)


class Banner:
    def __init__(self, art: Art, box: Rect, calm: bool) -> None:
        self._calm = calm
        self._logo_at: tuple[float, float]
        self._mascot_at: tuple[float, float]
        if box.width > BESIDE * box.height:
            unit = min(box.width / (LOGO_WIDTH + MASCOT_HEIGHT * 0.9), box.height / LOGO_HEIGHT)
            tall = MASCOT_HEIGHT * unit
            self._logo_at = (box.centerx - tall * 0.45, box.centery)
            self._mascot_at = (box.centerx + LOGO_WIDTH * unit / 2, box.bottom)
        else:
            unit = min(box.width / LOGO_WIDTH, box.height / (LOGO_HEIGHT + MASCOT_HEIGHT * 0.7))
            tall = min(MASCOT_HEIGHT * unit, box.height - LOGO_HEIGHT * unit)
            top = box.centery - (LOGO_HEIGHT * unit + tall) / 2
            self._logo_at = (box.centerx, top + LOGO_HEIGHT * unit / 2)
            self._mascot_at = (box.centerx, top + LOGO_HEIGHT * unit + tall)
        self._unit = unit
        self._letters = [art.sprite(f"logo/{index}", unit) for index in range(LETTERS)]
        self._art, self._mascot_unit = art, tall / 2.15
        for pose in mascot.POSES:
            if pose.startswith(("look", "blink", "cheer")):
                self._pose(pose)
        self._drifters = Drifters(art, 0 if calm else DRIFTERS)

    def _pose(self, name: str) -> Sprite:
        """Made ahead but not held, since the home stays open under every other menu."""
        return self._art.sprite(f"mascot/{name}", self._mascot_unit)

    def draw(self, now: float) -> None:
        now *= not self._calm
        self._drifters.draw(now)
        x, y = self._logo_at
        for index, letter in enumerate(self._letters):
            letter.draw(x, y + self._unit * 0.09 * math.sin(now / 18 - index * 0.7) * (now > 0))
        if now % ACT_TICKS > ACT_TICKS - CHEER_TICKS:
            pose, hop = mascot.cheering(now % ACT_TICKS - ACT_TICKS + CHEER_TICKS)
        else:
            pose, hop = mascot.idle(now, 700 * math.sin(now / 55))
        self._pose(pose).draw(self._mascot_at[0], self._mascot_at[1] - hop * self._unit)
