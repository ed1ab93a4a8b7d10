"""What is played together: a designed level, or Endless."""

from dataclasses import replace
from typing import Any

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.events import Event, Popped, Refilled, RowEntered
from bubble_pop.rules.field import CLEARED, PLAYING, Field
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.modes.coop.reach import release
from bubble_pop.rules.modes.coop.setup import WIDE, CoopEndlessSetup, CoopLevel
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.modes.endless import Endless


def _joined(one: Popped, other: Popped) -> Popped:
    return replace(one, matched=one.matched + other.matched, dropped=one.dropped + other.dropped)


class Coop(Together):
    setup_type = CoopLevel
    setup: CoopLevel
    clearable = True

    def open(self) -> list[Field]:
        self.goal = self.setup.new_goal()
        alone = self.goal.open(self.setup.misses)
        return self.share(alone.board, alone.allowance)

    @property
    def stars(self) -> int:
        return self.setup.stars(self.field.shots) if self.outcome == CLEARED else 0

    def resolve(self, field: Field, flight: Flight) -> list[Event]:
        happened = super().resolve(field, flight)
        popped = next((event for event in happened if isinstance(event, Popped)), None)
        while field.outcome == PLAYING and (last := release(field)):
            happened.append(replace(last, player=flight.player))
            popped = _joined(popped, last) if popped else last
        before = field.board.cells.copy()
        happened += self.goal.after(field, popped)
        self.field.placed_by.cells[field.board.cells != before] = EMPTY  # those are the boss's
        return happened

    def result(self) -> dict[str, Any]:
        left = self.goal.left(self.field)
        return super().result() | {"stars": self.stars, "goal": self.setup.goal, "left": left}


class CoopEndless(Endless, Together):
    setup_type = CoopEndlessSetup
    setup: CoopEndlessSetup

    def open(self) -> list[Field]:
        return self.share(super().open()[0].board, allowance=0)

    @property
    def wait(self) -> int:
        """Two players have about a usual row each."""
        return max(1, super().wait * 2 // self.players)

    @property
    def takes_rows(self) -> bool:
        return True  # or there might never be a tick with no shot in the air

    def resolve(self, field: Field, flight: Flight) -> list[Event]:
        happened = super().resolve(field, flight)
        if Refilled(0) in happened:
            self.field.placed_by, self.deeds = Board(layout=field.board.grid), ()
        return happened

    def conclude(self) -> list[Event]:
        happened, field = super().conclude(), self.field
        for _row in range(happened.count(RowEntered(0))):
            field.placed_by, self.deeds = field.placed_by.under([0] * WIDE), ()
            self.retrace()
        return happened
