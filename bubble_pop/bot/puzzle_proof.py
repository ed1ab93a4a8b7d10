"""Every way through a puzzle. A way is the cells that its shots land in, however narrow the aim."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from bubble_pop.bot.bitboards import BitGrid
from bubble_pop.bot.bubbles import COLORS, Bubbles, reach
from bubble_pop.bot.paths import landings, windows
from bubble_pop.rules.grid import NOWHERE
from bubble_pop.rules.specials import BOMB, LIGHTNING, MOST_COLORS, VALUES


@lru_cache(4096)
def spots(layout: BitGrid, filled: int) -> dict[int, tuple[int, int]]:
    """Each cell that a shot can land in, with the middle and the width of its widest aims."""
    found = windows(landings(filled, layout.grid, 0))
    found.pop(NOWHERE, None)
    return found


def _hopeless(bubbles: Bubbles, shots: Sequence[int]) -> bool:
    """The top row cannot drop, so each colour in it needs a shot of its own, or a special."""
    layout, _, kinds = bubbles
    if max(shots) > MOST_COLORS:
        return False
    top = layout.top
    for special in (BOMB, LIGHTNING):
        cells = kinds[special]
        while cells:
            at = cells.bit_length() - 1
            cells ^= 1 << at
            top &= ~reach(special, layout.grid, at)
    return any(kinds[color] & top and color not in shots for color in COLORS)


def _ways(bubbles: Bubbles, shots: Sequence[int]) -> Iterator[tuple[int, ...]]:
    if _hopeless(bubbles, shots):
        return
    shot, later = shots[0], shots[1:]
    for cell in spots(bubbles.layout, bubbles.filled):
        if later:
            after = bubbles.after(cell, shot)[0]
            rests = _ways(after, later) if after.filled else [()]
            yield from ((cell, *rest) for rest in rests)
        elif taken(bubbles, cell, shot) == bubbles.filled:
            yield (cell,)


def solutions(bubbles: Bubbles, hand: str) -> Iterator[tuple[int, ...]]:
    """Those that leave bubbles in hand count too."""
    return _ways(bubbles, [VALUES[symbol] for symbol in hand])


def taken(bubbles: Bubbles, cell: int, shot: int) -> int:
    """The bubbles that a landing pops or drops, besides its own."""
    popped, dropped = bubbles.strike(cell, shot)
    return (popped | dropped) & bubbles.filled


def tempts(bubbles: Bubbles, shot: int, right: int) -> bool:
    """Whether some other landing takes more than the right one."""
    cells = spots(bubbles.layout, bubbles.filled)
    most = max(taken(bubbles, cell, shot).bit_count() for cell in cells)
    return most > taken(bubbles, right, shot).bit_count()


def likeness(rows: Sequence[str]) -> str:
    """The same for a field, its mirror image and any recolouring of either."""

    def recolored(text: str) -> str:
        colors = "".join(dict.fromkeys(filter(str.isdigit, text)))
        return text.translate(str.maketrans(colors, "12345678"[: len(colors)]))

    return min(recolored("/".join(row[::way] for row in rows)) for way in (1, -1))
