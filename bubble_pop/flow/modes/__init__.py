"""The table of modes. A mode's record is imported when it is first looked up."""

from typing import Any

from bubble_pop import lazy

with lazy.imports():
    from bubble_pop.flow.modes.campaign import MODE as CAMPAIGN
    from bubble_pop.flow.modes.classic import MODE as CLASSIC
    from bubble_pop.flow.modes.coop import ENDLESS as COOP_ENDLESS
    from bubble_pop.flow.modes.coop import MODE as COOP
    from bubble_pop.flow.modes.endless import MODE as ENDLESS
    from bubble_pop.flow.modes.expedition import MODE as EXPEDITION
    from bubble_pop.flow.modes.ladder import MODE as LADDER
    from bubble_pop.flow.modes.mode import Mode
    from bubble_pop.flow.modes.puzzles import MODE as PUZZLES
    from bubble_pop.flow.modes.versus import MODE as VERSUS

MODES: "lazy.Table[Mode[Any, Any]]" = lazy.Table(
    {
        "classic": CLASSIC,
        "campaign": CAMPAIGN,
        "endless": ENDLESS,
        "puzzles": PUZZLES,
        "expedition": EXPEDITION,
        "versus": VERSUS,
        "ladder": LADDER,
        "coop": COOP,
        "coop-endless": COOP_ENDLESS,
    }
)
