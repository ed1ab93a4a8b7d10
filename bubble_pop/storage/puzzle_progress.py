"""A player's puzzle rating and streak, and the puzzles that have counted towards them."""

from dataclasses import dataclass, replace
from typing import Annotated

from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.decoder import Keyword, MayOmit

FIRST_RATING, RATINGS = 600, range(100, 4001)
FIRST_STEP, LEAST_STEP = 320, 32
Rating = Annotated[int, RATINGS]


@dataclass(frozen=True)
class Solver:
    rating: Rating = FIRST_RATING
    best_rating: Rating = FIRST_RATING
    streak: int = 0
    best_streak: int = 0
    played: int = 0
    solved: int = 0  # at the first attempt
    seen: frozenset[Keyword] = frozenset()  # since the bank last ran out
    begun: MayOmit[Keyword] = ""  # the puzzle whose first attempt is under way

    @property
    def step(self) -> float:
        """The most that one puzzle moves the rating. It stays large until there have been both
        solves and misses, which show that the rating is near its level."""
        pairs = max(0, min(self.solved, self.played - self.solved))
        return max(LEAST_STEP, FIRST_STEP / (1 + pairs))

    def after(self, key: str, rating: int, solved: bool, afresh: bool = False) -> "Solver":
        """With one more first attempt. `afresh` if every puzzle had been seen before it."""
        if key in self.seen and not afresh:  # another copy of the game has counted it
            return self
        expected = 1 / (1 + 10 ** ((rating - self.rating) / 400))
        change = max(1, round(self.step * abs(solved - expected)))
        new = max(RATINGS[0], min(RATINGS[-1], self.rating + (change if solved else -change)))
        streak = self.streak + 1 if solved else 0
        return Solver(
            new,
            max(self.best_rating, new),
            streak,
            max(self.best_streak, streak),
            self.played + 1,
            self.solved + solved,
            frozenset({key}) if afresh else self.seen | {key},
        )

    def merged(self, other: "Solver") -> "Solver":
        """The rating that rests on more puzzles."""
        return replace(
            max(self, other, key=lambda one: (one.played, one.solved, one.rating, one.streak)),
            best_rating=max(self.best_rating, other.best_rating),
            best_streak=max(self.best_streak, other.best_streak),
            seen=self.seen | other.seen,
            begun=self.begun,
        )


FILE = DataFile("puzzles.json", Solver)
