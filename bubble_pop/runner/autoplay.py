"""A whole match with nobody at it: for `autoplay`, and for the simulations."""

from collections.abc import Sequence
from typing import TypeVar

from bubble_pop.bot.rivals import Skill
from bubble_pop.rules.commands import CHOOSE, PASS
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.runner.computer import Computer
from bubble_pop.runner.exploring import Exploring
from bubble_pop.runner.partner import Partner
from bubble_pop.runner.runner import Runner, Source

LONGEST = 60 * 60 * TICKS_A_SECOND  # a level whose ceiling stays could go on for ever
M = TypeVar("M", bound=Match)


def autoplay(match: M, skill: Skill, rivals: Sequence[Source] = ()) -> M:
    """Computers of this skill take the people's seats, and on a shared field every seat."""
    if PASS in match.verbs:
        return play_out(match, [Partner(match, seat, skill) for seat in range(match.players)])
    source = Exploring if CHOOSE in match.verbs else Computer
    people = [source(match, seat, skill) for seat in range(match.setup.people)]
    return play_out(match, [*people, *rivals])


def play_out(match: M, seats: Sequence[Source]) -> M:
    """A run that is stuck is ended by hand."""
    runner = Runner(match, seats)
    while not match.over:
        runner.tick()
        if match.tick >= LONGEST or match.dead_end:
            runner.end()
    return match
