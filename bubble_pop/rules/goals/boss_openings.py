"""What keeps a boss worth shooting at: it is never left bare, and it shows weak spots."""

import math
from collections.abc import Iterator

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


def in_the_way(seat: Point, spot: Point) -> bool:
    """Whether it lies between the launcher and the boss."""
    across, down = LAUNCH_X - seat[0], LAUNCH_Y - seat[1]
    aside = (spot[0] - seat[0]) * down - (spot[1] - seat[1]) * across
    return spot[1] > seat[1] and abs(aside) < LANE * math.hypot(across, down)


def regrowth(arena: Arena) -> Plan:
    """For a bare boss: its rim, and the next ring but for the part below it."""
    cells, rim = arena.board.cells, arena.around()
    bubbles = int(((cells > 0) & (cells != BOSS)).sum())
    if bubbles >= FEWEST_BUBBLES and (cells[rim] > 0).sum() >= FEWEST_TOUCHING:
        return {}
    rings = [c for c in arena.around(RIM + 1) if c in rim or arena.offset(c)[1] <= 0]
    return arena.paint_runs(arena.safe(rings), 2)


def weak_spot(arena: Arena, color: int) -> Plan:
    """A pair in this colour, whose pop hurts the boss or clears the way to it.

    It lies where an easy shot lands, aimed as straight at the boss as can be.
    """
    board, descents = arena.board, arena.descents
    seat = board.grid.centre(arena.middle, descents)

    def off_target(aim: int) -> float:
        across, up = heading(aim)
        return abs((seat[0] - LAUNCH_X) * up - (LAUNCH_Y - seat[1]) * across)

    for aim in sorted(AIMS, key=off_target):
        cell, easy = trace(board, aim, descents).cell, range(aim - LEEWAY, aim + LEEWAY + 1)
        if cell is None or any(trace(board, a, descents).cell != cell for a in (easy[0], easy[-1])):
            continue
        for pair in sorted(_pairs(arena, seat, cell), key=lambda p: _cost(arena, p, color)):
            plan = dict.fromkeys(pair, color)
            after = arena.after(plan)
            if (
                all(trace(after, a, descents).cell == cell for a in easy)
                and arena.held(plan) == plan
            ):
                return plan
    return {}


def _pairs(arena: Arena, seat: Point, landing: int) -> Iterator[tuple[int, int]]:
    """Touching cells that would make three with the landing, and be worth popping."""
    grid, cells = arena.board.grid, arena.board.cells

    def beside(cell: int) -> list[int]:
        others = [other for other in grid.neighbours[cell] if other != landing]
        return [other for other in others if cells[other] not in (0, BOSS)] + arena.safe(others)

    for first in beside(landing):
        for second in beside(first):
            spots = [grid.centre(cell, arena.descents) for cell in (landing, first, second)]
            if any(touches(seat, spot) or in_the_way(seat, spot) for spot in spots):
                yield first, second


def _cost(arena: Arena, pair: tuple[int, int], color: int) -> tuple[bool, int, int]:
    """One that hurts comes first, and then one that changes least."""
    changed = [cell for cell in pair if arena.board.cells[cell] != color]
    hurts = any(arena.steps(cell) == RIM for cell in pair)
    return not hurts, len(changed) - len(arena.colored(changed)), len(changed)
