"""The assists that change a run: its speed, and relaxed rules. They follow the options at once."""

from collections.abc import Sequence

from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.language.words import _
from bubble_pop.rules.commands import RELAX, SLOW, TIGHTEN, UNDO
from bubble_pop.rules.events import Assisted, Event
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.field import frame
from bubble_pop.view.geometry import SMALLEST_BUTTON


class Assisting(Part):
    def __init__(self, scene: MatchScene, person: Person) -> None:
        super().__init__(scene)
        self._person = person
        self.tick()

    def tick(self) -> None:
        """A run is slowed only once it has been marked."""
        match, options, person = self.scene.match, self.stage.options, self._person
        wanted = [] if options.relaxed == match.relaxed else [TIGHTEN if match.relaxed else RELAX]
        hurried = self.stage.by_ear and match.hurries
        speed = min(options.speed, options.ear_speed) if hurried else options.speed
        if speed < 100 and not match.assisted:
            wanted.append(SLOW)
        for verb in wanted:
            if not person.has_asked(verb):
                person.ask(verb)
        self.scene.speed = speed / 100 if match.assisted else 1

    def see(self, events: list[Event]) -> None:
        if any(isinstance(event, Assisted) for event in events):
            self.stage.repaint()

    def caption(self) -> Sequence[str]:
        return [_("A dead end! Fire takes the shot back")] if self.scene.match.stuck else ()

    def _on_the_key(self, pointer: Pointer) -> bool:
        place = self.scene.layout.places[0]
        side = max(SMALLEST_BUTTON * self.stage.screen.point, place.unit)
        key = Rect(0, 0, side, side).move_to(center=place.at(*frame.UNDO_AT))
        return key.collidepoint(pointer.x, pointer.y)

    def handle(self, item: Input) -> bool:
        match, action = self.scene.match, inputs.pressed(item)
        if action == inputs.UNDO:  # also in a puzzle
            self._person.ask(UNDO)
        if not match.relaxed:
            return False
        on_key = isinstance(item, Pointer) and self._on_the_key(item)
        pointed = isinstance(item, Pointer) and item.phase == inputs.PRESS
        if (pointed and on_key) or (match.stuck and (pointed or action == inputs.FIRE)):
            self._person.ask(UNDO)
            return True
        return on_key and isinstance(item, Pointer) and item.device == inputs.MOUSE

    def draw(self) -> None:
        match = self.scene.match
        if match.relaxed and not match.over:
            place = self.scene.layout.places[0]
            frame.draw_undo_key(self.stage.art, place, frame.UNDO_AT, match.allows(UNDO))
