"""What the two flows have in common: the way in for every input, and the ways into a run."""

import itertools
from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from bubble_pop import lazy
from bubble_pop.backend.jobs import advance
from bubble_pop.content import campaign_route
from bubble_pop.controls.inputs import Input, Plugged
from bubble_pop.flow.hearing import Hearing
from bubble_pop.flow.modes import MODES
from bubble_pop.flow.modes.mode import ShownRun
from bubble_pop.flow.quitting import Quitting
from bubble_pop.flow.remapping import Remapping
from bubble_pop.flow.switch_scanning import Scanning
from bubble_pop.rules import start
from bubble_pop.rules.commands import CHOOSE
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.scene import Action
from bubble_pop.scenes.shared_services import Stage
from bubble_pop.scenes.stack import Stack
from bubble_pop.storage import replay_file, saved_runs
from bubble_pop.storage.profile import Run

with lazy.imports():
    from bubble_pop.bot.paths import warm_up
    from bubble_pop.flow import match_scenes
    from bubble_pop.scenes.match import controls, lessons
    from bubble_pop.scenes.match.lessons import Lessons
    from bubble_pop.scenes.match.saving import Saving
    from bubble_pop.scenes.match.scene import MatchScene
    from bubble_pop.scenes.match.title_cards import TitleCard
    from bubble_pop.scenes.match.warming import Warming
    from bubble_pop.scenes.menus.assists import AssistsMenu
    from bubble_pop.storage import campaign_levels
    from bubble_pop.view.hud.classic import Stakes

WARMING_SECONDS = 0.006  # a tick
OLD_HAND = 100  # bubbles matched, after which nobody needs the basics
LONGEST_GUARD = 180  # ticks; whoever still taps by then means the results, which have no timer


def come_back(scene: MatchScene) -> None:
    """A run that is resumed is paused, unless a choice waits, which its first tick opens."""
    if not scene.match.allows(CHOOSE):
        scene.interrupt()


class OnlinePlay(Protocol):
    """Play across a network, which is made only when it is first asked for."""

    @property
    def in_match(self) -> bool: ...
    def tick(self) -> None: ...
    def close(self) -> None: ...


class Flow:
    online_play: OnlinePlay | None = None
    lessons_hold = True  # whether a match stands still for them

    def __init__(self, stage: Stage) -> None:
        self.stage, self.stack = stage, Stack(stage, self.go_home)
        self.remapping = Remapping(self.stack)
        self._scanning = Scanning(self.stack)
        self.hearing = Hearing(self.stack, self.hear, self.learned, self.learn)
        self.quitting = Quitting(self.stack)
        levels = (campaign_levels.level(number) for number in campaign_route.NUMBERS)
        self._warming: Iterator[object] = itertools.chain(lazy.warm_up(), warm_up(), levels)

    def warm(self, slices: Iterator[object]) -> None:
        """This work is done next, between the frames of menus, or once a match is over."""
        self._warming = itertools.chain(slices, self._warming)

    def begin(self) -> None:
        self.go_home()

    def go_home(self) -> None:
        raise NotImplementedError

    def paused(self, game: ShownRun) -> None:
        raise NotImplementedError

    def finished(self, game: ShownRun) -> None:
        raise NotImplementedError

    def best(self, setup: AnySetup) -> int:
        return self.stage.profile.records.value.best(setup)

    def open_file(self, path: Path) -> None:
        """It was dropped on the window."""

    def set_focus(self, focused: bool) -> None:
        """Of the window."""

    def stakes(self, run: Run) -> Stakes:
        raise NotImplementedError

    def learned(self) -> Container[str]:
        profile = self.stage.profile
        old_hand = profile.records.value.totals["matched"] >= OLD_HAND
        return profile.learned.value.union(lessons.BASICS if old_hand else ())

    def learn(self, lesson: str) -> None:
        self.stage.profile.learned.change(lesson, lambda old: old | {lesson})

    def play(
        self, setup: AnySetup, cards: Sequence[TitleCard] | None = None, date: str = ""
    ) -> None:
        """With its usual title cards, unless other cards, or none, are given.

        A run that repeats another has its `date`, so that a Daily stays one after midnight.
        """
        self.restart(setup, cards, date)

    def restart(
        self, setup: AnySetup, cards: Sequence[TitleCard] | None = None, date: str = ""
    ) -> None:
        """Like `play`, for a player who has chosen to give up the unfinished run."""
        run = self.stage.profile.begin(start(setup), date)
        self.show_run(run, MODES[setup.mode].opening(setup, run.date) if cards is None else cards)

    def resume_or_play(self, setup: AnySetup) -> None:
        """A level or a Daily goes on from where it was left."""
        saves = self.stage.profile.saves
        name = saves.save_of(saved_runs.kind(setup, replay_file.today()))
        if name and (saved := saves.peek(name)) and saved.replay.setup == setup:
            self.resume(name)
        else:
            self.play(setup)

    def resume(self, name: str) -> None:
        """Back into a saved run."""
        if run := self.stage.profile.resume(name):
            come_back(self.show_run(run).scene)
        else:
            self.go_home()

    def show_run(self, run: Run, cards: Sequence[TitleCard] = ()) -> ShownRun:
        stakes = self.stakes(run)
        scene = match_scenes.played(
            self.stage,
            run.match,
            stakes,
            cards,
            lambda: self.paused(game),
            lambda: self.finished(game),
        )
        Saving(scene, run)
        game = ShownRun(run, scene, stakes)
        mode = MODES[run.match.setup.mode]
        if slices := mode.warming(run.match.setup):
            Warming(scene, slices)
        mode.add_parts(game, run.match)
        mode.add_choices(self.stack, scene, run.match)
        self.add_lessons(scene)
        self.stack.show(scene)
        return game

    def add_lessons(self, scene: MatchScene) -> None:
        mode, (first, *others) = MODES[scene.match.setup.mode], scene.part(controls.Controls).aimers
        if not others:
            teaching = self.lessons_hold, mode.lessons, mode.lesson_fits
            Lessons(scene, first.person, self.learned, self.learn, *teaching)
        elif scene.views[0].shared:  # only what is said alike to every device
            Lessons(scene, first.person, self.learned, self.learn, False, ("anchor", "set-up"))

    def assists(self) -> None:
        self.stack.push(AssistsMenu(self.stage, self._open_by_ear))

    def _open_by_ear(self) -> None:
        from bubble_pop.scenes.menus.by_ear import ByEarMenu  # a launch does without them
        from bubble_pop.scenes.menus.sound_cues import SoundCues

        def sounds() -> None:
            self.stack.push(SoundCues(self.stage))

        self.stack.push(ByEarMenu(self.stage, sounds, self.spoken_lesson()))

    def spoken_lesson(self) -> Action | None:
        """If it can be taken from here."""
        return None

    def hear(self, item: Input) -> None:
        self.stage.dirty = True
        if self.hearing.takes(item):
            return
        if isinstance(item, Plugged):
            self.stage.seats.hear(item)
        self.remapping.hear(item)
        self._scanning.hear(item)
        if self.stack.press_guard.admits(item):
            self.handle(item)

    def handle(self, item: Input) -> None:
        self.stack.handle(item)

    def tick(self) -> None:
        stage = self.stage
        for item in stage.devices.tick():
            self.hear(item)
        if self.online_play:
            self.online_play.tick()
        self.stack.tick()
        self.remapping.tick()
        self._scanning.tick()
        self.hearing.tick()
        in_play = self.stack.scene.in_play
        stage.speaker.tick(in_play)
        stage.screen.window.keep_awake(in_play or stage.cabinet)
        if self.stack.scene.has_time_to_spare:  # so that none waits for code, tables or levels
            self._warm_on()

    def _warm_on(self) -> None:
        """A change of screen has enough to do."""
        seconds = self.stage.budget.left(WARMING_SECONDS)
        if seconds and not self.stack.changing:
            with suppress(StopIteration):
                advance(self._warming, seconds)

    def close(self) -> None:
        try:
            self.hearing.close()
            if self.online_play:
                self.online_play.close()
        finally:
            self.stage.close()
