"""Passing with a mouse or a finger: a button, or a press on the partner's launcher."""

import math
from functools import partial

from bubble_pop.controls import inputs
from bubble_pop.controls.aimer import LAUNCHER_RADIUS
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.language.words import _
from bubble_pop.rules.commands import PASS
from bubble_pop.rules.events import Event
from bubble_pop.rules.shot import LAUNCH_Y
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.button_bar import Placed
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.widgets.basic import Button


class Passing(Part):
    def __init__(self, scene: MatchScene, person: Person) -> None:
        super().__init__(scene)
        self._person, self._may = person, person.may(PASS)

    def buttons(self) -> Placed:
        if len(self.scene.hud.here) > 1 or not self.stage.pointing:
            return []
        button = Button(_("Pass"), partial(self._person.ask, PASS), enabled=lambda: self._may)
        return [(button, self.scene.layout.passing)]

    def see(self, events: list[Event]) -> None:
        """The button is faded from a pass until the next shot."""
        if (may := self._person.may(PASS)) != self._may and self.buttons():
            self.stage.repaint()
        self._may = may

    def handle(self, item: Input) -> bool:
        """A launcher further off stands for the neighbour on its side."""
        if not (isinstance(item, Pointer) and item.phase == inputs.PRESS):
            return False
        player = self._person.player
        if len(self.scene.hud.here) > 1 and self.stage.seats.seat_of(item.device) != player:
            return False
        view = self.scene.view_of(player)
        spot, own = view.place.from_canvas(item.x, item.y), view.stations[player]
        for other in view.stations.values():
            if other is not own and math.dist(spot, (other.x, LAUNCH_Y)) < LAUNCHER_RADIUS:
                self._person.pass_towards(1 if other.x > own.x else -1)
                return True
        return False
