"""A person plays."""

from pygame import Rect

from bubble_pop.controls import inputs
from bubble_pop.controls.aimer import STEP, Aimer
from bubble_pop.controls.inputs import Device, Input, Plugged, Pointer, Press, Turn
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.events import Event, Popped
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.scenes import prompts
from bubble_pop.scenes.game import LINGER, Game
from bubble_pop.scenes.pause import Pause
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.scene import Scene
from bubble_pop.scenes.stage import Stage
from bubble_pop.storage.profile import Run
from bubble_pop.view.widgets.basic import Button, Widget

PAUSING = (inputs.PAUSE, inputs.BACK, inputs.START)
WALKED_AWAY = 5 * 60 * TICKS_A_SECOND


class Play(Game):
    results_type: type[Results] = Results

    def __init__(self, stage: Stage, run: Run) -> None:
        self.best_before = stage.best(run.match.setup)
        super().__init__(stage, run.match, self.best_before)
        self.run = run
        self._touched = 0
        run.keep_up()
        shots = [move.command for move in run.match.moves if move.command.verb == FIRE]
        last_aims = {shot.player: shot.aim for shot in shots}
        self.aimers = [Aimer(last_aims.get(player, 0)) for player in range(len(self.views))]
        for aimer in self.aimers:
            aimer.device = stage.devices.last

    @property
    def open_to_challenge(self) -> bool:
        return True

    @property
    def in_play(self) -> bool:
        return self.age - self._touched < WALKED_AWAY

    def player_of(self, device: Device) -> int | None:
        return 0

    def results(self) -> Results:
        return self.results_type(self.stage, self.run, self.best_before)

    def pause_menu(self) -> Scene:
        return Pause(self.stage, self)

    def pause_buttons(self) -> list[Widget]:
        """What this mode adds to the pause menu."""
        return []

    def aim(self, player: int, blend: float) -> float:
        return self.aimers[player].shown(blend)

    def caption(self) -> str:
        return "" if self.match.moves else self.stage.prompt(prompts.PLAY)

    def arrange(self) -> None:
        super().arrange()
        for aimer in self.aimers:
            aimer.keys_sweep = self.stage.options.arrow_keys == "sweep"
            aimer.tap_fires = self.stage.options.tap_to_fire

    def make_buttons(self) -> list[tuple[Button, Rect]]:
        aimer = self.aimers[self.player_of(inputs.MOUSE) or 0]
        return self.play_buttons(self.pause, aimer.fire, lambda way: aimer.turn_by(way * STEP))

    def let_go(self) -> None:
        self._touched = self.age
        for aimer in self.aimers:
            aimer.let_go()
        self.run.save()

    def pause(self) -> None:
        if not self.match.over:
            self.let_go()
            self.stage.push(self.stage.pause_menu(self))

    def interrupt(self) -> None:
        self.pause()

    def end(self) -> None:
        self.react(self.match.end())
        self.hud.catch_up()
        self.show_results()

    def show_results(self) -> None:
        self.stage.show(self, self.stage.results(self))

    def handle(self, item: Input) -> None:
        self._touched = self.age
        if self.match.over:
            return
        if isinstance(item, Plugged):
            if not item.present and self.aimers[0].device == item.device:
                self.pause()
        elif isinstance(item, Press) and item.action in PAUSING:
            if item.down:
                self.pause()
        elif isinstance(item, Press) and (player := self.player_of(item.device)) is not None:
            self.aimers[player].press(item)
        elif isinstance(item, Turn) and (player := self.player_of(inputs.KEYS)) is not None:
            self.aimers[player].turn_by(item.tenths)
        elif isinstance(item, Pointer) and not self.press_button(item):
            self._point(item)
        self._grant_wishes()  # now, and not at the next tick: the shot is in this frame's picture

    def _point(self, pointer: Pointer) -> None:
        if (player := self.player_of(pointer.device)) is not None:
            spot = self.layout.places[player].from_canvas(pointer.x, pointer.y)
            self.aimers[player].point(pointer, *spot)

    def _grant_wishes(self) -> None:
        for player, aimer in enumerate(self.aimers):
            while aimer.wishes:
                wish = aimer.wishes.pop(0)
                if wish == inputs.PAUSE:
                    self.pause()
                else:
                    self.tap(player, wish)
            if self.match.ready(player):
                self.before_fire(player)
                if aimer.take_fire():
                    self.react(self.match.send(Command(FIRE, aimer.aim, player)))

    def before_fire(self, player: int) -> None:
        """The launcher is ready, so other commands can be sent."""

    def tap(self, player: int, direction: str) -> None:
        if direction == inputs.UP:
            self.aimers[player].turn_to(0)

    def react(self, happened: list[Event]) -> None:
        super().react(happened)
        for event in happened:
            device = self.aimers[event.player].device
            own = isinstance(event, Popped) and self.player_of(device) == event.player
            if own and self.stage.options.rumble:
                self.stage.devices.rumble(device)
        if happened or self.match.timed:
            self.run.keep_up()

    def tick(self) -> None:
        super().tick()
        if self.match.over:
            if self.over_for == LINGER:
                self.show_results()
        elif self.match.timed and self.age - self._touched >= WALKED_AWAY:
            self.pause()  # or it would go on saving every second, all night
        else:
            self.advance()

    def advance(self) -> None:
        promised = [field.flight and field.in_hand for field in self.match.fields]
        self.react(self.match.step())
        for aimer, field, color in zip(self.aimers, self.match.fields, promised, strict=True):
            aimer.tick()
            if color and not field.flight and field.in_hand != color:
                aimer.forget_fire()  # it was pressed for a colour that has just left the field
        self._grant_wishes()
