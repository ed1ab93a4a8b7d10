"""How a level ended: what earned its stars, or what was left to do."""

from bubble_pop.content.boss_texts import BOSSES
from bubble_pop.content.goal_texts import GOALS, LEFT
from bubble_pop.language.words import N_, _, joined, ngettext, number
from bubble_pop.rules.field import LOST
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.scenes.solo_results import SoloResults
from bubble_pop.view.results.blocks import Block, Fact, Line, Stars
from bubble_pop.view.results.sights import EndedField, Speaker
from bubble_pop.view.widgets.results_picture import Showing


class LevelResults(SoloResults):
    match: Campaign

    def headline(self) -> str:
        match = self.match
        if match.outcome == LOST and match.field.shots == match.goal.most_shots:
            return _("Out of shots")
        if not self.won:
            return super().headline()
        boss = match.setup.boss_fought
        return _(BOSSES[boss].beaten if boss else GOALS[match.setup.goal].won)

    @property
    def is_record(self) -> bool:
        """Until a level has been cleared, its best is only that of a loss."""
        return super().is_record and not self.stakes.uncleared

    @property
    def _stars(self) -> int:
        return self.match.stars if self.match.ranked else 0

    def to_show(self) -> Showing:
        return super().to_show()._replace(stars=self._stars)

    def blocks(self) -> list[Block]:
        match, level, par = self.match, self.match.setup, self.match.setup.par
        shots = Fact(_("Shots"), number(match.field.shots))
        matched = Fact(_("Matched"), number(match.field.matched))
        plaque = self.plaque(shots, Fact(_("Par"), number(par)) if par else matched)
        if not self.won:
            return [plaque, Line(self._hinted())]
        bonus = _("Time bonus {points}", points=number(match.bonus)) if match.bonus else ""
        known = self.best > self.score and not self.stakes.uncleared
        best = _("Best {score}", score=number(self.best)) if known else ""
        counts = (min(count, match.goal.most_shots) for count in level.star_shots)
        terms = [ngettext("In {count} shot", "In {count} shots", count) for count in counts]
        return [
            Stars(self._stars, [_("Cleared"), *terms]),
            plaque,
            Line(self._hinted() or self._next_star() or joined(bonus, best)),
        ]

    def _next_star(self) -> str:
        over = [self.match.field.shots - most for most in self.match.setup.star_shots]
        if fewer := next((count for count in over if count > 0), 0):
            return ngettext(
                "{count} shot fewer earns another star",
                "{count} shots fewer earn another star",
                fewer,
            )
        return ""

    def _hinted(self) -> str:
        if not self.match.hinted:
            return ""
        if self.stage.cabinet:
            return _("Hinted, so no stars and no points")
        return _("Hinted, so no stars and no record")

    def left(self) -> Fact | None:
        match = self.match
        label = LEFT.get(match.setup.goal, N_("To clear"))
        count = match.goal.left(match.field)
        return Fact(_(label), number(count), urgent=True) if count else None

    def sight(self) -> Block | None:
        if not (boss := self.match.setup.boss_fought):
            return super().sight()
        if self.won:
            return Speaker(boss, won=False)
        return EndedField(self.match.field, Speaker(boss, won=True), self.left(), boss)
