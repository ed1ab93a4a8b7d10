"""Endless, which announces each stage."""

from bubble_pop.flow.modes.mode import Mode
from bubble_pop.flow.modes.sequel import AnotherTry, afresh
from bubble_pop.language.words import N_, _
from bubble_pop.rules.events import Event, RowEntered
from bubble_pop.rules.modes.endless import ROWS_A_STAGE, Endless, EndlessSetup
from bubble_pop.scenes.match.title_cards import TitleCard, ready_go
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.menus.endless import EndlessMenu
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.storage.profile import Run
from bubble_pop.view import looks, names, tips
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.hud.endless import EndlessHud
from bubble_pop.view.widgets.basic import Widget


def _card(stage: int) -> TitleCard:
    return TitleCard(_("Stage {number}", number=stage), ticks=45, in_play=stage > 1)


def _new_stage(match: Endless, happened: list[Event]) -> list[TitleCard]:
    entered = happened.count(RowEntered(0))
    return [_card(match.stage)] if match.rows % ROWS_A_STAGE < entered and not match.over else []


def _stakes(stage: Stage, setup: EndlessSetup) -> Stakes:
    best = stage.profile.records.value.bests.get(setup.key)
    run = stage.profile.saves.peek(best.replay) if best else None
    return Stakes(best_ticks=run.replay.length if run else 0)


def _results(stage: Stage, run: Run, stakes: Stakes, onward: Widget, others: Rows) -> Results:
    from bubble_pop.scenes.endless_results import EndlessResults

    return EndlessResults(stage, run, stakes, onward, others)


MODE = Mode[EndlessSetup, Endless](
    name=EndlessSetup.mode,
    hud=EndlessHud,
    results=_results,
    opening=lambda setup, date: [_card(1), *ready_go()],
    sequel=lambda stage, setup, outcome: AnotherTry(N_("Play again"), lambda: afresh(setup)),
    cards_in_play=_new_stage,
    tips=lambda setup: tips.ENDLESS,
    menu=lambda laptop: EndlessMenu(laptop.stage, laptop.play, laptop.resume),
    stakes=_stakes,
    offers=lambda seed, difficulty: [(names.mode("endless"), EndlessSetup(seed, difficulty))],
    offer_look=lambda setup: looks.MODES[setup.mode],
)
