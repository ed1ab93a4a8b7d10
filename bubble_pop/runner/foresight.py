"""Seeing a win coming. A shot's whole path is traced when it is fired, so a copy can land it."""

from dataclasses import replace

from bubble_pop.rules.events import Popped
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match


def winning_pop(match: Match) -> Popped | None:
    """What the shot in flight will pop, if that wins the run. The match is not touched."""
    if not (match.clearable and (flight := match.field.launcher.flight)):
        return None
    twin = match.fork()
    twin.field.launcher.flight = replace(flight, flown=flight.ticks - 1)
    pops = [event for event in twin.step() if isinstance(event, Popped)]
    return pops[0] if pops and twin.outcome == CLEARED else None


def winning_pop_within(match: Match, ticks: int) -> tuple[Popped, int] | None:
    """Where several shots share the air: the pop that wins, and in how many ticks.

    A shot that is fired from now on takes longer than that, so it can change nothing.
    """
    twin = match.fork()
    for tick in range(1, ticks + 1):
        pops = [event for event in twin.step() if isinstance(event, Popped)]
        if twin.over:
            return (pops[0], tick) if pops and twin.outcome == CLEARED else None
    return None
