"""What each mode adds to the screens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bubble_pop.content import campaign_route
from bubble_pop.language.words import N_, _
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.versus.ladder import climb
from bubble_pop.rules.modes.versus.line_up import recast, teams
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.setup import COLOR_COUNTS, DIFFICULTIES, AnySetup, Setup
from bubble_pop.scenes.campaign.results import LevelResults
from bubble_pop.scenes.menus.endless import EndlessMenu, EndlessResults
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.setup import SetupMenu
from bubble_pop.scenes.versus.results import VersusResults
from bubble_pop.storage import campaign_levels
from bubble_pop.view import names
from bubble_pop.view.hud.campaign import CampaignHud
from bubble_pop.view.hud.classic import Hud
from bubble_pop.view.hud.endless import EndlessHud
from bubble_pop.view.hud.versus.hud import VersusHud
from bubble_pop.view.widgets.mode_button import Emblem, Poster

TRIO = (("bubble/1", 1, -0.5, -0.43), ("bubble/2", 1, 0.5, -0.43), ("bubble/4", 1, 0, 0.43))
STARS = (("prize/star", 1.1, -1, 0.25), ("prize/star", 1.1, 1, 0.25), ("prize/star", 1.5, 0, -0.1))
ROWS = tuple(
    (f"bubble/{1 + (col // 2 + 2 * row) % 5}", 0.6, (col - 2 + row % 2 / 2) * 0.6, (row - 1) * 0.52)
    for row in range(3)
    for col in range(5 - row % 2)
)
RIVALS = (("face/lottie", 1.6, -0.8, 0), ("face/skip", 1.5, 0.8, 0))
BOSSES = (
    ("face/pinch", 1.1, -1.05, 0.4),
    ("face/inka", 1.1, 1.05, 0.4),
    ("face/gulp", 1.7, 0, -0.1),
)
CABINET_CHAPTERS = 3  # that a credit can start from

Offers = list[tuple[str, AnySetup]]


@dataclass(frozen=True)
class Mode:
    blurb: str
    emblem: Emblem
    menu: type[SetupMenu] | None  # where a laptop sets a run up, if a form is all that it takes
    offers: Callable[[str, str], Offers]  # on a cabinet, given a seed and the operator's difficulty
    hud: type[Hud]
    results: type[Results]
    usual_offer: Callable[[str], int] = lambda difficulty: 0  # which has the focus


def _classic(seed: str, difficulty: str) -> Offers:
    return [(names.colors(count), Setup(seed, difficulty, count)) for count in COLOR_COUNTS]


def _campaign(seed: str, difficulty: str) -> Offers:
    chapters = campaign_route.CHAPTERS[:CABINET_CHAPTERS]
    return [(_(chapter.name), campaign_levels.level(chapter.path[0])) for chapter in chapters]


def _endless(seed: str, difficulty: str) -> Offers:
    return [(names.mode("endless"), EndlessSetup(seed, difficulty))]


def _versus(seed: str, difficulty: str) -> Offers:
    offers = [(_(name), VersusSetup(seed, opponent)) for opponent, name in names.OPPONENTS.items()]
    pair = VersusSetup(seed, difficulty, players=4, friends=1, teams=teams("pairs", 4))
    offers += [
        (_("Two against the computer"), pair),
        (_("Four fields, with chains"), VersusSetup(seed, difficulty, players=4, chains=True)),
    ]
    return [(label, recast(duel, {})) for label, duel in offers]


def _ladder(seed: str, difficulty: str) -> Offers:
    return [(names.setting(level), climb(seed, level)) for level in DIFFICULTIES]


MODES = {
    "classic": Mode(
        N_("Clear a fresh field, at your own pace"),
        TRIO,
        SetupMenu,
        _classic,
        Hud,
        Results,
        lambda difficulty: 1,
    ),
    "campaign": Mode(
        N_("Rescues, puzzles, towers and bosses"), STARS, None, _campaign, CampaignHud, LevelResults
    ),
    "endless": Mode(
        N_("The rows never stop coming"), ROWS, EndlessMenu, _endless, EndlessHud, EndlessResults
    ),
    "versus": Mode(
        N_("Up to four, friends or computers"), RIVALS, None, _versus, VersusHud, VersusResults
    ),
    "ladder": Mode(
        N_("Beat seven rivals, up to the king"),
        BOSSES,
        None,
        _ladder,
        VersusHud,
        VersusResults,
        DIFFICULTIES.index,
    ),
}


def posters(on_choose: Callable[[str], None], first: str) -> list[Poster]:
    return [
        Poster(names.mode(name), _(mode.blurb), mode.emblem, partial(on_choose, name))
        for name, mode in ({first: MODES[first]} | MODES).items()
    ]
