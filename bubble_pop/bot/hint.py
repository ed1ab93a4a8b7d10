"""A good shot for the bubble in hand, found a slice at a time."""

from collections.abc import Generator

from bubble_pop.bot.beam import Beam
from bubble_pop.bot.paths import warm_up
from bubble_pop.bot.player import ranked_aims
from bubble_pop.rules.match import Match

WIDTH, SHOTS_AHEAD = 6, 6  # a slice for the first shot, then one a line for each of the others


def hint(match: Match) -> Generator[None, None, int]:
    # It never swaps, so that a player who only follows hints plays the line that it saw.
    beam = Beam(match.field, WIDTH, may_swap=False)
    yield from warm_up()
    aim = None
    for _ in range(SHOTS_AHEAD):
        yield from beam.advance()
        if beam.solution:
            return beam.solution[0].aim
        if not beam.lines:
            break
        aim = beam.lines[0].commands[0].aim
    # Every easy shot loses at once, though a hard one may not.
    return ranked_aims(match.field)[0] if aim is None else aim
