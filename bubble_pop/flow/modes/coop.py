"""Co-op: its levels and its Endless."""

from bubble_pop.flow.modes import endless
from bubble_pop.flow.modes.mode import VERSUS, Mode
from bubble_pop.flow.modes.sequel import AnotherTry
from bubble_pop.language.words import N_
from bubble_pop.rules.modes.coop.matches import Coop, CoopEndless
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup, CoopLevel
from bubble_pop.runner.runner import Source
from bubble_pop.scenes.match.title_cards import ready_go
from bubble_pop.scenes.solo_results import SoloResults
from bubble_pop.storage import coop_levels
from bubble_pop.view import looks, names, tips
from bubble_pop.view.hud.classic import Hud, Seating, Stakes


def _hud(match: Coop, stakes: Stakes, seating: Seating) -> Hud:
    if match.setup.boss_fought:
        from bubble_pop.view.boss.coop_hud import CoopBossHud

        return CoopBossHud(match, stakes, seating)
    from bubble_pop.view.hud.coop.level import CoopLevelHud

    return CoopLevelHud(match, stakes, seating)


def _endless_hud(match: CoopEndless, stakes: Stakes, seating: Seating) -> Hud:
    from bubble_pop.view.hud.coop.endless import CoopEndlessHud

    return CoopEndlessHud(match, stakes, seating)


def _partners(match: Coop | CoopEndless) -> list[Source]:
    from bubble_pop.runner.partner import partners  # a launch does without it

    return partners(match)


MODE = Mode[CoopLevel, Coop](
    name=CoopLevel.mode,
    blurb=N_("One wide field, cleared together"),
    hud=_hud,
    results=SoloResults,
    opening=lambda setup, date: ready_go(),
    sequel=lambda stage, setup, outcome: AnotherTry(N_("Try again"), lambda: setup),
    computers=_partners,
    has_goals=True,
    door=VERSUS,
    menu=endless.MODE.menu,
    tips=lambda level: tips.level(level.goal),
    offers=lambda seed, difficulty: [(names.mode("coop"), coop_levels.level(1))],
    offer_look=lambda setup: looks.MODES[setup.mode],
)
ENDLESS = Mode[CoopEndlessSetup, CoopEndless](
    name=CoopEndlessSetup.mode,
    blurb=N_("Hold back the rows together"),
    hud=_endless_hud,
    results=SoloResults,
    opening=endless.MODE.opening,
    sequel=lambda stage, setup, outcome: AnotherTry(N_("Try again"), lambda: setup),
    cards_in_play=endless.MODE.cards_in_play,
    computers=_partners,
    menu=endless.MODE.menu,
    tips=lambda setup: tips.ENDLESS,
    offers=lambda seed, difficulty: [(names.mode("endless"), CoopEndlessSetup(seed, difficulty))],
    offer_look=lambda setup: looks.MODES[setup.mode],
)
