"""`levels check --puzzles`: what the bank promises of each puzzle, proven afresh."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import AIMS, WIDE
from bubble_pop.bot.puzzle_ideas import ideas
from bubble_pop.bot.puzzle_proof import likeness, solutions, tempts
from bubble_pop.rules.board import Board
from bubble_pop.rules.commands import FIRE, Command
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes import start
from bubble_pop.rules.shot import trace
from bubble_pop.rules.specials import VALUES
from bubble_pop.storage.puzzle_bank import BankPuzzle

MOST_SHOTS = 5
UNSOLVED = "its stored solution does not clear it"


def faults(puzzle: BankPuzzle) -> Iterator[str]:
    """Raises RuleError if it is not a level at all."""
    match, hand = start(puzzle.level()), puzzle.hand
    bubbles, cells, narrow = Bubbles.of(match.field.board), [], False
    for aim in puzzle.aims:
        if match.over or not match.allows(FIRE):
            break
        board = match.field.board
        cells.append(trace(board, aim).cell)
        narrow |= not _is_wide(board, aim)
        match.send(Command(FIRE, aim))
        while match.flying:
            match.step()
    if match.outcome != CLEARED:
        yield UNSOLVED
    elif not len(cells) == len(puzzle.aims) == len(hand) <= MOST_SHOTS:
        yield f"it must take 1 to {MOST_SHOTS} shots, and every bubble in its hand"
    else:
        ways = list(islice(solutions(bubbles, hand), 2))
        if ways != [tuple(cells)]:
            yield "it has more than one solution"
        elif len(hand) > 1 and not tempts(bubbles, VALUES[hand[0]], ways[0][0]):
            yield "the greedy shot solves it"
        if narrow:
            yield "an aim is less than 1.5 degrees wide"
        if puzzle.theme not in ideas(bubbles, hand, puzzle.aims):
            yield f"its theme, {puzzle.theme}, is not true of its solution"


def _is_wide(board: Board, aim: int) -> bool:
    """Whether it is the middle of a range that all lands in one cell."""
    around = range(aim - WIDE // 2 + 1, aim + WIDE // 2 + 1)
    cells = {trace(board, other).cell if other in AIMS else None for other in around}
    return cells == {trace(board, aim).cell}


def twins(puzzles: Sequence[BankPuzzle]) -> list[str]:
    """For each, the key of an earlier one with a like field, or nothing."""
    first: dict[str, int] = {}
    earliest = [first.setdefault(likeness(one.rows), at) for at, one in enumerate(puzzles)]
    return [puzzles[other].key if other != at else "" for at, other in enumerate(earliest)]
