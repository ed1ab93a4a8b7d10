"""The best shot on a charmed field, looking one shot ahead.

As a person would, it glances at every landing by the plain rules, and then tries the few most
promising with the guide, which knows the charms.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from bubble_pop.bot.bitboards import to_bits
from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import AIMS, WIDE, landings, ranges
from bubble_pop.rules.commands import FIRE, LOAD, SWAP, Command
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.grid import DANGER_ROW, NOWHERE
from bubble_pop.rules.modes.earned_specials import MOST_SAVED
from bubble_pop.rules.modes.expedition.charmed_field import CharmedField
from bubble_pop.rules.modes.expedition.charms import EVERY_CHARM
from bubble_pop.rules.shot import LAUNCH_Y, heading
from bubble_pop.rules.specials import BOMB, BOSS, CREATURE, MOST_COLORS, RAINBOW

# What a landing is worth, in bubbles.
A_POP, A_PAIR, A_ROW_DOWN, A_PRIZE, A_TOP, A_HEART, A_REBOUND = 3, 1.5, 0.15, 4, 0.5, 30, 0.7
CROWDED = (4, 1.5, 0.5)  # for leaving no row to spare, one or two
A_SPECIAL = 11  # what keeping one is worth
LOOKS = 2  # with the guide, beside those off a wall


class Landing(NamedTuple):
    aim: int
    cell: int
    odds: float  # that a shaky hand reaches it
    rebounds: int


class Try(NamedTuple):
    worth: float
    landing: Landing
    first: str  # a verb, or nothing


def best_shot(field: CharmedField, goal: Goal, shake: float) -> list[Command]:
    """With any swap or load before it. `shake` is the hand's error, in tenths of a degree."""
    if field.launcher.loaded:
        return [Command(LOAD)]
    judge = Judge(field, goal)
    spots = list(_landings(field, judge.bubbles, shake))
    hands = {"": field.launcher.current} | (
        {SWAP: field.launcher.next} if field.launcher.next != field.launcher.current else {}
    )
    glances = [judge.glance(spot, *hand) for hand in hands.items() for spot in spots]
    glances.sort(reverse=True)
    tries = glances[:LOOKS]
    for rebounds in (1, 2) if judge.banks else ():
        banked = [one for one in glances if one.landing.rebounds == rebounds]
        tries += [one for one in banked[:1] if one not in tries]
    if field.launcher.saved:
        like = RAINBOW if field.launcher.saved[0] == RAINBOW else BOMB
        tries += sorted((judge.glance(spot, LOAD, like) for spot in spots), reverse=True)[:LOOKS]
    _worth, spot, first = max(map(judge.look, tries))
    return [*([Command(first)] if first else []), Command(FIRE, spot.aim)]


def _landings(field: CharmedField, bubbles: Bubbles, shake: float) -> Iterator[Landing]:
    grid = field.board.grid
    cells = landings(bubbles.filled, grid, field.descents)
    found = ranges(cells)
    for aims in [one for one in found if len(one) >= WIDE] or found:
        aim = aims[len(aims) // 2]
        if (cell := int(cells[aim - AIMS.start])) != NOWHERE:
            across, up = heading(aim)
            sideways = abs(across) / up * (LAUNCH_Y - grid.centre(cell, field.descents)[1])
            odds = math.erf(len(aims) / 2 / (max(shake, 1) * math.sqrt(2)))
            yield Landing(aim, cell, odds, int(sideways / (grid.width - 1) + 0.5))


class Judge:
    def __init__(self, field: CharmedField, goal: Goal) -> None:
        self.field, self.bubbles = field, Bubbles.of(field.board)
        layout, _filled, kinds = self.bubbles
        self.banks = sum(EVERY_CHARM[key].build == "bank" for key in field.pack.charms)
        self._prizes = layout.spread(kinds[BOSS]) | kinds[CREATURE]
        if not (goal.has_ceiling or goal.left(field)):
            self._prizes = layout.top  # of a tower

    def glance(self, spot: Landing, first: str, color: int) -> Try:
        return Try(self._worth(spot, color, *self.bubbles.strike(spot.cell, color)), spot, first)

    def look(self, glance: Try) -> Try:
        field, (layout, filled, kinds) = self.field, self.bubbles
        if glance.first:
            field = field.copy()
            field.launcher.loaded = glance.first == LOAD
            if glance.first == SWAP:
                field.launcher.swap()
        shot = field.trace(glance.landing.aim)
        if shot.cell is None:
            return glance._replace(worth=-A_HEART)
        hit = field.hit(shot, field.launcher.in_hand)
        popped, pierced = to_bits(hit.taken), sum(1 << cell for cell in shot.through)
        left = filled & ~popped & ~pierced
        dropped = pierced | left ^ layout.flood(layout.top | kinds[BOSS], left)
        spot = glance.landing._replace(cell=shot.cell, rebounds=shot.rebounds)
        worth = self._worth(spot, field.launcher.in_hand, popped, dropped, bool(hit.forgiven_by))
        kept = A_SPECIAL * (field.launcher.loaded and len(field.launcher.saved) < MOST_SAVED)
        return glance._replace(worth=worth - kept)

    def _worth(
        self, spot: Landing, color: int, popped: int, dropped: int, free: bool = False
    ) -> float:
        field, (layout, filled, kinds) = self.field, self.bubbles
        gone, lowest = popped | dropped, field.descents
        if popped:
            gain = A_POP + gone.bit_count() + A_REBOUND * self.banks * (spot.rebounds > 0)
            gain += A_PRIZE * ((popped | dropped & kinds[CREATURE]) & self._prizes).bit_count()
            gain += A_TOP * (gone & layout.top).bit_count()
        else:
            gain = A_PAIR * bool(layout.around[spot.cell] & kinds[color]) + dropped.bit_count()
            gain += free - A_ROW_DOWN * layout.row[spot.cell]
            lowest += field.warned and not free
        spare = DANGER_ROW - lowest - layout.depth((filled | 1 << spot.cell) & ~gone)
        risk = A_HEART if spare < 0 else CROWDED[spare] if spare < len(CROWDED) else 0
        # A special pops wherever it lands, and a bubble that goes astray is a miss.
        odds = (1 + spot.odds) / 2 if color > MOST_COLORS else spot.odds
        return (gain * odds if gain > 0 else gain) - risk
