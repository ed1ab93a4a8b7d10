"""A solo replay's controls, with a timeline. The review's moments appear on it when it is done."""

from collections.abc import Sequence
from functools import partial

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press
from bubble_pop.language.words import _
from bubble_pop.rules.commands import FIRE
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.runner.what_if import wait_for_next_move
from bubble_pop.scenes.match.button_bar import Placed
from bubble_pop.scenes.match.replay_controls import ReplayControls
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.review_work import Position, ReviewWork
from bubble_pop.scenes.scene import Action
from bubble_pop.view.geometry import SMALLEST_BUTTON, split
from bubble_pop.view.review.marks import moment_title
from bubble_pop.view.review.timeline import Track
from bubble_pop.view.widgets.basic import Button

WORKING_SECONDS = 0.003  # a tick
WAYS = {inputs.LEFT: -1, inputs.RIGHT: 1}


class Timeline(ReplayControls):
    def __init__(
        self, scene: MatchScene, runner: ReplayRunner, on_menu: Action, work: ReviewWork
    ) -> None:
        super().__init__(scene, runner, on_menu)
        self._work = work
        self._stop: Position | None = None  # the moment that it has jumped to, and rests at
        self._dragged = False
        scene.chore, scene.has_strip = self._work_on, True

    def _work_on(self) -> None:
        self.stage.dirty |= self._work.advance(WORKING_SECONDS)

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

    def _skip(self, way: int) -> None:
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

    def arrange(self) -> None:
        strip = self.scene.layout.strip
        key = strip.height
        self._earlier, track, self._later = split(strip, [key, strip.width - 2 * key, key])
        track = track.inflate(-0.2 * key, 0)
        self._track = Track(self.stage.art, track, len(self.runner.replay.moves))

    def buttons(self) -> Placed:
        earlier = Button("", partial(self._skip, -1), icon="left", name=_("Previous marked shot"))
        later = Button("", partial(self._skip, 1), icon="right", name=_("Next marked shot"))
        return [*super().buttons(), (earlier, self._earlier), (later, self._later)]

    def caption(self) -> Sequence[str]:
        if not (stop := self._stop):
            return super().caption()
        return [moment_title(stop.is_best, stop.moment.shot)]

    def handle(self, item: Input) -> bool:
        self._dragged &= not inputs.pressed(item)  # which may open a menu, and hide the release
        if isinstance(item, Pointer):
            self._point(item)
        elif inputs.pressed(item) == inputs.HINT:
            self._skip(1)
        elif isinstance(item, Press) and item.down and item.fine and item.action in WAYS:
            self._skip(WAYS[item.action])
        else:
            return super().handle(item)
        return False

    def _point(self, pointer: Pointer) -> None:
        """A press near a mark goes to it. Any other goes to its place, and can be dragged."""
        track = self._track

        def distance(position: Position) -> float:
            return abs(track.x_of(position.moment.move - 1) - pointer.x)

        if pointer.phase != inputs.MOVE:
            on_it = track.box.collidepoint(pointer.x, pointer.y)
            self._dragged = pointer.phase == inputs.PRESS and on_it
            near = min(self._work.positions, key=distance, default=None)
            reach = SMALLEST_BUTTON * self.stage.screen.point / 2
            if self._dragged and near and distance(near) <= reach:
                self._dragged = False
                self._show(near)
        if self._dragged and (wanted := track.position_at(pointer.x)) != self.runner.position:
            self._step(wanted - self.runner.position)

    def draw(self) -> None:
        positions, pen = self._work.positions, self.stage.art.pen
        self._track.draw(
            self.runner.position, [(one.moment.move - 1, one.is_best) for one in positions]
        )
        for one in positions if pen.describing else ():
            pen.read_together(saying=moment_title(one.is_best, one.moment.shot))
