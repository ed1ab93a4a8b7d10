"""The steady hand: aims in the middle of the range that lands in one cell."""

from bubble_pop.bot.bitboards import to_bits
from bubble_pop.bot.paths import landings, ranges
from bubble_pop.rules.field import Field

NARROWEST = 6  # tenths of a degree; a narrower range is no place to rest


def _wide(field: Field) -> list[range]:
    board = field.board
    found = ranges(landings(to_bits(board.cells != 0), board.grid, field.descents))
    return [aims for aims in found if len(aims) >= NARROWEST] or found


def _nearest(found: list[range], aim: int) -> int:
    return min(range(len(found)), key=lambda at: max(found[at][0] - aim, aim - found[at][-1]))


def settled(field: Field, aim: int, way: int = 0) -> int:
    """In the nearest range, or in the next one to the left or right."""
    found = _wide(field)
    aims = found[max(0, min(len(found) - 1, _nearest(found, aim) + way))]
    return aims[len(aims) // 2]
