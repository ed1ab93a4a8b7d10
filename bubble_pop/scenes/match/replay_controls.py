"""A replay's pause, speed and stepping."""

from collections.abc import Sequence
from functools import partial

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Press
from bubble_pop.language.words import _, number
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.scenes.match.button_bar import Placed
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.scene import Action
from bubble_pop.view.widgets.basic import Button

SPEEDS = (0.5, 1, 2, 4)


class ReplayControls(Part):
    def __init__(self, scene: MatchScene, runner: ReplayRunner, on_menu: Action) -> None:
        super().__init__(scene)
        self.runner, self._on_menu = runner, on_menu
        self.unfinished = not runner.snapshots.last.over
        self.speed: float = 1
        self.in_play = True

    def set_playing(self, playing: bool) -> None:
        self.in_play = playing
        self.scene.speed = self.speed if playing else 0

    def set_speed(self, speed: float) -> None:
        self.speed = speed
        self.set_playing(self.in_play)

    def seek(self, position: int) -> None:
        self.runner.seek(position)
        self.scene.load()
        self.scene.arrange()
        self.stage.dirty = True

    def _toggle(self) -> None:
        self.set_playing(not self.in_play)
        self.stage.arrange()

    def _step(self, way: int) -> None:
        if self.in_play:
            self._toggle()
        self.seek(self.runner.position + way)

    def caption(self) -> Sequence[str]:
        place = _(
            "{move} of {moves}", move=self.runner.position, moves=len(self.runner.replay.moves)
        )
        return _("Replay"), place, f"{number(self.speed)}×" if self.in_play else _("paused")

    def buttons(self) -> Placed:
        layout = self.scene.layout
        keys = (
            Button(_("Step"), partial(self._step, -1), icon="earlier"),
            Button(_("Pause") if self.in_play else _("Resume"), self._toggle, main=True),
            Button(_("Step"), partial(self._step, 1), icon="later"),
        )
        menu = Button(_("Menu"), self._on_menu, icon="menu")
        return [(menu, layout.pause), *zip(keys, layout.keys, strict=True)]

    def handle(self, item: Input) -> bool:
        if isinstance(item, Press) and item.down:
            if item.action in (inputs.LEFT, inputs.RIGHT):
                self._step(1 if item.action == inputs.RIGHT else -1)
            elif item.action == inputs.FIRE and self.stage.options.has_switch:
                self._on_menu()
            elif item.action in (inputs.FIRE, inputs.PAUSE):
                self._toggle()
            elif item.action == inputs.UP and not item.repeat:
                self.set_speed(SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)])
            elif item.action in (inputs.DOWN, inputs.BACK, inputs.START):
                self._on_menu()
        return False
