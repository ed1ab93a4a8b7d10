"""The boss writ large: on its island beside the field, or else behind the field's glass."""

import math
from dataclasses import replace

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.grid import DANGER_Y
from bubble_pop.view.boss import figure
from bubble_pop.view.boss.figure import LARGE, LOOKS, RAGE
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.geometry import Place
from bubble_pop.view.hud.layout import Layout

# Lengths are in bubble diameters.
WIDE, TALL = 2.36, 2.45  # the largest of the cast, at life size
OVERHANG = 1.12  # in a narrow window its back may be cut off
SCORE_DOWN, BADGE = 6.85, 2.6
THROUGH_GLASS = 0.26  # its opacity, at which bubbles and the guide still stand out


def with_room_for_a_giant(plan: Layout) -> Layout:
    """In landscape, the figures all go to the left of the field."""
    place, (score, goal) = plan.places[0], plan.plaques
    left = goal.move_to(right=place.well.left)
    lower = left.move(0, SCORE_DOWN * place.unit)
    to_goal, to_score = (left.x - goal.x, 0), (lower.x - score.x, lower.y - score.y)
    best = plan.under_score[0].move(to_score)
    side = max(place.unit, min(BADGE * place.unit, plan.pause.top - best.bottom))
    return replace(
        plan,
        plaques=(lower, left),
        stars=plan.stars.move(to_goal),
        under_goal=tuple(line.move(to_goal) for line in plan.under_goal),
        bonus=plan.bonus.move(to_score),
        gauge=plan.gauge.move(to_score),
        roster=Rect(0, 0, 0, 0),
        under_score=(best,),
        badge=Rect(left.centerx - side / 2, best.bottom, side, side),
    )


class Giant:
    """Beside the field."""

    def __init__(self, art: Art, plan: Layout, who: str) -> None:
        place = plan.places[0]
        floor = min(plan.caption.top + 0.7 * place.unit, plan.keys[0].top - 0.3 * place.unit)
        across, up = art.screen.size[0] - place.well.right, floor - place.well.top
        self._unit = unit = min(LARGE * place.unit, OVERHANG * across / WIDE, up / TALL)
        spare = max(0, min(across - WIDE * unit, 3 * place.unit))
        self._feet = place.well.right + (WIDE * unit + spare) / 2, floor
        self._poses = figure.poses(art, who, unit)
        self._island = art.sprite(f"map{LOOKS[who].island}/island", unit * 0.9)
        self._rays = [art.tinted("emblem/rays", unit * 1.7, c) for c in (LOOKS[who].glow, RAGE)]
        self._temper = figure.Temper(art, who, unit, unit * 0.4)

    def draw_still(self, phase: int) -> None:
        x, y = self._feet
        for _coat in range(1 + phase):
            self._rays[bool(phase)].draw(x, y - self._unit * 1.1)
        self._island.draw(x, y - self._unit * 0.06)

    def draw(self, pose: str, phase: int, shake: float, lunge: float, grown: float) -> None:
        """`shake` and `lunge` run from 1 down to 0."""
        (x, y), unit = self._feet, self._unit
        leap = math.sin(lunge * math.pi)
        x += unit * (0.09 * shake * math.sin(shake * 40) - 0.12 * leap)
        y -= unit * 0.22 * leap
        if grown < 1:
            self._poses[pose].draw_scaled(x, y, grown)
            return
        self._poses[pose].draw(x, y)
        self._temper.draw(phase, x, y)


class GiantBehindGlass:
    """It is part of the still picture, so it changes its pose but does not move."""

    def __init__(self, art: Art, place: Place, who: str) -> None:
        self._art, self._place = art, place
        self._poses = figure.poses(art, who, place.unit * LARGE)

    def draw_still(self, pose: str, phase: int) -> None:
        if self._art.contrast:  # where nothing may come between the bubbles and the black
            return
        glass = self._place.box(0, 0, self._place.width, DANGER_Y)
        if phase:
            self._art.screen.fill(glass, (*RAGE, 22 * phase))
        feet = self._place.at(self._place.width / 2, DANGER_Y + 0.9)
        self._poses[pose].draw_within(*feet, glass, THROUGH_GLASS)
