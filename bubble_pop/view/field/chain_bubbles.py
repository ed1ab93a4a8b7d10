"""A bubble in a chain reaction: it falls, hovers until its turn, and swoops to its cell."""

import math

from bubble_pop.content import animation_timing
from bubble_pop.rules.events import Rise
from bubble_pop.rules.grid import DANGER_Y
from bubble_pop.rules.modes.versus.chains import LINK_TICKS
from bubble_pop.rules.shot import Point
from bubble_pop.view.field.sprites import FieldSprites
from bubble_pop.view.geometry import Place

HOVER_Y = DANGER_Y - 0.7
GRAVITY = 1.6 * animation_timing.GRAVITY
TRAIL = ((0, 4.5), (1, 3), (2, 1.5))  # size, and ticks behind


def _waiting(rise: Rise, age: float) -> Point:
    x, y, _color = rise.bubble
    hover = max(y, HOVER_Y + 0.3 * math.sin(age / 9 + 5 * y))  # out of step, so that all are seen
    return x, min(hover, y + GRAVITY / 2 * age * age)


def spot(rise: Rise, age: float) -> Point:
    begins = rise.ticks - animation_timing.RISE_TICKS
    if age <= begins:
        return _waiting(rise, age)
    (x, y), (to_x, to_y) = _waiting(rise, begins), rise.to
    part = (age - begins) / animation_timing.RISE_TICKS
    dip = 1.6 * math.sin(part * math.pi) * (1 - part)
    return x + (to_x - x) * part * (2 - part), y + (to_y - y) * part**2 + dip


def draw(kit: FieldSprites, place: Place, rise: Rise, age: float, calm: bool) -> None:
    color, left = rise.bubble.color, rise.ticks - age
    if left <= LINK_TICKS:  # it is next: its cell is marked, so that the eye gets there first
        kit.ghosts[color].draw(*place.at(*rise.to))
        kit.halo[1].draw(*place.at(*rise.to))
    for size, behind in TRAIL if left < animation_timing.RISE_TICKS and not calm else ():
        kit.sized[color][size].draw(*place.at(*spot(rise, age - behind)))
    at = place.at(*spot(rise, age))
    kit.ball[color].draw(*at)
    kit.halo[1].draw(*at)
