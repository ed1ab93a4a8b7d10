"""Classic, where each cleared field leads to a harder one."""

from bubble_pop import lazy
from bubble_pop.content.seeds import random_seed
from bubble_pop.flow.modes.mode import Mode
from bubble_pop.flow.modes.sequel import AnotherTry, NextRun, Sequel, afresh
from bubble_pop.language.words import N_, _, joined
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.classic import Classic
from bubble_pop.rules.setup import COLOR_COUNTS, DIFFICULTIES, Setup
from bubble_pop.scenes.match.title_cards import TitleCard
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage import records
from bubble_pop.storage.profile import Run
from bubble_pop.view import names
from bubble_pop.view.hud.classic import Hud, Seating, Stakes
from bubble_pop.view.widgets.basic import Widget

with lazy.imports():
    from bubble_pop.scenes.menu import Rows
    from bubble_pop.scenes.results import Results
    from bubble_pop.scenes.setup import SetupMenu
    from bubble_pop.view import tips
    from bubble_pop.view.widgets import offer
    from bubble_pop.view.widgets.poster import Look


def harder(setup: Setup) -> Setup:
    """A colour more and a step in difficulty take turns, up to the hardest."""
    difficulty, colors = DIFFICULTIES.index(setup.difficulty), COLOR_COUNTS.index(setup.colors)
    if colors <= difficulty or setup.difficulty == DIFFICULTIES[-1]:
        colors = min(colors + 1, len(COLOR_COUNTS) - 1)
    else:
        difficulty += 1
    return Setup(random_seed(), DIFFICULTIES[difficulty], COLOR_COUNTS[colors])


def much_harder(setup: Setup) -> Setup:
    """On a cabinet, where a fair player's credit should last about three minutes."""
    difficulty = DIFFICULTIES[min(DIFFICULTIES.index(setup.difficulty) + 1, len(DIFFICULTIES) - 1)]
    return Setup(random_seed(), difficulty, min(setup.colors + 2, COLOR_COUNTS[-1]))


def _opening(setup: Setup, date: str) -> list[TitleCard]:
    return [TitleCard(_("Daily"), setup.seed)] if records.is_any_daily(setup, date) else []


def _hud(match: Match, stakes: Stakes, seating: Seating) -> Hud:
    if not stakes.daily:
        return Hud(match, stakes, seating)
    from bubble_pop.view.hud.daily import DailyHud  # a launch does without

    return DailyHud(match, stakes, seating)


def _results(stage: Stage, run: Run, stakes: Stakes, onward: Widget, others: Rows) -> Results:
    from bubble_pop.scenes.daily_results import DailyResults
    from bubble_pop.scenes.solo_results import SoloResults

    return (DailyResults if stakes.daily else SoloResults)(stage, run, stakes, onward, others)


def _sequel(stage: Stage, setup: Setup, outcome: str) -> Sequel[Setup]:
    if outcome != CLEARED:
        return AnotherTry(N_("Play again"), lambda: afresh(setup))
    following = much_harder(setup) if stage.cabinet else harder(setup)
    card = TitleCard(_("Next field"), joined(*names.details(following)))
    return NextRun(N_("Next field"), following, [card])


def _offer_look(setup: Setup) -> Look:
    bubbles = [f"bubble/{color + 1}" for color in range(setup.colors)]
    return Look(offer.HUES[COLOR_COUNTS.index(setup.colors)], offer.ring(bubbles))


MODE = Mode[Setup, Classic](
    name=Setup.mode,
    hud=_hud,
    results=_results,
    opening=_opening,
    sequel=_sequel,
    tips=lambda setup: tips.CLASSIC,
    menu=lambda laptop: SetupMenu(laptop.stage, laptop.play, laptop.resume),
    offers=lambda seed, level: [(names.colors(n), Setup(seed, level, n)) for n in COLOR_COUNTS],
    offer_look=_offer_look,
    usual_offer=lambda difficulty: 1,
)
