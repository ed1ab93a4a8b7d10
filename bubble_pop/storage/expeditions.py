"""The expeditions that a player has finished, and the charms and depths that these have opened."""

import datetime
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Annotated

from bubble_pop.rules.field import CLEARED, ENDED, LOST
from bubble_pop.rules.modes.expedition import route
from bubble_pop.rules.modes.expedition.charms import CHARMS
from bubble_pop.rules.modes.expedition.depths import DEPTHS
from bubble_pop.rules.modes.expedition.match import Expedition
from bubble_pop.rules.modes.expedition.setup import POOLS, ExpeditionSetup
from bubble_pop.rules.modes.versus.garbage import CAST
from bubble_pop.rules.setup import AnySetup
from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.decoder import AtMost, Keyword, MayOmit
from bubble_pop.storage.json_reading import Entry
from bubble_pop.storage.replay_file import RunName

KEPT = 100  # runs
STOPS_A_CHARM = 7
STOPS = len(route.route("any", CAST[0]))  # in a whole run
Character = Annotated[str, lambda key: Entry(key.text(), "a character").word(CAST)]
Depth = Annotated[int, DEPTHS]


def daily(date: str) -> ExpeditionSetup:
    """The same for everyone, whatever they have unlocked. The characters take turns."""
    day = datetime.date.fromisoformat(date).toordinal()
    return ExpeditionSetup(date, CAST[day % len(CAST)], DEPTHS[0], POOLS[-1])


def is_daily(setup: AnySetup, date: str) -> bool:
    with suppress(ValueError):  # a save's date can be any text
        return setup.seed == date and setup == daily(date)
    return False


def stops_passed(match: Expedition) -> int:
    return len(match.path) - (match.outcome != CLEARED)


@dataclass(frozen=True)
class PastRun:
    name: RunName
    date: Annotated[str, AtMost(40)]
    character: Character
    depth: Depth
    outcome: Annotated[str, (CLEARED, LOST, ENDED)]
    stops: Annotated[int, range(STOPS + 1)]  # that were passed
    score: int
    charms: tuple[Keyword, ...]
    daily: MayOmit[bool] = False
    assisted: MayOmit[bool] = False
    new_charms: MayOmit[tuple[Keyword, ...]] = ()  # that it unlocked
    new_depth: MayOmit[bool] = False  # whether it opened the next


@dataclass(frozen=True)
class Journal:
    runs: Annotated[tuple[PastRun, ...], AtMost(KEPT)] = ()  # the oldest first
    stops: int = 0  # passed in all runs
    wins: dict[Character, Depth] = field(default_factory=dict)  # the deepest of each
    carried: frozenset[Keyword] = frozenset()  # every charm that a run has held

    @property
    def pool(self) -> int:
        """How many charms are unlocked."""
        return min(POOLS[-1], POOLS[0] + self.stops // STOPS_A_CHARM)

    @property
    def deepest(self) -> int:
        """That is open."""
        return min(DEPTHS[-1], max(self.wins.values(), default=0) + 1)

    def stops_to_unlock(self, charm: str) -> int:
        return max(0, (list(CHARMS).index(charm) + 1 - POOLS[0]) * STOPS_A_CHARM - self.stops)

    def usual(self, seed: str) -> ExpeditionSetup:
        """As the last time, or deeper after a win."""
        last = next((run for run in reversed(self.runs) if not run.daily), None)
        if not last:
            return ExpeditionSetup(seed, pool=self.pool)
        depth = min(self.deepest, last.depth + (last.outcome == CLEARED))
        return ExpeditionSetup(seed, last.character, depth, self.pool)

    def after(self, name: str, match: Expedition, date: str) -> "Journal":
        """With one more finished run. A win at a depth that was not open opens nothing."""
        if not match.begun or any(run.name == name for run in self.runs):
            return self
        setup, stops, charms = match.setup, stops_passed(match), match.pack.charms[1:]
        wins = self.wins
        if match.outcome == CLEARED and setup.depth <= self.deepest:
            wins = _deepest_of(wins, {setup.character: setup.depth})
        later = Journal((), self.stops + stops, wins)
        run = PastRun(
            *(name, date, setup.character, setup.depth, match.outcome, stops),
            *(match.field.score, charms, is_daily(setup, date), match.assisted),
            new_charms=tuple(CHARMS)[self.pool : later.pool],
            new_depth=later.deepest > self.deepest,
        )
        return Journal((*self.runs, run)[-KEPT:], later.stops, wins, self.carried.union(charms))

    def merged(self, other: "Journal") -> "Journal":
        by_name = {run.name: run for run in (*other.runs, *self.runs)}
        runs = self.runs
        if len(by_name) > len(runs):
            runs = tuple(sorted(by_name.values(), key=lambda run: (run.date, run.name)))
        return Journal(
            runs[-KEPT:],
            max(self.stops, other.stops, sum(run.stops for run in runs[-KEPT:])),
            _deepest_of(self.wins, other.wins),
            self.carried | other.carried,
        )


def _deepest_of(mine: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    return mine | {who: max(depth, mine.get(who, 0)) for who, depth in theirs.items()}


FILE = DataFile("expeditions.json", Journal)
