"""What a shot would take, worked out on a copy of the cells. Charms add to it."""

from functools import cache

import numpy as np

from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.flood import flood
from bubble_pop.rules.grid import ROW_HEIGHT, WIDTH, Floats, Grid, Mask
from bubble_pop.rules.modes.expedition.bag_field import BagField
from bubble_pop.rules.modes.expedition.bent_shot import Bent
from bubble_pop.rules.shot import Shot
from bubble_pop.rules.specials import BOMB, CREATURE, LIGHTNING, MOST_COLORS, RAINBOW, STAR, strike

TOUCHING = 1.1  # diameters
# How far each special reaches at each level. A lightning takes the row above its own that far.
REACHES = {
    BOMB: (1.8, 2.1, 2.7),
    RAINBOW: (TOUCHING, 1.8, 2.1),
    LIGHTNING: (2, 3, WIDTH),
    STAR: (4, 5.5, 2 * WIDTH),
}


@cache
def _distances(grid: Grid, at: int) -> Floats:
    return np.asarray(np.hypot(grid.x - grid.x[at], (grid.row - grid.row[at]) * ROW_HEIGHT))


class Hit:
    def __init__(self, field: BagField, shot: Shot, color: int) -> None:
        assert shot.cell is not None
        self.field, self.cell, self.color, self.rebounds = field, shot.cell, color, shot.rebounds
        self.grid, self.cells = field.board.grid, field.board.cells.copy()
        self.pierced: Mask = np.zeros_like(self.grid.top)
        if isinstance(shot, Bent) and shot.through:
            self.pierced[list(shot.through)] = True
            self.cells[self.pierced] = EMPTY
        self.cells[self.cell] = color
        self.colored: Mask = (self.cells > EMPTY) & (self.cells <= MOST_COLORS)
        self.taken, self.set_off = strike(self.cells, self.grid, self.cell)
        self.by: list[str] = []  # the charms that have taken more
        self.forgiven_by = ""  # a charm, for which this miss is free
        if self.special:
            self.take(self._upgraded(field.pack.level(color)))

    @property
    def special(self) -> bool:
        return self.color > MOST_COLORS

    @property
    def pops(self) -> bool:
        return bool(self.taken[self.cell])

    @property
    def size(self) -> int:
        return int(np.count_nonzero(self.taken))

    @property
    def streak(self) -> int:
        """Pops in a row, with this one."""
        return self.field.combo + 1

    def take(self, cells: Mask) -> bool:
        """Whether any of them is new. Only coloured bubbles go, and the fireflies beside them."""
        new = cells & self.colored & ~self.taken
        if not new.any():
            return False
        self.taken |= new
        if (creatures := self.cells == CREATURE).any():
            self.taken |= self.rim(new) & creatures
        return True

    def near(self, reach: float = TOUCHING) -> Mask:
        """Around the shot."""
        return _distances(self.grid, self.cell) < reach

    def rim(self, cells: Mask) -> Mask:
        """What touches these."""
        around = np.zeros_like(cells)
        for offset, link in self.grid.links.items():
            around[offset:] |= (cells & link)[:-offset]
            around[:-offset] |= cells[offset:] & link[:-offset]
        return around & ~cells

    def groups_at(self, seeds: Mask) -> Mask:
        """These bubbles, each with its whole group."""
        found = np.zeros_like(seeds)
        for color in set(self.cells[seeds & self.colored].tolist()):
            found |= flood(seeds, self.cells == color, self.grid)
        return found

    def singles(self) -> Mask:
        """The bubbles that touch no other of their colour."""
        cells, paired = self.cells, np.zeros_like(self.colored)
        for offset, link in self.grid.links.items():
            same = link[:-offset] & (cells[:-offset] == cells[offset:])
            paired[:-offset] |= same
            paired[offset:] |= same
        return self.colored & ~paired

    def lowest(self, count: int, among: Mask | None = None) -> Mask:
        """Of those that are left."""
        left = self.colored & ~self.taken & (True if among is None else among)
        left[np.flatnonzero(left)[:-count]] = False
        return left

    def _upgraded(self, level: int) -> Mask:
        reach = self.near(REACHES[self.color][level - 1])
        if self.color == RAINBOW:
            return self.groups_at(reach)
        if self.color == LIGHTNING:
            return np.asarray(reach & (self.grid.row == self.grid.row[self.cell] - 1))
        if self.color == STAR:  # of the colours that it touches, the one that it takes most of
            touched = sorted(set(self.cells[self.near() & self.colored].tolist()))
            colors = (reach & (self.cells == color) for color in touched)
            return max(colors, key=np.count_nonzero, default=self.taken)
        return reach
