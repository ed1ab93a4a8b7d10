"""Setting up Endless."""

from bubble_pop.language.words import ngettext
from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes.endless import PACES, EndlessSetup
from bubble_pop.rules.setup import AnySetup
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.setup import SetupMenu


class EndlessMenu(SetupMenu):
    mode = "endless"

    def make_setup(self, seed: str) -> AnySetup:
        return EndlessSetup(seed, self.stage.options.difficulty)

    def choices(self) -> Rows:
        return super().choices()[:1]

    def describe(self, match: Match) -> str:
        _colors, wait = PACES[self.stage.options.difficulty]
        return ngettext(
            "A new row every {count} second, at first",
            "A new row every {count} seconds, at first",
            wait // TICKS_A_SECOND,
        )
