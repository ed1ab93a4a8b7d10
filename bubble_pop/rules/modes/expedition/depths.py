"""The levels of difficulty. Each deeper one keeps all the hardships of those above it."""

from functools import cache
from typing import Any, NamedTuple

from bubble_pop.language.words import N_


class Terms(NamedTuple):
    hearts: int = 4
    purse: int = 100  # percent of the coins for a win
    price: int = 100  # percent
    boss_health: int = 100  # percent
    charge: int = 40  # bubbles to take for each draw from the bag
    elite_rows: int = 3  # more than a plain field has
    lower: int = 0  # rows by which every ceiling starts further down
    stones: int = 0  # more in every ten rows
    colors: tuple[int, ...] = (0, 0, 0)  # more in each act


HARDSHIPS: tuple[tuple[str, dict[str, Any]], ...] = (
    (N_("Shops charge more"), {"price": 125}),
    (N_("Hard fields are deeper"), {"elite_rows": 5}),
    (N_("Bosses have more health"), {"boss_health": 125}),
    (N_("Wins pay fewer coins"), {"purse": 60}),
    (N_("There are more stones"), {"stones": 2}),
    (N_("Your bag is slower to draw"), {"charge": 48}),
    (N_("You have one heart fewer"), {"hearts": 3}),
    (N_("The last act has one more color"), {"colors": (0, 0, 1)}),
    (N_("Every ceiling starts a row lower"), {"lower": 1}),
    (N_("The first two acts have one more color"), {"colors": (1, 1, 1)}),
)
DEPTHS = range(1, len(HARDSHIPS) + 2)


@cache
def terms(depth: int) -> Terms:
    changes = (change for _line, change in HARDSHIPS[: depth - 1])
    return Terms(**{name: value for change in changes for name, value in change.items()})
