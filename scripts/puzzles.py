"""Every way through a puzzle, by brute force: a check on the solver, and on a puzzle's design."""

from functools import lru_cache

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import landings, windows
from bubble_pop.rules.grid import NOWHERE
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.specials import MOST_COLORS, RAINBOW, SMALLEST_MATCH, STONE, VALUES


@lru_cache(100_000)
def _cells(bubbles: Bubbles, least_width: int) -> list[int]:
    found = windows(landings(bubbles.filled, bubbles.layout.grid, 0), least_width)
    return [cell for cell in found if cell != NOWHERE]


def can_clear(bubbles: Bubbles, hand: str, least_width: int = 1) -> bool:
    layout, filled, kinds = bubbles
    if not (filled and hand):
        return not filled
    shots = [VALUES[symbol] for symbol in hand]
    if max(shots) <= MOST_COLORS and not any(kinds[STONE + 1 : RAINBOW]):
        for color in bubbles.colors():
            short = max(1, SMALLEST_MATCH - kinds[color].bit_count())
            if kinds[color] & layout.top and shots.count(color) < short:
                return False
    afters = (bubbles.after(cell, shots[0])[0] for cell in _cells(bubbles, least_width))
    return any(can_clear(after, hand[1:], least_width) for after in afters)


def greed_fails(level: Level) -> bool:
    """Whether the first bubble can pop, and no shot that takes the most with it can be won from."""
    bubbles, shot = Bubbles.of(level.board()), VALUES[level.hand[0]]
    afters = [bubbles.after(cell, shot)[0] for cell in _cells(bubbles, 1)]
    fewest = min(after.filled.bit_count() for after in afters)
    greedy = {after for after in afters if after.filled.bit_count() == fewest}
    pops = fewest < bubbles.filled.bit_count()
    return pops and not any(can_clear(after, level.hand[1:]) for after in greedy)


def needs_every_bubble(level: Level) -> bool:
    return not can_clear(Bubbles.of(level.board()), level.hand[:-1])
