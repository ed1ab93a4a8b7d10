"""Which parts of a picture differ between two lists of draws, so that only those are painted."""

from collections.abc import Container, Sequence
from itertools import filterfalse, takewhile
from operator import eq, itemgetter
from typing import Any

from pygame import Rect

from bubble_pop.backend.drawing import Draw, Texture

MARGIN = 6  # pixels around a new part, so that its neighbours join it
MOST_PARTS = 16
PIXELS_A_DRAW = 3000  # painting so many costs as much as comparing one draw
_box, _style = itemgetter(1), itemgetter(2)


def changed(
    last: Sequence[Draw], now: Sequence[Draw], repainted: Container[Texture | None]
) -> list[Rect] | None:
    """None if that is not known. A texture that has been repainted differs wherever it is drawn."""
    stale = [draw for draw in now if draw[0] in repainted] if repainted else []
    alike = len([*takewhile(bool, map(eq, last, now))])  # most of a frame, and quick to pass over
    last, now = last[alike:], now[alike:]
    moved = set(last).symmetric_difference(now).union(stale)
    if [*filterfalse(moved.__contains__, last)] != [*filterfalse(moved.__contains__, now)]:
        return None  # those that have stayed are in another order
    parts: list[Rect] = []
    for box in map(Rect, map(_box, moved)):
        if (near := box.collidelist(parts)) < 0:
            parts.append(box.inflate(MARGIN, MARGIN))
        else:
            parts[near].union_ip(box)
    return parts if len(parts) <= MOST_PARTS else [parts[0].unionall(parts)]


def touching(parts: list[Rect], draws: Sequence[Draw]) -> list[list[Draw]]:
    boxes = [*map(Rect, map(_box, draws))]
    return [[*map(draws.__getitem__, part.collidelistall(boxes))] for part in parts]


def can_be_clipped(draws: Sequence[Any]) -> bool:
    """SDL samples a stretched texture differently when it is clipped."""
    return all(
        style.fill
        or style.turn
        or box[2:] == (style.part[2:] if style.part else texture.get_rect().size)
        for texture, box, style in filter(_style, draws)
    )
