"""A player who looks one shot ahead."""

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.bot.paths import landings, windows
from bubble_pop.rules.field import Field
from bubble_pop.rules.grid import DANGER_ROW, NOWHERE

# What a landing is worth. A range of aims adds 1 an aim: of two equal shots, the easier is better.
POPPED, DROPPED, PAIRED, A_ROW_DOWN, CROWDED, FATAL = 200, 300, 300, 20, 100, 200_000
EASY_WIDTH = 40
LOWEST_SAFE_ROW = 8


def best_aim(field: Field) -> int:
    """The middle of the range of angles whose landing leaves the field looking best."""
    return ranked_aims(field)[0]


def ranked_aims(field: Field, least_width: int = 1) -> list[int]:
    """One aim for each landing that so many aims in a row reach, best first. Never empty."""
    bubbles = Bubbles.of(field.board)
    cells = landings(bubbles.filled, field.board.grid, field.descents, field.launcher.x)
    worths = {
        aim: worth(field, bubbles, cell) + min(width, EASY_WIDTH)
        for cell, (aim, width) in windows(cells, least_width).items()
    }
    return sorted(worths, key=worths.__getitem__, reverse=True)


def taken(popped: int, dropped: int) -> int:
    return POPPED * popped.bit_count() + DROPPED * dropped.bit_count()


def worth(field: Field, bubbles: Bubbles, cell: int) -> int:
    if cell == NOWHERE:
        return -2 * FATAL
    layout, shot = bubbles.layout, field.launcher.in_hand
    popped, dropped = bubbles.strike(cell, shot)
    lowest = layout.depth((bubbles.filled | 1 << cell) ^ popped ^ dropped) - 1 + field.descents
    if popped:
        gain = taken(popped, dropped)
    else:
        paired = bool(layout.around[cell] & bubbles.kinds[shot])
        gain = PAIRED * paired - A_ROW_DOWN * layout.row[cell]
        lowest += field.warned
    return gain - CROWDED * max(lowest - LOWEST_SAFE_ROW, 0) ** 2 - FATAL * (lowest >= DANGER_ROW)
