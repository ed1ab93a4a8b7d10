"""The table of modes."""

from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.classic import Classic
from bubble_pop.rules.setup import Setup

MODES: dict[str, type[Match]] = {mode.setup_type.mode: mode for mode in (Classic,)}


def start(setup: Setup) -> Match:
    return MODES[setup.mode](setup)
