"""The shots that others are making or about to make, and whether a landing would spoil one."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bubble_pop.bot.coop.sight import Position, Sight
from bubble_pop.rules.modes.coop.shared_field import SharedField
from bubble_pop.rules.shot import within_reach

WOBBLE = 20  # tenths of a degree, to either side of where a person points
DESPERATE = 1  # rows to spare, at which it no longer saves a person's best pop for them


class Claim(NamedTuple):
    position: Position
    player: int
    aim: int
    color: int
    pops_only: bool = False  # it does not matter where it goes, if it pops nothing

    def spoiled_in(self, later: Position) -> bool:
        """It takes less, or it pops nothing and no longer does what it would have done."""
        before, color = self.position, self.color
        meant = before.cell(self.player, self.aim)
        size = before.takes(meant, color)
        if self.pops_only and not size:
            return False
        cell = later.cell(self.player, self.aim)
        if size:
            return later.takes(cell, color) < size
        friends = before.bubbles.layout.around[meant] & before.bubbles.kinds[color]
        return cell != meant or bool(friends & ~later.bubbles.filled)


def claims(sight: Sight, field: SharedField, aims: Mapping[int, int]) -> Iterator[Claim]:
    """`aims` are where the people point. A computer can think again, so only its shot counts."""
    for shot in sight.in_air:
        yield Claim(sight.now, shot.player, shot.aim, shot.color)
    for player, aim in aims.items():
        soon, color = sight.soon, field.launchers[player].in_hand
        yield Claim(soon, player, aim, color)
        for near in (aim - WOBBLE, aim + WOBBLE):
            yield Claim(soon, player, round(within_reach(near)), color, pops_only=True)
        if soon.rows_to_spare > DESPERATE:  # they may be turning to it
            yield Claim(soon, player, soon.best_pop(player, color).aim, color, pops_only=True)


def spoils(claimed: list[Claim], player: int, aim: int, color: int) -> bool:
    outcomes: dict[Position, Position] = {}
    for claim in claimed:
        before = claim.position
        if before not in outcomes:
            outcomes[before], _popped = before.after(before.cell(player, aim), color)
        if outcomes[before].rows_to_spare < 0 or claim.spoiled_in(outcomes[before]):
            return True
    return False
