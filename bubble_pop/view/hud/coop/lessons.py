"""Which of co-op's own lessons matter just now, and where they point."""

from bubble_pop.rules.board import Board
from bubble_pop.rules.commands import PASS
from bubble_pop.rules.modes.coop.together import Together
from bubble_pop.rules.shot import LAUNCH_Y, Point
from bubble_pop.rules.specials import ANCHOR

BEFORE_PASSING = 3  # shots of the player's own


def _is_open(board: Board, cell: int) -> bool:
    """Whether there is room beside it or under it."""
    return any(not board.cells[other] for other in board.grid.neighbours[cell] if other >= cell - 1)


def _set_up_for(match: Together, player: int) -> list[int]:
    """The cells in which a partner has made a pair of the colour in hand, with room beside it."""
    board, placed = match.field.board, match.field.placed_by.cells
    color, found = match.launcher_of(player).in_hand, []
    for cell in (
        ((placed > 0) & (placed != player + 1) & (board.cells == color)).nonzero()[0].tolist()
    ):
        if color in board.cells[board.grid.neighbours[cell]] and _is_open(board, cell):
            found.append(cell)
    return found


def spots(match: Together, player: int, taker: int) -> dict[str, Point]:
    """In the order of teaching. A pass of this player's would go to `taker`."""
    field, x, found = match.field, match.launcher_of(player).x, {}
    anchors = [
        c for c in (field.board.cells == ANCHOR).nonzero()[0].tolist() if _is_open(field.board, c)
    ]
    for lesson, cells in (("anchor", anchors), ("set-up", _set_up_for(match, player))):
        if places := [field.bubble(cell)[:2] for cell in cells]:
            found[lesson] = min(places, key=lambda place: abs(place[0] - x))
    if match.allows(PASS, player) and field.tallies[player].shots >= BEFORE_PASSING:
        found["pass"] = match.launcher_of(taker).x, LAUNCH_Y
    return found
