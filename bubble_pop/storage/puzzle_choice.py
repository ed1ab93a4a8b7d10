"""Which of the bank's puzzles come next."""

import heapq

from bubble_pop.rules.chance import Chance
from bubble_pop.rules.modes.puzzle_kinds import RATED, RUSH
from bubble_pop.rules.modes.puzzles import MOST_IN_A_RUSH, Problem, PuzzleSetup
from bubble_pop.storage import puzzle_bank
from bubble_pop.storage.puzzle_progress import Solver

NEAREST = 12  # in rating, of which one is picked
CLIMB = 30  # puzzles of a rush, after which it is among the hardest: about what a quick player sees


def _problem(puzzle: puzzle_bank.BankPuzzle) -> Problem:
    return Problem(puzzle.rows, puzzle.hand, puzzle.aims, puzzle.rating, puzzle.theme)


def has_run_out(solver: Solver) -> bool:
    return all(puzzle.key in solver.seen for puzzle in puzzle_bank.bank())


def rated(solver: Solver) -> PuzzleSetup:
    """It stays the same until it has counted, so that leaving is no way past a hard one."""
    bank = puzzle_bank.bank()
    unseen = [puzzle for puzzle in bank if puzzle.key not in solver.seen] or bank
    near = heapq.nsmallest(NEAREST, unseen, key=lambda one: abs(one.rating - solver.rating))
    puzzle = Chance(solver.played, solver.rating).pick(near)
    return PuzzleSetup(puzzle.key, RATED, (_problem(puzzle),))


def rush(seed: str) -> PuzzleSetup:
    """One from each slice of the bank, from the easiest. The slices widen as it climbs."""
    bank, chance = puzzle_bank.bank(), Chance(seed, RUSH)
    count = min(MOST_IN_A_RUSH, len(bank))
    shares = (0.8 * min(1, at / CLIMB) ** 1.7 + 0.2 * at / count for at in range(count + 1))
    edges = [at + round((len(bank) - count) * share) for at, share in enumerate(shares)]
    picked = (chance.pick(bank[edges[at] : edges[at + 1]]) for at in range(count))
    return PuzzleSetup(seed, RUSH, tuple(map(_problem, picked)))
