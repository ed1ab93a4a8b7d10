"""The end of a shot, or the opening or close of a field: what happened, and what charms can do."""

import numpy as np

from bubble_pop.rules import events
from bubble_pop.rules.board import EMPTY
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.goals.goal import shed
from bubble_pop.rules.grid import Mask
from bubble_pop.rules.modes.earned_specials import MOST_SAVED
from bubble_pop.rules.modes.expedition.bag_field import BagField
from bubble_pop.rules.specials import BOSS, MOST_COLORS


class Turn:
    """Each action says whether it changed anything."""

    def __init__(self, field: BagField, seed: str) -> None:
        self.field, self._chance = field, Chance(seed, "charms", field.shots)
        self.events: list[events.Event] = []
        self.cell = self.color = self.rebounds = 0  # of the shot
        self.matched: tuple[events.Bubble, ...] = ()
        self.dropped: tuple[events.Bubble, ...] = ()  # with all that charms knock loose
        self.descended = self.boss_beaten = False
        self.blows = 0  # to a boss, beside the pop's own

    @property
    def popped(self) -> bool:
        return bool(self.matched)

    @property
    def special(self) -> bool:
        return self.color > MOST_COLORS

    @property
    def taken(self) -> int:
        return len(self.matched) + len(self.dropped)

    def colored(self) -> list[int]:
        cells = self.field.board.cells
        return [int(at) for at in np.flatnonzero((cells > EMPTY) & (cells <= MOST_COLORS))]

    def touched(self) -> list[int]:
        """The coloured bubbles beside the shot."""
        board = self.field.board
        return [at for at in board.grid.neighbours[self.cell] if 0 < board.cells[at] <= MOST_COLORS]

    def one_of(self, cells: list[int]) -> list[int]:
        return [self._chance.pick(cells)] if cells else []

    def note(self, key: str) -> None:
        """A charm has acted."""
        self.field.acted += (key,)
        self.events.append(events.Charmed(0, key))

    def give(self, special: int) -> bool:
        if len(self.field.launcher.saved) >= MOST_SAVED:
            return False
        self.field.launcher.saved.append(special)
        self.events.append(events.Earned(0, special))
        return True

    def draw(self) -> bool:
        """From the bag. An empty one is filled again."""
        field = self.field
        left = list(field.undrawn or sorted(field.pack.bag))
        if not (left and self.give(left.pop(self._chance.draw(len(left))))):
            return False
        field.undrawn = tuple(left)
        return True

    def charge(self, bubbles: int) -> bool:
        self.field.charge += bubbles
        return bubbles > 0

    def pay(self, coins: int) -> bool:
        pack = self.field.pack
        self.field.pack = pack._replace(coins=pack.coins + coins)
        return coins > 0

    def heal(self) -> bool:
        before, self.field.pack = self.field.pack, self.field.pack.healed(1)
        return self.field.pack != before

    def grow_heart(self) -> bool:
        """And fill them all."""
        most = self.field.pack.most_hearts + 1
        self.field.pack = self.field.pack._replace(hearts=most, most_hearts=most)
        return True

    def strike_boss(self, blows: int) -> bool:
        self.blows += blows if BOSS in self.field.board.cells else 0
        return self.blows > 0

    def lift(self) -> bool:
        """The ceiling, by a row."""
        if lifts := self.field.descents > 0 and not self.field.overdue:
            self.field.descents -= 1
            self.events.append(events.Raised(0, 1))
        return lifts

    def allow_misses(self, more: int) -> bool:
        field = self.field
        if field.allowance:
            field.allowance = field.misses_left = field.allowance + more
        return field.allowance > 0

    def paint(self, cells: list[int], value: int) -> bool:
        board = self.field.board
        if changed := [cell for cell in cells if board.cells[cell] != value]:
            board.cells[changed] = value
            self.events.append(events.Painted(0, tuple(changed)))
        return bool(changed)

    def knock(self, cells: Mask | list[int]) -> bool:
        """They fall, with whatever hung from them."""
        board = self.field.board
        loose = np.zeros_like(board.grid.top)
        loose[cells] = True
        fallen = shed(self.field, loose & (board.cells != EMPTY))
        fallen += shed(self.field, board.orphans())
        self.events += fallen
        self.dropped += tuple(bubble for fell in fallen for bubble in fell.bubbles)
        return bool(fallen)
