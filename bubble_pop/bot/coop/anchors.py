"""Who rings which anchor. Every computer works out the same answer, so they need not talk."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np

from bubble_pop.bot.coop.sight import Position
from bubble_pop.bot.paths import WIDE, ranges
from bubble_pop.rules.modes.coop.together import SHORTEST_FLIGHT, SHOT_SPEED
from bubble_pop.rules.shot import LAUNCH_Y, heading
from bubble_pop.rules.specials import ANCHOR

NARROWEST = 3  # aims in a range that a computer can hit


class Ring(NamedTuple):
    """The better of two is the lesser."""

    narrow: bool  # too much so for a person
    ticks: int  # of its flight, about
    player: int
    anchor: int
    aim: int


@lru_cache(maxsize=32)  # it is asked in every tick
def rings(position: Position, player: int) -> list[Ring]:
    """This player's best shot at each anchor that they can reach."""
    layout, _filled, kinds = position.bubbles
    if not kinds[ANCHOR]:
        return []
    cells = position.landings(player)
    rung = np.full(layout.grid.size, -1)
    for cell in position.windows(player, 1):
        if (anchor := position.anchor_beside(cell)) is not None:
            rung[cell] = anchor
    best: dict[int, Ring] = {}
    for aims in ranges(rung[cells]):
        aim = aims[len(aims) // 2]
        cell = position.cell(player, aim)
        if (anchor := int(rung[cell])) >= 0 and len(aims) >= NARROWEST:
            climb = LAUNCH_Y - layout.grid.centre(cell, position.descents)[1]
            ticks = max(SHORTEST_FLIGHT, round(climb / heading(aim)[1] / SHOT_SPEED))
            ring = Ring(len(aims) < WIDE, ticks, player, anchor, aim)
            best[anchor] = min(ring, best.get(anchor, ring))
    return sorted(best.values())


def answers(position: Position, anchor: int, players: Iterable[int]) -> list[Ring]:
    """The shots of these players that would burst that anchor, best first."""
    return sorted(one for each in players for one in rings(position, each) if one.anchor != anchor)


def duet(position: Position, players: Iterable[int]) -> tuple[Ring, ...]:
    """The best two shots of these players at different anchors, the slower first; or none."""
    pairs = (
        sorted(pair, key=lambda ring: -ring.ticks)
        for two in combinations(players, 2)
        for pair in product(*(rings(position, player) for player in two))
        if pair[0].anchor != pair[1].anchor
    )
    return tuple(min(pairs, key=lambda pair: pair[0].ticks + pair[1].ticks, default=()))
