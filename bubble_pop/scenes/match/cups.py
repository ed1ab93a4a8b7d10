"""Pressing the next bubble to swap, or a saved special to load it."""

from pygame import Rect

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.rules.commands import LOAD, SWAP
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.scene import MatchScene, Part
from bubble_pop.view.field.well import NEXT_AT, SLOT_AT
from bubble_pop.view.geometry import SMALLEST_BUTTON

CUP_SIZE = 1.2  # diameters


class Cups(Part):
    def __init__(self, scene: MatchScene, person: Person) -> None:
        super().__init__(scene)
        self._person = person

    def handle(self, item: Input) -> bool:
        if not isinstance(item, Pointer):
            return False
        place = self.scene.layout.places[0]
        side = max(SMALLEST_BUTTON * self.stage.screen.point, place.unit * CUP_SIZE)
        cups = {SWAP: NEXT_AT, LOAD: SLOT_AT} if self.scene.match.field.saved else {SWAP: NEXT_AT}
        for verb, at in cups.items():
            if Rect(0, 0, side, side).move_to(center=place.at(*at)).collidepoint(item.x, item.y):
                if item.phase == inputs.PRESS:
                    self._person.ask(verb)
                return item.phase == inputs.PRESS or item.device == inputs.MOUSE
        return False
