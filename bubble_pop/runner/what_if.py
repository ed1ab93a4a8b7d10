"""Going back to a shot of a replay, to take it again or to take another."""

import copy
from collections.abc import Sequence
from typing import NamedTuple

from bubble_pop.rules.commands import FIRE, HINT, Command
from bubble_pop.rules.events import Bubble, Fired, Popped
from bubble_pop.rules.field import Field
from bubble_pop.rules.match import Match
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.shot import Shot


class Trial(NamedTuple):
    """A shot, and what came of it."""

    before: Field  # after any swap or load
    shot: Shot
    matched: tuple[Bubble, ...]
    dropped: tuple[Bubble, ...]
    after: Field


def wait_for_next_move(replay: Replay, match: Match) -> None:
    """Where time counts, a shot may still land and a row come in before it."""
    if len(match.moves) < len(replay.moves):
        while match.timed and match.tick < replay.moves[len(match.moves)].tick and not match.over:
            match.step()


def playable_copy(match: Match) -> Match:
    """Unlike a fork it shares nothing that changes, and it keeps its moves and its assists."""
    return copy.deepcopy(match, {id(match.moves): match.moves.copy(), id(match.setup): match.setup})


def for_practice(match: Match) -> Match:
    twin = playable_copy(match)
    if HINT in twin.verbs:
        twin.send(Command(HINT))  # so that a level promises no stars
    return twin


def shown_off(match: Match, aims: Sequence[int], pace: int) -> Replay:
    """With so many ticks before each shot; as far as it goes, since a file may have any aims."""
    for aim in aims:
        if match.ready() and match.allows(FIRE):
            match.tick += pace
            match.shoot(aim)
    return Replay.of(match)


def trial(match: Match, commands: Sequence[Command]) -> Trial:
    """The last of the commands fires. The match is not touched."""
    twin, (*first, fire) = playable_copy(match), commands
    for command in first:
        twin.send(command)
    before = twin.field.copy()
    events = twin.shoot(fire.aim)
    shot = next(event.shot for event in events if isinstance(event, Fired))
    pop = next((event for event in events if isinstance(event, Popped)), None)
    return Trial(before, shot, pop.matched if pop else (), pop.dropped if pop else (), twin.field)
