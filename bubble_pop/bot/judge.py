"""How far a field is from being cleared. Whole numbers, so that every machine agrees."""

from bubble_pop.bot.bubbles import Bubbles
from bubble_pop.rules.specials import MOST_COLORS

BUBBLE, GROUP, SINGLE, COLOR, ANCHOR, ANCHOR_SINGLE = 4, 10, 8, 20, 25, 10
CROWDED, ROOM = 3, 6  # for each miss that it can afford fewer than ROOM, squared


def trouble(bubbles: Bubbles, misses_to_spare: int) -> int:
    """Lower is better. `misses_to_spare` is how many in a row would lose the run."""
    layout, filled, kinds = bubbles
    colored = colors = right = down_left = down_right = 0
    short, long = layout.grid.width - 1, layout.grid.width  # from a cell to those under it
    for cells in kinds[1 : MOST_COLORS + 1]:
        if cells:
            colors += 1
            colored |= cells
            right |= cells & cells >> 1
            down_left |= cells & cells >> short
            down_right |= cells & cells >> long
    # The cells whose neighbour on that side has their colour.
    right &= layout.links[0]
    down_left &= layout.links[1]
    down_right &= layout.links[2]
    # Euler's formula counts the groups without a flood: bubbles - links + triangles.
    links = right.bit_count() + down_left.bit_count() + down_right.bit_count()
    triangles = (right & down_right).bit_count() + (down_left & down_right).bit_count()
    paired = right | right << 1 | down_left | down_left << short | down_right | down_right << long
    singles = colored ^ paired
    # Everything hangs from the top row, so only its runs of one colour must really be popped.
    anchors = filled & layout.top & ~right
    return (
        BUBBLE * filled.bit_count()
        + GROUP * (colored.bit_count() - links + triangles)
        + SINGLE * singles.bit_count()
        + COLOR * colors
        + ANCHOR * anchors.bit_count()
        + ANCHOR_SINGLE * (anchors & singles).bit_count()
        + CROWDED * max(0, ROOM - misses_to_spare) ** 2
    )
