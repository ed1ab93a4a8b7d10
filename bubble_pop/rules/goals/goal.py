"""The plain goal, an empty field. Each other goal overrides what it does differently."""

from typing import ClassVar

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import FIRE, HINT, LOAD, SWAP
from bubble_pop.rules.events import Event, Fell, Popped
from bubble_pop.rules.field import CLEARED, Field
from bubble_pop.rules.goals.settings import CLEAR, SHOTS, GoalSettings
from bubble_pop.rules.grid import DANGER_ROW, Mask


class Goal:
    """It replaces its state and never changes it in place, so a shallow copy is a whole one."""

    name: ClassVar[str] = CLEAR
    settings: ClassVar[tuple[str, ...]] = ()  # those of the terms that it reads
    piece: ClassVar[int] = EMPTY  # what only its levels may hold
    most_rows: ClassVar[int] = DANGER_ROW
    verbs: ClassVar[tuple[str, ...]] = (FIRE, SWAP, LOAD, HINT)
    has_ceiling: ClassVar[bool] = True  # that comes down after misses
    has_clock: ClassVar[bool] = True  # and so a time bonus
    latest_rules: ClassVar[int] = 2  # by which a new level with this goal plays
    dead_ends = 0  # failures that did not end the run
    shielded = False  # whether a boss cannot be hurt just now

    def __init__(self, terms: GoalSettings, drawing: Board, seed: str, rules: int = 2) -> None:
        self.terms, self.drawing, self.seed, self.rules = terms, drawing, seed, rules

    def fault(self) -> str:
        """Why the level cannot have this goal."""
        return ""

    def open(self, allowance: int) -> Field:
        return Field(self.drawing.copy(), Chance(self.seed, "level"), allowance)

    @property
    def most_shots(self) -> int:
        return SHOTS[-1]

    def left(self, field: Field) -> int:
        """How much there is still to do."""
        return field.board.count()

    def before(self, field: Field) -> None:
        """A shot is about to be fired."""

    def after(self, field: Field, popped: Popped | None) -> list[Event]:
        """A shot has landed and been resolved. The goal may overrule the field's outcome."""
        return []

    def can_undo(self) -> bool:
        return False

    def undo(self, field: Field) -> list[Event]:
        raise NotImplementedError


def shed(field: Field, cells: Mask) -> list[Fell]:
    """Let these bubbles fall, for no points."""
    bubbles = tuple(map(field.bubble, cells.nonzero()[0].tolist()))
    field.board.cells[cells] = EMPTY
    return [Fell(field.player, bubbles)] if bubbles else []


def win(field: Field) -> list[Event]:
    field.outcome = CLEARED
    return [*shed(field, field.board.cells != EMPTY)]
