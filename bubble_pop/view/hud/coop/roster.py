"""The players beside the field, each with the bubbles that they have popped or dropped."""

from bubble_pop.backend.rect import Rect
from bubble_pop.language.words import joined, ngettext
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, WHITE
from bubble_pop.view.geometry import split
from bubble_pop.view.hud.coop.team import Member
from bubble_pop.view.widgets.plaque import SHADE

SMALLEST_ROW = 18  # points; with less room it is left out


class Roster:
    """Rows in a tall box, and cards in a wide one."""

    def __init__(self, art: Art, box: Rect, team: list[Member]) -> None:
        self._art, self._rows = art, box.width < 3 * box.height
        each = box.height / len(team) if self._rows else box.height / 2
        self._team = team if each >= SMALLEST_ROW * art.screen.point else []
        self.cards = split(box, [1] * len(team), 0.12 * each, down=self._rows)
        self._parts = [self._parts_of(card) for card in self.cards]
        self._tokens = [
            one.token(art, min(face.size))
            for one, (face, _name, _count) in zip(self._team, self._parts, strict=False)
        ]
        self._digits = art.pen.digits(max(1, round(self._parts[0][2].height * 0.66)), GOLD)
        self.draw = art.screen.remembering(self._draw)

    def _parts_of(self, card: Rect) -> list[Rect]:
        """For the face, the name and the count."""
        if self._rows:
            inner = card.inflate(-0.14 * card.height, -0.14 * card.height)
            tall = inner.height
            return split(inner, [tall, max(1, inner.width - 2.4 * tall), 1.4 * tall])
        inner = card.inflate(-0.1 * card.height, -0.1 * card.height)
        if card.width > 1.4 * card.height:
            face, words = split(inner, [inner.height, inner.width - inner.height])
            return [face, *split(words.inflate(0, -0.2 * words.height), [2, 3], down=True)]
        return split(inner, [2.4, 1, 1.3], down=True)

    def draw_still(self) -> None:
        art = self._art
        for one, card, token, (face, name, _count) in zip(
            self._team, self.cards, self._tokens, self._parts, strict=False
        ):
            art.draw_rounded(
                card, (*art.theme.ink, SHADE), min(card.size) * (0.5 if self._rows else 0.2)
            )
            token.draw(*face.center)
            if not art.pen.describing:  # the count says whose it is
                size = name.height * (0.48 if self._rows else 0.78)
                room = name.inflate(-0.3 * size, 0)
                if not art.pen.fits(one.name, room.width, size):  # it may touch the count's box
                    room = name.move_to(width=name.width + 0.5 * size)
                art.pen.write(one.name, room, size, WHITE, -self._rows, exact=True)

    def _draw(self, *counts: int) -> None:
        """By player."""
        for one, (_face, _name, box) in zip(self._team, self._parts, strict=False):
            count = counts[one.player]
            self._digits.draw(str(count), *box.center)
            bubbles = ngettext("{count} bubble", "{count} bubbles", count)
            self._art.pen.read_together(str(count), saying=joined(one.name, bubbles))
