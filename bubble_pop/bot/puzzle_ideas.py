"""Which themes are true of a puzzle's solution."""

import math
from collections.abc import Sequence
from itertools import pairwise, product

from bubble_pop.bot.bitboards import to_mask
from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import AIMS, landings
from bubble_pop.bot.puzzle_proof import spots
from bubble_pop.rules.board import Board
from bubble_pop.rules.shot import Point, trace
from bubble_pop.rules.specials import BOMB, LIGHTNING, MOST_COLORS, RAINBOW, SPECIALS, STAR, VALUES

BIG_DROP = 8
WIDEST_GAP = 3.01  # between the centres of its sides: room for two bubbles


def ideas(bubbles: Bubbles, hand: str, aims: Sequence[int]) -> set[str]:
    layout, found = bubbles.layout, set()
    open_at_first = layout.spread(sum(1 << cell for cell in spots(layout, bubbles.filled)))
    drawn = bubbles.filled
    for symbol, aim in zip(hand, aims, strict=True):
        shot, board = (
            VALUES[symbol],
            Board(to_mask(bubbles.filled).astype("uint8"), layout.grid.long_top),
        )
        cells = landings(bubbles.filled, layout.grid, 0)
        cell = int(cells[aim - AIMS.start])
        popped, dropped = bubbles.strike(cell, shot)
        others = popped & bubbles.filled
        used = [
            kind
            for kind in (BOMB, LIGHTNING, STAR, RAINBOW)
            if kind == shot or others & bubbles.kinds[kind]
        ]
        matched = bool(others) and shot <= MOST_COLORS and not used
        same_cell = ((cells == cell).nonzero()[0] + AIMS.start).tolist()
        true = {
            "bank": trace(board, min(same_cell, key=abs)).rebounds > 0,
            "anchor": dropped.bit_count() >= max(BIG_DROP, 2 * others.bit_count()),
            "gap": _threads(board, aim),
            "bridge": matched and layout.flood(others & -others, others) != others,
            "dig": matched and not others & (open_at_first | ~drawn),
            "setup": not popped,
        }
        found |= {theme for theme in true if true[theme]} | {SPECIALS[kind].name for kind in used}
        bubbles = bubbles.after(cell, shot)[0]
        drawn &= bubbles.filled
    return found


def _threads(board: Board, aim: int) -> bool:
    """Whether the shot passes between two bubbles and flies on for a diameter or more."""
    centres = [board.grid.centre(cell) for cell in board.cells.nonzero()[0].tolist()]
    path = trace(board, aim).path
    for (x, y), end in pairwise(path):
        length = math.dist((x, y), end)
        if not length:
            continue
        across, down = (end[0] - x) / length, (end[1] - y) / length
        left: list[Point] = []
        right: list[Point] = []
        for other_x, other_y in centres:
            along = (other_x - x) * across + (other_y - y) * down
            aside = (other_x - x) * down - (other_y - y) * across
            if 0 <= along <= length - (end == path[-1]):
                (left if aside > 0 else right).append((along, aside))
        abreast = (pair for pair in product(left, right) if abs(pair[0][0] - pair[1][0]) <= 1)
        if any(math.dist(*pair) <= WIDEST_GAP for pair in abreast):
            return True
    return False
