"""How far a player has come in the campaign."""

from dataclasses import field
from functools import cached_property
from typing import Annotated

from bubble_pop.content import campaign_route
from bubble_pop.frozen import Frozen
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.data_file import DataFile, SavedValue
from bubble_pop.storage.decoder import decode_fields
from bubble_pop.storage.json_reading import Entry

FAILURES_TO_PASS = 3
LevelNumber = Annotated[int, lambda key: Entry(key.text(), "a level's number").whole(1, 9999)]


def _read_opened(entry: Entry) -> int:
    if entry.whole() not in campaign_route.PATH:
        entry.fail("{place} is no level of the main path")
    return entry.whole()


class Standing(Frozen):
    cleared: bool = False
    stars: Annotated[int, range(4)] = 0  # none if it was cleared with a hint
    failures: int = 0

    @property
    def passable(self) -> bool:
        return self.cleared or self.failures >= FAILURES_TO_PASS

    def raised(self, new: "Standing") -> "Standing":
        return Standing(*map(max, zip(vars(self).values(), vars(new).values(), strict=True)))


class Progress(Frozen):
    levels: dict[LevelNumber, Standing] = field(default_factory=dict)
    # The way is open as far as this, whatever lies before it.
    opened: Annotated[int, _read_opened] = campaign_route.PATH[0]

    def of(self, number: int) -> Standing:
        return self.levels.get(number, Standing())

    @cached_property
    def stars(self) -> int:
        return sum(self.of(number).stars for number in campaign_route.NUMBERS)

    @cached_property
    def open(self) -> frozenset[int]:
        passed = [
            at + 2 for at, number in enumerate(campaign_route.PATH) if self.of(number).passable
        ]
        way = set(campaign_route.PATH[: max([campaign_route.PATH.index(self.opened) + 1, *passed])])
        sides = (c.side for c in campaign_route.CHAPTERS if c.fork in way and self.stars >= c.stars)
        return frozenset(way.union(*sides))

    @property
    def reached(self) -> int:
        """The next level: the first uncleared one from the furthest that has been played.

        With none there, it is the first that was passed by, or else the last of all.
        """
        path = campaign_route.PATH
        furthest = max(at for at, n in enumerate(path) if n in self.levels or n == self.opened)
        return next((n for n in path[furthest:] + path if not self.of(n).cleared), path[-1])

    def after(self, number: int) -> int | None:
        """A side path can end beyond the open way, and then leads back to the next level."""
        following = campaign_route.after(number)
        return following if following is None or following in self.open else self.reached

    def moved_on(self, number: int) -> "Progress":
        """So that the next level is no longer one that has been passed by."""
        further = number in campaign_route.PATH[campaign_route.PATH.index(self.opened) :]
        return Progress(self.levels, number) if further else self

    def raised(self, number: int, new: Standing) -> "Progress":
        return Progress(self.levels | {number: self.of(number).raised(new)}, self.opened)


def count(kept: SavedValue[Progress], name: str, match: Campaign) -> None:
    """A finished run, if it is of the campaign's own level in its turn."""
    number = match.setup.number
    played = match.field.shots or match.goal.dead_ends
    if campaign_levels.holds(match.setup) and number in kept.value.open and played:
        failures = kept.value.of(number).failures + match.failures
        new = Standing(match.outcome == CLEARED, match.stars if match.ranked else 0, failures)
        kept.change(name, lambda old: old.raised(number, new))


class ProgressFile(DataFile[Progress]):
    def read(self, top: Entry, version: int) -> Progress:
        if version > 1:
            return super().read(top, version)
        # What was open stays open, although new levels now stand before it.
        old, known = decode_fields(Progress, top, opened=0), campaign_route.FIRST_LEVELS
        return Progress(old.levels, next((n for n in known if not old.of(n).cleared), known[-1]))


FILE = ProgressFile("progress.json", Progress, format=2)
keep = FILE.keep
