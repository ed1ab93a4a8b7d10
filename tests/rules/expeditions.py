"""What the tests of Expedition share."""

import math

from bubble_pop.rules import Board
from bubble_pop.rules.goals.goal import Goal
from bubble_pop.rules.goals.settings import GoalSettings
from bubble_pop.rules.launcher import Flight
from bubble_pop.rules.modes.expedition.bent_shot import Bent
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from tests.rules.states import state_of

TULIP = ExpeditionSetup("tulip")


class Practice(Goal):
    """Its last few bubbles do not fall, so that a board can be small."""

    name = "practice"


def board_of(text):
    """Rows are parted by spaces, and may stop short. `S` marks where the shot lands."""
    rows = [row.ljust(9 - number % 2, ".") for number, row in enumerate(text.split())]
    return Board.from_rows([row.replace("S", ".") for row in rows]), "".join(rows).find("S")


def text_of(board):
    return " ".join(row.rstrip(".") for row in board.rows())


def fight(text, *charms, hearts=2, **settings):
    """With colour 1 in hand and 2 to follow, three misses to go, and the ceiling a row down."""
    match = Expedition(TULIP)
    field = match.field
    field.board, match.marked = board_of(text)
    match.goal = Practice(GoalSettings(), field.board, "")
    field.pack = field.pack._replace(charms=charms, hearts=hearts)
    usual = {"current": 1, "next": 2, "allowance": 3, "misses_left": 3}
    for name, value in (usual | {"descents": 1, "first_descents": 1} | settings).items():
        setattr(field.launcher if hasattr(field.launcher, name) else field, name, value)
    return match


def land(match, rebounds=0, special=0):
    """In the marked cell, whether or not an aim leads there."""
    shot = Bent(0, ((0, 0),) * (2 + rebounds), math.nan, match.marked)
    match.field.launcher.fired_special = bool(special)
    return match.resolve(match.field, Flight(shot, special or match.field.launcher.current, 1))


def state(match):
    goal = dict(vars(match.goal), drawing=None)
    return state_of(match.field), goal, match.offers, match.path, match.result()
