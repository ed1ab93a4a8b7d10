"""Where a chapter's stops and sights lie. Lengths are in bubble diameters.

A place is how far along the chapter it is, and how far across from the middle.
"""

import itertools
import math
from typing import NamedTuple

from bubble_pop.content.campaign_route import Chapter
from bubble_pop.rules.shot import Point

WAVE = math.pi / 4  # of the winding, from one stop to the next
SIGHTS = 3  # kinds in each chapter


class Spacing(NamedTuple):
    stride: float
    swing: float
    breadth: float  # all that must show across


WIDE, TALL = Spacing(3.1, 1.55, 6.3), Spacing(2.3, 1.6, 6.5)


class Land:
    def __init__(self, chapter: Chapter, spacing: Spacing) -> None:
        stride, swing, _ = spacing
        # The main path bends away just where the side path needs the room.
        bend = chapter.path.index(chapter.fork) + 1.5

        def place(step: float, side: float = 1) -> Point:
            return step * stride, side * swing * math.cos((step - bend) * WAVE)

        self.places = {number: place(step) for step, number in enumerate(chapter.path)}
        self.places |= {n: place(bend - 0.5 + at, -1.08) for at, n in enumerate(chapter.side)}
        self.length = self.places[chapter.path[-1]][0]
        ways = chapter.path, (chapter.fork, *chapter.side)
        self.links = [pair for way in ways for pair in itertools.pairwise(way)]
        half = math.pi / WAVE
        bends = (bend + turn * half for turn in range(-9, 9) if turn)
        steps = [step for step in bends if -1 < step < len(chapter.path)]
        self.sights = [(at % SIGHTS, place(step, -0.85)) for at, step in enumerate(steps)]
        self._chapter = chapter

    def way(self, start: int, end: int) -> list[int]:
        """The stops that lie between two, and the last."""
        path, fork, side = self._chapter.path, self._chapter.fork, self._chapter.side

        def from_the_start(number: int) -> tuple[int, ...]:
            whole = path if number in path else path[: path.index(fork) + 1] + side
            return whole[: whole.index(number) + 1]

        back, on = from_the_start(start), from_the_start(end)
        shared = len(set(back) & set(on))
        return [*reversed(back[shared - 1 : -1]), *on[shared:]]
