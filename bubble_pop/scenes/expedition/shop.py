"""A stall with its keeper. What is sold leaves its place empty."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import _
from bubble_pop.rules.modes.expedition.offers import Option
from bubble_pop.scenes.expedition.choice import ChoiceScreen
from bubble_pop.view import names
from bubble_pop.view.expedition.card import Card, at_most
from bubble_pop.view.expedition.places import Vignette, draw_stall
from bubble_pop.view.geometry import grid, split
from bubble_pop.view.widgets.balloon import Balloon
from bubble_pop.view.widgets.characters import draw_figure

KEEPERS = ("inka", "tuck")  # the second, if the first is the customer
STALL = (15.0, 10.0)  # at its largest, in rows


class Shop(ChoiceScreen):
    def title(self) -> str:
        return _("Shop")

    def _is_sold(self, option: Option) -> bool:
        return not (self.match.offer and option in self.match.offer.options)

    def card_for(self, option: Option) -> Card:
        card = super().card_for(option)
        if self._is_sold(option):
            card = Card(card.shown._replace(line=_("Sold"), chips=()), card.action, possible=False)
            card.dull = True
        # A price says more than a build's name, and a small card has room for only one.
        card.shown = card.shown._replace(chips=card.shown.chips[-1:])
        return card

    def restock(self) -> None:
        """After a sale the focus is on the way out, so that nothing more is bought by a slip."""
        self.stage.arrange()
        self.focus_on(self.widgets[-1])

    def _words(self) -> str:
        if any(map(self._is_sold, self.offer.options)):
            return _("A fine choice!")
        affordable = any(card.enabled for card in self.cards)
        return _("What will it be?") if affordable else _("Come back with more coins!")

    def place_cards(self, room: Rect, count: int) -> list[list[Rect]]:
        art, row = self.stage.art, self.card.row
        if self.wide:
            beside, stall = split(room, [1, 3.9], self.gap)
            beside = at_most(beside, beside.width, 2 * row + beside.width * 1.3)
            speech, self._keeper = split(beside, [2 * row, beside.height - 2 * row], down=True)
        else:
            tall = min(STALL[1] * row, room.height - 1.7 * row)
            above, stall = split(room, [room.height - tall, tall], down=True)
            above = at_most(above, above.height + 5 * row, above.height)
            self._keeper, speech = split(above, [above.height, above.width - above.height])
        self._stall = at_most(stall, STALL[0] * row, STALL[1] * row)
        self._who = next(who for who in KEEPERS if who != self.match.setup.character)
        mouth = self._keeper.centerx, self._keeper.y + self._keeper.height * 0.4
        speech = speech.inflate(0, -0.4 * row)
        self._balloon = Balloon(
            art, names.character(self._who), self._words(), speech, mouth, row * 0.36
        )
        shelves = self._stall.inflate(-0.46 * row, -0.94 * row).move(0, 0.22 * row)
        return grid(shelves, count, 3 if self.wide else 2, self.gap * 0.8)

    def draw_picture(self, box: Rect) -> None:
        draw_stall(self.stage.art, self._stall, self.card.row)
        self._balloon.draw()

    def draw_moving(self, now: float) -> None:
        art, box = self.stage.art, self._keeper
        if box.height > 3 * self.card.row:
            Vignette(self._who, "look3").draw(art, box, self.match.stop.act, now)
        else:  # with no room for an island
            draw_figure(art, self._who, "look3", box)
