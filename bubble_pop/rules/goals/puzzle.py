"""Puzzle: clear the field with the bubbles in hand, in their order. Any shot can be taken back."""

from bubble_pop.language.words import _
from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.commands import FIRE, HINT, UNDO
from bubble_pop.rules.events import Event, Popped, Stuck, Undone
from bubble_pop.rules.field import LOST, PLAYING, Field
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.goals.settings import HAND_SYMBOLS, LONGEST_HAND
from bubble_pop.rules.launcher import Launcher
from bubble_pop.rules.specials import VALUES


class FixedDeal(Launcher):
    """It is dealt the hand, whatever colours are left, and then nothing."""

    def __init__(self, board: Board, hand: str) -> None:
        self._undealt = hand
        super().__init__(board, Chance())

    def deal(self, board: Board) -> int:
        symbol, self._undealt = self._undealt[:1], self._undealt[1:]
        return VALUES[symbol] if symbol else EMPTY

    def replace_vanished(self, board: Board) -> None:
        self.next = self.next or self.deal(board)


class Puzzle(Goal):
    name = "puzzle"
    settings = ("hand",)
    verbs = (FIRE, UNDO, HINT)
    has_ceiling = has_clock = False
    shots_before = 0  # in the earlier puzzles of a rush
    _earlier: tuple[Field, ...] = ()

    def fault(self) -> str:
        hand = self.terms.hand
        if 1 <= len(hand) <= LONGEST_HAND and set(hand) <= set(HAND_SYMBOLS):
            return ""
        return _(
            "a puzzle needs a hand of 1 to {most} bubbles, each one of {symbols}",
            most=LONGEST_HAND,
            symbols=" ".join(HAND_SYMBOLS),
        )

    def open(self, allowance: int) -> Field:
        field = super().open(allowance=0)
        field.launcher = FixedDeal(field.board, self.terms.hand)
        return field

    @property
    def most_shots(self) -> int:
        return len(self.terms.hand)

    def hand(self, field: Field) -> list[int]:
        """The bubbles that have not landed yet."""
        left = self.terms.hand[field.shots - self.shots_before :]
        return [VALUES[symbol] for symbol in left if field.launcher.current]

    def before(self, field: Field) -> None:
        self._earlier = (*self._earlier, field.copy())

    def after(self, field: Field, popped: Popped | None) -> list[Event]:
        if field.outcome == LOST or (field.outcome == PLAYING and not field.launcher.current):
            self.dead_ends += 1
            field.outcome = PLAYING
            field.launcher.empty()
            return [Stuck(field.player)]
        return []

    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self, field: Field) -> list[Event]:
        vars(field).update(vars(self._earlier[-1].copy()))
        self._earlier = self._earlier[:-1]
        return [Undone(field.player)]
