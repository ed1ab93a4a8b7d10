"""One player's side, played up to a second ahead of a match in which everyone's moves are known.

Nothing is guessed: news takes that second to arrive, so all that can touch the side has happened.
"""

import bisect

from bubble_pop.rules.events import Event
from bubble_pop.rules.field import Field
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.modes.versus.side import Side


class Ahead(Versus):
    """Its other sides are those of the confirmed match. With no seat it only shows that match."""

    def __init__(self, confirmed: Versus, seat: int | None) -> None:
        super().__init__(confirmed.setup)
        self.seat = seat
        self.rewind(confirmed)

    def rewind(self, confirmed: Versus) -> None:
        self._confirmed = confirmed
        self.tick, self.outcome, self.resting = confirmed.tick, confirmed.outcome, confirmed.resting
        self.winners, self.on_its_way = confirmed.winners.copy(), confirmed.on_its_way.copy()
        self._known, self.rounds = confirmed._known.copy(), confirmed.rounds.copy()
        for side in confirmed.sides:
            self._show(side.copy() if side.player == self.seat else side)

    def _show(self, side: Side) -> None:
        self.sides[side.player] = self.fields[side.player] = side

    def follow(self) -> None:
        """The confirmed match has had a tick."""
        confirmed = self._confirmed
        if self.seat is None:
            self.rewind(confirmed)
            return
        for side in confirmed.sides:
            if side.player != self.seat:
                self._show(side)
        for news in confirmed.on_its_way if confirmed.winners == self.winners else ():
            if news.tick == confirmed.tick and news.sender != self.seat:
                bisect.insort(self.on_its_way, news, key=lambda one: (one.tick, one.sender))

    @property
    def needs_news(self) -> bool:
        """Whether the confirmed match must move on before this one can."""
        return self.tick - self._confirmed.tick >= self.setup.news_ticks

    @property
    def played(self) -> list[Side]:
        return [] if self.seat is None else [self.sides[self.seat]]

    @property
    def between_rounds(self) -> bool:
        return super().between_rounds or self._confirmed.between_rounds

    def lag(self, player: int) -> int:
        return 0 if player == self.seat else self.tick - self._confirmed.tick

    def _advance(self, field: Field) -> list[Event]:
        return super()._advance(field) if field.player == self.seat else []
