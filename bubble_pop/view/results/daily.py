"""The Daily's blocks on the results: the medal that was won, and the day's attempts."""

import math
from dataclasses import dataclass

from bubble_pop.backend.rect import Rect
from bubble_pop.content.medals import Medal
from bubble_pop.storage.dailies import Day
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field import mascot
from bubble_pop.view.geometry import split
from bubble_pop.view.results import medal_pictures
from bubble_pop.view.results.blocks import GAP, Block, draw_cell, row_of
from bubble_pop.view.results.sights import SKY
from bubble_pop.view.widgets.results_picture import POSES, STAMPS
from bubble_pop.view.widgets.tile import draw_rays

TARGETS = 0.8  # rows
STAMP_SIZES = (1.45, 1.25, 1.1, 0.94, 1)  # in the ticks from the stamp


@dataclass
class Prize(Block):
    """The medal, with the mascot cheering beside it, over what each medal takes."""

    medal: Medal
    par: int

    def place(self, art: Art, box: Rect) -> None:
        row = row_of(art)
        tall = min(TARGETS * row, box.height * 0.3)
        above, self._targets = split(box, [box.height - tall, tall], GAP * row, down=True)
        super().place(art, above)
        size = min(above.height * 0.88, above.width * 0.56)
        self._unit = unit = size * 0.26
        self._spot = above.centerx + size * 0.2, above.centery
        self._feet = above.centerx - size * 0.46, above.centery + size * 0.42
        self._sizes = [art.sprite(self.medal.sprite, size * step) for step in STAMP_SIZES]
        self._poses = {pose: art.sprite(f"mascot/{pose}", unit) for pose in POSES["cheer"]}

    def draw(self, shown: int, now: float) -> None:
        art, box, (x, y) = self.art, self.box, self._spot
        draw_cell(art, box, SKY)
        draw_rays(art, self._spot, min(box.size) * 0.75, box)
        if (step := min(len(STAMP_SIZES) - 1, shown - STAMPS[0] + 2)) >= 0:
            self._sizes[step].draw_within(x, y + self._unit * 0.06 * math.sin(now / 20), box)
        pose, hop = mascot.cheering(now)
        self._poses[pose].draw(self._feet[0], self._feet[1] - self._unit * hop)
        draw_cell(art, self._targets)
        medal_pictures.draw_targets(art, self._targets, self.par)


@dataclass
class Attempts(Block):
    day: Day
    grows: bool

    def draw(self, shown: int, now: float) -> None:
        medal_pictures.draw_attempts(self.art, self.box, self.day)
