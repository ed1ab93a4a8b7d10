"""A ladder among floating islands, with a rival on each and the king at the top."""

import math
from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _, joined
from bubble_pop.view import names
from bubble_pop.view.characters import sprites_of
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.widgets.tile import draw_rays

ISLANDS = (1, 2, 3, 1, 4, 5, 6)  # the chapter whose land each rung has
# In steps from one rival to the next.
WIDE, BELOW, ABOVE = 3.7, 0.95, 1.65
POLES, ASIDE = 0.42, 1.17  # from the middle
FIGURE, LARGE = 0.54, 0.66  # a character's unit; the king and the next rival are large
BARS = 2  # to a step


class LadderPicture:
    def __init__(self, art: Art, box: Rect, rivals: Sequence[str], beaten: int) -> None:
        self._art, self._box, self._rivals, self._beaten = art, box, rivals, beaten
        steps = len(rivals) - 1
        self._unit = unit = min(box.width / WIDE, box.height / (steps + BELOW + ABOVE))
        self._step = min(unit * 1.7, (box.height - (BELOW + ABOVE) * unit) / steps)
        self._foot = box.centery + (steps * self._step + (ABOVE - BELOW) * unit) / 2

    def _level(self, rung: float) -> float:
        return self._foot - rung * self._step

    def draw(self) -> None:
        art, rivals = self._art, self._rivals
        beaten = _("{wins} of {count} beaten", wins=self._beaten, count=len(rivals))
        art.pen.read_together(joined(beaten, *map(names.character, rivals[: self._beaten])))
        for rung in reversed(range(len(rivals))):
            self._draw_rival(rung)
        self._draw_ladder()

    def _draw_ladder(self) -> None:
        art, unit, x = self._art, self._unit, self._box.centerx
        last, thick = len(self._rivals) - 1, round(unit * 0.5)
        top, bottom = self._level(last) - unit * 0.3, self._foot + unit * 0.5
        art.sprite("map2/island", unit * 0.62).draw(x, bottom - unit * 0.08)
        span = Rect(x - POLES * unit, top, 2 * POLES * unit, bottom - top)
        for bar in range(last * BARS + 1):
            art.sprite("rail", thick).draw_within(span.x - thick, self._level(bar / BARS), span)
        poles = span.inflate(thick, 0)
        for side in (span.left, span.right):
            for y in range(span.top, span.bottom, thick):
                art.sprite("wall", thick).draw_within(side - thick * 0.15, y, poles)
            art.sprite("corner", thick * 1.1).draw(side, top)
        if self._beaten < last:
            art.sprite("emblem/trophy", unit * 0.75).draw(x, self._level(last) - unit * 0.36)

    def _draw_rival(self, rung: int) -> None:
        art, unit = self._art, self._unit
        side = -1 if rung % 2 else 1
        x, y = self._box.centerx + side * ASIDE * unit, self._level(rung)
        size = unit * (LARGE if rung in (self._beaten, len(self._rivals) - 1) else FIGURE)
        if rung == self._beaten:
            for _twice in range(2):  # they are faint
                draw_rays(art, (x, y - size), unit * 1.15, Rect((0, 0), art.screen.size))
        art.sprite(f"map{ISLANDS[rung]}/island", unit * 0.56).draw(x, y)
        pose = "slump" if rung < self._beaten else "look5" if side < 0 else "look1"
        art.sprite(f"{sprites_of(self._rivals[rung])}/{pose}", size).draw(x, y + unit * 0.06)
        if rung < self._beaten:
            art.sprite("prize/star", unit * 0.66).draw(x + side * unit * 0.34, y + unit * 0.1)

    def draw_climber(self, character: str, still_to_go: float) -> None:
        """It hops from bar to bar, over what is `still_to_go` of the last step."""
        rung = self._beaten - still_to_go
        hop = abs(math.sin(still_to_go * BARS * math.pi)) * self._unit * 0.25
        pose = "cheer0" if still_to_go else "look1" if self._beaten % 2 else "look5"
        figure = self._art.sprite(f"{sprites_of(character)}/{pose}", self._unit * FIGURE)
        x, feet = self._box.centerx, self._level(rung) - hop + self._unit * 0.04
        halo = self._art.disc(self._unit * 1.3, (*GOLD, 235), WHITE, self._unit * 0.06)
        halo.draw(x, feet - self._unit * 0.56)
        figure.draw(x, feet)
