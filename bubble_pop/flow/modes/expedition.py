"""Expedition: a run of fights, with choices between them."""

from dataclasses import replace
from functools import partial

from bubble_pop.content.seeds import random_seed
from bubble_pop.flow.modes import expedition_play
from bubble_pop.flow.modes.mode import LaptopFlow, Mode, ShownRun
from bubble_pop.flow.modes.sequel import AnotherTry, Sequel
from bubble_pop.language.words import N_, _
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.scenes.match import charmed_lessons
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.stack import Stack
from bubble_pop.storage import expeditions
from bubble_pop.storage.profile import Run
from bubble_pop.view import looks
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.results.rewards import Reward
from bubble_pop.view.widgets.basic import Button, Widget


def _menu(laptop: LaptopFlow) -> Scene:
    from bubble_pop.scenes.expedition.journal import Depths, PastRuns
    from bubble_pop.scenes.expedition.menu import ExpeditionMenu
    from bubble_pop.scenes.expedition.shelves import Collection

    stage, stack = laptop.stage, laptop.stack

    def set_depth(depth: int) -> None:
        menu.setup = replace(menu.setup, depth=depth)
        stack.pop()

    menu = ExpeditionMenu(
        stage,
        laptop.play,
        laptop.resume,
        lambda depth: stack.push(Depths(stage, depth, set_depth)),
        lambda: stack.push(PastRuns(stage, laptop.watch_saved)),
        lambda: stack.push(Collection(stage)),
    )
    return menu


def _add_choices(stack: Stack, scene: MatchScene, match: Expedition) -> None:
    from bubble_pop.flow.modes.expedition_choices import Choosing

    Choosing(stack, scene, match)


def _pages(stack: Stack, match: Expedition) -> list[Widget]:
    from bubble_pop.flow.modes.expedition_choices import open_pack

    return [Button(_("Charms and bag"), partial(open_pack, stack, match))]


def _sequel(stage: Stage, setup: ExpeditionSetup, outcome: str) -> Sequel[ExpeditionSetup]:
    """With the charms that are unlocked by now."""
    journal = stage.profile.expeditions.value
    if expeditions.is_daily(setup, setup.seed):
        return AnotherTry(N_("New run"), lambda: journal.usual(random_seed()))
    depth = min(journal.deepest, setup.depth + (outcome == CLEARED))
    label = N_("Next depth") if depth > setup.depth else N_("Play again")
    return AnotherTry(
        label, lambda: ExpeditionSetup(random_seed(), setup.character, depth, journal.pool)
    )


def _buttons(
    laptop: LaptopFlow, game: ShownRun, setup: ExpeditionSetup, sequel: Sequel[ExpeditionSetup]
) -> Rows:
    again = Button(_("Same map"), partial(laptop.play, setup, date=game.run.date))
    menu = Button(_("Expedition"), lambda: laptop.stack.show(_menu(laptop), backwards=True))
    return [[laptop.button_to(sequel)], [again, menu], []]


def _rewards(stage: Stage, stakes: Stakes) -> list[Reward]:
    from bubble_pop.view.expedition.outcome import rewards

    runs, playing = stage.profile.expeditions.value.runs, stage.profile.playing
    return rewards(runs[-1]) if runs and playing and runs[-1].name == playing.name else []


def _results(stage: Stage, run: Run, stakes: Stakes, onward: Widget, others: Rows) -> Results:
    from bubble_pop.scenes.expedition.results import ExpeditionResults

    return ExpeditionResults(stage, run, stakes, onward, others)


MODE = Mode[ExpeditionSetup, Expedition](
    name=ExpeditionSetup.mode,
    hud=expedition_play.hud,
    results=_results,
    opening=expedition_play.opening,
    sequel=_sequel,
    cards_in_play=expedition_play.cards_in_play,
    add_show=expedition_play.add_show,
    add_choices=_add_choices,
    has_goals=True,
    has_finale=False,  # each stop has its own
    lesson_fits=charmed_lessons.is_true,
    menu=_menu,
    tips=expedition_play.tips,
    replay_controls=expedition_play.replay_controls,
    follow_friend=expedition_play.follow_friend,
    specials=expedition_play.SPECIALS,
    pause_pages=_pages,
    results_buttons=_buttons,
    rewards=_rewards,
    offers=lambda seed, difficulty: [],
    offer_look=lambda setup: looks.MODES[setup.mode],
)
