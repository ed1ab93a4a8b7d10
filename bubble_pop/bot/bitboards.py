"""Sets of cells as the bits of one integer.

The search tries thousands of landings, each too small for numpy to pay. It only chooses shots:
what a shot does is always decided by `rules.flood`.
"""

from functools import cache

import numpy as np

from bubble_pop.rules.grid import CELLS, Grid, Mask

BYTES = (CELLS + 7) // 8


def to_bits(mask: Mask) -> int:
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def to_mask(bits: int) -> Mask:
    packed = np.frombuffer(bits.to_bytes(BYTES, "little"), np.uint8)
    return np.unpackbits(packed, count=CELLS, bitorder="little").view(np.bool_)


class BitGrid:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.top = to_bits(grid.top)
        self.links = tuple(to_bits(link) for link in grid.links.values())
        self.around = [sum(1 << other for other in others) for others in grid.neighbours]
        self.row: list[int] = grid.row.tolist()

    def spread(self, cells: int) -> int:
        """The neighbours of these cells."""
        right, down_left, down_right = self.links
        return (
            (cells & right) << 1
            | (cells & down_left) << 8
            | (cells & down_right) << 9
            | cells >> 1 & right
            | cells >> 8 & down_left
            | cells >> 9 & down_right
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
