"""A board under its ceiling, with its score and the launcher that fires into it."""

import copy
from collections.abc import Hashable, Sequence
from typing import Self

from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.events import Bubble
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.launcher import Launcher
from bubble_pop.rules.shot import Shot, trace

PLAYING, CLEARED, LOST, ENDED = "playing", "cleared", "lost", "ended"


class Field:
    def __init__(self, board: Board, chance: Chance, allowance: int, player: int = 0) -> None:
        self.board = board
        self.player = player
        self.allowance = allowance  # misses in a row that lower the ceiling; 0 if it stays
        self.misses_left = allowance
        self.warned = False  # whether the field is about to come down
        self.outcome = PLAYING
        self.descents = self.score = self.combo = 0
        self.shots = self.matched = self.dropped = 0
        self.launcher = Launcher(board, chance, player)  # the first, where there are several

    @property
    def launchers(self) -> Sequence[Launcher]:
        return (self.launcher,)

    @property
    def current(self) -> int:
        return self.launcher.current

    @property
    def next(self) -> int:
        return self.launcher.next

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin.board, twin.launcher = self.board.copy(), self.launcher.copy()
        return twin

    def seen_by(self, player: int) -> "Field":
        """As it is just now, with that player's for its `launcher`. It is only to be read."""
        return self

    def trace(self, aim: int) -> Shot:
        """Where the bubble in hand would go."""
        return trace(self.board, aim, self.descents, self.launcher.x)

    def trace_from(self, index: int, aim: int) -> Shot:
        """The same for one of its launchers."""
        return self.trace(aim)

    def bend(self) -> Hashable:
        """None where shots fly by the plain rules; or all but the board that can bend them."""
        return None

    def reload(self) -> None:
        """After a landing."""
        self.launcher.reload(self.board)

    def replace_vanished(self) -> None:
        for launcher in self.launchers:
            launcher.replace_vanished(self.board)

    def rows_to_spare(self) -> int:
        """Empty rows between the lowest bubble and the danger line; below 0 the run is lost."""
        return DANGER_ROW - self.descents - self.board.depth()

    def bubble(self, cell: int) -> Bubble:
        return Bubble(*self.board.grid.centre(cell, self.descents), int(self.board.cells[cell]))
