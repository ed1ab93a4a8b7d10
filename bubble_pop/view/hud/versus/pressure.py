"""Survival: the next row, the pressure, and word of what has changed the fight."""

import math
from collections.abc import Sequence

from bubble_pop.language.words import _
from bubble_pop.rules import events
from bubble_pop.rules.field import PLAYING
from bubble_pop.rules.grid import WIDTH
from bubble_pop.rules.modes.versus.survival import Survivor
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.sprite import Sprite
from bubble_pop.view.drawing.theme import GOLD
from bubble_pop.view.field.frame import GAUGE_X, GAUGE_Y, labelled
from bubble_pop.view.field.playfield import Playfield
from bubble_pop.view.hud import row_meter

# In bubble diameters.
LEVEL_BOX = (GAUGE_X - 0.88, GAUGE_Y - 1.3, 2.4, 0.5)
CALL_Y, CALL_SIZE, CALL_HOP = 7, 1, 0.5
CALL_TICKS, HOP_TICKS, FADE_TICKS = 80, 10, 15


class Pressure:
    def __init__(self, art: Art, views: Sequence[Playfield], here: Sequence[int]) -> None:
        self._art, self._views, self._here = art, views, here or [0]
        self._calls: dict[int, tuple[Sprite, int]] = {}  # each field's latest, and its tick
        self._draw_figures = [art.screen.remembering(self._draw_figures_of) for _view in views]
        self._lines = {
            events.Pressed: _("Pressure rises!"),
            events.Refilled: _("All clear!"),
            events.Relieved: _("Knock-out!"),
        }
        for view in views:
            view.celebrates_refill = False
            for line in self._lines.values():  # so that it is made before it is due
                self._word(view, line)

    def _word(self, view: Playfield, line: str) -> Sprite:
        unit = view.place.unit
        return self._art.pen.sprite(line, 8 * unit, unit * CALL_SIZE, GOLD, outlined=True)

    def see(self, event: events.Event) -> None:
        """The pressure is the same for all, so it is said only to the people here."""
        line, view = self._lines.get(type(event)), self._views[event.player]
        if line and (event.player in self._here or not isinstance(event, events.Pressed)):
            self._calls[event.player] = self._word(view, line), view.now

    def _shown(self, view: Playfield) -> tuple[int, bool, int]:
        side = view.field
        assert isinstance(side, Survivor)
        width = row_meter.filled(view.place, side.due - side.age, side.wait)
        return width * (side.outcome == PLAYING), side.warned, side.pressure

    def state(self) -> object:
        return [*map(self._shown, self._views)]

    @property
    def moving(self) -> bool:
        return bool(self._calls)

    def draw_still(self) -> None:
        for view in self._views:
            row_meter.draw_empty(self._art, view.place)

    def draw_gauge(self, view: Playfield) -> None:
        width, warned, pressure = self._shown(view)
        row_meter.draw_bar(self._art, view.place, width, warned)
        self._draw_figures[view.field.player](view, pressure)

    def _draw_figures_of(self, view: Playfield, pressure: int) -> None:
        pen, place = self._art.pen, view.place
        if labelled(self._art, place):
            words = _("Pressure {level}", level=pressure)
            pen.write(words, place.box(*LEVEL_BOX), place.unit * 0.34, GOLD, outlined=True)

    def draw_calls(self, blend: float) -> None:
        for player, (word, since) in [*self._calls.items()]:
            view = self._views[player]
            if (age := view.now + blend - since) >= CALL_TICKS:
                del self._calls[player]
                continue
            hop = 0 if view.calm else CALL_HOP * math.sin(min(1, age / HOP_TICKS) * math.pi)
            opacity = min(1, (CALL_TICKS - age) / FADE_TICKS)
            word.draw_faded(*view.place.at(WIDTH / 2, CALL_Y - hop), opacity)
