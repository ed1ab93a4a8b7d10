"""The rules: numpy and the standard library; no files, no clock, no pygame."""

from bubble_pop.rules.board import Board
from bubble_pop.rules.errors import RuleError
from bubble_pop.rules.flood import groups, orphans
from bubble_pop.rules.modes import start
from bubble_pop.rules.setup import Setup
from bubble_pop.rules.shot import trace

__all__ = ["Board", "RuleError", "Setup", "groups", "orphans", "start", "trace"]
