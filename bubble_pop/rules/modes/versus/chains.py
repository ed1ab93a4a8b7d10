"""Chain reactions: which dropped bubbles rise again, where to, and in what order."""

from collections import deque
from typing import NamedTuple

from bubble_pop.rules.board import EMPTY, Board
from bubble_pop.rules.flood import groups, orphans
from bubble_pop.rules.grid import Cells

LINK_TICKS = 40  # from one pop of a chain to the next


class Link(NamedTuple):
    start: int  # the cell that the bubble dropped from
    color: int
    cell: int  # where it lands


def perch(board: Board, color: int) -> int | None:
    """The last free cell that is beside two or more of this colour."""
    cells, neighbours = board.cells.tolist(), board.grid.neighbours
    own = {cell for cell, value in enumerate(cells) if value == color}
    grouped = (cell for cell in own if not own.isdisjoint(neighbours[cell]))
    beside = (other for cell in grouped for other in neighbours[cell])
    return max((cell for cell in beside if cells[cell] == EMPTY), default=None)


def chain(board: Board, before: Cells, dropped: list[int]) -> list[Link]:
    """Every link that follows from these cells' dropping. `before` still has their colours.

    Nothing else touches a field during a chain, so all of it is known from its first pop.
    """
    board, waiting, links = board.copy(), deque(sorted(dropped)), []
    cells, long_top = board.cells, board.grid.long_top
    while waiting:
        start = waiting.popleft()
        color = int(before[start])
        if (cell := perch(board, color)) is not None:
            links.append(Link(start, color, cell))
            cells[cell] = color
            cells[groups(cells, cell, long_top)] = EMPTY
            loose = orphans(cells, long_top)
            cells[loose] = EMPTY
            waiting += loose.nonzero()[0].tolist()
    return links
