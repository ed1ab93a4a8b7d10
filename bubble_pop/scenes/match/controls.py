"""People's controls: from each device to its seat's launcher, and pausing."""

from collections.abc import Sequence
from functools import partial
from itertools import chain

from bubble_pop.bot.paths import warm_up
from bubble_pop.controls import inputs
from bubble_pop.controls.aimer import STEP, Aimer
from bubble_pop.controls.inputs import Device, Input, Plugged, Pointer, Press, Signal, Turn, Typed
from bubble_pop.language.words import _
from bubble_pop.rules.events import Event, Landed, Popped
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.button_bar import Placed
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.scenes.scene import Action
from bubble_pop.view.widgets.basic import Button

WALKED_AWAY = 5 * 60 * TICKS_A_SECOND


class Controls(Part):
    def __init__(
        self, scene: MatchScene, people: Sequence[Person], on_pause: Action, pauses: bool = True
    ) -> None:
        super().__init__(scene)
        self._on_pause, self._pauses = on_pause, pauses
        self.aimers = [Aimer(person, self.stage.devices.last, scene.interrupt) for person in people]
        self.in_play = True
        # The steady hand needs a table for each launcher that is off the middle.
        match = scene.match
        xs = [match.launcher_of(one.player).x for one in people if scene.views[0].shared]
        self._warming = chain(*(warm_up(match.setup.width, x) for x in xs)) if xs else None

    def aimer_of(self, device: Device) -> Aimer | None:
        if len(self.aimers) == 1:
            return self.aimers[0]
        seat = self.stage.seats.seat_of(device)
        return None if seat is None else self.aimers[seat]

    def buttons(self) -> Placed:
        layout, aimer = self.scene.layout, self.aimers[0]
        label, icon = (_("Pause"), "pause") if self._pauses else (_("Menu"), "menu")
        pause = Button(label, self.scene.interrupt, icon=icon)
        if len(self.aimers) > 1:
            return [
                (pause, layout.foot.inflate(min(0, 4 * layout.foot.height - layout.foot.width), 0))
            ]
        keys = (
            Button(_("Aim"), partial(aimer.step, -STEP), icon="left"),
            Button(_("Fire bubble"), aimer.person.fire, main=True),
            Button(_("Aim"), partial(aimer.step, STEP), icon="right"),
        )
        return [
            (pause, layout.pause),
            *zip(
                keys if self.stage.pointing and not self.stage.by_ear else (),
                layout.keys,
                strict=False,
            ),
        ]

    def interrupt(self) -> None:
        if not self.scene.match.over:
            self._let_go()
            self._on_pause()

    def _let_go(self) -> None:
        self.scene.idle_for = 0
        for aimer in self.aimers:
            aimer.let_go()

    def handle(self, item: Input) -> bool:
        if self.scene.match.over or isinstance(item, Typed | Signal):
            return False
        if isinstance(item, Press) and item.action in inputs.PAUSING:
            if item.down:
                self.scene.interrupt()
        elif aimer := self.aimer_of(inputs.KEYS if isinstance(item, Turn) else item.device):
            self._steer(aimer, item)
        return False

    def _steer(self, aimer: Aimer, item: Press | Pointer | Turn | Plugged) -> None:
        scene, options = self.scene, self.stage.options
        # In steps of 3°, keys would be no match for a stick.
        in_company = len(scene.views) > 1 or len(self.aimers) > 1
        aimer.keys_sweep = options.arrow_keys == "sweep" or in_company
        aimer.steps_sweep = options.arrow_keys == "steps" and scene.match.timed
        aimer.tap_fires = options.tap_to_fire
        self._assist()
        if isinstance(item, Press):
            aimer.press(item)
        elif isinstance(item, Turn):
            aimer.spin(item.tenths)
        elif isinstance(item, Pointer):
            place = scene.view_of(aimer.person.player).place
            aimer.point(item, *place.from_canvas(item.x, item.y))
        elif len(self.aimers) > 1:  # the match itself waits for an empty seat
            self._let_go()
        elif not item.present and item.device == aimer.device:
            scene.interrupt()

    def _assist(self) -> None:
        """The one switch is the first player's."""
        options = self.stage.options
        for aimer in self.aimers:
            aimer.speed = options.aim_speed / 100
            aimer.steady = options.steady_hand and not self._warming
        first = self.aimers[0]
        first.one_switch = options.has_switch
        hinted = self.scene.view_of(first.person.player).hint is not None
        first.resting = hinted or self.stage.by_ear

    def see(self, events: list[Event]) -> None:
        popped = {event.player for event in events if isinstance(event, Popped)}
        landed = {event.player for event in events if isinstance(event, Landed)}
        for aimer in self.aimers:
            if aimer.person.player in landed and self.scene.match.ready(aimer.person.player):
                aimer.landed()
            own = aimer.person.player in popped and self.aimer_of(aimer.device) is aimer
            if own and self.stage.options.rumble:
                self.stage.devices.rumble(aimer.device)

    def tick(self) -> None:
        scene = self.scene
        self.in_play = scene.idle_for < WALKED_AWAY
        if self._warming and self.stage.options.steady_hand and next(self._warming, True):
            self._warming = None
        if scene.match.timed and not self.in_play:
            scene.interrupt()  # or it would go on saving every second, all night
        elif not scene.match.over:
            self._assist()
            for aimer in self.aimers if not scene.covered else ():
                aimer.tick(1 / scene.speed)
