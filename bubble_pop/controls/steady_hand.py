"""The steady hand: aims in the middle of the range that lands in one cell."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from bubble_pop.bot.paths import landings_on, ranges
from bubble_pop.rules.field import Field

NARROWEST = 6  # tenths of a degree; a narrower range is no place to rest
COARSEST = 24  # between the aims that are tried, before those between unlike ones are
AROUND = 1  # ranges to each side of the aim, which are all that one step can reach


def _wide(found: list[range]) -> list[range]:
    return [aims for aims in found if len(aims) >= NARROWEST] or found


def _nearest(found: list[range], aim: int) -> int:
    return min(range(len(found)), key=lambda at: max(found[at][0] - aim, aim - found[at][-1]))


@lru_cache(64)
def _as_bent(field: Field, aims: range, state: object) -> list[range]:
    """Shots that would land alike may part when a charm bends them. `state` is for the cache."""
    ends: dict[int, object] = {}

    def end(aim: int) -> object:
        if aim not in ends:
            shot = field.trace(aim)
            ends[aim] = shot.cell, shot.through
        return ends[aim]

    def fill(low: int, high: int) -> None:
        if end(low) == end(high) and high - low <= COARSEST:
            ends.update(dict.fromkeys(range(low, high), ends[low]))
        elif high - low > 1:
            fill(low, middle := (low + high) // 2)
            fill(middle, high)

    fill(aims[0], aims[-1])
    runs = (list(run) for _end, run in groupby(aims, end))
    return _wide([range(run[0], run[-1] + 1) for run in runs])


def _ranges_near(field: Field, aim: int) -> list[range]:
    board = field.board
    found = _wide(ranges(landings_on(field)))
    if not (bend := field.bend()):
        return found
    at, state = _nearest(found, aim), (board.cells.tobytes(), bend)
    near = found[max(0, at - AROUND) : at + AROUND + 1]
    return [part for aims in near for part in _as_bent(field, aims, state)]


def every_range(field: Field) -> Iterator[range]:
    """From left to right."""
    state = field.board.cells.tobytes(), (bend := field.bend())
    for aims in _wide(ranges(landings_on(field))):
        yield from _as_bent(field, aims, state) if bend else [aims]


def settled(field: Field, aim: int, way: int = 0) -> int:
    """In the nearest range, or in the next one to the left or right."""
    found = _ranges_near(field, aim)
    aims = found[max(0, min(len(found) - 1, _nearest(found, aim) + way))]
    return aims[len(aims) // 2]
