"""Puzzles: a rated one, a rush through many against the clock, or a mistake to put right."""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar

from bubble_pop.language.words import _
from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.commands import FIRE, HINT, UNDO, Command
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.events import Event, Hurried, PuzzleBegan, Solved, Stuck
from bubble_pop.rules.field import CLEARED, ENDED, LOST, PLAYING, Field
from bubble_pop.rules.goals.puzzle import Puzzle
from bubble_pop.rules.goals.settings import GoalSettings
from bubble_pop.rules.grid import CELLS, DANGER_ROW
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes.campaign import MISSES, fault
from bubble_pop.rules.modes.puzzle_kinds import KINDS, MISTAKE, RATED, RUSH
from bubble_pop.rules.setup import AnySetup, require
from bubble_pop.rules.shot import MAX_AIM
from bubble_pop.rules.specials import BOSS

RUSH_TICKS, MOST_IN_A_RUSH = 180 * TICKS_A_SECOND, 60
AFTER_SOLVING, AFTER_MISSING = 40, 75  # ticks until a rush's next puzzle
LAST_SECONDS = 10


@dataclass(frozen=True)
class Problem:
    rows: tuple[str, ...]
    hand: str
    aims: tuple[Annotated[int, range(-MAX_AIM, MAX_AIM + 1)], ...]  # that solve it
    rating: Annotated[int, range(10_000)] = 0  # a mistake has none, and no theme
    theme: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "rows", tuple(row.lower() for row in self.rows))
        object.__setattr__(self, "hand", self.hand.lower())
        object.__setattr__(self, "theme", self.theme.lower())

    def new_goal(self, shots_before: int = 0) -> Puzzle:
        goal = Puzzle(GoalSettings(hand=self.hand), Board.from_rows(self.rows), "")
        goal.shots_before = shots_before
        return goal


@dataclass(frozen=True)
class PuzzleSetup(AnySetup):
    """It holds its puzzles whole, so a replay needs no bank. The seed only names it."""

    mode: ClassVar[str] = "puzzles"
    drawn: ClassVar[bool] = True
    on_cabinet: ClassVar[bool] = False

    kind: str
    puzzles: tuple[Problem, ...]
    # The rest is for a mistake: where its ceiling stood, and the landings that put it right.
    descents: int = 0
    misses: int = 0
    misses_left: int = 0
    good_cells: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "kind", self.kind.lower())
        require("kind", self.kind, KINDS)
        most = MOST_IN_A_RUSH if self.is_rush else 1
        _within("puzzles", len(self.puzzles), 1, most)
        retaken = self.kind == MISTAKE
        _within("misses", self.misses, 0, MISSES[-1] * retaken)
        _within("misses_left", self.misses_left, min(1, self.misses), self.misses)
        _within("good_cells", len(self.good_cells), int(retaken), CELLS * retaken)
        for puzzle in self.puzzles:
            goal = puzzle.new_goal()
            if cause := goal.fault():
                raise RuleError(cause)
            board = goal.drawing
            # A field from the middle of a run need not be fit for a level.
            playable = retaken and board.count() and BOSS not in board.cells
            if not playable and (found := fault(board)):
                raise RuleError(_("row {row}: {cause}", row=found[0], cause=found[1]))
            _within("descents", self.descents, 0, (DANGER_ROW - board.depth()) * retaken)

    @classmethod
    def from_key(cls, key: str) -> AnySetup | None:
        _mode, _rules, kind = key.split("/")
        return cls(key, RUSH, (Problem(("11.......",), "1", ()),)) if kind == RUSH else None

    @property
    def is_rush(self) -> bool:
        return self.kind == RUSH

    @property
    def reviewable(self) -> bool:
        return self.kind == RATED

    @property
    def brief_kind(self) -> str:
        return "" if self.is_rush else self.kind

    @property
    def key(self) -> str:
        return f"{self.mode}/{self.rules}/{self.kind}"

    @property
    def label(self) -> str:
        return self.kind.title()


def _within(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        words = _("{name} must be from {least} to {most}", name=name, least=least, most=most)
        raise RuleError(words)


class Puzzles(Match):
    """Its score is the number of puzzles solved."""

    setup_type = PuzzleSetup
    setup: PuzzleSetup
    goal: Puzzle
    verbs: tuple[str, ...] = (FIRE, UNDO, HINT)
    timed = clearable = True
    hinted = undone = False
    at = solved = missed = 0  # which puzzle is on the field, and how those before it went
    _next_at = 0  # the tick for a rush's next puzzle, once this one is over

    def open(self) -> list[Field]:
        setup = self.setup
        if setup.is_rush:
            self.verbs, self.clearable = (FIRE,), False
        self.goal = self.puzzle.new_goal()
        field = self.goal.open(0)
        field.descents, field.allowance = setup.descents, setup.misses
        field.misses_left, field.warned = setup.misses_left, setup.misses_left == 1
        return [field]

    @property
    def puzzle(self) -> Problem:
        return self.setup.puzzles[self.at]

    @property
    def ranked(self) -> bool:
        return not self.hinted

    @property
    def hurries(self) -> bool:
        return self.setup.is_rush

    @property
    def slipped(self) -> bool:
        """Whether it can no longer be solved at the first attempt."""
        return self.hinted or self.undone or self.missed > 0 or self.outcome == ENDED

    @property
    def seconds_left(self) -> int:
        return max(0, -((self.tick - RUSH_TICKS) // TICKS_A_SECOND))

    def allows(self, verb: str, player: int = 0) -> bool:
        if verb == UNDO:
            return verb in self.verbs and self.goal.can_undo()
        return super().allows(verb) and (verb != FIRE or self.field.launcher.in_hand != EMPTY)

    def obey(self, field: Field, command: Command) -> list[Event]:
        if not self.allows(command.verb):
            raise RuleError(_("there is nothing to {verb}", verb=command.verb))
        if command.verb == HINT:
            self.hinted = True
            return []
        if command.verb == UNDO:
            self.undone = True
            return self.goal.undo(field)
        self.goal.before(field)
        return super().obey(field, command)

    def resolve(self, field: Field, flight: Flight) -> list[Event]:
        events = super().resolve(field, flight)
        if self.setup.good_cells and field.outcome != CLEARED:  # its one shot decides
            field.outcome = CLEARED if flight.shot.cell in self.setup.good_cells else LOST
        events += self.goal.after(field, None)
        cleared, stuck = field.outcome == CLEARED, Stuck(field.player) in events
        self.solved += cleared
        self.missed += stuck
        field.score = self.solved
        if self.setup.is_rush and (cleared or stuck):
            field.outcome = PLAYING
            field.launcher.empty()
            self._next_at = self.tick + (AFTER_SOLVING if cleared else AFTER_MISSING)
            events += [Solved(field.player)] * cleared
        return events

    def conclude(self) -> list[Event]:
        """A shot that was fired in time still lands."""
        if not self.setup.is_rush:
            return super().conclude()
        due = self.tick == self._next_at
        ran_out = due and self.at + 1 == len(self.setup.puzzles)
        if ran_out or (self.tick >= RUSH_TICKS and not self.flying):
            return self.finish(ENDED)
        events = self._next_puzzle() if due else []
        if self.tick % TICKS_A_SECOND == 0 and 0 < self.seconds_left <= LAST_SECONDS:
            events.append(Hurried(0))
        return events

    def _next_puzzle(self) -> list[Event]:
        """In place, since whoever shows the field holds on to it."""
        field = self.field
        self.at += 1
        self.goal = self.puzzle.new_goal(field.shots)
        kept = {name: getattr(field, name) for name in ("score", "shots", "matched", "dropped")}
        vars(field).update(vars(self.goal.open(0)) | kept)
        return [PuzzleBegan(field.player)]

    def way_out(self) -> list[Command]:
        """The solution's next shot, after undoing any that have left its path."""
        solver, path = Puzzles(self.setup), {}
        for aim in self.puzzle.aims:
            if not (solver.ready() and solver.allows(FIRE)):
                break
            path[solver.field.shots, solver.field.board.cells.tobytes()] = aim
            solver.shoot(aim)
        twin = self.fork()
        undone: list[Command] = []
        while solver.outcome == CLEARED:
            if (now := (twin.field.shots, twin.field.board.cells.tobytes())) in path:
                return [*undone, Command(FIRE, path[now])]
            undone.append(Command(UNDO))
            twin.send(undone[-1])
        return []

    def result(self) -> dict[str, Any]:
        counts = {"solved": self.solved, "missed": self.missed}
        return super().result() | {"kind": self.setup.kind, **counts, "hinted": self.hinted}
