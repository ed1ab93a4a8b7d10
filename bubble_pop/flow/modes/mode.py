"""The record of a mode: all that the flows know of it."""

from collections.abc import Callable, Collection, Container, Iterator, Sequence
from dataclasses import field
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

from bubble_pop import lazy
from bubble_pop.flow.modes.sequel import AnotherTry, NextRun, Sequel
from bubble_pop.frozen import Frozen
from bubble_pop.language.words import N_
from bubble_pop.rules.events import Event
from bubble_pop.rules.match import Match
from bubble_pop.rules.replay import Replay
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes import prompts
from bubble_pop.scenes.scene import Action, Scene
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.stack import Stack
from bubble_pop.storage.profile import Run
from bubble_pop.view.widgets.basic import Button, Widget

with lazy.imports():
    from bubble_pop.runner.computer import Computer
    from bubble_pop.runner.recorded import ReplayRunner
    from bubble_pop.runner.runner import Source
    from bubble_pop.scenes.match.lessons import Fits
    from bubble_pop.scenes.match.scene import MatchScene
    from bubble_pop.scenes.match.title_cards import TitleCard
    from bubble_pop.scenes.menu import Rows
    from bubble_pop.scenes.results import Results
    from bubble_pop.view.hud.classic import Hud, Seating, Stakes
    from bubble_pop.view.results.rewards import Reward
    from bubble_pop.view.tips import Tip
    from bubble_pop.view.widgets.poster import Look

if TYPE_CHECKING:  # a launch does without these
    from bubble_pop.scenes.match.follower import Follower
    from bubble_pop.scenes.match.replay_controls import ReplayControls

S = TypeVar("S", bound=AnySetup)
M = TypeVar("M", bound=Match)
Offers = list[tuple[str, AnySetup]]


class Onward(NamedTuple):
    """What the home's large button plays."""

    setup: AnySetup
    start: Action
    date: str = ""  # of a run that has been begun


class ShownRun(NamedTuple):
    """A run that people are playing."""

    run: Run
    scene: MatchScene
    stakes: Stakes


class LaptopFlow(Protocol):
    """What a mode may ask of the laptop, which imports the modes."""

    stage: Stage
    stack: Stack

    def play(
        self, setup: AnySetup, cards: Sequence[TitleCard] | None = None, date: str = ""
    ) -> None: ...
    def go_home(self) -> None: ...
    def resume(self, name: str) -> None: ...
    def resume_or_play(self, setup: AnySetup) -> None: ...
    def warm(self, slices: Iterator[None]) -> None: ...
    def learned(self) -> Container[str]: ...
    def learn(self, lesson: str) -> None: ...
    def watch(self, replay: Replay) -> None: ...
    def review_buttons(self, replay: Replay, name: str = "") -> list[Widget]: ...
    def watch_saved(self, name: str) -> None: ...
    def go_to_my_levels(self) -> None: ...
    def challenge_a_friend(self, replay: Replay) -> None: ...
    def host_game(self, coop: int | None = None) -> None: ...
    def find_game(self) -> None: ...
    def load_online(self) -> None: ...
    def button_to(self, sequel: Sequel[AnySetup], total: int = 0) -> Button: ...
    def seed_buttons(self, run: Run) -> Rows: ...


def _show_any_boss(scene: MatchScene, opens: bool) -> None:
    if (setup := scene.match.setup).boss_fought:
        from bubble_pop.scenes.match.boss_moments import BossMoments

        moments = BossMoments(scene)
        if opens:
            moments.enter(briefly=setup == scene.stage.last_played)


def _computer(match: Match, player: int) -> Source:
    return Computer(match, player)


def _controls(scene: MatchScene, runner: ReplayRunner, on_menu: Action) -> "ReplayControls":
    from bubble_pop.scenes.match.replay_controls import ReplayControls

    return ReplayControls(scene, runner, on_menu)


def _follow_shots(follower: "Follower", replay: Replay) -> None:
    from bubble_pop.runner import ghost

    follower.follow(ghost.steps(replay), replay.setup.boss_fought)


def _usual_buttons(laptop: LaptopFlow, game: ShownRun, setup: S, sequel: Sequel[S]) -> Rows:
    return [[laptop.button_to(sequel)], *laptop.seed_buttons(game.run)]


def _usual_go_on(laptop: LaptopFlow, setup: S, sequel: Sequel[S]) -> Onward:
    if isinstance(sequel, NextRun):
        return Onward(sequel.setup, partial(laptop.play, sequel.setup, sequel.cards))
    again = sequel.make_setup() if isinstance(sequel, AnotherTry) else setup
    return Onward(again, partial(laptop.play, again))


class Mode(Frozen, Generic[S, M], kw_only=True):
    name: str  # its setups' `mode`, by which `view.names` and `view.looks` know it
    hud: Callable[[M, Stakes, Seating], Hud]
    results: Callable[[Stage, Run, Stakes, Widget, Rows], Results]
    opening: Callable[[S, str], list[TitleCard]]  # given the run's date
    sequel: Callable[[Stage, S, str], Sequel[S]]  # given the run's outcome
    cards_in_play: Callable[[M, list[Event]], list[TitleCard]] = lambda match, happened: []
    computers: Callable[[M], list[Source]] = lambda match: []
    stand_in: Callable[[M, int], Source] = _computer  # for any player, in a demo
    warming: Callable[[S], Iterator[None] | None] = lambda setup: None  # for those, in slices
    add_show: Callable[[MatchScene, bool], None] = _show_any_boss  # whether played or watched
    add_parts: Callable[[ShownRun, M], None] = lambda game, match: None
    add_choices: Callable[[Stack, MatchScene, M], None] = lambda *game: None  # between its fields
    has_goals: bool = False  # which may have something to say in play
    has_finale: bool = True  # where a run can be cleared
    lessons: Collection[str] = tuple(prompts.LESSONS)  # that it may teach
    lesson_fits: Fits = lambda field, lesson, spot: True  # one that the plain rules have found

    # On a laptop.
    load_menu: Callable[[], object] = lambda: None  # its slow imports, on any thread
    menu: Callable[[LaptopFlow], Scene]
    tips: Callable[[S], Sequence[Tip]]  # on How to play
    specials: prompts.SpecialsPage = prompts.USUAL_SPECIALS  # its second page
    more_controls: dict[str, str] = field(default_factory=prompts.MORE.copy)  # its last line
    stakes: Callable[[Stage, S], Stakes] = lambda stage, setup: Stakes()  # but for the bests
    replay_controls: Callable[[MatchScene, ReplayRunner, Action], "ReplayControls"] = _controls
    follow_friend: Callable[["Follower", Replay], None] = _follow_shots  # in a challenge
    restarted: Callable[[S], S] = lambda setup: setup  # what Restart plays
    hint_label: str = N_("Hint (no stars)")
    pause_buttons: Callable[[LaptopFlow, ShownRun, S], list[Widget]] = lambda *game: []
    pause_pages: Callable[[Stack, M], list[Widget]] = lambda *game: []  # also in a challenge
    results_buttons: Callable[[LaptopFlow, ShownRun, S, Sequel[S]], Rows] = _usual_buttons
    rewards: Callable[[Stage, Stakes], list[Reward]] = lambda stage, stakes: []  # but for awards
    go_on: Callable[[LaptopFlow, S, Sequel[S]], Onward] = _usual_go_on

    # On a cabinet.
    offers: Callable[[str, str], Offers]  # given a seed and the operator's difficulty
    offer_look: Callable[[S], Look]
    usual_offer: Callable[[str], int] = lambda difficulty: 0  # which has the focus
    needs_two: bool = False  # it is offered only when player 2 starts
    offers_online: bool = False
    winner_goes_on: bool = False  # with the run that a challenge has interrupted
