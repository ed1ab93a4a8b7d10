"""Setting up Endless, and its results."""

from bubble_pop.rules.match import TICKS_A_SECOND, Match
from bubble_pop.rules.modes.endless import Endless, Marathon
from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes.arcade import ArcadePlay
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.setup import SetupMenu


def endless_offers(seed: str, difficulty: str) -> dict[str, Challenge]:
    return {"Endless": Marathon(seed, difficulty)}


class EndlessMenu(SetupMenu):
    mode = "endless"

    def make_setup(self, seed: str) -> Challenge:
        return Marathon(seed, self.stage.options.difficulty)

    def choices(self) -> Rows:
        return super().choices()[:1]

    def describe(self, match: Match) -> str:
        assert isinstance(match, Endless)
        return f"A new row every {match.wait // TICKS_A_SECOND} seconds, at first"


class EndlessResults(Results):
    match: Endless

    def figures(self) -> list[tuple[str, str]]:
        minutes, seconds = divmod(self.match.tick // TICKS_A_SECOND, 60)
        removed = self.match.field.matched + self.match.field.dropped
        return [
            ("Time", f"{minutes}:{seconds:02}"),
            ("Stage", str(self.match.stage)),
            ("Bubbles", f"{removed:,}"),
        ]


class EndlessPlay(ArcadePlay):
    results_type = EndlessResults
