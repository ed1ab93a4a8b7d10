"""One player's launcher: where it stands, what it holds, and its shot in the air."""

import copy
from dataclasses import dataclass, replace
from typing import Self

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.shot import Shot
from bubble_pop.rules.specials import RAINBOW


@dataclass
class Flight:
    shot: Shot
    color: int
    ticks: int
    flown: int = 0
    rebounds: int = 0
    player: int = 0

    def distance(self, ahead: float = 0) -> float:
        return self.shot.length * min(1, (self.flown + ahead) / self.ticks)


class Launcher:
    """It is dealt the colours that are on the board which it fires into."""

    def __init__(self, board: Board, chance: Chance, player: int = 0) -> None:
        self.chance, self.player = chance, player
        self.x = board.grid.middle
        self.flight: Flight | None = None
        self.saved: list[int] = []  # specials that have been earned
        self.loaded = False  # whether the first of them is in the launcher
        self.fired_special = False  # whether the latest shot was one
        self.current = self.deal(board)
        self.next = self.deal(board)

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.saved, twin.chance = self.saved.copy(), copy.copy(self.chance)
        twin.flight = self.flight and replace(self.flight)
        return twin

    def deal(self, board: Board) -> int:
        # With only specials left there is no colour to deal, and a rainbow sets them off.
        return self.chance.pick(board.colors() or [RAINBOW])

    @property
    def in_hand(self) -> int:
        """The bubble that is fired next."""
        if self.flight:
            return self.current if self.fired_special else self.next
        return self.saved[0] if self.loaded else self.current

    @property
    def in_cup(self) -> int:
        """The one after that, between shots."""
        return self.current if self.loaded else self.next

    def swap(self) -> None:
        self.current, self.next, self.loaded = self.next, self.current, False

    def empty(self) -> None:
        self.current = self.next = EMPTY

    def reload(self, board: Board) -> None:
        """A saved special goes before the current bubble, and does not use it up."""
        if not self.fired_special:
            self.current, self.next = self.next, EMPTY
        self.replace_vanished(board)

    def replace_vanished(self, board: Board) -> None:
        colors = board.colors()
        self.current = self.current if self.current in colors else self.deal(board)
        self.next = self.next if self.next in colors else self.deal(board)
