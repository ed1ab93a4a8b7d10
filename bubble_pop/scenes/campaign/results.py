"""How a level ended."""

from bubble_pop.content.goal_texts import GOALS
from bubble_pop.language.words import _, number
from bubble_pop.rules.field import CLEARED, LOST
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.scenes.results import Results
from bubble_pop.view import characters
from bubble_pop.view.widgets.results_picture import Showing


class LevelResults(Results):
    match: Campaign

    def headline(self) -> str:
        match = self.match
        if match.outcome == LOST and match.field.shots == match.goal.most_shots:
            return _("Out of shots")
        return _(GOALS[match.setup.goal].won) if match.outcome == CLEARED else super().headline()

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

    def _last_word(self) -> str:
        match = self.match
        if not match.setup.boss_fought:
            return ""
        boss = characters.CHARACTERS[match.setup.boss]
        line = _(boss.lost if match.outcome == CLEARED else boss.won)
        return _("{name}: “{words}”", name=_(boss.name), words=line)

    def footnote(self) -> str:
        if not self.match.hinted:
            return self._last_word()
        if self.stage.cabinet:
            return _("Hinted, so no stars and no points")
        return _("Hinted, so no stars and no record")
