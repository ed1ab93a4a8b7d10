"""The way from a launcher to what is buried: an anchor, a firefly or a boss."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from bubble_pop.bot.bitboards import to_bits, to_mask
from bubble_pop.bot.coop.sight import Position
from bubble_pop.bot.paths import paths
from bubble_pop.rules.specials import ANCHOR, BOSS, CREATURE, STONE

EVERY = 8  # of the aims, that it looks along
A_STONE = 6  # bubbles; it has to be dropped, if it can be


class Tunnel(NamedTuple):
    cells: int  # that a shot passes on its way, filled or not
    cover: int  # how many bubbles are in it


def tunnels(position: Position, player: int, shielded: bool) -> Iterator[Tunnel]:
    """The least covered line of fire to each of them, but for a boss that is `shielded`."""
    layout, filled, kinds = position.bubbles
    size, fixed = layout.grid.size, position.bubbles.fixed
    each = to_mask(kinds[ANCHOR] | kinds[CREATURE], size).nonzero()[0].tolist()
    targets = [[cell] for cell in each]
    if kinds[BOSS] and not shielded:
        targets.append(to_mask(kinds[BOSS], size).nonzero()[0].tolist())
    if not targets:
        return
    found = paths(layout.grid, position.descents, position.xs[player])
    table = found.table[:, ::EVERY]
    turns = table[found.grid.starts[position.descents] : size]  # in which an aim meets each cell
    hard = to_mask(kinds[STONE] | fixed, size)
    costs = (to_mask(filled, size) + A_STONE * hard)[: len(turns)]
    for cells in targets:
        meets = turns[cells].min(axis=0)
        aims = (meets < table[size + position.descents]).nonzero()[0]  # before the ceiling
        if len(aims):
            before = turns[:, aims] < meets[aims]
            covers = costs @ before
            best = np.lexsort((before.sum(axis=0), covers))[0]
            yield Tunnel(to_bits(before[:, best]), int(covers[best]))
