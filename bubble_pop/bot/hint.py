"""A good shot, found a slice at a time."""

from collections.abc import Generator, Sequence

from bubble_pop.bot.beam import Beam
from bubble_pop.bot.paths import warm_up
from bubble_pop.bot.player import ranked_aims
from bubble_pop.rules.commands import FIRE, SWAP, Command
from bubble_pop.rules.match import Match

WIDTH, SHOTS_AHEAD = 6, 6


def hint(match: Match) -> Generator[None, None, Sequence[Command]]:
    """A shot, after a swap if that is better."""
    beam = Beam(match.field, WIDTH, may_swap=SWAP in match.verbs)
    yield from warm_up()
    line: Sequence[Command] = ()
    for _ in range(SHOTS_AHEAD):
        yield from beam.advance()
        line = beam.solution or (beam.lines[0].commands if beam.lines else line)
        if beam.solution or not beam.lines:
            break
    if not line:  # every easy shot loses at once, though a hard one may not
        return [Command(FIRE, ranked_aims(match.field)[0])]
    return line[:2] if line[0].verb == SWAP else line[:1]
