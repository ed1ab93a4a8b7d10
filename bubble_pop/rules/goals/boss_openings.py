"""What keeps a boss worth shooting at: it is never left bare, and it shows weak spots."""

import math
from collections.abc import Iterator

from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.goals.arena import RIM, Arena, Plan
from bubble_pop.rules.shot import LAUNCH_X, LAUNCH_Y, Point, heading, trace
from bubble_pop.rules.specials import BOSS

BESIDE = 2.3  # diameters from its middle: the twelve cells that touch it, and no others
LANE = 1.6  # from the line between its middle and the launcher: as wide as the boss is
FEWEST_BUBBLES, FEWEST_TOUCHING = 12, 2
AIMS = range(-690, 691, 10)
LEEWAY = 8  # aims to each side, so that a hand can hit it


def touches(seat: Point, spot: Point) -> bool:
    return math.dist(seat, spot) < BESIDE


def in_the_way(seat: Point, spot: Point, x: float = LAUNCH_X) -> bool:
    """Whether it lies between the launcher at `x` and the boss."""
    across, down = x - seat[0], LAUNCH_Y - seat[1]
    aside = (spot[0] - seat[0]) * down - (spot[1] - seat[1]) * across
    return spot[1] > seat[1] and abs(aside) < LANE * math.hypot(across, down)


def regrowth(arena: Arena) -> Plan:
    """For a bare boss: its rim, and the next ring but for the part below it."""
    cells, rim = arena.board.cells, arena.around()
    bubbles = int(((cells != EMPTY) & (cells != BOSS)).sum())
    if bubbles >= FEWEST_BUBBLES and (cells[rim] != EMPTY).sum() >= FEWEST_TOUCHING:
        return {}
    rings = [c for c in arena.around(RIM + 1) if c in rim or arena.offset(c)[1] <= 0]
    return arena.paint_runs(arena.safe(rings), 2)


def weak_spot(arena: Arena, color: int, deep: bool, x: float) -> Plan:
    """A pair in this colour, whose pop hurts the boss or clears the way to it.

    It lies where an easy shot from `x` lands, aimed as straight at the boss as can be. If it is
    `deep`, it goes on as a chain until it touches the boss.
    """
    board, descents = arena.board, arena.descents
    seat = board.grid.centre(arena.middle, descents)

    def off_target(aim: int) -> float:
        across, up = heading(aim)
        return abs((seat[0] - x) * up - (LAUNCH_Y - seat[1]) * across)

    for aim in sorted(AIMS, key=off_target):
        cell, easy = trace(board, aim, descents, x).cell, range(aim - LEEWAY, aim + LEEWAY + 1)
        ends = (trace(board, a, descents, x).cell for a in (easy[0], easy[-1]))
        if cell is None or any(end != cell for end in ends):
            continue
        for pair in sorted(_pairs(arena, seat, cell, x), key=lambda p: _cost(arena, p, color)):
            plan = dict.fromkeys(_chain_to_boss(arena, pair, cell) if deep else pair, color)
            after = arena.after(plan)
            still_lands = all(trace(after, a, descents, x).cell == cell for a in easy)
            if plan and still_lands and arena.held(plan) == plan:
                return plan
    return {}


def _beside(arena: Arena, cell: int, landing: int) -> list[int]:
    """The neighbours that a weak spot may take: bubbles, and then free cells."""
    others = [other for other in arena.board.grid.neighbours[cell] if other != landing]
    return [c for c in others if EMPTY < arena.board.cells[c] < BOSS] + arena.safe(others)


def _pairs(arena: Arena, seat: Point, landing: int, x: float) -> Iterator[tuple[int, int]]:
    """Touching cells that would make three with the landing, and be worth popping."""
    for first in _beside(arena, landing, landing):
        for second in _beside(arena, first, landing):
            cells = (landing, first, second)
            spots = [arena.board.grid.centre(cell, arena.descents) for cell in cells]
            if any(touches(seat, spot) or in_the_way(seat, spot, x) for spot in spots):
                yield first, second


def _chain_to_boss(arena: Arena, pair: tuple[int, int], landing: int) -> tuple[int, ...]:
    """The pair, and a shortest way from its end to the rim; nothing if there is no way."""
    chains: list[tuple[int, ...]] = [pair]
    seen = set(pair)
    for chain in chains:  # it grows as longer ones are found
        if any(arena.steps(cell) == RIM for cell in (landing, *chain)):
            return chain
        onward = [cell for cell in _beside(arena, chain[-1], landing) if cell not in seen]
        seen.update(onward)
        chains += [(*chain, cell) for cell in onward]
    return ()


def _cost(arena: Arena, pair: tuple[int, int], color: int) -> tuple[bool, int, int]:
    """One that hurts comes first, and then one that changes least."""
    changed = [cell for cell in pair if arena.board.cells[cell] != color]
    hurts = any(arena.steps(cell) == RIM for cell in pair)
    return not hurts, len(changed) - len(arena.colored(changed)), len(changed)
