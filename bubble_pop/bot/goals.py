"""How far from its goal a landing would leave a level. Lower is better, and None is hopeless."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.rules.field import Field
from bubble_pop.rules.goals.boss import Boss
from bubble_pop.rules.goals.puzzle import Puzzle
from bubble_pop.rules.goals.rescue import Rescue
from bubble_pop.rules.goals.tower import Tower
from bubble_pop.rules.specials import BOSS, CREATURE, MOST_COLORS, RAINBOW, SMALLEST_MATCH, STONE

MET = -1
# On the scale of `judge.trouble`.
A_CREATURE, A_HEALTH, A_ROW, UNSEEN = 90, 50, 30, 10


class Landing(NamedTuple):
    field: Field  # before it
    shot: int
    popped: int
    left: Bubbles
    trouble: int


def _rescue(goal: Rescue, landing: Landing) -> int:
    creatures = landing.left.kinds[CREATURE].bit_count()
    return landing.trouble + A_CREATURE * creatures if creatures else MET


def might_clear(bubbles: Bubbles, hand: Sequence[int]) -> bool:
    """False only where counting the colours proves that this hand cannot clear the field."""
    layout, filled, kinds = bubbles
    if not (filled and hand):
        return not filled
    if max(hand) <= MOST_COLORS and not any(kinds[STONE + 1 : RAINBOW]):
        for color in bubbles.colors():  # those of the top row cannot drop, so must be popped
            needed = max(1, SMALLEST_MATCH - kinds[color].bit_count())
            if kinds[color] & layout.top and hand.count(color) < needed:
                return False
    return True


def _puzzle(goal: Puzzle, landing: Landing) -> int | None:
    if not landing.left.filled:
        return MET
    return landing.trouble if might_clear(landing.left, goal.hand(landing.field)[1:]) else None


def _tower(goal: Tower, landing: Landing) -> int:
    layout, filled, _ = landing.left
    if not goal.above and landing.popped & layout.top:
        return MET
    unseen = int(np.count_nonzero(goal.hidden))
    return landing.trouble + A_ROW * (goal.above + layout.depth(filled)) + UNSEEN * unseen


def _boss(goal: Boss, landing: Landing) -> int:
    layout, _, kinds = landing.left
    hits = (landing.popped & layout.spread(kinds[BOSS])).bit_count()
    health = goal.left(landing.field) - goal.harm(landing.field, hits)
    return landing.trouble + A_HEALTH * health if health > 0 else MET


JUDGES: dict[str, Callable[..., int | None]] = {
    Rescue.name: _rescue,
    Puzzle.name: _puzzle,
    Tower.name: _tower,
    Boss.name: _boss,
}
