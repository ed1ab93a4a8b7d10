"""The levels of difficulty. Each deeper one keeps all the hardships of those above it."""

from functools import cache
from typing import Any, NamedTuple

from bubble_pop.language.words import N_


class Terms(NamedTuple):
    hearts: int = 4
    rest_heals: int = 2
    price: int = 100  # percent
    boss_health: int = 100  # percent
    charge: int = 24  # bubbles to take for each draw from the bag
    misses: int = 4  # that lower the ceiling
    elite_rows: int = 1  # more than a plain field has
    lower: int = 0  # rows by which every ceiling starts further down
    stones: int = 0  # more in every field
    last_colors: int = 6  # in the third act


HARDSHIPS: tuple[tuple[str, dict[str, Any]], ...] = (
    (N_("Shops charge more"), {"price": 125}),
    (N_("Hard fields are deeper"), {"elite_rows": 2}),
    (N_("Bosses have more health"), {"boss_health": 125}),
    (N_("A rest heals only one heart"), {"rest_heals": 1}),
    (N_("There are more stones"), {"stones": 2}),
    (N_("Your bag is slower to draw"), {"charge": 28}),
    (N_("You have one heart fewer"), {"hearts": 3}),
    (N_("The last act has seven colors"), {"last_colors": 7}),
    (N_("Every ceiling starts a row lower"), {"lower": 1}),
    (N_("The ceiling allows one miss fewer"), {"misses": 3}),
)
DEPTHS = range(1, len(HARDSHIPS) + 2)


@cache
def terms(depth: int) -> Terms:
    changes = (change for _line, change in HARDSHIPS[: depth - 1])
    return Terms(**{name: value for change in changes for name, value in change.items()})
