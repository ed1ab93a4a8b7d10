"""Set pieces for the tests of Versus."""

from bubble_pop.rules import Board
from bubble_pop.rules.commands import FIRE, Command

SIX_AND_A_SPARE = ["2.11111.."]  # a 1 straight up sends three
LAST_TWO = ["...11...."]


def fire(match, player, rows=None, aim=0):
    side = match.sides[player]
    if rows:
        side.board, side.launcher.current = Board.from_rows(rows), 1
    return match.send(Command(FIRE, aim, player))


def shoot(match, player, rows=None, aim=0):
    return fire(match, player, rows, aim) + match.settle()


def doom(match, player):
    """A shot that will land over the line."""
    match.sides[player].descents = 11
    fire(match, player, ["222222222"])


def wait(match, ticks):
    return [event for _ in range(ticks) for event in match.step()]
