"""The act's map, with a card for each way onward. A stop on the map can be pressed as well.

Where there is only one way, the traveller walks it unasked.
"""

from dataclasses import replace

from bubble_pop.backend.rect import Rect
from bubble_pop.controls.inputs import Input, Pointer
from bubble_pop.language.words import _, joined
from bubble_pop.rules.modes.expedition.offers import Option
from bubble_pop.rules.modes.expedition.route import ACTS, Stop
from bubble_pop.scenes.expedition.choice import ChoiceScreen
from bubble_pop.view.expedition import faces
from bubble_pop.view.expedition.card import Card, at_most
from bubble_pop.view.expedition.chart import Chart
from bubble_pop.view.geometry import grid, split
from bubble_pop.view.widgets.basic import Widget

CARD = (4.8, 2.8)  # at its largest, in rows
LOOKING, AT_A_NEW_MAP, WALKING = 35, 110, 45  # ticks


class Crossroads(ChoiceScreen):
    focus_is_read_first = True
    _lit = 0  # a place among the ways, which stays while another button has the focus
    _waited = 0  # ticks

    @property
    def ways(self) -> list[Stop]:
        return [option.stop for option in self.offer.options if option.stop]

    @property
    def walked(self) -> float:
        """How much of the only way."""
        return max(0, self._waited - (LOOKING if self.ways[0].floor else AT_A_NEW_MAP)) / WALKING

    def tick(self) -> None:
        """It waits for a player who has looked away, or has gone to Pause or the bag."""
        super().tick()
        if len(self.ways) == 1 and self.stage.focused and self.focused is self.cards[0]:
            self._waited += 1
            if self.walked >= 1:
                self.on_choose(self.offer.options[0])

    def card_for(self, option: Option) -> Card:
        """Two stops that are alike differ in where they lead."""
        card, way = super().card_for(option), option.stop
        if way and [faces.stop(one) for one in self.ways].count(faces.stop(way)) > 1:
            floor = self.match.route[len(self.match.path) + 1]
            onward = dict.fromkeys(faces.stop(one).name for one in floor if one.lane in way.exits)
            card.shown = card.shown._replace(line=_("Then: {stops}", stops=joined(*onward)))
        return card

    def title(self) -> str:
        return _("Act {number} of {count}", number=self.ways[0].act + 1, count=ACTS)

    def place_cards(self, room: Rect, count: int) -> list[list[Rect]]:
        (wide, tall), gap = (side * self.card.row for side in CARD), self.gap
        if room.width > 1.9 * room.height:
            wide = min(wide, room.width * 0.28)
            land, cards = split(room, [room.width - wide, wide], gap)
            boxes = grid(at_most(cards, wide, count * tall), count, 1, gap)
        else:
            tall *= 0.7 if self.wide else 1
            land, cards = split(room, [room.height - tall, tall], gap, down=True)
            boxes = grid(at_most(cards, count * wide, tall), count, count, gap)
        self.chart = Chart(self.stage.art, self.match, self.ways, land)
        return boxes

    def focus_on(self, widget: Widget) -> None:
        super().focus_on(widget)
        for at, card in enumerate(self.cards):
            if card is widget and at != self._lit:
                self._lit = at
                self.stage.repaint()

    def handle(self, item: Input) -> None:
        if isinstance(item, Pointer) and (way := self.chart.way_at(item.x, item.y)):
            x, y = self.cards[self.ways.index(way)].box.center
            item = replace(item, x=x, y=y)
        super().handle(item)

    def draw_picture(self, box: Rect) -> None:
        self.chart.draw_still(self.ways[self._lit])

    def draw_moving(self, now: float) -> None:
        self.chart.draw(self.ways[self._lit], now, self.walked if self.moving else 0)
