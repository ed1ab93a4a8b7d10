"""What each boss does to the field as a later phase begins."""

import numpy as np

from bubble_pop.rules.goals.arena import RIM, Arena, Plan
from bubble_pop.rules.specials import STONE

CLAW = 2  # diameters from a wall


def coil(arena: Arena) -> Plan:
    """A snail's shell: two rings, in bands of colour."""
    inner = arena.colored_or_safe(arena.around())
    outer = [cell for cell in arena.colored_or_safe(arena.around(RIM + 1)) if cell not in inner]
    return arena.paint_runs(inner, 2) | arena.paint_runs(outer, 4)


def flood(arena: Arena) -> Plan:
    """The field fills up, as far as the row under the boss."""
    return arena.paint_runs(arena.colored_or_safe(arena.down_to(RIM)), 2)


def claws(arena: Arena) -> Plan:
    """One down each wall, from a full rim."""
    xs = arena.board.grid.xs
    walls = [
        cell
        for cell in arena.down_to(RIM + 1)
        if min(xs[cell], arena.board.grid.width - xs[cell]) < CLAW
    ]
    rim = arena.paint_runs(arena.safe(arena.around()), 2)
    return rim | arena.paint_runs(arena.colored_or_safe(walls), 4)


def puff(arena: Arena) -> Plan:
    """A ball two rings deep, with a spine of stone at each of its six corners."""
    ball = arena.colored_or_safe(arena.around(RIM + 1))
    corners = [cell for cell in ball if tuple(map(abs, arena.offset(cell))) in ((6, 0), (3, 3))]
    return arena.paint_runs(ball, 2) | _stones(arena, corners)


def crack(arena: Arena) -> Plan:
    """Every stone breaks into colour, and the rim fills with splinters."""
    stones = np.flatnonzero(arena.board.cells == STONE).tolist()
    return arena.paint(sorted(stones + arena.colored_or_safe(arena.around())))


def cloud(arena: Arena) -> Plan:
    """Ink spreads three rings deep, and muddles every colour in it."""
    return arena.paint(arena.colored_or_safe(arena.around(RIM + 2)))


def feast(arena: Arena) -> Plan:
    """All that he has swallowed comes back up."""
    return arena.paint_runs(arena.colored_or_safe(arena.down_to(RIM)), 3)


def throne(arena: Arena) -> Plan:
    """Two rings, the outer of stone but for the way in from below."""
    rings = arena.colored_or_safe(arena.around(RIM + 1))
    back = [c for c in rings if arena.steps(c) > RIM and arena.offset(c)[1] <= 0]
    return arena.paint_runs(rings, 2) | _stones(arena, back)


def _stones(arena: Arena, cells: list[int]) -> Plan:
    """None in the top row, where one could never drop."""
    return {cell: STONE for cell in cells if not arena.board.grid.top[cell]}
