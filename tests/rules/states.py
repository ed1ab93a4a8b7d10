"""A field as plain data, for comparing."""

import copy

from bubble_pop.rules.board import Board
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.launcher import Launcher


def plain(value):
    if isinstance(value, Board):
        return value.rows()
    if isinstance(value, Chance):
        return value.counter
    return state_of(value) if isinstance(value, Launcher) else copy.deepcopy(value)


def state_of(field):
    return {name: plain(value) for name, value in vars(field).items()}
