"""Over a lowered ceiling: the posts that it hangs from, and the rows that are still to come.

These fights begin with the ceiling well down, where a shutter would fill a third of the field.
"""

import math

from bubble_pop.rules.goals.tall import Tall
from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH
from bubble_pop.rules.match import Match
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.geometry import BEAM

SHADE = 120  # the opacity of what dims the rows, so that none is taken for a target
POSTS, POST = (1.6, WIDTH - 1.6), 0.16  # diameters


class Loft:
    def __init__(self, art: Art, view: Playfield, match: Match) -> None:
        self._match = match
        self._art, self._place, self._hanging = art, view.place, view.kit.hanging

    def draw(self, ceiling: float, lift: float) -> None:
        """While rows come down, all are drawn `lift` above their places."""
        art, place, goal = self._art, self._place, self._match.goal
        room = place.box(0, -BEAM, WIDTH, ceiling)
        if room.height <= 0:
            return
        for x in POSTS:
            post = place.box(x - POST / 2, -BEAM, POST, ceiling)
            art.screen.fill(post, art.theme.ink)
            art.screen.fill(post.inflate(-0.6 * post.width, 0), art.theme.soft_ink)
        if isinstance(goal, Tall) and (goal.above or lift):
            grid, cells = goal.drawing.grid, goal.drawing.cells
            first = max(0, goal.above - math.ceil(ceiling / ROW_HEIGHT))
            last = min(goal.drawing.depth(), goal.above + math.ceil(lift / ROW_HEIGHT))
            for cell in range(grid.starts[first], grid.starts[last]):
                if color := int(cells[cell]):
                    x, y = grid.centre(cell, -goal.above)
                    spot = place.at(x, y + ceiling - BEAM - lift - (1 - ROW_HEIGHT))
                    self._hanging[color].draw_within(*spot, room)
            art.screen.fill(room, (*art.theme.ink, SHADE))
