"""A solo replay's controls, with a timeline. The review's moments appear on it when it is done."""

from collections.abc import Sequence

from bubble_pop.language.words import N_, _
from bubble_pop.rules.commands import FIRE
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.runner.what_if import wait_for_next_move
from bubble_pop.scenes.match.replay_track import ReplayTrack
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.review_work import Position, ReviewWork
from bubble_pop.scenes.scene import Action
from bubble_pop.view.geometry import SMALLEST_BUTTON
from bubble_pop.view.review.marks import moment_title

WORKING_SECONDS = 0.003  # a tick


class Timeline(ReplayTrack):
    skip_names = N_("Previous marked shot"), N_("Next marked shot")

    def __init__(
        self, scene: MatchScene, runner: ReplayRunner, on_menu: Action, work: ReviewWork
    ) -> None:
        super().__init__(scene, runner, on_menu)
        self._work = work
        self._stop: Position | None = None  # the moment that it has jumped to, and rests at
        scene.chore = self._work_on

    def _work_on(self) -> None:
        self.stage.dirty |= self._work.advance(self.stage.budget.left(WORKING_SECONDS))

    def jump_to(self, position: Position) -> None:
        """It waits just before the shot. A better one with the same bubble is shown as a hint."""
        self.set_playing(False)
        self.runner.seek(position.moment.move - 1)
        wait_for_next_move(self.runner.replay, self.runner.match)
        self.scene.load()
        self._stop, (first, *_rest) = position, position.moment.better
        if first.verb == FIRE and not position.is_best:
            self.scene.views[0].hint = first.aim

    def _show(self, position: Position) -> None:
        self.jump_to(position)
        self.stage.speaker.play("menu")
        self.stage.arrange()

    def skip(self, way: int) -> None:
        """To the next moment that way, and round again after the last."""
        if not (in_order := sorted(self._work.positions, key=lambda one: way * one.moment.move)):
            reviewed = self._work.review
            self.stage.tell(
                _("This run has no marked shots.") if reviewed else _("Still reviewing…")
            )
            return
        now = self.runner.position + 1
        ahead = (one for one in in_order if way * (one.moment.move - now) > 0)
        self._show(next(ahead, in_order[0]))

    def set_playing(self, playing: bool) -> None:
        super().set_playing(playing)
        if playing:
            self._stop = self.scene.views[0].hint = None

    def seek(self, position: int) -> None:
        self._stop = None
        super().seek(position)

    def caption(self) -> Sequence[str]:
        if not (stop := self._stop):
            return super().caption()
        return [moment_title(stop.is_best, stop.moment.shot)]

    def press(self, x: float) -> None:
        """A press near a mark goes to it."""

        def distance(position: Position) -> float:
            return abs(self.track.x_of(position.moment.move - 1) - x)

        near = min(self._work.positions, key=distance, default=None)
        if near and distance(near) <= SMALLEST_BUTTON * self.stage.screen.point / 2:
            self._show(near)
        else:
            super().press(x)

    def draw(self) -> None:
        positions, pen = self._work.positions, self.stage.art.pen
        self.track.draw(
            self.runner.position, [(one.moment.move - 1, one.is_best) for one in positions]
        )
        for one in positions if pen.describing else ():
            pen.read_together(saying=moment_title(one.is_best, one.moment.shot))
