"""How a level ended."""

from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.scenes.results import Results
from bubble_pop.view.widgets.podium import Showing
from bubble_pop.words import _, number


class LevelResults(Results):
    match: Campaign

    def to_show(self) -> Showing:
        return super().to_show()._replace(stars=self.match.stars if self.match.ranked else 0)

    def figures(self) -> list[str]:
        match, par = self.match, self.match.setup.par
        bonus = match.bonus if match.outcome == CLEARED else 0
        return [
            _("Shots {shots}", shots=match.field.shots),
            _("Par {par}", par=par) if par else "",
            _("Time bonus {points}", points=number(bonus)) if bonus else "",
        ]

    def footnote(self) -> str:
        if not self.match.hinted:
            return ""
        if self.stage.cabinet:
            return _("Hinted, so no stars and no points")
        return _("Hinted, so no stars and no record")
