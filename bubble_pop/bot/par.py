"""A Classic field's par: the shots that a good player takes, one who cannot see the coming deal.

It is bounded by work and uses only whole numbers, so every machine finds the same par. Players
compare their shots by it, so a change here gives one day two pars.
"""

from collections.abc import Generator

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.judge import trouble
from bubble_pop.bot.paths import WIDE, landings, warm_up, windows
from bubble_pop.bot.slices import at_once
from bubble_pop.rules import start
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.field import CLEARED, PLAYING, Field
from bubble_pop.rules.grid import DANGER_ROW, NOWHERE
from bubble_pop.rules.resolve import resolve
from bubble_pop.rules.setup import AnySetup
from bubble_pop.rules.shot import MAX_AIM

RUNS, RANK = 16, 4  # par is the shots of the fourth best run
SLIP = 20  # tenths of a degree, at most, to either side
MOST_SHOTS = 60  # and so the highest par
FATAL = 1_000_000

Search = Generator[None, None, int]


def search(setup: AnySetup) -> Search:
    """It pauses after every shot."""
    opening = start(setup).field
    yield from warm_up()
    best = [MOST_SHOTS] * RANK
    for run in range(RUNS):
        shots = yield from _play(opening.copy(), Chance("par", setup.seed, run), best[-1])
        best = sorted([*best, shots])[:RANK]
    return best[-1]


def par(setup: AnySetup) -> int:
    """The whole search at once."""
    return at_once(search(setup))


def _play(field: Field, hand: Chance, most: int) -> Search:
    """The shots that it took to clear, or `most` if it lost or needed more."""
    while field.outcome == PLAYING and field.shots < most:
        bubbles = Bubbles.of(field.board)
        cells = landings(bubbles.filled, field.board.grid, field.descents)
        choices = (
            (trouble_after(field, bubbles, cell), -width, aim)
            for cell, (aim, width) in windows(cells, WIDE).items()
        )
        aim = min(choices)[-1] + hand.draw(2 * SLIP + 1) - SLIP
        cell = int(cells[MAX_AIM + max(-MAX_AIM, min(MAX_AIM, aim))])
        resolve(field, None if cell == NOWHERE else cell, field.launcher.current)
        yield
    return field.shots if field.outcome == CLEARED else most


def trouble_after(field: Field, bubbles: Bubbles, cell: int) -> int:
    if cell == NOWHERE:
        return FATAL
    left, popped = bubbles.after(cell, field.launcher.current)
    misses_left = field.allowance if popped else field.misses_left - 1
    rows = DANGER_ROW - field.descents - left.layout.depth(left.filled)
    if rows < 0 or rows == misses_left == 0:
        return FATAL
    return trouble(left, rows * field.allowance + misses_left)
