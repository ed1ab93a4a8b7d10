"""Setting up Versus, and who won."""

from functools import partial

from bubble_pop.rules.field import LOST
from bubble_pop.rules.match import Match
from bubble_pop.rules.modes.versus import DRAW, HANDICAPS, WON, Duel, Versus
from bubble_pop.rules.setup import Challenge
from bubble_pop.scenes.buttons import option
from bubble_pop.scenes.menu import Rows
from bubble_pop.scenes.results import Results
from bubble_pop.scenes.setup import SetupMenu
from bubble_pop.view import names
from bubble_pop.view.widgets.basic import Choice
from bubble_pop.view.widgets.podium import Showing
from bubble_pop.words import _, number


def _handicap(bubbles: int) -> str:
    if not bubbles:
        return _("None")
    return _("P{player} sends -{count}", player=1 if bubbles > 0 else 2, count=abs(bubbles))


class VersusMenu(SetupMenu):
    mode = "versus"
    picture = (1.6, 5.4)
    handicap = 0

    def make_setup(self, seed: str) -> Challenge:
        options = self.stage.options
        return Duel(seed, options.opponent, options.colors, self.handicap)

    def choices(self) -> Rows:
        choose = partial(setattr, self, "handicap")
        return [
            [option(self.stage, _("Opponent"), "opponent")],
            *super().choices()[1:],
            [Choice(_("Handicap"), HANDICAPS, lambda: self.handicap, choose, _handicap)],
        ]

    def describe(self, match: Match) -> str:
        return _("Best of three · big pops attack")


class VersusResults(Results):
    match: Versus

    def headline(self) -> str:
        outcome = self.match.outcome
        if outcome not in (WON, LOST):
            return _("A draw") if outcome == DRAW else _("Match ended")
        if self.match.setup.people > 1:
            return _("Player {number} wins!", number=1 if outcome == WON else 2)
        return _("You win!") if outcome == WON else _("The computer wins")

    def figures(self) -> list[str]:
        sides = zip(names.players(self.match.setup), self.match.sides, strict=True)
        return [f"{name}: {number(side.score)}" for name, side in sides]

    def to_show(self) -> Showing:
        first, second = self.match.wins(0), self.match.wins(1)
        moods = ("cheer", "slump") if first > second else ("slump", "cheer")
        return (
            super()
            .to_show()
            ._replace(
                label=_("Rounds"),
                score=0,
                tally=f"{first}:{second}",
                moods=("look", "look") if first == second else moods,
                record=False,
                happy=self.match.outcome == WON
                or (self.match.outcome == LOST and self.match.setup.people > 1),
            )
        )
