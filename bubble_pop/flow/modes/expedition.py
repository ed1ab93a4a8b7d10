"""Expedition: a run of fights, with choices between them."""

from bubble_pop.flow.modes import expedition_play
from bubble_pop.flow.modes.mode import SOLO, LaptopFlow, Mode
from bubble_pop.flow.modes.sequel import AnotherTry, afresh
from bubble_pop.language.words import N_
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage.profile import Run
from bubble_pop.view import looks
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.widgets.basic import Widget


def _menu(laptop: LaptopFlow) -> Scene:
    from bubble_pop.scenes.expedition.menu import ExpeditionMenu

    return ExpeditionMenu(laptop.stage, laptop.play, laptop.resume)


def _results(stage: Stage, run: Run, stakes: Stakes, onward: Widget, others: Rows) -> Results:
    from bubble_pop.scenes.solo_results import SoloResults

    return SoloResults(stage, run, stakes, onward, others)


MODE = Mode[ExpeditionSetup, Expedition](
    name=ExpeditionSetup.mode,
    blurb=N_("Gather charms, on a new path every time"),
    hud=expedition_play.hud,
    results=_results,
    opening=expedition_play.opening,
    sequel=lambda stage, setup, outcome: AnotherTry(N_("Play again"), lambda: afresh(setup)),
    cards_in_play=expedition_play.cards_in_play,
    add_parts=expedition_play.add_parts,
    door=SOLO,
    menu=_menu,
    tips=expedition_play.tips,
    offers=lambda seed, difficulty: [],
    offer_look=lambda setup: looks.MODES[setup.mode],
)
