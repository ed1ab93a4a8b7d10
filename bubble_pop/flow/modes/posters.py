"""How the modes are offered, in order. The home needs this and nothing else of them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from bubble_pop.language.words import N_, _
from bubble_pop.view import looks, names
from bubble_pop.view.widgets.poster import Poster, Tag

SOLO, VERSUS = "solo", "versus"  # the home's doors that have posters behind them


class Listing(NamedTuple):
    blurb: str
    door: str = ""  # on a laptop, unless it has one to itself
    is_featured: bool = False  # whether it comes first behind that door
    is_an_aside: bool = False  # the home's large button passes over its finished runs


LISTINGS = {
    "classic": Listing(N_("Clear a fresh field, at your own pace"), SOLO),
    "campaign": Listing(N_("Rescues, puzzles, towers and bosses")),
    "endless": Listing(N_("The rows never stop coming"), SOLO),
    "puzzles": Listing(N_("Find the one way, and raise your rating"), SOLO, is_an_aside=True),
    "expedition": Listing(N_("Gather charms, on a new path every time"), SOLO, is_featured=True),
    "versus": Listing(N_("Up to four, friends or computers"), VERSUS),
    "ladder": Listing(N_("Beat seven rivals, up to the king"), VERSUS),
    "coop": Listing(N_("One wide field, cleared together"), VERSUS),
    "coop-endless": Listing(N_("Hold back the rows together")),
}
ASIDES = [name for name, listing in LISTINGS.items() if listing.is_an_aside]


def behind(door: str) -> list[str]:
    modes = [name for name, listing in LISTINGS.items() if listing.door == door]
    return sorted(modes, key=lambda name: not LISTINGS[name].is_featured)


def poster(
    name: str, on_choose: Callable[[str], None], tag: Tag | None = None, blurb: str = ""
) -> Poster:
    blurb = _(blurb or LISTINGS[name].blurb)
    return Poster(names.mode(name), looks.MODES[name], partial(on_choose, name), blurb, tag)
