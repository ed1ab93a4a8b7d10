"""Best scores, the Daily and lifetime totals."""

import datetime
from contextlib import suppress
from dataclasses import field
from typing import Annotated

from bubble_pop import lazy
from bubble_pop.content import campaign_route
from bubble_pop.frozen import Frozen
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.match import ASSISTED, Match
from bubble_pop.rules.modes import MODES
from bubble_pop.rules.setup import AnySetup, Setup
from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.decoder import AtMost, Keyword, MayOmit
from bubble_pop.storage.replay_file import RunName

with lazy.imports():
    from bubble_pop.storage import campaign_levels, coop_levels

TOTALS = ("runs", "cleared", "shots", "matched", "dropped", "points")
REMEMBERED = 250
Totals = Annotated[dict[str, int], lambda entry: {key: entry[key].whole() for key in TOTALS}]


class Best(Frozen):
    score: int
    label: str  # shown only where the key cannot tell, as for a player's own level
    replay: RunName  # its name among the saved runs
    assisted: MayOmit[bool] = False

    @property
    def rank(self) -> tuple[bool, int]:
        """A day has one Daily, and an assisted one never displaces another."""
        return not self.assisted, self.score


class Records(Frozen):
    bests: dict[str, Best] = field(default_factory=dict)  # by Setup.key
    daily: dict[str, Best] = field(default_factory=dict)  # by date
    totals: Totals = field(default_factory=lambda: dict.fromkeys(TOTALS, 0))
    counted: Annotated[tuple[RunName, ...], AtMost(REMEMBERED)] = ()  # so that none counts twice
    origin: MayOmit[Keyword] = ""  # a run that was counted here, whose name stands for this folder
    imported: MayOmit[dict[str, Totals]] = field(default_factory=dict)  # of the totals, by origin

    @property
    def own_origin(self) -> str:
        """An older file has none, and goes by its last run until `after` writes that down."""
        return self.origin or ("" if self.imported else "".join(self.counted[-1:]))

    def shares(self) -> dict[str, dict[str, int]]:
        """The totals by where they were played. Each only grows, so they can be merged."""
        others = self.imported.values()
        own = {key: max(0, self.totals[key] - sum(one[key] for one in others)) for key in TOTALS}
        return self.imported | ({self.own_origin: own} if any(own.values()) else {})

    def best(self, setup: AnySetup, assisted: bool = False) -> int:
        found = self.bests.get(setup.key + ASSISTED * assisted)
        return found.score if found else 0

    def holders(self) -> set[str]:
        return {best.replay for best in (*self.bests.values(), *self.daily.values())}

    def streak(self, today: str) -> int:
        """Days in a row with a finished Daily. Today's is not yet missed."""
        last = datetime.date.fromisoformat(today).toordinal() - (today not in self.daily)
        days = 0
        while days < last and datetime.date.fromordinal(last - days).isoformat() in self.daily:
            days += 1
        return days

    def after(self, name: str, match: Match, date: str) -> "Records":
        """These records with one more finished run."""
        if name in self.counted:
            return self
        side, setup = match.field, match.setup
        best = Best(side.score, setup.label, name, match.assisted)
        gains = (1, match.outcome == CLEARED, match.shots, side.matched, side.dropped, side.score)
        return Records(
            _raised(self.bests, match.key, best) if match.ranked else self.bests,
            _raised(self.daily, date, best) if is_daily(setup, date) else self.daily,
            {key: self.totals[key] + gain for key, gain in zip(TOTALS, gains, strict=True)},
            (*self.counted, name)[-REMEMBERED:],
            self.own_origin or name,
            self.imported,
        )


def is_daily(setup: AnySetup, date: str) -> bool:
    try:
        a_date = datetime.date.fromisoformat(date).isoformat() == date
    except ValueError:  # a save's date can be any text
        return False
    return a_date and setup == daily(date)


def is_any_daily(setup: AnySetup, date: str) -> bool:
    """That of the day on which the run began, or of an earlier one."""
    return is_daily(setup, setup.seed) and setup.seed <= date


def daily(date: str) -> AnySetup:
    return Setup(date, "normal", 5)


def is_of_own_level(key: str) -> bool:
    """Such a level has the number 0."""
    return key.startswith(("campaign/", "coop/")) and "/000-" in key


def setup_of(key: str) -> AnySetup | None:
    """A setup that competes for this best, if the key alone can tell."""
    key = key.removesuffix(ASSISTED)
    with suppress(KeyError, ValueError):
        return MODES[key.partition("/")[0]].setup_type.from_key(key) or _shipped_level(key)
    return None


def _shipped_level(key: str) -> AnySetup | None:
    """A level's key has only its number and a digest, so it is looked up."""
    number = int(key.rpartition("/")[2][:3])
    if key.startswith("coop/"):
        level: AnySetup | None = (
            coop_levels.level(number) if number in coop_levels.NUMBERS else None
        )
    else:
        level = campaign_levels.level(number) if number in campaign_route.NUMBERS else None
    return level if level and level.key == key else None


def _raised(table: dict[str, Best], key: str, best: Best) -> dict[str, Best]:
    return table if key in table and table[key].rank >= best.rank else table | {key: best}


FILE = DataFile("records.json", Records)
