"""Shots are tried on a copy of a field, so nothing done to one may reach the field itself."""

import numpy as np
import pytest

from bubble_pop.rules import Setup, start
from bubble_pop.rules.chance import Chance
from bubble_pop.rules.modes.coop.setup import CoopEndlessSetup
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.modes.versus.setup import RULES, VersusSetup
from bubble_pop.storage import campaign_levels, coop_levels

SETUPS = [
    *(Setup("a"), EndlessSetup("a"), ExpeditionSetup("a"), CoopEndlessSetup("a")),
    *(VersusSetup("a", rule=rule) for rule in RULES),
    *map(campaign_levels.level, (121, 122, 123, 130)),
    coop_levels.level(30),
]


def changeable(thing, path="field"):
    """The path to each part that can change in place, by its identity."""
    if isinstance(thing, list | tuple):
        parts = enumerate(thing)
    else:
        parts = getattr(thing, "__dict__", {}).items()
    found = {id(thing): path} if isinstance(thing, list | dict | set | np.ndarray | Chance) else {}
    for name, part in parts:
        if name != "grid":  # its tables are shared by every board
            found |= changeable(part, f"{path}.{name}")
    return found


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.key)
def test_a_copy_shares_nothing_that_can_change(setup):
    match = start(setup)
    match.shoot(0)
    twin = match.field.copy()
    own, its = changeable(match.field), changeable(twin)
    assert id(match.field.launcher.chance) in own
    assert [own[shared] for shared in own.keys() & its.keys()] == []
