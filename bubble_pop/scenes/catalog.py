"""What each mode adds to the screens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from bubble_pop.rules.setup import Challenge
from bubble_pop.view.hud.arcade import CampaignHud
from bubble_pop.view.hud.classic import Hud
from bubble_pop.view.hud.endless import EndlessHud
from bubble_pop.view.hud.versus import VersusHud
from bubble_pop.view.widgets.poster import Emblem

if TYPE_CHECKING:
    from bubble_pop.scenes.menu import Menu
    from bubble_pop.scenes.play import Play


TRIO = (("bubble/1", 1, -0.5, -0.43), ("bubble/2", 1, 0.5, -0.43), ("bubble/4", 1, 0, 0.43))
STARS = (("prize/star", 1.1, -1, 0.25), ("prize/star", 1.1, 1, 0.25), ("prize/star", 1.5, 0, -0.1))
ROWS = tuple(
    (f"bubble/{1 + (col // 2 + 2 * row) % 5}", 0.6, (col - 2 + row % 2 / 2) * 0.6, (row - 1) * 0.52)
    for row in range(3)
    for col in range(5 - row % 2)
)
RIVALS = (("mascot/look5", 0.85, -0.8, 0.85), ("rival/look1", 0.85, 0.8, 0.85))


@dataclass(frozen=True)
class Mode:
    blurb: str
    emblem: Emblem
    menu: type["Menu"]  # where a run is set up
    play: type["Play"]
    hud: type[Hud]
    # What a cabinet offers, by label, given a seed and the operator's difficulty.
    offers: Callable[[str, str], dict[str, Challenge]]
    track: str = ""  # what follows the theme in the name of its music


@cache
def modes() -> dict[str, Mode]:
    # These screens lead to one another through this table, so it cannot import them any sooner.
    from bubble_pop.scenes.campaign.map import LevelMap
    from bubble_pop.scenes.campaign.play import LevelPlay, campaign_offers
    from bubble_pop.scenes.endless import EndlessMenu, EndlessPlay, endless_offers
    from bubble_pop.scenes.play import Play
    from bubble_pop.scenes.setup import SetupMenu, classic_offers
    from bubble_pop.scenes.versus import VersusMenu, VersusPlay, versus_offers

    return {
        "classic": Mode(
            "Clear a fresh field, at your own pace", TRIO, SetupMenu, Play, Hud, classic_offers
        ),
        "campaign": Mode(
            "120 levels in six chapters", STARS, LevelMap, LevelPlay, CampaignHud, campaign_offers
        ),
        "endless": Mode(
            "The rows never stop coming", ROWS, EndlessMenu, EndlessPlay, EndlessHud, endless_offers
        ),
        "versus": Mode(
            "Against a friend or the computer",
            RIVALS,
            VersusMenu,
            VersusPlay,
            VersusHud,
            versus_offers,
            "-versus",
        ),
    }
