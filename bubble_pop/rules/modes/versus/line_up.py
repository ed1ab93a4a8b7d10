"""Filling the seats of a match: the usual teams, and characters for those who chose none."""

import dataclasses
from collections.abc import Collection, Mapping

from bubble_pop import lazy
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.modes.versus.setup import HERO, TEAMS, VersusSetup
from bubble_pop.rules.setup import AnySetup

with lazy.imports():
    from bubble_pop.rules.modes.versus.ladder import LadderSetup, climb

USUAL = (HERO, "skip", "pinch", "prickle")
# For so many players, which of two teams each is on.
SPLITS: dict[str, dict[int, tuple[int, ...]]] = {
    "none": {2: (), 3: (), 4: ()},
    "pairs": {3: (0, 0, 1), 4: (0, 0, 1, 1)},
    "crossed": {3: (0, 1, 0), 4: (0, 1, 0, 1)},
    "first alone": {3: (0, 1, 1), 4: (0, 1, 1, 1)},
    "last alone": {4: (0, 0, 0, 1)},
}


def teams(split: str, players: int) -> tuple[str, ...]:
    return tuple(TEAMS[side] for side in SPLITS[split].get(players, ()))


def line_up(
    chosen: Mapping[int, str], players: int, first: tuple[str, ...] = ()
) -> tuple[str, ...]:
    """A seat whose usual character is taken gets the first that is not.

    Those in `first` go before even the usual ones.
    """
    seats = {seat: character for seat, character in chosen.items() if seat < players}
    for seat in range(players):
        if seat not in seats:
            wanted = (*first, USUAL[seat], *CAST)
            seats[seat] = next(one for one in wanted if one not in seats.values())
    return tuple(seats[seat] for seat in range(players))


def playable(unlocked: Collection[str], seat: int) -> list[str]:
    """A seat's usual character is always there, so that friends can differ from the start."""
    return [character for character in CAST if character in (*unlocked, USUAL[seat])]


def recast(setup: AnySetup, chosen: Mapping[int, str]) -> AnySetup:
    if isinstance(setup, LadderSetup):
        return climb(setup.seed, setup.opponent, setup.rung, chosen.get(0, HERO), setup.rule)
    assert isinstance(setup, VersusSetup), "it has no cast"
    return dataclasses.replace(setup, characters=line_up(chosen, setup.players))
