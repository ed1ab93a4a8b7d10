"""The campaign's levels and their solutions, as shipped in data/campaign/."""

from functools import cache
from pathlib import Path

from bubble_pop.content import campaign_route
from bubble_pop.content.assets import AssetError
from bubble_pop.rules.goals.settings import CLEAR
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.replay import Replay
from bubble_pop.storage import level_file, replay_file
from bubble_pop.storage.json_reading import BadFile

FOLDER = Path(__file__).parents[1] / "data" / "campaign"
# Of the bosses before they had phases. A save or a replay from then is still the campaign's.
PARS_AT_RULES_2 = {130: 24, 140: 27, 150: 22, 160: 27, 170: 32, 179: 25, 180: 29}


def file(number: int) -> Path:
    return FOLDER / f"{number:03}.txt"


@cache
def level(number: int) -> Level:
    try:
        return level_file.load(file(number), number)
    except BadFile as error:
        raise AssetError(f"{error}: reinstall the game") from None


def solution(number: int) -> Replay:
    try:
        return replay_file.load(file(number).with_suffix(".json"))[0].replay
    except BadFile as error:
        raise AssetError(f"{error}: reinstall the game") from None


def holds(other: Level) -> bool:
    """Whether it is really the campaign's level, and does not only bear its number."""
    if other.number not in campaign_route.NUMBERS:
        return False
    own = level(other.number)
    par = own.par if other.rules == own.rules else PARS_AT_RULES_2.get(own.number)
    return (other.key, other.par) == (own.key, par)


def is_last(other: Level) -> bool:
    return holds(other) and other.number == campaign_route.PATH[-1]


def after(other: Level) -> Level | None:
    if holds(other) and (number := campaign_route.after(other.number)):
        return level(number)
    return None


def place(other: Level) -> int:
    """Its count among the levels of its goal, from 1. For a plain level that is its number."""
    if other.goal == CLEAR:
        return other.number
    earlier = range(len(campaign_route.FIRST_LEVELS) + 1, other.number + 1)
    return sum(level(number).goal == other.goal for number in earlier)
