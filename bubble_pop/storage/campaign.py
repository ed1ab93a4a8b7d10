"""The campaign's levels and their solutions, as shipped in data/campaign/."""

from functools import cache
from pathlib import Path

from bubble_pop.assets import AssetError
from bubble_pop.rules.goals.terms import CLEAR
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.setup import Challenge
from bubble_pop.storage import levels, recording, route
from bubble_pop.storage.reading import BadFile

FOLDER = Path(__file__).parents[1] / "data" / "campaign"


def file(number: int) -> Path:
    return FOLDER / f"{number:03}.txt"


@cache
def level(number: int) -> Level:
    try:
        return levels.load(file(number), number)
    except BadFile as error:
        raise AssetError(f"{error}: reinstall the game") from None


def solution(number: int) -> Replay:
    try:
        return recording.load(file(number).with_suffix(".json"))[0].replay
    except BadFile as error:
        raise AssetError(f"{error}: reinstall the game") from None


def holds(other: Level) -> bool:
    """Whether it is really the campaign's level, and does not only bear its number."""
    own = level(other.number) if other.number in route.NUMBERS else None
    return own is not None and (other.key, other.par) == (own.key, own.par)


def is_last(other: Challenge) -> bool:
    return isinstance(other, Level) and holds(other) and other.number == route.PATH[-1]


def after(other: Challenge) -> Level | None:
    if isinstance(other, Level) and holds(other) and (number := route.after(other.number)):
        return level(number)
    return None


def place(other: Level) -> int:
    """Its count among the levels of its goal, from 1. For a plain level that is its number."""
    if other.goal == CLEAR:
        return other.number
    earlier = range(len(route.FIRST_LEVELS) + 1, other.number + 1)
    return sum(level(number).goal == other.goal for number in earlier)
