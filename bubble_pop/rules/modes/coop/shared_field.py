"""One field with a launcher for each player, and what each has given."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.field import Field
from bubble_pop.rules.launcher import Launcher
from bubble_pop.rules.shot import Shot, trace


@dataclass
class Tally:
    shots: int = 0
    matched: int = 0
    dropped: int = 0
    passes: int = 0
    set_ups: int = 0  # pops of a partner's that used a bubble which this player placed or passed
    team_drops: int = 0


class SharedField(Field):
    def __init__(self, board: Board, seed: str, allowance: int, xs: Sequence[float]) -> None:
        super().__init__(board, Chance(seed, "launcher", 0), allowance)
        others = (Launcher(board, Chance(seed, "launcher", at), at) for at in range(1, len(xs)))
        self._launchers = [self.launcher, *others]
        for launcher, x in zip(self._launchers, xs, strict=True):
            launcher.x = x
        self.tallies = [Tally() for _launcher in xs]
        self.placed_by = Board(layout=board.grid)  # 1 more than the player who left each bubble

    @property
    def launchers(self) -> Sequence[Launcher]:
        return self._launchers

    def use(self, launchers: Sequence[Launcher]) -> None:
        self.launcher, self._launchers = launchers[0], list(launchers)

    def copy(self) -> Self:
        twin = super().copy()
        twin._launchers = [twin.launcher, *(one.copy() for one in self._launchers[1:])]
        twin.tallies, twin.placed_by = [*map(copy.copy, self.tallies)], self.placed_by.copy()
        return twin

    def seen_by(self, player: int) -> Field:
        view = copy.copy(self)
        view.launcher, view.player = self._launchers[player], player
        return view

    def trace_from(self, index: int, aim: int) -> Shot:
        return trace(self.board, aim, self.descents, self._launchers[index].x)

    def reload(self) -> None:
        """The launcher that fired has seen to its own."""
        self.replace_vanished()

    def neighbour(self, player: int, aim: int) -> int:
        """The next player on the side that this aim leans to, or else on the other side."""
        order = [one.player for one in sorted(self._launchers, key=lambda one: one.x)]
        at, way = order.index(player), -1 if aim < 0 else 1
        return order[at + way if 0 <= at + way < len(order) else at - way]
