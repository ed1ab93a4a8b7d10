"""A board as bits, and what a landing takes from it: `rules.specials.strike`, for trying out."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from bubble_pop.bot.bitboards import BitGrid, bit_grid, to_bits
from bubble_pop.rules import specials
from bubble_pop.rules.board import Board
from bubble_pop.rules.grid import Grid

COLORS = range(1, specials.MOST_COLORS + 1)
KINDS = np.arange(specials.ANCHOR + 1, dtype=np.uint8)[:, None]


@cache
def reach(special: int, grid: Grid, at: int) -> int:
    """For the specials that take the same cells whatever is in them."""
    takes = specials.SPECIALS[special].takes
    assert takes
    return to_bits(takes(np.zeros(grid.size, np.uint8), grid, at, special))


@lru_cache(4)
def _kinds(cells: bytes) -> tuple[int, ...]:
    packed = np.packbits(np.frombuffer(cells, np.uint8) == KINDS, axis=1, bitorder="little")
    data, size = packed.tobytes(), packed.shape[1]
    starts = range(size, len(data), size)
    return 0, *(int.from_bytes(data[at : at + size], "little") for at in starts)


class Bubbles(NamedTuple):
    layout: BitGrid
    filled: int
    kinds: tuple[int, ...]  # the cells that hold each value; none for the empty one

    @classmethod
    def of(cls, board: Board) -> "Bubbles":
        kinds = _kinds(board.cells.tobytes())
        return cls(bit_grid(board.grid), sum(kinds), kinds)

    @property
    def fixed(self) -> int:
        """The cells that hold themselves up."""
        return self.kinds[specials.BOSS] | self.kinds[specials.ANCHOR]

    def colors(self) -> list[int]:
        kinds = self.kinds
        return [color for color in COLORS if kinds[color]]

    def strike(self, cell: int, shot: int) -> tuple[int, int]:
        """The cells that a shot landing here pops, its own among them, and those that drop."""
        layout, filled, kinds = self
        landed, around = 1 << cell, layout.around[cell]
        popped = 0
        if shot <= specials.MOST_COLORS and around & kinds[shot]:
            group = layout.flood(landed, kinds[shot] | landed)
            popped = group if group.bit_count() >= specials.SMALLEST_MATCH else 0
        live = kinds[specials.BOMB] | kinds[specials.STAR] | kinds[specials.LIGHTNING]
        if shot > specials.STONE or around & live:
            popped |= self._set_off(cell, shot, live)
        if not popped:
            return 0, 0
        if kinds[specials.CREATURE]:
            popped |= layout.spread(popped) & kinds[specials.CREATURE]
        left = filled & ~popped
        return popped, left ^ layout.flood(layout.top | self.fixed, left)

    def _set_off(self, cell: int, shot: int, live: int) -> int:
        layout, filled, kinds = self
        around = layout.around[cell]
        breakable = filled & ~(kinds[specials.STONE] | self.fixed)
        taken = 1 << cell | around & live
        if shot == specials.RAINBOW:
            for color in COLORS:
                taken |= layout.flood(around, kinds[color])
        elif shot == specials.BOMB:
            taken |= reach(specials.BOMB, layout.grid, cell) & breakable
        while waiting := taken & live:
            at = waiting.bit_length() - 1
            live ^= 1 << at
            if kinds[specials.STAR] >> at & 1:
                taken |= kinds[shot] if shot <= specials.MOST_COLORS else 0
            else:
                special = specials.BOMB if kinds[specials.BOMB] >> at & 1 else specials.LIGHTNING
                taken |= reach(special, layout.grid, at) & breakable
        return taken

    def without(self, gone: int) -> "Bubbles":
        left = self.filled & ~gone
        return Bubbles(self.layout, left, tuple([cells & left for cells in self.kinds]))

    def after(self, cell: int, shot: int) -> tuple["Bubbles", int]:
        """What is left after that landing, and the cells that popped."""
        layout, filled, kinds = self
        popped, dropped = self.strike(cell, shot)
        if popped:
            return self.without(popped | dropped), popped
        grown = list(kinds)
        grown[shot] |= 1 << cell
        return Bubbles(layout, filled | 1 << cell, tuple(grown)), 0
