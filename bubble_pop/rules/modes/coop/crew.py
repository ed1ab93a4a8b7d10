"""The launchers as players see them: from the left, each with a person or the computer."""

from dataclasses import replace
from typing import Annotated, NamedTuple, TypeVar

from bubble_pop.rules.modes.coop.setup import Team
from bubble_pop.rules.modes.versus.garbage import CAST

T = TypeVar("T", bound=Team)
USUAL = ("lottie", "dawdle", "prickle", "tuck")  # none of whom is a boss in co-op


class Mate(NamedTuple):
    character: Annotated[str, CAST]
    person: bool = False


Crew = tuple[Mate, ...]


def usual_crew(players: int = 2, people: int = 1) -> Crew:
    return tuple(Mate(USUAL[at], at < people) for at in range(players))


def stands_of(crew: Crew) -> list[int]:
    """Each player's place. The rules number the people first, wherever they stand."""
    return sorted(range(len(crew)), key=lambda at: not crew[at].person)


def seated(setup: T, crew: Crew) -> T:
    stands = stands_of(crew)
    return replace(
        setup,
        players=len(crew),
        friends=sum(mate.person for mate in crew) - 1,
        stands=() if stands == sorted(stands) else tuple(stands),
        characters=tuple(crew[at].character for at in stands),
    )


def from_the_left(setup: Team) -> list[int]:
    """Its players."""
    return sorted(range(setup.players), key=setup.xs.__getitem__)


def crew_of(setup: Team) -> Crew:
    return tuple(Mate(setup.cast[player], player < setup.people) for player in from_the_left(setup))
