"""The table of modes."""

from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.rules.modes.classic import Classic
from bubble_pop.rules.modes.coop.matches import Coop, CoopEndless
from bubble_pop.rules.modes.endless import Endless
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.puzzles import Puzzles
from bubble_pop.rules.modes.versus.ladder import Ladder
from bubble_pop.rules.modes.versus.match import Versus
from bubble_pop.rules.setup import AnySetup

MODES: dict[str, type[Match]] = {
    mode.setup_type.mode: mode
    for mode in (Classic, Campaign, Endless, Puzzles, Expedition, Versus, Ladder, Coop, CoopEndless)
}
CABINET_MODES = [name for name, mode in MODES.items() if mode.setup_type.on_cabinet]


def start(setup: AnySetup) -> Match:
    return MODES[setup.mode](setup)
