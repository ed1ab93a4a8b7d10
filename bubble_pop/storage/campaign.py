"""The campaign's levels and their solutions, as shipped in data/campaign/."""

from functools import cache
from pathlib import Path

from bubble_pop.assets import AssetError
from bubble_pop.rules.modes.campaign import Level
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.setup import Challenge
from bubble_pop.storage import levels, recording
from bubble_pop.storage.reading import BadFile
from bubble_pop.words import N_

FOLDER = Path(__file__).parents[1] / "data" / "campaign"
CHAPTERS = (
    N_("First Light"),  # pictures, and how to pop
    N_("Hanging Gardens"),  # chandeliers on one thread
    N_("Sunset Bank"),  # pockets behind the walls
    N_("Stone Cold"),  # stones
    N_("Powder Keg"),  # bomb chains
    N_("Night Sky"),  # stars and lightning
)
CHAPTER_LENGTH = 20
NUMBERS = range(1, len(CHAPTERS) * CHAPTER_LENGTH + 1)


def chapter_of(number: int) -> int:
    return (number - 1) // CHAPTER_LENGTH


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
    own = level(other.number) if other.number in NUMBERS else None
    return own is not None and (other.key, other.par) == (own.key, own.par)


def is_last(other: Challenge) -> bool:
    return isinstance(other, Level) and holds(other) and other.number == NUMBERS[-1]


def after(other: Challenge) -> Level | None:
    if isinstance(other, Level) and holds(other) and not is_last(other):
        return level(other.number + 1)
    return None
