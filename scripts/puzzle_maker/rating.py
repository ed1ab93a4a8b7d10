"""How often a panel of bots would solve a puzzle at the first try.

There is one solution, so a bot's chance is that of choosing and hitting each of its cells in turn.
"""

import math
from collections.abc import Sequence

from bubble_pop.bot.bitboards import to_mask
from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.puzzle_proof import spots
from bubble_pop.rules.board import Board
from bubble_pop.rules.shot import trace

# Shots that it looks at, how many bubbles it misjudges by, and its error of aim in tenths.
BOTS = ((1, 3.0, 12), (2, 3.0, 8), (3, 2.5, 5))
CLEARING = 6  # what an empty field is worth, in bubbles
PLAIN = 50  # aims: a narrower landing is overlooked in proportion


def _worth(bubbles: Bubbles, cell: int, shots: Sequence[int]) -> int:
    """The most that it can take. After this shot it thinks only of those that pop."""
    after = bubbles.after(cell, shots[0])[0]
    gain = bubbles.filled.bit_count() - after.filled.bit_count()
    if not after.filled:
        return gain + CLEARING
    if len(shots) == 1:
        return gain
    pops = [
        other for other in spots(after.layout, after.filled) if after.strike(other, shots[1])[0]
    ]
    return gain + max((_worth(after, other, shots[1:]) for other in pops), default=0)


def chance_to_solve(bubbles: Bubbles, hand: Sequence[int], cells: Sequence[int]) -> float:
    chances = [1.0] * len(BOTS)
    for at, right in enumerate(cells):
        found = spots(bubbles.layout, bubbles.filled)
        board = Board(to_mask(bubbles.filled).astype("uint8"))
        seen = {
            cell: min(1, width / PLAIN) / (1 + trace(board, aim).rebounds)
            for cell, (aim, width) in found.items()
        }
        for bot, (depth, blur, error) in enumerate(BOTS):
            appeal = {
                cell: math.exp(_worth(bubbles, cell, hand[at : at + depth]) / blur) * seen[cell]
                for cell in found
            }
            hits = math.erf(found[right][1] / 2 / error / math.sqrt(2))
            chances[bot] *= hits * appeal[right] / sum(appeal.values())
        bubbles = bubbles.after(right, hand[at])[0]
    return sum(chances) / len(BOTS)
