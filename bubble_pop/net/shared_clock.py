"""The clock that a server and its clients share. All of it is in ticks."""

import zlib

from bubble_pop.rules.match import TICKS_A_SECOND
from bubble_pop.rules.modes.versus.match import Versus

INTRO = 99  # for which a match stands still before each round
BEAT = 6  # from one report to the next
GRACE = 30  # that the server waits for a player; the other half of the news' second is the way back


def clock(start: float, now: float) -> float:
    return (now - start) * TICKS_A_SECOND


def rounds_begun(match: Versus) -> int:
    return len(match.winners) + (not match.resting and not match.over)


def due(match: Versus) -> int:
    """What the clock must show for the match to move on."""
    return match.tick + INTRO * rounds_begun(match)


def beat(match: Versus) -> tuple[int, int, bool]:
    """It changes when there is something to report."""
    return match.tick // BEAT, rounds_begun(match), match.over


def checksum(match: Versus) -> int:
    sides = (side.board.cells.tobytes() + str(side.score).encode() for side in match.sides)
    return zlib.crc32(b"".join(sides))
