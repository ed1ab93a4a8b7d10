"""The Daily's results: the shots against par, the medal, the day's attempts and the streak."""

import datetime
from functools import cached_property

from bubble_pop.content import medals
from bubble_pop.language import dates
from bubble_pop.language.words import _, joined, number
from bubble_pop.scenes.daily_par import DailyPar
from bubble_pop.scenes.solo_results import SoloResults
from bubble_pop.storage.dailies import Day
from bubble_pop.view import names
from bubble_pop.view.results.blocks import Block, Fact, Line, Score, Week
from bubble_pop.view.results.daily import Attempts, Prize
from bubble_pop.view.results.medal_pictures import UNKNOWN
from bubble_pop.view.widgets.results_picture import Showing


class DailyResults(SoloResults):
    @property
    def date(self) -> str:
        return self.match.setup.seed

    @cached_property
    def _par(self) -> DailyPar:
        return DailyPar(self.stage.profile, self.date)

    @property
    def medal(self) -> medals.Medal | None:
        return medals.for_a_clear(self.match.field.shots, self._par.shots) if self.won else None

    @property
    def is_record(self) -> bool:
        """A Daily is played for its shots, so a best score goes unannounced."""
        return False

    def headline(self) -> str:
        return _(self.medal.headline) if self.medal else super().headline()

    def to_show(self) -> Showing:
        """A medal is stamped, as one star is."""
        return Showing(self.score, self.won, False, stars=int(bool(self.medal)))

    def title(self) -> str:
        return joined(
            _("Daily {date}", date=dates.day(self.date)),
            _("First attempt") * (self.stakes.first_attempt and self.match.begun),
            names.assisted(self.match.assisted),
        )

    def blocks(self) -> list[Block]:
        par, late = self._par.shots, self.run.date != self.date
        beside = (
            Fact(_("Par"), number(par) if par else UNKNOWN),
            Fact(_("Score"), number(self.score)),
        )
        shots = Score(_("Shots"), self.match.field.shots, False, beside)
        day = self.stage.profile.dailies.value.get(self.date, Day())
        if late:
            return [shots, Attempts(day, True), Line(_("A past day adds nothing to a streak."))]
        if self.won or self.wide:
            return [shots, Attempts(day, False), self._week()]
        return [shots, Attempts(day, True) if day.medal else self._week()]  # the field needs room

    def _week(self) -> Week:
        kept, (first, weekdays) = self.stage.profile.records.value, dates.week()
        last = max(7, datetime.date.fromisoformat(self.date).toordinal())
        days = map(datetime.date.fromordinal, range(last - 6, last + 1))
        return Week(
            names.streak(kept.streak(self.date)),
            [
                (weekdays[(day.weekday() - first) % 7], day.isoformat() in kept.daily)
                for day in days
            ],
        )

    def left(self) -> Fact | None:
        """A squat upright window makes the field too narrow to have words under it."""
        width, height = self.stage.screen.size
        return super().left() if self.wide or height > 1.5 * width else None

    def sight(self) -> Block | None:
        return Prize(self.medal, self._par.shots) if self.medal else super().sight()

    def tick(self) -> None:
        """A run can be ended before its par is known."""
        known = self._par.shots
        self._par.tick(self.stage.budget)
        if self._par.shots != known:
            self.stage.arrange()
        super().tick()
