"""Finds a short run that clears the field. It is bounded by work, so it answers alike anywhere."""

from collections.abc import Generator

from bubble_pop.bot.goal_search import beam_for
from bubble_pop.bot.paths import warm_up
from bubble_pop.bot.slices import at_once
from bubble_pop.rules.commands import Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.campaign import Level

# The width of each attempt, and the part of the progress bar that it fills.
ATTEMPTS: tuple[tuple[int, float, float], ...] = ((64, 0.0, 0.8), (512, 0.8, 1.0))
MOST_SHOTS = 100
PATIENCE = 30  # shots that bring nothing better, after which an attempt is given up

Search = Generator[float, None, list[Command] | None]


def search(match: Match) -> Search:
    """The commands that clear the match from here. Between slices of work it yields 0 to 1."""
    if match.over:
        return [] if match.outcome == CLEARED else None
    if match.flying:
        raise RuleError("a shot is still in flight")
    # Made before the first pause, so that the match may go on meanwhile.
    beams = [beam_for(match, width) for width, _, _ in ATTEMPTS]
    for _ in warm_up():
        yield 0.0
    for beam, (_, begins, ends) in zip(beams, ATTEMPTS, strict=True):
        scores: list[int] = []
        done = 0.0
        while beam.lines and len(scores) < MOST_SHOTS and not _stuck(scores):
            for _ in beam.advance():
                yield begins + (ends - begins) * done
            if beam.solution:
                return list(beam.solution)
            scores += [line.trouble for line in beam.lines[:1]]
            if scores:
                done = max(
                    done, len(scores) / MOST_SHOTS, 1 - max(0, scores[-1]) / max(1, scores[0])
                )
    return None


def _stuck(scores: list[int]) -> bool:
    return bool(scores) and len(scores) - scores.index(min(scores)) > PATIENCE


def solution(match: Match) -> list[Command] | None:
    """The whole search at once."""
    return at_once(search(match))


def par_for(level: Level, shots: int) -> int:
    """The solver knows the whole deal and never slips, so a person is allowed a third more."""
    return min(level.new_goal().most_shots, shots + 1 + shots // 3)
