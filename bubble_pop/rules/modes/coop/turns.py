"""A level played a turn at a time, as its proofs are."""

from collections.abc import Iterable

from bubble_pop.rules.commands import Command
from bubble_pop.rules.modes.coop.matches import Coop

Turn = tuple[Command, ...]  # given in one tick; every shot lands before the next turn


def play_turns(match: Coop, turns: Iterable[Turn]) -> Coop:
    for turn in turns:
        for command in turn:
            match.send(command)
        match.settle()
    return match
