"""Where things go around a wide field. Lengths are in bubble diameters."""

from dataclasses import replace

from bubble_pop.backend.rect import Rect
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.coop.setup import WIDE
from bubble_pop.view.geometry import SMALLEST_BUTTON, WELL_HEIGHT, WELL_WIDTH, Place, split
from bubble_pop.view.hud.layout import SIDES, Layout, landscape

ACROSS = WELL_WIDTH + WIDE - WIDTH
GAUGE_HEIGHT, BADGE = 1.25, 2.4
ROSTER_TOP, A_PLAYER = 7.7, 1.3
# In portrait, in buttons.
HEAD, LINE, GAP, ROSTER = 1.15, 0.58, 0.14, 2.0
BARS = HEAD + 2 * LINE + 1 + 5 * GAP
KEYS_ACROSS = 7.4


def lay_out(size: tuple[int, int], point: float, score_on_left: bool, players: int) -> Layout:
    (width, height), least = size, SMALLEST_BUTTON * point
    beside = min(height / (WELL_HEIGHT + 0.2), width / (ACROSS + SIDES))
    under = min(width / ACROSS, (height - BARS * least) / WELL_HEIGHT, height / (WELL_HEIGHT + 5))
    if beside >= under:
        return _landscape(size, max(1, int(beside)), least, score_on_left, players)
    return _portrait(size, max(1, int(under)), least, score_on_left)


def _landscape(
    size: tuple[int, int], unit: int, least: float, score_on_left: bool, players: int
) -> Layout:
    """The gauge hangs under the score, and the roster stands over Pause and Pass."""
    plan = landscape(size, unit, least, score_on_left, WIDE)
    score, well = plan.plaques[0], plan.places[0].well
    gauge = score.move_to(y=score.bottom, height=round(GAUGE_HEIGHT * unit))
    best = plan.under_score[0].move(0, gauge.height)
    badge = Rect(0, best.bottom, BADGE * unit, BADGE * unit).move_to(centerx=score.centerx)
    column = plan.foot.move_to(right=plan.pause.right)
    pause = plan.pause.move_to(x=column.x)
    passing = column.move_to(width=column.width - pause.width - 0.2 * unit, right=column.right)
    floor = pause.top - 0.25 * unit
    tall = min(players * A_PLAYER * unit, floor - well.top - ROSTER_TOP * unit)
    return replace(
        plan,
        pause=pause,
        under_score=(best,),
        badge=badge,
        gauge=gauge,
        roster=Rect(column.x, floor - tall, column.width, tall),
        passing=passing,
    )


def _portrait(size: tuple[int, int], unit: int, least: float, score_on_left: bool) -> Layout:
    """The field is small for the window, so the rest goes by the size of a button."""
    width, height = size
    spare = height - WELL_HEIGHT * unit
    key = round(max(least, min(2.5 * unit, width / KEYS_ACROSS, spare / BARS)))
    gap, left = GAP * key, spare - BARS * key
    two_rows = left >= key + gap  # of buttons
    left -= two_rows * (key + gap)
    roster_height = ROSTER * key if left >= ROSTER * key + gap else 0
    left -= roster_height + gap if roster_height else 0
    span = min(width - 0.3 * unit, max(ACROSS * unit, 7.8 * least))
    head = Rect((width - span) / 2, gap + left / 2, span, HEAD * key)
    rest = span - key - head.height
    shares = [key, rest * 0.45, head.height, rest * 0.55]
    parts = split(head, shares[::-1] if score_on_left else shares)
    corner, goal, badge, score = parts[::-1] if score_on_left else parts
    roster = Rect(head.x, head.bottom + gap, span, roster_height)
    gauge = Rect(head.x, (roster if roster_height else head).bottom + gap, span, LINE * key)
    place = Place.of(width / 2, gauge.bottom + gap, unit, WIDE)
    caption = gauge.move_to(y=place.well.bottom + gap)
    foot = Rect(head.x, caption.bottom + gap, span, key)
    if two_rows:
        passing, foot = foot.inflate(-span / 2, 0), foot.move(0, key + gap)
        keys = split(foot, [1, 1.5, 1], gap)
    else:
        *keys, passing = split(foot, [1, 1.6, 1, 1], gap)
    return Layout(
        places=(place,),
        wide=False,
        pause=Rect(0, 0, key, key).move_to(center=corner.center),
        keys=tuple(keys),
        plaques=(score, goal.inflate(-gap, 0)),
        caption=caption,
        foot=foot,
        badge=badge,
        gauge=gauge,
        roster=roster,
        passing=passing,
    )
