"""A good shot, found a slice at a time."""

import itertools
from collections.abc import Generator, Sequence

from bubble_pop.bot.goal_search import beam_for
from bubble_pop.bot.paths import warm_up
from bubble_pop.bot.player import ranked_aims
from bubble_pop.rules.commands import FIRE, SWAP, UNDO, Command
from bubble_pop.rules.match import Match

WIDTH, SHOTS_AHEAD = 6, 6
PUZZLE_WIDTH, PUZZLE_STRIDE = 64, 5  # it must see to the end, so it takes longer slices

Thinking = Generator[None, None, Sequence[Command]]


def hint(match: Match) -> Thinking:
    """A shot, after a swap if that is better, or after undoing those that lead nowhere."""
    if UNDO in match.verbs:
        return _way_out(match.fork())
    return _look_ahead(match)


def _look_ahead(match: Match) -> Thinking:
    beam = beam_for(match, WIDTH)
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


def _way_out(puzzle: Match) -> Thinking:
    """Nothing, if no solution is found even from the start."""
    yield from warm_up()
    undone: list[Command] = []
    while True:
        beam = beam_for(puzzle, PUZZLE_WIDTH)
        while beam.lines:
            yield from itertools.islice(beam.advance(), None, None, PUZZLE_STRIDE)
            if beam.solution:
                return [*undone, beam.solution[0]]
        if not puzzle.allows(UNDO):
            return []
        undone.append(Command(UNDO))
        puzzle.send(undone[-1])
