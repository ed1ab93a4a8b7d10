"""Room for the pack and the charms, beside the usual figures. Lengths are in bubble diameters."""

import math
from dataclasses import replace
from typing import NamedTuple

from bubble_pop.backend.rect import Rect
from bubble_pop.view.geometry import split
from bubble_pop.view.hud.layout import NOTE_HEIGHT, Layout

TRAY_OF_HEIGHT, TRAY_OF_WIDTH = 0.115, 0.215  # in portrait, whichever is less
PURSE, BAG, MARGIN = 0.95, 1.7, 0.3  # heights in landscape
CHARMS_A_ROW, CHARM_ROW, MOST_CHARM_ROWS = 4, 1.1, 3
SMALL_SCORE, BADGE = 1.75, 2.6


class Panels(NamedTuple):
    purse: Rect  # hearts and coins
    bag: Rect
    charms: Rect
    plaques: tuple[Rect, ...]  # that reach under the frame
    tray: Rect | None = None  # in portrait, the plaque that holds them all


def tray_height(size: tuple[int, int]) -> int:
    return round(min(TRAY_OF_WIDTH * size[0], TRAY_OF_HEIGHT * size[1]))


def portrait(plan: Layout, height: int) -> tuple[Layout, Panels]:
    """A tray over the plaques, and under any ghost."""
    tray = plan.ghost.move_to(height=min(plan.ghost.height, height * 0.96))
    tray.bottom = plan.ghost.bottom
    inner = tray.inflate(-0.3 * tray.height, -0.18 * tray.height)
    pack, charms = split(inner, [1, 1], down=True)
    purse, bag = split(pack, [1, 1.1], 0.2 * pack.height)
    ghost = plan.ghost.move_to(height=max(0, plan.ghost.height - height))
    return replace(plan, ghost=ghost), Panels(purse, bag, charms, plan.plaques, tray)


def landscape(plan: Layout, charms_held: int, beside_a_giant: bool) -> tuple[Layout, Panels]:
    """The pack hangs under the goal and the charms under the score, or all stand on the left."""
    unit = plan.places[0].unit
    goal, score = sorted(plan.plaques, key=lambda plaque: plaque.x)

    def under(box: Rect, height: float) -> Rect:
        return Rect(box.x, box.bottom, box.width, round(height * unit))

    def inner(box: Rect) -> Rect:
        return box.inflate(-2 * MARGIN * unit, 0)

    where = under(goal, NOTE_HEIGHT)
    purse = under(where, PURSE)
    bag = under(purse, BAG)
    rows = min(MOST_CHARM_ROWS, math.ceil(charms_held / CHARMS_A_ROW))
    charms = under(bag if beside_a_giant else score, rows * CHARM_ROW)
    if beside_a_giant:
        left = goal.union(under(charms, MARGIN))
        right = score = under(left, SMALL_SCORE).move(0, 0.15 * unit)
    else:
        left, right = goal.union(under(bag, MARGIN)), score.union(under(charms, MARGIN))
    best = inner(under(right, NOTE_HEIGHT)).move(0, 0.1 * unit)
    floor = plan.pause.top if beside_a_giant else plan.caption.top
    side = max(unit, min(BADGE * unit, floor - best.bottom))
    plan = replace(
        plan,
        plaques=(score, goal),
        under_goal=(inner(where),),
        under_score=(best,),
        stars=left,  # a ghost keeps clear of it
        badge=Rect(right.centerx - side / 2, best.bottom, side, side),
    )
    return plan, Panels(inner(purse), inner(bag), inner(charms), (left, right))
