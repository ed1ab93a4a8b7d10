"""Playing a challenge. Its run is kept among the replays, but is no save and counts for nothing."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from bubble_pop.flow import match_scenes
from bubble_pop.flow.flow import LONGEST_GUARD, come_back
from bubble_pop.flow.laptop import daily
from bubble_pop.flow.modes import MODES
from bubble_pop.flow.modes.mode import LaptopFlow, ShownRun
from bubble_pop.language.words import _
from bubble_pop.rules import start
from bubble_pop.rules.challenge import Challenge
from bubble_pop.rules.commands import HINT
from bubble_pop.rules.replay import Replay
from bubble_pop.scenes.challenge.offer import Offer
from bubble_pop.scenes.challenge.results import ChallengeResults
from bubble_pop.scenes.match.daily_attempt import ChallengeOnADaily
from bubble_pop.scenes.match.follower import Follower
from bubble_pop.scenes.match.hint import Hint
from bubble_pop.scenes.match.saving import Saving
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.match.title_cards import TitleCard
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.scene import Action
from bubble_pop.storage.profile import Run
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.widgets.basic import Button


class Laptop(LaptopFlow, Protocol):
    def pause(self, game: ShownRun, restart: Action, leave: Action) -> None: ...
    def add_lessons(self, scene: MatchScene) -> None: ...


class ChallengeFlow:
    def __init__(self, laptop: Laptop, challenge: Challenge) -> None:
        self._laptop, self._stage, self._stack = laptop, laptop.stage, laptop.stack
        self._challenge, self._setup = challenge, challenge.replay.setup

    def offer(self) -> Offer:
        name = self._stage.profile.saves.unfinished_challenge(self._setup)
        go_on = partial(self._resume, name) if name else None
        if daily.first_attempt_is_open(self._stage.profile, self._setup):
            self._stage.tell(_("Playing this uses up your first attempt at the Daily."))
        return Offer(self._stage, self._challenge.match, self._play, go_on)

    def _play(self) -> None:
        run = self._stage.profile.begin_challenge(start(self._setup))
        self._show(run, MODES[self._setup.mode].opening(self._setup, ""))

    def _resume(self, name: str) -> None:
        if run := self._stage.profile.resume_challenge(name):
            come_back(self._show(run, []).scene)
        else:
            self._play()

    def _show(self, run: Run, cards: Sequence[TitleCard]) -> ShownRun:
        laptop, stakes = self._laptop, Stakes(awards=False, ghost=True)
        scene = match_scenes.played(
            self._stage,
            run.match,
            stakes,
            cards,
            lambda: laptop.pause(game, self._play, partial(self._leave, run)),
            lambda: self._finished(game),
        )
        game = ShownRun(run, scene, stakes)
        Saving(scene, run)
        mode = MODES[self._setup.mode]
        mode.add_choices(self._stack, scene, run.match)
        mode.follow_friend(Follower(scene, self._challenge.match), self._challenge.replay)
        if daily.first_attempt_is_open(run.profile, self._setup):
            ChallengeOnADaily(scene, run)
        if HINT in run.match.verbs:
            scene.part(Hint).cost = ""  # there are no stars to lose
        laptop.add_lessons(scene)
        self._stack.show(scene)
        return game

    def _leave(self, run: Run) -> None:
        self._laptop.go_home()
        if run.match.begun:
            self._stage.tell(_("To go on with the challenge, open it again."))

    def _finished(self, game: ShownRun) -> None:
        laptop, stack, replay = self._laptop, self._stack, Replay.of(game.run.match)
        by_hand = stack.scene is not game.scene
        send = Button(_("Send back"), partial(laptop.challenge_a_friend, replay))
        others: Rows = [
            [
                Button(_("Try again"), self._play),
                *laptop.review_buttons(replay, game.run.name),
                Button(_("Watch"), partial(laptop.watch, replay)),
                Button(_("Home"), laptop.go_home),
            ]
        ]
        theirs = self._challenge.match
        results = ChallengeResults(self._stage, game.run, game.stakes, send, others, theirs)
        results.on_back = laptop.go_home
        stack.show(game.scene, results)
        stack.guard(not by_hand, LONGEST_GUARD)
