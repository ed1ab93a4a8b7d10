"""Pressing the next bubble to swap, a special to load it, the target to change it, or Undo."""

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.rules.commands import LOAD, PASS, SWAP, TARGET, UNDO
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.field.frame import SLOT_AT
from bubble_pop.view.geometry import SMALLEST_BUTTON

CUPS = {LOAD: SLOT_AT, TARGET: SLOT_AT, UNDO: SLOT_AT}
CUP_SIZE = 1.2  # diameters


class LauncherTaps(Part):
    def __init__(self, scene: MatchScene, person: Person) -> None:
        super().__init__(scene)
        self._person = person
        if PASS in scene.match.verbs:
            from bubble_pop.scenes.match.passing import Passing  # a launch does without it

            Passing(scene, person)

    def handle(self, item: Input) -> bool:
        if not isinstance(item, Pointer):
            return False
        player = self._person.player
        if len(self.scene.hud.here) > 1 and self.stage.seats.seat_of(item.device) != player:
            return False
        view = self.scene.view_of(player)
        place = view.place
        side = max(SMALLEST_BUTTON * self.stage.screen.point, place.unit * CUP_SIZE)
        for verb, at in (CUPS | {SWAP: view.stations[player].cup}).items():
            cup = Rect(0, 0, side, side).move_to(center=place.at(*at))
            if self._person.may(verb) and cup.collidepoint(item.x, item.y):
                if item.phase == inputs.PRESS:
                    self._person.ask(verb)
                return item.phase == inputs.PRESS or item.device == inputs.MOUSE
        return False
