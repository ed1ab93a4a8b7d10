"""A designed level: clear it in few shots for stars, and quickly for points."""

import hashlib
from dataclasses import dataclass
from typing import Any, ClassVar

from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import HINT, Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Bonus, Event
from bubble_pop.rules.field import CLEARED, Field
from bubble_pop.rules.flood import orphans
from bubble_pop.rules.grid import DANGER_ROW
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.arcade import Arcade
from bubble_pop.rules.setup import Challenge
from bubble_pop.rules.specials import STONE
from bubble_pop.words import _

MISSES = range(2, 10)
LONGEST_NAME = 40
MOST_PAR = 999
FULL_BONUS, BONUS_A_SECOND = 3000, 20


def fault(board: Board) -> tuple[int, str] | None:
    """Why this board cannot be a level, and in which row."""
    floating = orphans(board.cells, board.grid.long_top).nonzero()[0]
    if len(floating):
        row, col = board.grid.places[floating[0]]
        return row, _(
            "bubble {number} is floating: no chain of bubbles joins it to the top row",
            number=col + 1,
        )
    if (board.cells[board.grid.top] == STONE).any():
        return 0, _("a stone in the top row could never drop")
    if board.depth() > DANGER_ROW:
        return DANGER_ROW, _("a level has at most {most} rows", most=DANGER_ROW)
    return None if board.count() else (0, _("a level needs at least one bubble"))


@dataclass(frozen=True)
class Level(Challenge):
    """Its seed fixes the deal. A replay holds the whole level, so it plays anywhere."""

    mode: ClassVar[str] = "campaign"
    free_text: ClassVar[tuple[str, ...]] = ("seed", "name")

    name: str
    rows: tuple[str, ...]
    misses: int = 5  # in a row, that lower the ceiling
    par: int = 0  # 0 if it has none
    number: int = 0  # its place in the campaign; 0 for a player's own

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 1 <= len(self.name) <= LONGEST_NAME:
            raise RuleError(_("a level's name has 1 to {most} characters", most=LONGEST_NAME))
        if self.misses not in MISSES:
            raise RuleError(
                _(
                    "misses must be from {least} to {most}, not {misses}",
                    least=MISSES[0],
                    most=MISSES[-1],
                    misses=self.misses,
                )
            )
        if not 0 <= self.par <= MOST_PAR or self.number < 0:
            raise RuleError(_("par and number must be from 0 to {most}", most=MOST_PAR))
        if found := fault(self.board()):
            raise RuleError(_("row {row}: {cause}", row=found[0], cause=found[1]))

    def board(self) -> Board:
        return Board.from_rows(self.rows)

    def stars(self, shots: int) -> int:
        if not self.par:
            return 1
        return 1 + (shots <= self.par + max(2, self.par // 2)) + (shots <= self.par)

    @property
    def key(self) -> str:
        digest = hashlib.sha256(f"{self.seed}\n{self.misses}\n{'/'.join(self.rows)}".encode())
        return f"{self.mode}/{self.rules}/{self.number:03}-{digest.hexdigest()[:10]}"

    @property
    def label(self) -> str:
        return f"Level {self.number} · {self.name}" if self.number else self.name

    @property
    def table(self) -> tuple[str, str]:
        return f"{self.mode}/{self.rules}", "Campaign"


class Campaign(Arcade):
    setup_type = Level
    setup: Level
    verbs = (*Arcade.verbs, HINT)
    hinted = False

    def open(self) -> list[Field]:
        return [Field(self.setup.board(), Chance(self.setup.seed, "level"), self.setup.misses)]

    @property
    def ranked(self) -> bool:
        return not self.hinted

    @property
    def bonus(self) -> int:
        return max(0, FULL_BONUS - BONUS_A_SECOND * (self.tick // TICKS_A_SECOND))

    @property
    def stars(self) -> int:
        return self.setup.stars(self.field.shots) if self.outcome == CLEARED else 0

    def obey(self, field: Field, command: Command) -> list[Event]:
        if command.verb != HINT:
            return super().obey(field, command)
        self.hinted = True
        return []

    def finish(self, outcome: str) -> list[Event]:
        bonus = self.bonus if outcome == CLEARED else 0
        self.field.score += bonus
        paid: list[Event] = [Bonus(0, bonus, "time")] if bonus else []
        return paid + super().finish(outcome)

    def result(self) -> dict[str, Any]:
        return super().result() | {"stars": self.stars, "hinted": self.hinted}
