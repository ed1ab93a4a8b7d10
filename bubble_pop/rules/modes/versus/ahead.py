"""One player's side, played up to a second ahead of a match in which everyone's moves are known.

Nothing is guessed: news takes that second to arrive, so all that can touch the side has happened.
"""

import bisect
import copy

from bubble_pop.rules.events import Event
from bubble_pop.rules.field import Field
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.modes.versus.side import Side


class Ahead(Versus):
    """Its other sides are those of the match behind. With no seat it only shows that match."""

    def __init__(self, behind: Versus, seat: int | None) -> None:
        super().__init__(behind.setup)
        self.seat = seat
        self.rewind(behind)

    def rewind(self, behind: Versus) -> None:
        self._behind = behind
        self.tick, self.outcome, self.resting = behind.tick, behind.outcome, behind.resting
        self.winners, self.on_its_way = behind.winners.copy(), behind.on_its_way.copy()
        self._known = behind._known.copy()
        for side in behind.sides:
            own = side.player == self.seat
            self._show(copy.deepcopy(side, {id(self.setup): self.setup}) if own else side)

    def _show(self, side: Side) -> None:
        self.sides[side.player] = self.fields[side.player] = side

    def follow(self) -> None:
        """The match behind has had a tick."""
        behind = self._behind
        if self.seat is None:
            self.rewind(behind)
            return
        for side in behind.sides:
            if side.player != self.seat:
                self._show(side)
        for news in behind.on_its_way if behind.winners == self.winners else ():
            if news.tick == behind.tick and news.sender != self.seat:
                bisect.insort(self.on_its_way, news, key=lambda one: (one.tick, one.sender))

    @property
    def needs_news(self) -> bool:
        """Whether the match behind must move on before this one can."""
        return self.tick - self._behind.tick >= self.setup.news_ticks

    @property
    def played(self) -> list[Side]:
        return [] if self.seat is None else [self.sides[self.seat]]

    @property
    def between_rounds(self) -> bool:
        return super().between_rounds or self._behind.between_rounds

    def lag(self, player: int) -> int:
        return 0 if player == self.seat else self.tick - self._behind.tick

    def _advance(self, field: Field) -> list[Event]:
        return super()._advance(field) if field.player == self.seat else []
