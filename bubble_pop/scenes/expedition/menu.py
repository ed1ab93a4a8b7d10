"""Setting out."""

from bubble_pop.rules.modes.expedition.setup import ExpeditionSetup
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.setup import SetupMenu


class ExpeditionMenu(SetupMenu):
    mode = "expedition"

    def make_setup(self, seed: str) -> AnySetup:
        return ExpeditionSetup(seed)

    def choices(self) -> Rows:
        return []
