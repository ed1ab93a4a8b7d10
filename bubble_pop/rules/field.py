"""One player's side of a match."""

import copy
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.events import Bubble
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.shot import Shot, trace
from bubble_pop.rules.specials import RAINBOW

PLAYING, CLEARED, LOST, ENDED = "playing", "cleared", "lost", "ended"


@dataclass
class Flight:
    shot: Shot
    color: int
    ticks: int
    flown: int = 0
    rebounds: int = 0

    def distance(self, ahead: float = 0) -> float:
        return self.shot.length * min(1, (self.flown + ahead) / self.ticks)


class Field:
    def __init__(self, board: Board, chance: Chance, allowance: int, player: int = 0) -> None:
        self.board = board
        self.chance = chance
        self.player = player
        self.allowance = allowance  # misses in a row that lower the ceiling; 0 if it stays
        self.misses_left = allowance
        self.warned = False  # whether the field is about to come down
        self.outcome = PLAYING
        self.flight: Flight | None = None
        self.descents = self.score = self.combo = 0
        self.shots = self.matched = self.dropped = 0
        self.saved: list[int] = []  # specials that have been earned
        self.loaded = False  # whether the first of them is in the launcher
        self.fired_special = False  # whether the latest shot was one
        self.current = self.deal()
        self.next = self.deal()

    def copy(self) -> Self:
        """Between shots."""
        twin = copy.copy(self)
        twin.board, twin.saved = self.board.copy(), self.saved.copy()
        twin.chance = copy.copy(self.chance)
        return twin

    def trace(self, aim: int) -> Shot:
        """Where the bubble in hand would go."""
        return trace(self.board, aim, self.descents)

    def bend(self) -> Hashable:
        """None where shots fly by the plain rules; or all but the board that can bend them."""
        return None

    def deal(self) -> int:
        # With only specials left there is no colour to deal, and a rainbow sets them off.
        return self.chance.pick(self.board.colors() or [RAINBOW])

    @property
    def in_hand(self) -> int:
        """What the launcher shows: the bubble that is fired next."""
        if self.flight:
            return self.current if self.fired_special else self.next
        return self.saved[0] if self.loaded else self.current

    def reload(self) -> None:
        """A saved special goes before the current bubble, and does not use it up."""
        if not self.fired_special:
            self.current, self.next = self.next, EMPTY
        self.replace_vanished()

    def replace_vanished(self) -> None:
        colors = self.board.colors()
        self.current = self.current if self.current in colors else self.deal()
        self.next = self.next if self.next in colors else self.deal()

    def rows_to_spare(self) -> int:
        """Empty rows between the lowest bubble and the danger line; below 0 the run is lost."""
        return DANGER_ROW - self.descents - self.board.depth()

    def bubble(self, cell: int) -> Bubble:
        return Bubble(*self.board.grid.centre(cell, self.descents), int(self.board.cells[cell]))
