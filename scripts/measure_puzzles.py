"""How soon a rating settles, and how far a rush gets, for made-up players.

A player of some strength solves a puzzle with the chance that Elo's formula gives.
"""

import random
from statistics import median
from typing import NamedTuple

from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.puzzles import AFTER_MISSING, AFTER_SOLVING, RUSH_TICKS
from bubble_pop.storage import puzzle_choice
from bubble_pop.storage.puzzle_progress import Solver

TRIALS = 100


class Player(NamedTuple):
    strength: int
    look: float  # seconds to take a puzzle in
    shot: float  # seconds to aim, fire and land each bubble

    def solves(self, rating: int, chance: random.Random) -> bool:
        return chance.random() < 1 / (1 + 10 ** ((rating - self.strength) / 400))


WEAK, MIDDLING, STRONG = Player(700, 5, 3.5), Player(1300, 3, 2.5), Player(2000, 2, 1.5)


def rating_error(player: Player, puzzles: int, trials: int = TRIALS) -> float:
    """The median distance of the rating from the strength, after so many puzzles."""
    errors = []
    for trial in range(trials):
        solver, chance = Solver(), random.Random(trial)
        for _ in range(puzzles):
            setup = puzzle_choice.rated(solver)
            rating = setup.puzzles[0].rating
            solver = solver.after(setup.seed, rating, player.solves(rating, chance))
        errors.append(abs(solver.rating - player.strength))
    return median(errors)


def rush(player: Player, seed: int) -> tuple[int, int]:
    """How many it solves, and the rating of the last that it sees."""
    chance, ticks, solved = random.Random(seed), 0.0, 0
    for puzzle in puzzle_choice.rush(str(seed)).puzzles:
        ticks += (player.look + player.shot * len(puzzle.hand)) * TICKS_A_SECOND
        if ticks > RUSH_TICKS:
            break
        won = player.solves(puzzle.rating, chance)
        solved, ticks = solved + won, ticks + (AFTER_SOLVING if won else AFTER_MISSING)
    return solved, puzzle.rating


def main() -> None:
    for player in (WEAK, MIDDLING, STRONG):
        errors = {puzzles: rating_error(player, puzzles) for puzzles in (10, 20, 40)}
        rushes = [rush(player, seed) for seed in range(TRIALS)]
        solved, reached = map(median, zip(*rushes, strict=True))
        print(f"{player.strength}: off by {errors}; a rush solves {solved}, reaches {reached}")


if __name__ == "__main__":
    main()
