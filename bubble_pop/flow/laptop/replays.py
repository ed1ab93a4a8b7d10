"""Records and Replays, watching a replay, and its menu."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from bubble_pop.flow import match_scenes
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.downloading import download
from bubble_pop.language.words import _, number
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.scenes.button_menus import Choices, stacked
from bubble_pop.scenes.match.replay_controls import SPEEDS, ReplayControls
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.menus.awards import AwardsMenu
from bubble_pop.scenes.menus.bests import bests_of
from bubble_pop.scenes.menus.records import RecordsMenu
from bubble_pop.scenes.menus.replays import Replays
from bubble_pop.scenes.scene import Action
from bubble_pop.storage import replay_file
from bubble_pop.storage.saved_runs import is_apart
from bubble_pop.view import names
from bubble_pop.view.hud.classic import Seating, Stakes
from bubble_pop.view.widgets.basic import Button, Choice, Widget


class Reviews(Protocol):
    """The flow of reviews, which is made only when it is first asked for."""

    def controls(
        self, scene: MatchScene, runner: ReplayRunner, on_menu: Action
    ) -> ReplayControls: ...
    def buttons(self, replay: Replay, name: str = "") -> list[Widget]: ...


class ReplayFlow:
    def __init__(
        self, flow: Flow, challenge: Callable[[Replay], None], reviews: Callable[[], Reviews]
    ) -> None:
        self._reviews = reviews
        self._flow, self._stage, self._stack = flow, flow.stage, flow.stack
        self._challenge = challenge

    def open_records(self) -> None:
        def open_awards() -> None:
            self._stack.push(AwardsMenu(self._stage))

        def open_section(name: str) -> None:
            self._stack.push(bests_of(name)(self._stage, name, self.open_saved))

        self._stack.push(RecordsMenu(self._stage, open_section, open_awards, self.open_replays))

    def open_replays(self) -> None:
        self._stack.push(Replays(self._stage, self.open_saved))

    def open(self, replay: Replay) -> None:
        self._stack.push(self.scene(replay))

    def open_saved(self, name: str) -> None:
        if opened := self._stage.profile.saves.open(name):
            self._stack.push(self.scene(opened[0].replay, name))
        else:
            self._stage.tell(_("That replay cannot be opened."))

    def scene(self, replay: Replay, name: str = "") -> MatchScene:
        """`name` is its name among the saved runs, if it is the player's own."""

        def finished() -> None:
            transport.set_playing(False)
            self._menu(transport, name)

        runner = ReplayRunner(replay)
        kept = self._stage.profile.saves.peek(name) if name else None
        stakes = Stakes(self._flow.best(replay.setup))
        seating = Seating(range(replay.setup.people), kept.names if kept else ())
        scene = match_scenes.shown(self._stage, runner, stakes, finished, seating)
        transport = self._reviews().controls(scene, runner, lambda: self._menu(transport, name))
        return scene

    def _menu(self, transport: ReplayControls, name: str) -> None:
        flow, stack, runner = self._flow, self._stack, transport.runner
        setup = runner.replay.setup

        try_it = _("Try this level") if setup.drawn else _("Try this seed")

        def watch() -> None:
            transport.set_playing(True)
            if runner.done:
                transport.seek(0)
            stack.pop()

        def close() -> None:
            stack.pop()
            stack.pop()

        def hand_over() -> None:
            kept = self._stage.profile.saves.peek(name) if name else None
            run = kept or replay_file.Recording.of(runner.replay.play(), date="")
            download(
                self._stage, f"bubble-pop-{name or setup.mode}.json", replay_file.to_bytes(run)
            )

        def rows() -> Rows:
            resume = [Button(_("Continue this run"), partial(flow.resume, name))]
            send = [Button(_("Challenge a friend"), partial(self._challenge, runner.replay))]
            return stacked(
                Button(_("Watch again") if runner.done else _("Keep watching"), watch),
                *self._reviews().buttons(runner.replay, name),
                Choice(
                    _("Speed"),
                    SPEEDS,
                    lambda: transport.speed,
                    transport.set_speed,
                    lambda speed: f"{number(speed)}×",
                ),
                *(resume if name and transport.unfinished and not is_apart(name) else []),
                Button(try_it, partial(flow.play, setup)),
                *(send if setup.most_players == 1 else []),
                Button(_("Download"), hand_over),
                Button(_("Close replay"), close),
            )

        words = [names.whole(setup)]
        if seed := names.seed(setup):
            words.append(_("Seed: {seed}", seed=seed))
        stack.push(Choices(self._stage, _("Replay"), rows, words))
