"""One player's field in one round. It learns of the others only through news."""

from collections import Counter
from copy import copy
from dataclasses import replace
from typing import NamedTuple, Self

from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.events import Arrived, Attacked, Bubble, Event, Landed, Popped, Rise
from bubble_pop.rules.field import CLEARED, LOST, PLAYING, Field
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.classic import opening
from bubble_pop.rules.modes.versus import garbage
from bubble_pop.rules.modes.versus.chains import LINK_TICKS, Link, chain
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.resolve import pop, resolve

OPENING_ROWS, ALLOWANCE = 6, 6
HARMLESS = 3  # bubbles removed by one shot that send nothing
BATCH = 5
SHOT_CLOCK = 8 * TICKS_A_SECOND


class News(NamedTuple):
    """Of an attack, or that the sender's field has stopped."""

    tick: int  # at which it set out
    sender: int
    attack: Attacked | None = None
    outcome: str = PLAYING
    crowding: int = 0  # of those who go out last and in the same tick, whoever has least wins


class Side(Field):
    """In a race."""

    patterns = garbage.PATTERNS

    def __init__(self, setup: VersusSetup, round_number: int, player: int) -> None:
        self._setup, self._round = setup, round_number
        super().__init__(self._opening(), self._chance("spares"), ALLOWANCE, player)
        self._shared, self._junk = self._chance("deal"), self._chance("garbage")
        self.waiting: list[int] = []  # who sent each bubble that has yet to land, oldest first
        self._received: Counter[int] = Counter()  # from each player
        self.clock = SHOT_CLOCK
        self.aim = 0  # of the last shot
        self.links: list[Link] = []  # that are still to come of a chain
        self._link = self._rising_for = 0

        seats = [(player + step) % setup.players for step in range(1, setup.players)]
        team = setup.team(player)
        self.foes = [seat for seat in seats if setup.team(seat) != team]  # the next one first
        self.chosen: int | None = None  # a target that the player has picked
        self._last_attacked: int | None = None
        for _mate in range(sum(setup.team(seat) == team for seat in range(player))):
            self._take_turns()  # so that a team does not all begin with the same foe

    def copy(self) -> Self:
        twin = super().copy()
        twin._shared, twin._junk = copy(self._shared), copy(self._junk)
        twin.waiting, twin._received = self.waiting.copy(), self._received.copy()
        twin.links, twin.foes = self.links.copy(), self.foes.copy()
        return twin

    def _chance(self, purpose: str) -> Chance:
        return Chance(self._setup.seed, self._setup.colors, self._round, purpose)

    def _opening(self) -> Board:
        # With more racing to clear, or with chains, six rows would be gone too soon.
        rows = OPENING_ROWS + (self._setup.players > 2) + self._setup.chains
        return opening(self._chance("opening"), rows, self._setup.colors)

    def last_news(self, tick: int) -> News:
        """That it has stopped."""
        return News(tick, self.player, outcome=self.outcome)

    def pass_time(self) -> list[Event]:
        """The end of its tick, after any landing."""
        return []

    def reload(self) -> None:
        """One shared draw a shot keeps all deals in step; only a stand-in is drawn apart."""
        launcher = self.launcher
        launcher.current, launcher.next = launcher.next, 1 + self._shared.draw(self._setup.colors)
        self.replace_vanished()

    @property
    def target(self) -> int:
        return self.foes[0] if self.chosen is None else self.chosen

    def _take_turns(self) -> None:
        self.foes.append(self.foes.pop(0))

    def pick_target(self) -> None:
        """Each foe from the left, and then automatic again."""
        later = [foe for foe in self.foes if self.chosen is None or foe > self.chosen]
        self.chosen = min(later, default=None)

    def hear(self, news: News) -> None:
        if news.attack:
            if news.attack.target == self.player and self.outcome == PLAYING:
                self.waiting += [news.sender] * news.attack.sent
        elif news.sender in self.foes and len(self.foes) > 1:  # the last one ends the round
            self.foes.remove(news.sender)
            self.chosen = None if self.chosen == news.sender else self.chosen

    def land(self, flight: Flight) -> list[Event]:
        before = self.board.cells.copy()
        events = resolve(self, flight.shot.cell, flight.color)
        popped = next((event for event in events if isinstance(event, Popped)), None)
        self._link = 0
        if not popped:
            return events + self._take_delivery()
        if self._setup.chains and popped.dropped:
            spots = _spots(popped)
            dropped = [cell for cell in before.nonzero()[0].tolist() if self._at(cell) in spots]
            self.links = chain(self.board, before, dropped)
            events[events.index(popped)] = self._with_risers(popped)
        return events + self._attack(popped) + self._take_delivery()

    def rise(self) -> list[Event]:
        """One tick of a chain."""
        self._rising_for += 1
        if self._rising_for < LINK_TICKS:
            return []
        link = self.links.pop(0)
        self._link, self._rising_for = self._link + 1, 0
        self.board.cells[link.cell] = link.color
        landed, popped = (
            Landed(self.player, link.cell, self.bubble(link.cell)),
            pop(self, link.cell),
        )
        assert popped, "a link lands beside two of its colour"
        if not self.board.count():
            self.outcome = CLEARED
        elif not self.links:
            self.replace_vanished()
        return [landed, self._with_risers(popped), *self._attack(popped), *self._take_delivery()]

    def _at(self, cell: int) -> tuple[float, float]:
        return self.board.grid.centre(cell, self.descents)

    def _with_risers(self, popped: Popped) -> Popped:
        rising = tuple(
            Rise(Bubble(*self._at(link.start), link.color), self._at(link.cell), turn * LINK_TICKS)
            for turn, link in enumerate(self.links, 1)
            if self._at(link.start) in _spots(popped)
        )
        return replace(popped, link=self._link, rising=rising)

    def _power(self, popped: Popped) -> int:
        handicap = {0: self._setup.handicap, 1: -self._setup.handicap}.get(self.player, 0)
        removed = len(popped.matched) + len(popped.dropped)
        return max(0, removed - HARMLESS + self._link - max(0, handicap))

    def _attack(self, popped: Popped) -> list[Event]:
        """It first cancels what is waiting here."""
        if not (power := self._power(popped)):
            return []
        cancelled = min(power, len(self.waiting))
        del self.waiting[:cancelled]
        attack = Attacked(self.player, popped.matched[0], power - cancelled, cancelled, self.target)
        if attack.sent:
            self._last_attacked = attack.target
            self._take_turns()
        return [attack]

    def _take_delivery(self) -> list[Event]:
        due = self.waiting and self.outcome == PLAYING and not self.links and self._takes_more(0)
        return [self.receive()] if due else []

    def _takes_more(self, taken: int) -> bool:
        """Of the bubbles that wait, after this landing."""
        return taken < BATCH and self.rows_to_spare() >= 0

    def receive(self) -> Arrived:
        colors, characters = self.board.colors(), self._setup.characters
        cells: list[int] = []
        while self.waiting and self._takes_more(len(cells)):
            sender = self.waiting.pop(0)
            pattern = self.patterns[characters[sender]] if characters else ()
            hooks = garbage.wanted(self.board, self.descents, pattern, self._received[sender])
            self._received[sender] += 1
            cells.append(self._junk.pick(hooks))
            self.board.cells[cells[-1]] = self._junk.pick(colors)
        if self.rows_to_spare() < 0:
            self.outcome = LOST
        return Arrived(self.player, tuple(cells))


def _spots(popped: Popped) -> set[tuple[float, float]]:
    return {(bubble.x, bubble.y) for bubble in popped.dropped}
