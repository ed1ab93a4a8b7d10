"""Co-op's levels, as shipped in data/coop/."""

from functools import cache
from pathlib import Path

from bubble_pop.content.assets import AssetError
from bubble_pop.content.coop_route import CHAPTERS, chapter_of
from bubble_pop.content.coop_route import NUMBERS as NUMBERS
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.modes.coop.setup import CoopLevel
from bubble_pop.storage import level_file
from bubble_pop.storage.json_reading import BadFile

FOLDER = Path(__file__).parents[1] / "data" / "coop"


def file(number: int) -> Path:
    return FOLDER / f"{number:02}.txt"


@cache
def level(number: int) -> CoopLevel:
    """For two players."""
    try:
        return CoopLevel(**vars(level_file.load(file(number), number)))
    except RuleError as error:  # it is a level for one
        raise AssetError(f"{file(number)}: {error}: reinstall the game") from None
    except BadFile as error:
        raise AssetError(f"{error}: reinstall the game") from None


def scenery(number: int) -> str:
    return CHAPTERS[chapter_of(number)].scenery


def holds(other: CoopLevel) -> bool:
    """Whether it is really one of these levels, and does not only bear its number."""
    if other.number not in NUMBERS:
        return False
    own = level(other.number)
    return (other.key, other.par) == (own.key, own.par)


def after(other: CoopLevel) -> CoopLevel | None:
    return level(other.number + 1) if holds(other) and other.number + 1 in NUMBERS else None
