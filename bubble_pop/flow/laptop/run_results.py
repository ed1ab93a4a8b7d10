"""On a laptop: the results of a run, and their buttons."""

from functools import partial

from bubble_pop.flow.flow import LONGEST_GUARD
from bubble_pop.flow.laptop import daily
from bubble_pop.flow.modes import MODES
from bubble_pop.flow.modes.mode import LaptopFlow, ShownRun
from bubble_pop.flow.modes.sequel import AnotherTry, NextRun, Sequel, TheEnd
from bubble_pop.language.words import _
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.button_menus import Choices, stacked
from bubble_pop.scenes.match.awarding import Awarding
from bubble_pop.scenes.menu import Rows
from bubble_pop.storage import records
from bubble_pop.storage.profile import Run
from bubble_pop.view import names
from bubble_pop.view.results import rewards
from bubble_pop.view.widgets.basic import Button, Widget


class More(Button):
    """It opens a menu of what a player seldom wants."""

    def __init__(self, laptop: LaptopFlow, setup: AnySetup, *buttons: Widget) -> None:
        super().__init__(_("More…"), self._open)
        self._laptop, self._setup, self.buttons = laptop, setup, list(buttons)

    def _open(self) -> None:
        stack, seed = self._laptop.stack, names.seed(self._setup)
        rows = stacked(*self.buttons, Button(_("Back"), stack.pop))
        words = [_("Seed: {seed}", seed=seed) if seed else names.brief(self._setup)]
        stack.push(Choices(self._laptop.stage, _("This field"), lambda: rows, words))


def _with_a_challenge(laptop: LaptopFlow, replay: Replay, buttons: list[Widget]) -> list[Widget]:
    """Every solo run has More…, whether or not its mode has put anything there."""
    if replay.setup.most_players > 1:
        return buttons
    more = next((one for one in buttons if isinstance(one, More)), More(laptop, replay.setup))
    send = Button(_("Challenge a friend"), partial(laptop.challenge_a_friend, replay))
    more.buttons.insert(0, send)
    return buttons if more in buttons else [*buttons, more]


def show(laptop: LaptopFlow, game: ShownRun) -> None:
    stage, stack, match = laptop.stage, laptop.stack, game.run.match
    by_hand, mode = stack.scene is not game.scene, MODES[match.setup.mode]
    sequel = mode.sequel(stage, match.setup, match.outcome)
    (large,), steps, others = mode.results_buttons(laptop, game, match.setup, sequel)
    if game.stakes.daily and isinstance(sequel, AnotherTry):
        large, *steps = steps  # another try is at the same field
    others = [
        *laptop.review_buttons(Replay.of(match), game.run.name),
        Button(_("Watch"), partial(laptop.watch, Replay.of(match))),
        *_with_a_challenge(laptop, Replay.of(match), others),
        Button(_("Home"), laptop.go_home),
    ]
    results = mode.results(stage, game.run, game.stakes, large, [steps, others])
    awards = map(rewards.award, game.scene.part(Awarding).new)
    results.rewards = [*mode.rewards(stage, game.stakes), *awards]
    results.on_back = laptop.go_home
    stack.show(game.scene, results)
    stack.guard(not by_hand, LONGEST_GUARD)


def button_to(laptop: LaptopFlow, sequel: Sequel[AnySetup], total: int) -> Button:
    match sequel:
        case NextRun(label, setup, cards):
            return Button(_(label), partial(laptop.play, setup, cards))
        case AnotherTry(label, make_setup):
            return Button(_(label), partial(laptop.play, make_setup()))
        case TheEnd(make_screen):
            return Button(_("The end"), lambda: laptop.stack.show(make_screen(total)))


def seed_buttons(laptop: LaptopFlow, run: Run) -> Rows:
    stage, stack, setup = laptop.stage, laptop.stack, run.match.setup

    def copy_seed() -> None:
        stack.pop()
        copied = stage.backend.system.copy(setup.seed)
        stage.tell(_("The seed is on the clipboard.") if copied else _("There is no clipboard."))

    again, copy = partial(laptop.play, setup, date=run.date), Button(_("Copy seed"), copy_seed)
    if records.is_any_daily(setup, run.date):
        steps: list[Widget] = [Button(_("Try again"), again)]
        if share := daily.share_buttons(stage, run):
            return [[*steps, *share], []]
        return [steps, [More(laptop, setup, copy)]]
    change = Button(_("Change setup"), lambda: stack.show(MODES[setup.mode].menu(laptop)))
    return [[Button(_("Same field"), again)], [More(laptop, setup, change, copy)]]
