"""A run's review, and the practice and the watching that start from its moments."""

from collections.abc import Callable
from functools import partial

from bubble_pop.bot.review import refusal
from bubble_pop.flow import match_scenes
from bubble_pop.flow.flow import LONGEST_GUARD, Flow
from bubble_pop.flow.modes import MODES
from bubble_pop.language.words import _
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.runner.what_if import for_practice, playable_copy
from bubble_pop.scenes.button_menus import Pause
from bubble_pop.scenes.match.controls import Controls
from bubble_pop.scenes.match.practice import Practice
from bubble_pop.scenes.match.replay_controls import ReplayControls
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.match.timeline import Timeline
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.menus.practice_over import PracticeOver
from bubble_pop.scenes.menus.review import ReviewMenu
from bubble_pop.scenes.review_work import Position, ReviewWork
from bubble_pop.scenes.scene import Action, Scene
from bubble_pop.view.hud.classic import Stakes
from bubble_pop.view.widgets.basic import Button, Widget
from bubble_pop.view.widgets.tile import Go


class ReviewFlow:
    def __init__(self, flow: Flow, watching: Callable[[Replay, str], MatchScene]) -> None:
        self._stage, self._stack, self._watching = flow.stage, flow.stack, watching
        self._last: ReviewWork | None = None
        self._language = flow.stage.options.language

    def work_for(self, replay: Replay) -> ReviewWork | None:
        """None if it cannot be reviewed. The latest is kept, so that no screen starts it anew."""
        if self._language != self._stage.options.language:  # of its sentences
            self._language, self._last = self._stage.options.language, None
        if not (self._last and self._last.replay == replay):
            if refusal(replay):
                return None
            self._last = ReviewWork(replay)
        return self._last

    def buttons(self, replay: Replay, name: str = "") -> list[Widget]:
        """`name` is its name among the saved runs, if it is the player's own."""
        work = self.work_for(replay)
        return [Button(_("Review"), partial(self.open, work, name))] if work else []

    def controls(self, scene: MatchScene, runner: ReplayRunner, on_menu: Action) -> ReplayControls:
        """For watching: with a timeline, if the replay can be reviewed."""
        if work := self.work_for(runner.replay):
            return Timeline(scene, runner, on_menu, work)
        return MODES[runner.match.setup.mode].replay_controls(scene, runner, on_menu)

    def open(self, work: ReviewWork, name: str = "") -> None:
        """Or go back to it, if it is open under the replay that is being watched."""
        for scene in self._stack.scenes:
            if isinstance(scene, ReviewMenu) and scene.work.replay == work.replay:
                self._return_to(scene)
                return

        def watch(position: Position | None) -> None:
            self._last = work
            scene = self._watching(work.replay, name)
            if position:
                scene.part(Timeline).jump_to(position)
            self._stack.push(scene)

        def practice(position: Position) -> None:
            self._practice(menu, position)

        menu = ReviewMenu(
            self._stage, work, watch, practice, partial(self._keep_mistakes, work, name)
        )
        self._stack.push(menu)

    def _keep_mistakes(self, work: ReviewWork, name: str) -> None:
        """The costly shots come back as puzzles, but not those of a file or a solution."""
        profile = self._stage.profile
        just_played = profile.playing and Replay.of(profile.playing.match) == work.replay
        if work.review and (name or just_played):
            matches = {one.moment.move: one.match for one in work.positions}
            profile.mistakes.remember(
                work.replay, work.review.costly, lambda replay, move: playable_copy(matches[move])
            )

    def _up_to(self, scene: Scene) -> list[Scene]:
        return self._stack.scenes[: self._stack.scenes.index(scene) + 1]

    def _return_to(self, menu: ReviewMenu) -> None:
        self._stack.show(*self._up_to(menu), backwards=True)

    def _practice(self, menu: ReviewMenu, position: Position) -> None:
        """It is no `Run`, and has no part that saves or awards, so it can leave no trace."""
        stage, stack, match = self._stage, self._stack, for_practice(position.match)
        again, leave = partial(self._practice, menu, position), partial(self._return_to, menu)

        def hint() -> None:
            stack.pop()
            practice.hint()

        def rows() -> Rows:
            hints = [Button(_("Hint"), hint)] if practice.at_the_moment else []
            return [
                [Go(_("Resume"), stack.pop), *hints],
                *filter(None, [match_scenes.move_buttons(scene, stack.pop)]),
                [Button(_("Try again"), again)],
                [Button(_("Back to the review"), leave)],
            ]

        def paused() -> None:
            stack.push(Pause(stage, _("Practice"), rows, [_("Nothing here is saved or counted.")]))

        def over() -> None:
            ending = PracticeOver(stage, match, menu.work.shots, again)
            ending.on_back = leave
            stack.push(ending)
            stack.guard(True, LONGEST_GUARD)

        scene = match_scenes.played(stage, match, Stakes(practice=True), [], paused, over)
        person = scene.part(Controls).aimers[0].person
        practice = Practice(scene, person, position, again)
        stack.show(*self._up_to(menu), scene)
