"""A freed firefly flutters for a moment, and then flies to the plaque."""

import math

from bubble_pop.language.words import N_
from bubble_pop.rules.events import Bubble, Event, Freed
from bubble_pop.rules.match import Match
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.goals.display import Display

FLUTTER, FLIGHT, APART, WINGBEAT = 30, 34, 7, 4  # ticks


class RescueDisplay(Display):
    label = N_("To free")

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._flying: list[tuple[Bubble, int, int]] = []  # freed at, and leaving at

    def arrange(self, art: Art, view: Playfield) -> None:
        super().arrange(art, view)
        self._wings = [art.sprite(f"goal/firefly{beat}", self.place.unit * 1.25) for beat in (0, 1)]

    def count(self) -> int:
        """One counts until it has arrived."""
        now = self.view.now
        return super().count() + sum(now < leaves + FLIGHT for _, _, leaves in self._flying)

    def see(self, event: Event, now: int) -> None:
        if isinstance(event, Freed):
            for index, bubble in enumerate(event.creatures):
                self._flying.append((bubble, now, now + FLUTTER + index * APART))
                self.view.effects.spark(bubble.x, bubble.y, now)
            self.until = max(leaves for _, _, leaves in self._flying) + FLIGHT

    def draw_on_top(self, now: float) -> None:
        calm, unit = self.view.calm, self.place.unit
        for bubble, freed, leaves in self._flying:
            if (part := max(0, now - leaves) / FLIGHT) >= 1:
                continue
            x, y = self.place.at(bubble.x, bubble.y)
            if calm:
                self._wings[0].draw_faded(x, y, 1 - part)
                continue
            age, gone = now - freed, part * part
            x += unit * 0.3 * math.sin(age / 5) * (1 - part)
            y += unit * 1.2 * math.sin(min(1, age / (FLUTTER + FLIGHT)) * math.pi)
            to_x, to_y = self.plaque
            self._wings[int(age / WINGBEAT) % 2].draw(x + (to_x - x) * gone, y + (to_y - y) * gone)
