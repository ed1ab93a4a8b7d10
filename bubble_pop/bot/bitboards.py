"""Sets of cells as the bits of one integer.

The search tries thousands of landings, each too small for numpy to pay. It only chooses shots:
what a shot does is always decided by `rules.flood`.
"""

from functools import cache

import numpy as np

from bubble_pop.rules.grid import CELLS, Grid, Mask


def to_bits(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def to_mask(bits: int, cells: int = CELLS) -> Mask:
    packed = np.frombuffer(bits.to_bytes((cells + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=cells, bitorder="little").view(np.bool_)


class BitGrid:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.top = to_bits(grid.top)
        self.links = tuple(to_bits(link) for link in grid.links.values())
        self._steps = (*self.links, grid.width - 1, grid.width)
        self.around = [sum(1 << other for other in others) for others in grid.neighbours]
        self.row: list[int] = grid.row.tolist()

    def spread(self, cells: int) -> int:
        """The neighbours of these cells."""
        right, down_left, down_right, short, long = self._steps
        return (
            (cells & right) << 1
            | (cells & down_left) << short
            | (cells & down_right) << long
            | cells >> 1 & right
            | cells >> short & down_left
            | cells >> long & down_right
        )

    def flood(self, seeds: int, inside: int) -> int:
        """Every cell of `inside` that a chain of neighbours in `inside` joins to a seed."""
        rest = inside & ~seeds
        edge = seeds & inside
        while edge and rest:
            edge = self.spread(edge) & rest
            rest ^= edge
        return inside ^ rest

    def depth(self, cells: int) -> int:
        return self.row[cells.bit_length() - 1] + 1 if cells else 0


@cache
def bit_grid(grid: Grid) -> BitGrid:
    return BitGrid(grid)
