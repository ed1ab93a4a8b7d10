"""The table of modes. A mode's rules are imported when it is first looked up."""

from bubble_pop import lazy
from bubble_pop.rules.match import Match
from bubble_pop.rules.setup import AnySetup

with lazy.imports():
    from bubble_pop.rules.modes.campaign import Campaign
    from bubble_pop.rules.modes.classic import Classic
    from bubble_pop.rules.modes.coop.matches import Coop, CoopEndless
    from bubble_pop.rules.modes.endless import Endless
    from bubble_pop.rules.modes.expedition.match import Expedition
    from bubble_pop.rules.modes.puzzles import Puzzles
    from bubble_pop.rules.modes.versus.ladder import Ladder
    from bubble_pop.rules.modes.versus.match import Versus

MODES = lazy.Table[type[Match]](
    {
        "classic": Classic,
        "campaign": Campaign,
        "endless": Endless,
        "puzzles": Puzzles,
        "expedition": Expedition,
        "versus": Versus,
        "ladder": Ladder,
        "coop": Coop,
        "coop-endless": CoopEndless,
    }
)


def cabinet_modes() -> list[str]:
    return [name for name, mode in MODES.items() if mode.setup_type.on_cabinet]


def start(setup: AnySetup) -> Match:
    return MODES[setup.mode](setup)
