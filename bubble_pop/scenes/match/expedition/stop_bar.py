"""Under an expedition's replay: a track to drag, and a way from one fight to the next."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer, Press
from bubble_pop.language.words import _
from bubble_pop.rules.commands import ASSISTS, CHOOSE
from bubble_pop.rules.replay import Replay
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.scenes.match.button_bar import Placed
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.review.timeline import Track
from bubble_pop.view.widgets.basic import Button

WAYS = {inputs.LEFT: -1, inputs.RIGHT: 1}
JUST_BEGUN = 1  # moves; going back from there goes to the fight before


def fight_starts(replay: Replay) -> list[int]:
    """The positions after each run of choices."""
    verbs = [(at, move.command.verb) for at, move in enumerate(replay.moves, 1)]
    played = pairwise(one for one in verbs if one[1] not in ASSISTS)
    return [0, *(at for (at, verb), (_at, after) in played if verb == CHOOSE != after)]


class StopBar(Part):
    def __init__(
        self, scene: MatchScene, runner: ReplayRunner, seek: Callable[[int], None]
    ) -> None:
        super().__init__(scene)
        self._runner, self._seek = runner, seek
        self._starts, self._dragged = fight_starts(runner.replay), False
        scene.has_strip = True

    def _skip(self, way: int) -> None:
        now, end = self._runner.position, len(self._runner.replay.moves)
        earlier = max((at for at in self._starts if at + JUST_BEGUN < now), default=0)
        later = min((at for at in self._starts if at > now), default=end)
        self._seek(later if way > 0 else earlier)

    def arrange(self) -> None:
        strip = self.scene.layout.strip
        key = strip.height
        self._earlier, track, self._later = split(strip, [key, strip.width - 2 * key, key])
        moves = len(self._runner.replay.moves)
        self._track = Track(self.stage.art, track.inflate(-0.2 * key, 0), moves)
        self._notch = self.stage.art.disc(key * 0.12, WHITE, WHITE, 0)

    def buttons(self) -> Placed:
        earlier = Button("", partial(self._skip, -1), icon="left", name=_("Previous stop"))
        later = Button("", partial(self._skip, 1), icon="right", name=_("Next stop"))
        return [(earlier, self._earlier), (later, self._later)]

    def handle(self, item: Input) -> bool:
        self._dragged &= not inputs.pressed(item)  # which may open a menu, and hide the release
        if isinstance(item, Pointer):
            self._point(item)
        elif inputs.pressed(item) == inputs.HINT:
            self._skip(1)
        elif isinstance(item, Press) and item.down and item.fine and item.action in WAYS:
            self._skip(WAYS[item.action])
            return True
        return False

    def _point(self, pointer: Pointer) -> None:
        if pointer.phase != inputs.MOVE:
            on_it = self._track.box.collidepoint(pointer.x, pointer.y)
            self._dragged = pointer.phase == inputs.PRESS and on_it
        wanted = self._track.position_at(pointer.x)
        if self._dragged and wanted != self._runner.position:
            self._seek(wanted)

    def draw(self) -> None:
        track = self._track
        track.draw(self._runner.position, ())
        y = track.box.centery + 0.25 * track.box.height
        self._notch.draw_each((track.x_of(at), y) for at in self._starts)
