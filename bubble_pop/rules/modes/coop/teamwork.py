"""What a landing does to a shared field, and what it owes to a partner."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from bubble_pop.rules import events
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.events import Bubble, Event, Popped
from bubble_pop.rules.field import CLEARED, LOST
from bubble_pop.rules.flood import flood
from bubble_pop.rules.grid import Cells, Grid, Mask
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.coop.reach import rung_from
from bubble_pop.rules.modes.coop.shared_field import SharedField
from bubble_pop.rules.resolve import count_misses, place, pop
from bubble_pop.rules.specials import ANCHOR, BOSS, strike

TOGETHER = TICKS_A_SECOND  # at most, between the two landings of a team drop
SET_UP_POINTS, TEAM_POINTS, TEAM_POINTS_EACH = 100, 300, 50


class Deed(NamedTuple):
    """A landing that a partner may still answer."""

    tick: int
    player: int
    taken: tuple[int, ...]  # the cells that it emptied
    anchor: int | None = None  # that it rang


class Landing:
    """One shot's. `recent` are the partners' deeds of the last second."""

    def __init__(
        self, field: SharedField, player: int, tick: int, recent: list[Deed], giver: int | None
    ) -> None:
        self._field, self._player, self._recent, self._giver = field, player, recent, giver
        self.deed = Deed(tick, player, ())

    def land(self, cell: int, color: int) -> list[Event]:
        field, player, cells = self._field, self._player, self._field.board.cells
        field.placed_by.cells[cells == EMPTY] = 0
        happened = [replace(event, player=player) for event in place(field, cell, color)]
        field.placed_by.cells[cell] = player + 1
        before = cells != EMPTY
        anchor = rung_from(field.board, cell)
        answered = self._answered(anchor)

        def takes(cells: Cells, grid: Grid, at: int) -> tuple[Mask, list[int]]:
            taken, set_off = strike(cells, grid, at)
            if answered:
                taken[np.array([at, anchor, answered.anchor])] = True
            self._matched = taken
            return taken, set_off

        if popped := pop(field, cell, takes):
            happened += self._popped(popped, before & (cells == EMPTY), answered)
        if anchor is not None and not answered:
            happened += self._ring(anchor, cell)
        elif not popped:
            field.combo = 0
            happened += [events.Missed(player), *self._count_miss()]
        if not field.board.count():
            field.outcome = CLEARED
        elif field.rows_to_spare() < 0:
            field.outcome = LOST
        return happened

    def _answered(self, anchor: int | None) -> Deed | None:
        cells = self._field.board.cells
        rung = (one for one in self._recent if one.anchor not in (None, anchor))
        still_there = (one for one in rung if cells[one.anchor] == ANCHOR)
        return None if anchor is None else next(still_there, None)

    def _ring(self, anchor: int, cell: int) -> list[Event]:
        """The shot does not stay, so that an anchor is never buried by trying."""
        field = self._field
        self.deed = self.deed._replace(anchor=anchor)
        rang = events.Rang(self._player, field.bubble(anchor), TOGETHER)
        if not (spent := field.bubble(cell)).color:  # it has popped
            return [rang]
        field.board.cells[cell] = EMPTY
        return [rang, events.Fell(self._player, (spent,))]

    def _count_miss(self) -> list[Event]:
        return count_misses(self._field, missed=True) if self._field.allowance else []

    def _popped(self, popped: Popped, gone: Mask, answered: Deed | None) -> list[Event]:
        tally = self._field.tallies[self._player]
        tally.matched += len(popped.matched)
        tally.dropped += len(popped.dropped)
        self.deed = self.deed._replace(taken=tuple(gone.nonzero()[0].tolist()))
        happened = [replace(popped, player=self._player), *self._set_ups(popped.matched[0])]
        if partner := answered or self._cut_the_other_hold(gone & ~self._matched):
            happened += self._team_drop(partner.player, popped)
        return happened

    def _set_ups(self, spot: Bubble) -> list[Event]:
        """Each gives back a miss."""
        field, happened = self._field, list[Event]()
        placed = {number - 1 for number in field.placed_by.cells[self._matched].tolist() if number}
        for partner in range(len(field.launchers)):
            if partner != self._player and (partner in placed or partner == self._giver):
                field.tallies[partner].set_ups += 1
                field.score += SET_UP_POINTS
                self._give_back(1)
                happened.append(events.SetUp(self._player, partner, SET_UP_POINTS, spot))
        return happened

    def _cut_the_other_hold(self, dropped: Mask) -> Deed | None:
        """The partner's pop without which some of these would still hang."""
        board = self._field.board
        for deed in self._recent if dropped.any() else ():
            there = (board.cells != EMPTY) | dropped
            there[list(deed.taken)] = True
            if (dropped & flood(board.grid.top | (board.cells >= BOSS), there, board.grid)).any():
                return deed
        return None

    def _team_drop(self, partner: int, popped: Popped) -> list[Event]:
        """It gives back every miss, and lifts a lowered ceiling."""
        field, points = self._field, TEAM_POINTS + TEAM_POINTS_EACH * len(popped.dropped)
        field.score += points
        for player in (self._player, partner):
            field.tallies[player].team_drops += 1
        self._give_back(field.allowance)
        dropped = events.TeamDropped(self._player, partner, points, len(popped.dropped))
        if not field.descents:
            return [dropped]
        field.descents -= 1
        return [dropped, events.Raised(self._player, 1)]

    def _give_back(self, misses: int) -> None:
        field = self._field
        if field.allowance:
            field.misses_left = min(field.allowance, field.misses_left + misses)
            field.warned = field.misses_left == 1
