"""The clock that a server and its clients share. All of it is in ticks."""

import zlib

from bubble_pop.rules.match import TICKS_A_SECOND, Match

INTRO = 99  # for which a match stands still before each round
BEAT = 6  # from one report to the next
GRACE = 30  # that the server waits for a player; the other half of the news' second is the way back


def clock(start: float, now: float) -> float:
    return (now - start) * TICKS_A_SECOND


def due(match: Match) -> int:
    """What the clock must show for the match to move on."""
    return match.tick + INTRO * match.rounds_begun


def beat(match: Match) -> tuple[int, int, bool]:
    """It changes when there is something to report."""
    return match.tick // BEAT, match.rounds_begun, match.over


def checksum(match: Match) -> int:
    fields = (field.board.cells.tobytes() + str(field.score).encode() for field in match.fields)
    return zlib.crc32(b"".join(fields))
