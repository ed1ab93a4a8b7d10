"""A designed level: meet its goal in few shots for stars, and quickly for points."""

import dataclasses
import hashlib
from dataclasses import dataclass
from typing import Any, ClassVar

from bubble_pop.language.words import _
from bubble_pop.rules.board import EMPTY, SYMBOLS, Board
from bubble_pop.rules.commands import FIRE, HINT, SLOW, UNDO, Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Bonus, Event, Popped
from bubble_pop.rules.field import CLEARED, Field
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.goals.settings import CLEAR, GoalSettings
from bubble_pop.rules.goals.table import GOALS
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.earned_specials import Arcade
from bubble_pop.rules.modes.relaxed import Relaxable
from bubble_pop.rules.setup import AnySetup, require
from bubble_pop.rules.specials import ANCHOR, STONE

MISSES = range(2, 10)
LONGEST_NAME = 40
MOST_PAR = 999
GOAL_RULES = 2  # the first that have goals
FULL_BONUS, BONUS_A_SECOND = 3000, 20


def fault(
    board: Board, goal: type[Goal] = Goal, walls: bool = False, anchors: bool = False
) -> tuple[int, str] | None:
    """Why this board cannot be a level, and in which row. `walls` are stones in the top row."""
    if not anchors and ANCHOR in board.cells:
        row = int(board.grid.row[board.cells == ANCHOR][0])
        return row, _("an anchor needs a co-op level: remove it, or make the level one for co-op")
    for other in GOALS.values():
        if other.piece not in (EMPTY, goal.piece) and other.piece in board.cells:
            row = int(board.grid.row[board.cells == other.piece][0])
            symbol = repr(SYMBOLS[other.piece])
            return row, _("{symbol} needs the goal {goal}", symbol=symbol, goal=other.name)
    floating = board.orphans().nonzero()[0]
    if len(floating):
        row, col = board.grid.places[floating[0]]
        return row, _(
            "bubble {number} is floating: no chain of bubbles joins it to the top row",
            number=col + 1,
        )
    if not walls and (board.cells[board.grid.top] == STONE).any():
        return 0, _("a stone in the top row could never drop")
    if board.depth() > goal.most_rows:
        return goal.most_rows, _("a level has at most {most} rows", most=goal.most_rows)
    return None if board.count() else (0, _("a level needs at least one bubble"))


@dataclass(frozen=True)
class Level(GoalSettings, AnySetup):
    """Its seed fixes the deal. A replay holds the whole level, so it plays anywhere."""

    mode: ClassVar[str] = "campaign"
    latest_rules: ClassVar[int] = 3  # a plain level stays at 1, and only a boss goes past 2
    free_text: ClassVar[tuple[str, ...]] = ("seed", "name")
    drawn: ClassVar[bool] = True
    goals: ClassVar[tuple[str, ...]] = tuple(GOALS)

    rules: int = dataclasses.field(default=latest_rules, kw_only=True, repr=False)
    name: str
    rows: tuple[str, ...]
    misses: int = 5  # in a row, that lower the ceiling
    par: int = 0  # 0 if it has none
    number: int = 0  # in the campaign; 0 for a player's own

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
        require("goal", self.goal, self.goals)
        for name, usual in GoalSettings().terms.items():
            if name not in ("goal", *self.kind.settings):  # so that like levels are equal
                object.__setattr__(self, name, usual)
        rules = min(max(self.rules, GOAL_RULES), self.kind.latest_rules)
        object.__setattr__(self, "rules", 1 if self.goal == CLEAR else rules)
        if found := self.fault(self.board(), self.goal):
            raise RuleError(_("row {row}: {cause}", row=found[0], cause=found[1]))
        if cause := self.new_goal().fault():
            raise RuleError(cause)

    @staticmethod
    def fault(board: Board, goal: str) -> tuple[int, str] | None:
        return fault(board, GOALS[goal])

    @property
    def kind(self) -> type[Goal]:
        return GOALS[self.goal]

    @property
    def boss_fought(self) -> str:
        return self.boss if "boss" in self.kind.settings else ""

    @property
    def homemade(self) -> bool:
        return not self.number

    def new_goal(self) -> Goal:
        return self.kind(self, self.board(), self.seed, self.rules)

    def board(self) -> Board:
        """All of it, however tall."""
        return Board.from_rows(self.rows, self.kind.most_rows + 1, self.width)

    def stars(self, shots: int) -> int:
        if not self.par:
            return 1
        return 1 + (shots <= self.par + max(2, self.par // 2)) + (shots <= self.par)

    @property
    def star_shots(self) -> list[int]:
        """The most for the second star, and for the third. A level with no par has neither."""
        shots = range(2 * self.par + 3)
        return [max(n for n in shots if self.stars(n) >= stars) for stars in (2, 3) if self.par]

    @property
    def key(self) -> str:
        terms = "".join(f"\n{getattr(self, name)}" for name in self.kind.settings)
        digest = hashlib.sha256(
            f"{self.seed}\n{self.misses}\n{'/'.join(self.rows)}{terms}".encode()
        )
        rules = min(self.rules, GOAL_RULES)  # so that a boss keeps the best from before its phases
        return f"{self.mode}/{rules}/{self.number:03}-{digest.hexdigest()[:10]}"

    @property
    def label(self) -> str:
        return f"Level {self.number} · {self.name}" if self.number else self.name

    @property
    def table(self) -> tuple[str, str]:
        return f"{self.mode}/1", "Campaign"


class Campaign(Relaxable, Arcade):
    setup_type = Level
    setup: Level
    verbs = (*Arcade.verbs, HINT, UNDO)  # of all goals together
    hinted, clearable = False, True

    def open(self) -> list[Field]:
        self.goal = self.setup.new_goal()
        self.verbs = self.goal.verbs
        if UNDO in self.verbs:  # a puzzle is relaxed already
            self.assists = (SLOW,)
        return [self.goal.open(self.setup.misses)]

    @property
    def ranked(self) -> bool:
        return not self.hinted

    @property
    def bonus(self) -> int:
        bonus = FULL_BONUS - BONUS_A_SECOND * (self.tick // TICKS_A_SECOND)
        return max(0, bonus) if self.goal.has_clock else 0

    @property
    def failures(self) -> int:
        return max(self.goal.dead_ends, int(self.over and self.outcome != CLEARED))

    @property
    def stars(self) -> int:
        return self.setup.stars(self.field.shots) if self.outcome == CLEARED else 0

    def allows(self, verb: str, player: int = 0) -> bool:
        if verb == UNDO and verb in self.verbs:
            return self.goal.can_undo()
        return super().allows(verb) and (verb != FIRE or self.field.launcher.in_hand != EMPTY)

    def obey(self, field: Field, command: Command) -> list[Event]:
        verb = command.verb
        if verb in (FIRE, UNDO) and not self.allows(verb):
            raise RuleError(_("there is nothing to {verb}", verb=verb))
        if verb == HINT:
            self.hinted = True
            return []
        if verb == UNDO and verb in self.verbs:
            return self.goal.undo(field)
        if verb == FIRE:
            self.goal.before(field)
        return super().obey(field, command)

    def resolve(self, field: Field, flight: Flight) -> list[Event]:
        events = super().resolve(field, flight)
        popped = next((event for event in events if isinstance(event, Popped)), None)
        return events + self.goal.after(field, popped)

    def finish(self, outcome: str) -> list[Event]:
        bonus = self.bonus if outcome == CLEARED else 0
        self.field.score += bonus
        paid: list[Event] = [Bonus(0, bonus, "time")] if bonus else []
        return paid + super().finish(outcome)

    def result(self) -> dict[str, Any]:
        result = super().result() | {"stars": self.stars, "hinted": self.hinted}
        if self.setup.goal == CLEAR:
            return result
        return result | {"goal": self.setup.goal, "left": self.goal.left(self.field)}
