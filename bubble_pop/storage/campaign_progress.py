"""How far a player has come in the campaign."""

import dataclasses
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bubble_pop.content import campaign_route
from bubble_pop.rules.field import CLEARED
from bubble_pop.rules.modes.campaign import Campaign
from bubble_pop.storage import campaign_levels
from bubble_pop.storage.data_folder import Folder, SavedValue
from bubble_pop.storage.json_reading import Entry

FORMAT = 2
FAILURES_TO_PASS = 3


@dataclass(frozen=True)
class Standing:
    cleared: bool = False
    stars: int = 0  # none if it was cleared with a hint
    failures: int = 0

    @property
    def passable(self) -> bool:
        return self.cleared or self.failures >= FAILURES_TO_PASS


@dataclass(frozen=True)
class Progress:
    levels: dict[int, Standing] = field(default_factory=dict)
    opened: int = campaign_route.PATH[0]  # the way is open as far as this, whatever lies before it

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
        pairs = zip(vars(self.of(number)).values(), vars(new).values(), strict=True)
        return Progress(self.levels | {number: Standing(*map(max, pairs))}, self.opened)


def count(kept: SavedValue[Progress], name: str, match: Campaign) -> None:
    """A finished run, if it is of the campaign's own level in its turn."""
    number = match.setup.number
    played = match.field.shots or match.goal.dead_ends
    if campaign_levels.holds(match.setup) and number in kept.value.open and played:
        failures = kept.value.of(number).failures + match.failures
        new = Standing(match.outcome == CLEARED, match.stars if match.ranked else 0, failures)
        kept.change(name, lambda old: old.raised(number, new))


def keep(folder: Folder) -> SavedValue[Progress]:
    return SavedValue(folder, "progress.json", Progress(), from_document, to_document)


def to_document(progress: Progress) -> dict[str, Any]:
    return {"format": FORMAT} | dataclasses.asdict(progress)


def from_document(top: Entry) -> Progress:
    version = top["format"].version(FORMAT)
    progress = Progress(
        {
            Entry(number, "a level's number").whole(1, 9999): Standing(
                entry["cleared"].flag(), entry["stars"].whole(0, 3), entry["failures"].whole()
            )
            for number, entry in top["levels"].entries().items()
        }
    )
    if version == 1:  # what was open stays open, although new levels now stand before it
        known = campaign_route.FIRST_LEVELS
        opened = next((number for number in known if not progress.of(number).cleared), known[-1])
    elif (opened := top["opened"].whole()) not in campaign_route.PATH:
        top["opened"].fail("{place} is no level of the main path")
    return Progress(progress.levels, opened)
