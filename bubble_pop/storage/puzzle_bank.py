"""The bank of puzzles, as shipped in data/puzzles.txt: one to a line."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bubble_pop.content.assets import AssetError
from bubble_pop.content.puzzle_themes import THEMES
from bubble_pop.rules.modes.campaign import Level

FILE = Path(__file__).parents[1] / "data" / "puzzles.txt"


@dataclass(frozen=True)
class BankPuzzle:
    key: str  # of the rows and the hand alone, so that it outlasts a new rating
    rating: int
    theme: str
    hand: str
    rows: tuple[str, ...]
    aims: tuple[int, ...]  # the solution

    @classmethod
    def from_line(cls, line: str) -> "BankPuzzle":
        rating, theme, hand, rows, aims = line.split()
        if theme not in THEMES:
            raise ValueError(theme)
        key = hashlib.sha256(f"{rows} {hand}".encode()).hexdigest()[:8]
        solution = tuple(map(int, aims.split(",")))
        return cls(key, int(rating), theme, hand, tuple(rows.split("/")), solution)

    def line(self) -> str:
        aims = ",".join(map(str, self.aims))
        return f"{self.rating} {self.theme} {self.hand} {'/'.join(self.rows)} {aims}"

    def level(self) -> Level:
        par = len(self.hand)
        return Level(
            seed=self.key, name=self.key, rows=self.rows, par=par, goal="puzzle", hand=self.hand
        )


@cache
def bank() -> Sequence[BankPuzzle]:
    """The easiest first."""
    try:
        puzzles = [BankPuzzle.from_line(line) for line in FILE.read_text("utf-8").splitlines()]
    except (OSError, ValueError):
        puzzles = []
    if not puzzles:
        state = "damaged" if FILE.exists() else "missing"
        raise AssetError(f"{FILE} is {state}: reinstall the game")
    return tuple(sorted(puzzles, key=lambda puzzle: puzzle.rating))
