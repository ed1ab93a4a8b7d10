"""A side in Survival: rows come in ever faster, and an emptied field is filled again."""

from copy import copy
from functools import lru_cache
from typing import Self

import numpy as np

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.events import (
    Bonus,
    Event,
    Popped,
    Pressed,
    Refilled,
    Relieved,
    RowEntered,
    Warned,
)
from bubble_pop.rules.field import CLEARED, LOST, PLAYING
from bubble_pop.rules.flood import groups, orphans
from bubble_pop.rules.goals.goal import shed
from bubble_pop.rules.grid import Cells
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.classic import opening
from bubble_pop.rules.modes.versus.garbage import SURVIVAL_PATTERNS
from bubble_pop.rules.modes.versus.setup import VersusSetup
from bubble_pop.rules.modes.versus.side import News, Side

ROWS = 5
ROWS_KEPT = 3  # after knocking a foe out: the rest fall
BIGGEST_FIRST_POP = 5  # bubbles
ALL_CLEAR_POWER, ALL_CLEAR_POINTS = 15, 1000
MOST_HALVES = 6  # an attack is half as strong as in a race, times the pressure up to this
FIRST_BATCH = 3  # bubbles that arrive at a landing, and one more with each rise in pressure
SPARED_AT_FIRST = 4  # rows above the line, so that nobody is knocked out before it has begun
# In ticks.
STAGE = 20 * TICKS_A_SECOND  # after which the pressure rises
# Between rows, at each pressure.
ROW_WAITS = (1080, 960, 840, 720, 600, 480, 360, 270, 180, 120, 90, 60, 30)
HIGHEST_PRESSURE = len(ROW_WAITS) + 1  # at which all rows come at once, so every round ends
HEAD_STARTS = {2: 0, 3: 2, 4: 4}  # steps along those waits, for so many players
RESPITE = 2  # steps back, from its first knock-out on
WARNING = 90


@lru_cache(4)
def _calm_opening(seed: str, colors: int, round_number: int) -> Cells:
    """One on which no first shot drops anything, or pops much."""
    chance = Chance(seed, colors, round_number, "opening")
    while True:
        board = opening(chance, ROWS, colors)
        below = np.flatnonzero(board.grid.row == ROWS)
        landings = np.repeat(below, colors)
        tries = np.tile(board.cells, (len(landings), 1))
        tries[range(len(landings)), landings] = np.tile(board.colors(), len(below))
        popped = groups(tries, landings)
        tries[popped] = EMPTY
        if popped.sum(axis=1).max() <= BIGGEST_FIRST_POP and not orphans(tries).any():
            return board.cells


class Survivor(Side):
    patterns = SURVIVAL_PATTERNS

    def __init__(self, setup: VersusSetup, round_number: int, player: int) -> None:
        super().__init__(setup, round_number, player)
        self.allowance = self.misses_left = 0
        self._rows, self._refills = self._chance("rows"), self._chance("refills")
        self.age = 0  # ticks
        self._knockouts = self._earned = 0  # one that is earned counts once the field is at rest
        self.wait = self.due = self._row_wait()

    def copy(self) -> Self:
        twin = super().copy()
        twin._rows, twin._refills = copy(self._rows), copy(self._refills)
        return twin

    def _opening(self) -> Board:
        return Board(_calm_opening(self._setup.seed, self._setup.colors, self._round).copy())

    @property
    def pressure(self) -> int:
        return min(1 + self.age // STAGE, HIGHEST_PRESSURE)

    def last_news(self, tick: int) -> News:
        return News(tick, self.player, None, self.outcome, self.board.count())

    def hear(self, news: News) -> None:
        super().hear(news)
        self._earned += not news.attack and news.sender == self._last_attacked

    def _power(self, popped: Popped) -> int:
        halves = super()._power(popped) * min(self.pressure, MOST_HALVES)
        return (halves + 1) // 2 + ALL_CLEAR_POWER * (not self.board.count())

    def _takes_more(self, taken: int) -> bool:
        spared = SPARED_AT_FIRST if self.pressure == 1 else 0
        return taken < FIRST_BATCH - 1 + self.pressure and self.rows_to_spare() >= spared

    def pass_time(self) -> list[Event]:
        self.age += 1
        events = self._refill() if self.outcome == CLEARED else []
        if self._earned > self._knockouts and self._at_rest:
            events += self._relieve()
        if self.age % STAGE == 0:
            events.append(Pressed(self.player, self.pressure))
        # A row waits for a shot or a chain, but its clock does not.
        while self.age >= self.due and self._at_rest:
            events.append(self._push_row())
        was, self.warned = self.warned, self.due - self.age <= WARNING
        return [*events, Warned(self.player)] if self.warned and not was else events

    @property
    def _at_rest(self) -> bool:
        return self.outcome == PLAYING and not (self.launcher.flight or self.links)

    def _relieve(self) -> list[Event]:
        self._knockouts, self.waiting = self._earned, []
        self.wait = self._row_wait()
        self.due = self.age + self.wait
        fallen = shed(self, (self.board.grid.row >= ROWS_KEPT) & (self.board.cells != EMPTY))
        self.replace_vanished()
        return [Relieved(self.player), *fallen]

    def _row_wait(self) -> int:
        """More players take longer to knock out, and chains take more bubbles away."""
        if self.pressure == HIGHEST_PRESSURE:
            return 0
        ahead = (
            HEAD_STARTS[self._setup.players] + self._setup.chains - RESPITE * (self._knockouts > 0)
        )
        return ROW_WAITS[max(1, min(self.pressure + ahead, len(ROW_WAITS))) - 1]

    def _push_row(self) -> RowEntered:
        pairs = [1 + self._rows.draw(self._setup.colors) for _pair in range(5)]
        self.board = self.board.under(np.repeat(pairs, 2).tolist())
        self.wait = self._row_wait()
        self.due += self.wait
        if self.rows_to_spare() < 0:
            self.outcome = LOST
        return RowEntered(self.player)

    def _refill(self) -> list[Event]:
        self.board = opening(self._refills, ROWS + self._setup.chains, self._setup.colors)
        self.outcome, self.score = PLAYING, self.score + ALL_CLEAR_POINTS
        if not self._link:  # a chain's first pop has already used up its bubble
            self.reload()
        return [Bonus(self.player, ALL_CLEAR_POINTS, "clear"), Refilled(self.player)]
