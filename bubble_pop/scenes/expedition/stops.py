"""The choices that are made on an island: a prize, a rest, an event, and tending the bag."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import N_, _
from bubble_pop.rules.modes.expedition.offers import EVENTS, THIN, UPGRADE, Option
from bubble_pop.rules.modes.expedition.route import REST
from bubble_pop.scenes.expedition.choice import ChoiceScreen
from bubble_pop.view.expedition import faces
from bubble_pop.view.expedition.card import at_most
from bubble_pop.view.expedition.places import Vignette, draw_caption
from bubble_pop.view.geometry import grid, split

# In rows.
LYING, STANDING = (8.8, 2.5), (4.6, 6.4)  # a card at its largest
CAPTION, LEAST_PICTURE = 1.15, 2.4
TENDING = {UPGRADE: N_("Upgrade which?"), THIN: N_("Give up which?")}


class IslandChoice(ChoiceScreen):
    """The picture is over the cards, or beside them."""

    def vignette(self) -> Vignette:
        raise NotImplementedError

    def caption(self) -> str:
        return ""

    def place_cards(self, room: Rect, count: int) -> list[list[Rect]]:
        row, gap = self.card.row, self.gap
        caption = CAPTION * row * bool(self.caption())
        if not self.wide:
            tall = min(count * LYING[1] * row, room.height - LEAST_PICTURE * row - caption)
            picture, cards = split(room, [room.height - tall, tall], gap, down=True)
            boxes = grid(at_most(cards, LYING[0] * row, tall), count, 1, gap)
        elif room.width > 1.9 * room.height:
            wide = min(count * STANDING[0] * row, room.width * 0.72)
            picture, cards = split(room, [room.width - wide, wide], gap)
            boxes = grid(at_most(cards, wide, STANDING[1] * row), count, count, gap)
            caption *= 1.4 if picture.width < 7 * row else 1
        else:
            picture, cards = split(room, [1, 1.35], gap)
            boxes = grid(at_most(cards, LYING[0] * row, count * LYING[1] * row), count, 1, gap)
            caption *= 1.4
        self._picture, under = split(picture, [picture.height - caption, caption], down=True)
        self._caption = at_most(under, LYING[0] * row, caption)
        return boxes

    def draw_picture(self, box: Rect) -> None:
        if words := self.caption():
            draw_caption(self.stage.art, words, self._caption, self.card.row)

    def draw_moving(self, now: float) -> None:
        self.vignette().draw(self.stage.art, self._picture, self.match.stop.act, now)


class Prize(IslandChoice):
    def title(self) -> str:
        return _("Pick a charm") if self.offer.options[0].charm else _("Pick a prize")

    def leave_label(self, option: Option) -> str:
        return _("Take {coins} instead", coins=faces.coins(option.coins))

    def vignette(self) -> Vignette:
        return Vignette(self.match.setup.character, "cheer0", charms=self.match.pack.charms[1:])


class Rest(IslandChoice):
    veiled = True  # which brings the evening

    def title(self) -> str:
        return _("Rest")

    def caption(self) -> str:
        return _("The fire is warm. There is time for one thing.")

    def vignette(self) -> Vignette:
        return Vignette(self.match.setup.character, "blink", "stop/rest", asleep=True)


class Event(IslandChoice):
    def title(self) -> str:
        return _(EVENTS[self.offer.event].title)

    def caption(self) -> str:
        return _(EVENTS[self.offer.event].line)

    def vignette(self) -> Vignette:
        return Vignette(self.match.setup.character, "look6", f"happening/{self.offer.event}")


class Tending(IslandChoice):
    def title(self) -> str:
        return _(TENDING[self.offer.kind])

    def arrange(self) -> None:
        self.veiled = self.match.stop.kind == REST  # it is still evening
        super().arrange()

    def vignette(self) -> Vignette:
        return Vignette(self.match.setup.character, "look6", "pack/bag")
