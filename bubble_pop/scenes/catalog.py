"""What each mode adds to the screens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from bubble_pop.rules.setup import Challenge
from bubble_pop.view.hud import Hud

if TYPE_CHECKING:
    from bubble_pop.scenes.menu import Menu
    from bubble_pop.scenes.play import Play


@dataclass(frozen=True)
class Mode:
    menu: type["Menu"]  # where a run is set up
    play: type["Play"]
    hud: type[Hud]
    # What a cabinet offers, by label, given a seed and the operator's difficulty.
    offers: Callable[[str, str], dict[str, Challenge]]


@cache
def modes() -> dict[str, Mode]:
    # These screens lead to one another through this table, so it cannot import them any sooner.
    from bubble_pop.scenes.play import Play
    from bubble_pop.scenes.setup import SetupMenu, classic_offers

    return {"classic": Mode(SetupMenu, Play, Hud, classic_offers)}
