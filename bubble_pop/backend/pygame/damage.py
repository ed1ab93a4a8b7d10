"""Which parts of a picture differ between two lists of draws, so that only those are painted."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from itertools import chain, compress, filterfalse
from operator import itemgetter, ne
from typing import Any

from pygame import Rect

from bubble_pop.backend.drawing import Draw, Texture

MARGIN = 6  # pixels around a new part, so that its neighbours join it
MOST_PARTS = 16  # beyond these, it goes by tiles
FEW = 24  # draws that differ; more may only have been pushed along the list
TILE, RUN = 64, re.compile("1+")
PIXELS_A_DRAW = 3000  # painting so many costs as much as comparing one draw
_box, _style = itemgetter(1), itemgetter(2)


def changed(
    last: Sequence[Draw], now: Sequence[Draw], repainted: Container[Texture | None]
) -> list[Rect] | None:
    """None if that is not known. A texture that has been repainted differs wherever it is drawn."""
    stale = [draw for draw in now if draw[0] in repainted] if repainted else []
    if (moved := _moved(last, now)) is None:
        return None
    parts: list[Rect] = []
    for box in map(Rect, map(_box, chain(moved, stale))):
        if (near := box.collidelist(parts)) < 0:
            parts.append(box.inflate(MARGIN, MARGIN))
        else:
            parts[near].union_ip(box)
    return parts if len(parts) <= MOST_PARTS else _tiled(parts)


def _moved(last: Sequence[Draw], now: Sequence[Draw]) -> Iterable[Draw] | None:
    differ = [*map(ne, last, now)]
    if len(last) == len(now) and sum(differ) <= FEW:  # as in most frames, and quick to tell
        return chain(compress(last, differ), compress(now, differ))
    alike = [*differ, True].index(True)
    last, now = last[alike:], now[alike:]
    moved = set(last).symmetric_difference(now)
    if not _same_order(last, now, moved):  # perhaps only because one is now drawn twice, or once
        moved.update(draw for draw, _times in Counter(last).items() ^ Counter(now).items())
        if not _same_order(last, now, moved):
            return None
    return moved


def _same_order(last: Sequence[Draw], now: Sequence[Draw], moved: set[Draw]) -> bool:
    """Of those that have stayed."""
    return [*filterfalse(moved.__contains__, last)] == [*filterfalse(moved.__contains__, now)]


def _tiled(boxes: list[Rect]) -> list[Rect]:
    """Fewer and larger parts, which do not overlap: runs of the tiles that the boxes touch."""
    rows: defaultdict[int, int] = defaultdict(int)  # a bit for each tile
    for box in boxes:
        if box.right > 0:
            tiles = (2 << (box.right - 1) // TILE) - (1 << max(0, box.left) // TILE)
            for row in range(max(0, box.top) // TILE, (box.bottom - 1) // TILE + 1):
                rows[row] |= tiles
    parts: list[Rect] = []
    above: dict[tuple[int, int], Rect] = {}  # by its run, each part that reaches this row
    for row in range(max(rows, default=-1) + 1):
        runs = [run.span() for run in RUN.finditer(f"{rows[row]:b}"[::-1])]
        above = {run: above[run] for run in runs if run in above}
        for first, end in runs:
            if part := above.get((first, end)):
                part.height += TILE
            else:
                parts.append(Rect(first * TILE, row * TILE, (end - first) * TILE, TILE))
                above[first, end] = parts[-1]
    return parts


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
