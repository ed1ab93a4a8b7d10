"""Whom the computer attacks in Survival."""

from collections.abc import Sequence

from bubble_pop.rules.modes.versus.side import Side

A_ROW = 6  # bubbles, for a row nearer to the line


def weakest(side: Side, sides: Sequence[Side]) -> int:
    """The foe who is nearest to going out, since a knock-out pays."""

    def trouble(foe: int) -> int:
        other = sides[foe]
        return other.board.count() + len(other.waiting) - A_ROW * other.rows_to_spare()

    return max(side.foes, key=trouble)
