"""A replay's controls with a track to drag, between two keys that skip to places of note."""

from functools import partial

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press
from bubble_pop.language.words import _
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.scenes.match.button_bar import Placed
from bubble_pop.scenes.match.replay_controls import ReplayControls
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.scene import Action
from bubble_pop.view.geometry import split
from bubble_pop.view.review.timeline import Track
from bubble_pop.view.widgets.basic import Button

WAYS = {inputs.LEFT: -1, inputs.RIGHT: 1}


class ReplayTrack(ReplayControls):
    skip_names: tuple[str, str]  # of the keys that go back and on

    def __init__(self, scene: MatchScene, runner: ReplayRunner, on_menu: Action) -> None:
        super().__init__(scene, runner, on_menu)
        self._dragged, scene.has_strip = False, True

    def skip(self, way: int) -> None:
        raise NotImplementedError

    def press(self, x: float) -> None:
        """On the track."""
        self._dragged = True

    def arrange(self) -> None:
        strip = self.scene.layout.strip
        key = strip.height
        self._earlier, track, self._later = split(strip, [key, strip.width - 2 * key, key])
        moves = len(self.runner.replay.moves)
        self.track = Track(self.stage.art, track.inflate(-0.2 * key, 0), moves)

    def buttons(self) -> Placed:
        earlier = Button("", partial(self.skip, -1), icon="left", name=_(self.skip_names[0]))
        later = Button("", partial(self.skip, 1), icon="right", name=_(self.skip_names[1]))
        return [*super().buttons(), (earlier, self._earlier), (later, self._later)]

    def handle(self, item: Input) -> bool:
        self._dragged &= not inputs.pressed(item)  # which may open a menu, and hide the release
        if isinstance(item, Pointer):
            self._point(item)
        elif inputs.pressed(item) == inputs.HINT:
            self.skip(1)
        elif isinstance(item, Press) and item.down and item.fine and item.action in WAYS:
            self.skip(WAYS[item.action])
        else:
            return super().handle(item)
        return False

    def _point(self, pointer: Pointer) -> None:
        if pointer.phase != inputs.MOVE:
            self._dragged = False
            if pointer.phase == inputs.PRESS and self.track.box.collidepoint(pointer.x, pointer.y):
                self.press(pointer.x)
        if self._dragged and (wanted := self.track.position_at(pointer.x)) != self.runner.position:
            self._step(wanted - self.runner.position)
