"""A Daily's par: the one that is stored, or else worked out a little on each tick."""

from functools import lru_cache

from bubble_pop.backend.jobs import Budget, advance
from bubble_pop.bot import par
from bubble_pop.storage import dailies, records
from bubble_pop.storage.profile import Profile

SECONDS_A_TICK = 0.004


class _Search:
    def __init__(self, date: str) -> None:
        self.steps, self.found = par.search(records.daily(date)), 0


_search_for = lru_cache(8)(_Search)  # so that a run goes on from where the calendar got to


class DailyPar:
    def __init__(self, profile: Profile, date: str) -> None:
        self._kept, self._date, self._search = profile.dailies, date, _search_for(date)

    @property
    def shots(self) -> int:
        """0 until it is known."""
        day = self._kept.value.get(self._date)
        return (day and day.par) or self._search.found

    def tick(self, budget: Budget) -> None:
        if not self.shots:
            try:
                advance(self._search.steps, budget.left(SECONDS_A_TICK))
            except StopIteration as done:
                self._search.found = done.value
        day = self._kept.value.get(self._date)
        if day and self.shots and not day.par:  # a result got there first
            known = {self._date: dailies.Day(self.shots)}
            self._kept.change(f"par {self._date}", lambda old: dailies.merged(old, known))
