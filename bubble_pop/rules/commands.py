"""What a player can tell a match. A person, a bot and a replay all speak in these."""

from typing import NamedTuple

FIRE, SWAP, LOAD, HINT, TARGET, UNDO = "fire", "swap", "load", "hint", "target", "undo"
SLOW, RELAX, TIGHTEN = ASSISTS = ("slow", "relax", "tighten")  # the first only marks the run
CHOOSE, PASS = "choose", "pass"
END = "end"  # by hand. Every mode takes it, and it is no move.


class Command(NamedTuple):
    verb: str
    aim: int = 0
    player: int = 0
    choice: str = ""  # the key of what is chosen


class Move(NamedTuple):
    """A command and the tick at which the match took it."""

    tick: int
    command: Command
