"""Endless: rows come in from the top, ever faster."""

from copy import copy
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.events import Bonus, Event, Popped, Refilled, RowEntered, Warned
from bubble_pop.rules.field import CLEARED, LOST, PLAYING, Field
from bubble_pop.rules.grid import grid
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.modes.earned_specials import Arcade
from bubble_pop.rules.setup import DIFFICULTIES, AnySetup, require
from bubble_pop.rules.specials import MOST_COLORS, ON_THE_FIELD

# Times are in ticks. Each difficulty has its first colours and its first wait for a row.
PACES = {"easy": (3, 450), "normal": (4, 375), "hard": (5, 375)}
QUICKENING = 260  # after so many rows the wait has halved, and it goes on falling
OPENING_ROWS, ROWS_A_STAGE, STAGES_A_COLOR, EXTRA_COLORS = 5, 10, 2, 3
SPECIAL_ONE_IN = 3  # rows, from the second stage
WARNING = 60
QUICK, MOST_QUICK = 150, 4
CLEAR_BONUS = 1000  # a stage


@dataclass(frozen=True)
class EndlessSetup(AnySetup):
    mode: ClassVar[str] = "endless"

    difficulty: str = "normal"

    def __post_init__(self) -> None:
        super().__post_init__()
        require("difficulty", self.difficulty, DIFFICULTIES)

    @classmethod
    def from_key(cls, key: str) -> AnySetup:
        _mode, _rules, difficulty = key.split("/")
        return cls(key, difficulty)

    @property
    def key(self) -> str:
        return f"{self.mode}/{self.rules}/{self.difficulty}"

    @property
    def label(self) -> str:
        return self.difficulty.title()


class Endless(Arcade):
    setup_type = EndlessSetup
    setup: EndlessSetup

    def open(self) -> list[Field]:
        setup = self.setup
        self.rows = 0  # that have entered on the clock
        self.due = self.wait
        self._rows_chance = Chance(setup.seed, setup.difficulty, "rows")
        self._popped_at, self._quick = -QUICK - 1, 0
        return [Field(self._opening(), Chance(setup.seed, setup.difficulty, "deal"), allowance=0)]

    @property
    def stage(self) -> int:
        return 1 + self.rows // ROWS_A_STAGE

    @property
    def colors(self) -> int:
        extra = min(EXTRA_COLORS, (self.stage - 1) // STAGES_A_COLOR)
        return min(MOST_COLORS, PACES[self.setup.difficulty][0] + extra)

    @property
    def wait(self) -> int:
        return max(1, PACES[self.setup.difficulty][1] * QUICKENING // (QUICKENING + self.rows))

    @property
    def takes_rows(self) -> bool:
        return not self.flying

    @property
    def hurries(self) -> bool:
        return True

    def fork(self) -> Self:
        twin = super().fork()
        twin._rows_chance = copy(self._rows_chance)
        return twin

    def _opening(self) -> Board:
        board = Board(layout=grid(OPENING_ROWS % 2 == 0, width=self.setup.width))
        for _ in range(OPENING_ROWS):
            board = self._with_new_row(board)
        return board

    def _with_new_row(self, board: Board) -> Board:
        """A full row holds up all that hung from the ceiling, so nothing is left floating."""
        chance = self._rows_chance
        row: list[int] = []
        for col in range(board.grid.flipped().widths[0]):
            row.append(row[-1] if col % 2 else 1 + chance.draw(self.colors))
        if self.stage > 1 and chance.draw(SPECIAL_ONE_IN) == 0:
            special = chance.pick(ON_THE_FIELD)
            row[chance.draw(len(row))] = special
        return board.under(row)

    def resolve(self, field: Field, flight: Flight) -> list[Event]:
        events = super().resolve(field, flight)
        for pop in [event for event in events if isinstance(event, Popped)]:
            quick = self.tick - self._popped_at <= QUICK
            self._popped_at, self._quick = self.tick, min(MOST_QUICK, self._quick + 1) * quick
            if extra := pop.points * self._quick // MOST_QUICK:
                events.append(self._pay(extra, "quick"))
        if field.outcome == CLEARED:
            field.board, field.outcome = self._opening(), PLAYING
            field.reload()
            events += [self._pay(CLEAR_BONUS * self.stage, "clear"), Refilled(0)]
        return events

    def _pay(self, points: int, reason: str) -> Bonus:
        self.field.score += points
        return Bonus(0, points, reason)

    def conclude(self) -> list[Event]:
        field = self.field
        events: list[Event] = []
        # The clock runs on during a flight, so firing without a break holds nothing back.
        while self.tick >= self.due and self.takes_rows and field.outcome == PLAYING:
            field.board = self._with_new_row(field.board)
            field.replace_vanished()
            self.rows += 1
            self.due += self.wait
            events.append(RowEntered(0))
            if field.rows_to_spare() < 0:
                field.outcome = LOST
        was, field.warned = field.warned, self.due - self.tick <= WARNING
        if field.warned and not was:
            events.append(Warned(0))
        return events + super().conclude()

    def result(self) -> dict[str, Any]:
        return super().result() | {"rows": self.rows, "stage": self.stage}
