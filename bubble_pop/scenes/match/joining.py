"""Between friends, the match stands still until each seat has a device."""

import math
from collections.abc import Sequence
from functools import partial

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Input, Plugged, Pointer, Press
from bubble_pop.language.words import _
from bubble_pop.runner.person import Person
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.view.drawing.theme import WHITE
from bubble_pop.view.widgets import pictures

FIRST_LINE, LINE_GAP = 8.3, 1.2  # diameters
CARD_FOOT, WIDEST_CARD, CARD_AREA = 10.6, 7.4, 19


class Joining(Part):
    def __init__(self, scene: MatchScene, people: Sequence[Person]) -> None:
        super().__init__(scene)
        self._seats = range(len(people))
        self.stage.seats.clear()
        for person in people:
            person.is_seated = partial(self.stage.seats.is_filled, person.player)

    def _middle(self, seat: int) -> tuple[float, float]:
        view = self.scene.view_of(seat)
        return view.place.at(view.stations[seat].x, 0)[0], view.place.well.centery

    def _wanted_seat(self, item: Press | Pointer) -> int | None:
        stage = self.stage
        if isinstance(item, Pointer):
            spot = item.x, item.y
            nearest = min(self._seats, key=lambda seat: math.dist(self._middle(seat), spot))
            return nearest if item.phase == inputs.PRESS else None
        if not (item.down and item.action == inputs.FIRE):
            return None
        if stage.cabinet:
            return stage.seats.side_of(item.device)
        if stage.options.has_switch:  # which is the first player's
            return 0 if item.device == inputs.KEYS else 1
        return 1 if item.device == inputs.KEYS else 0  # a laptop's arrows are on the right

    def handle(self, item: Input) -> bool:
        seats = self.stage.seats
        switch = [inputs.FIRE] if self.stage.options.has_switch else []  # its only way out
        if not self.scene.runner.held or isinstance(item, Plugged):
            return False
        if not isinstance(item, Press | Pointer):
            return True
        if (seat := self._wanted_seat(item)) is not None and seats.seat_of(item.device) is None:
            seats.join(item.device, seat, len(self._seats))
            self.stage.speaker.play("select")
        elif inputs.pressed(item) in (*inputs.PAUSING, inputs.DOWN, *switch):
            self.scene.interrupt()
        return True

    def lines(self, seat: int) -> list[str]:
        stage = self.stage
        if stage.seats.is_filled(seat):
            return [_("Ready!")]
        unplugged = stage.seats.is_unplugged(seat)
        if unplugged and not stage.cabinet and any(map(stage.seats.is_unplugged, range(seat))):
            return [_("Plug it in, and wait your turn")]  # a press claims the first empty seat
        call = _("Plug it in again, or press fire") if unplugged else _("Press fire to join")
        if stage.cabinet:
            return [call]
        if seat > 1:  # the keyboard has only two halves
            return [call, _("Use a pad or the mouse")]
        actions = (inputs.LEFT, inputs.RIGHT, inputs.FIRE)
        half = seat if stage.options.has_switch else 1 - seat
        keys = {action: stage.devices.keyboard.keys_for(half, action)[-1] for action in actions}
        return [call, _("{left}, {right} aim · {fire} fires", **keys)]

    def draw(self) -> None:
        for seat in self._seats if self.scene.runner.held else ():
            (self._draw_card if self.scene.views[0].shared else self._draw_pills)(seat)

    def _draw_pills(self, seat: int) -> None:
        place = self.scene.layout.places[seat]
        first = place.box(0.1, FIRST_LINE, 8.8, 1.05)
        lines = pictures.pill_lines(self.stage.art, self.lines(seat), first)
        for row, line in enumerate(lines):
            box = place.box(0.1, FIRST_LINE + LINE_GAP * row, 8.8, 1.05)
            pictures.draw_pill(self.stage.art, line, box)

    def _draw_card(self, seat: int) -> None:
        """Over its launcher, which has only its share of the field's width."""
        art, view = self.stage.art, self.scene.view_of(seat)
        place, unit = view.place, view.place.unit
        wide = min(WIDEST_CARD, place.width / len(view.stations) - 0.2)
        tall = 1.2 if self.stage.seats.is_filled(seat) else CARD_AREA / wide
        card = place.box(view.stations[seat].x - wide / 2, CARD_FOOT - tall, wide, tall)
        art.draw_rounded(card, art.theme.ink, 0.4 * unit)
        words = "\n".join(self.lines(seat))
        art.pen.paragraph(words, card.inflate(-0.3 * unit, -0.3 * unit), 0.6 * unit, WHITE)
