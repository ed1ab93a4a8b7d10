"""A Daily is noted at its first shot, which uses up the first attempt, and again at its end."""

from bubble_pop.rules.events import Event
from bubble_pop.scenes.daily_par import DailyPar
from bubble_pop.scenes.match.part import Part
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.storage import dailies
from bubble_pop.storage.dailies import Attempt, Day
from bubble_pop.storage.profile import Run


class DailyAttempt(Part):
    def __init__(self, scene: MatchScene, run: Run, is_first: bool) -> None:
        super().__init__(scene)
        self._run, self._is_first, self._date = run, is_first, run.match.setup.seed
        self._kept, self._par = run.profile.dailies, DailyPar(run.profile, self._date)
        self._row, self._noted = dailies.row_of(run.match), ""
        day, date = self._kept.value.get(self._date), self._date
        if day and not is_first and day != day.given_up():
            self._kept.change(run.name, lambda old: old | {date: old.get(date, day).given_up()})
        self.see([])

    def see(self, events: list[Event]) -> None:
        run, match = self._run, self._run.match
        self._row = dailies.row_after(self._row, events)
        if match.begun and match.outcome != self._noted and (match.over or self._is_first):
            self._noted = match.outcome
            this, none = Attempt.of(match, self._row, run.date != self._date, run.name), Attempt()
            day = Day(
                self._par.shots, this if self._is_first else none, this if match.over else none
            )
            news = {self._date: day}
            self._kept.change(f"{run.name} {match.outcome}", lambda old: dailies.merged(old, news))

    def tick(self) -> None:
        self._par.tick(self.stage.budget)


class ChallengeOnADaily(Part):
    """Its first shot uses up the first attempt, which could otherwise be rehearsed."""

    def __init__(self, scene: MatchScene, run: Run) -> None:
        super().__init__(scene)
        self._run, self._noted = run, False

    def see(self, events: list[Event]) -> None:
        run, date = self._run, self._run.match.setup.seed
        if run.match.begun and not self._noted:
            self._noted, late = True, run.date > date
            run.profile.dailies.change(
                run.name, lambda old: old | {date: old.get(date, Day()).after_a_challenge(late)}
            )
