"""How each data file is merged with another. Merging the same one again changes nothing."""

import dataclasses
from collections.abc import Callable
from typing import Any, TypeVar

from bubble_pop.content import campaign_route
from bubble_pop.storage import (
    awards,
    bindings,
    campaign_progress,
    coop_progress,
    dailies,
    expeditions,
    ladder_progress,
    lessons_done,
    links,
    mistakes,
    online,
    puzzle_progress,
    records,
    saved_runs,
)
from bubble_pop.storage.campaign_progress import Progress, Standing
from bubble_pop.storage.data_file import DataFile
from bubble_pop.storage.ladder_progress import Ascent, Ladders
from bubble_pop.storage.online import Contacts
from bubble_pop.storage.options import Options
from bubble_pop.storage.records import TOTALS, Best, Records
from bubble_pop.storage.settings import SettingsFile

K = TypeVar("K")
V = TypeVar("V")
OPTIONS = SettingsFile("options.json", Options, lambda faults: None)


def _union(mine: dict[K, V], theirs: dict[K, V], pick: Callable[[V, V], V]) -> dict[K, V]:
    return mine | {key: pick(mine.get(key, one), one) for key, one in theirs.items()}


def _records(mine: Records, theirs: Records) -> Records:
    def better(*both: Best) -> Best:
        return max(both, key=lambda best: best.rank)

    def later(*both: dict[str, int]) -> dict[str, int]:
        return {key: max(share[key] for share in both) for key in TOTALS}

    shares = _union(mine.shares(), theirs.shares(), later)
    counted = sorted({*mine.counted, *theirs.counted}, key=saved_runs.order)[-records.REMEMBERED :]
    imported = {origin: share for origin, share in shares.items() if origin != mine.own_origin}
    merged = Records(
        _union(mine.bests, theirs.bests, better),
        _union(mine.daily, theirs.daily, better),
        {key: sum(share[key] for share in shares.values()) for key in TOTALS},
        mine.counted if set(counted) == set(mine.counted) else tuple(counted),
        mine.own_origin,
        imported,
    )
    return mine if merged == dataclasses.replace(mine, origin=mine.own_origin) else merged


def _progress(mine: Progress, theirs: Progress) -> Progress:
    opened = max(mine.opened, theirs.opened, key=campaign_route.PATH.index)
    return Progress(_union(mine.levels, theirs.levels, Standing.raised), opened)


def _ladders(mine: Ladders, theirs: Ladders) -> Ladders:
    def further(*both: Ascent) -> Ascent:
        return max(both, key=lambda one: (one.wins, not one.assisted, one.score))

    return Ladders(
        _union(mine.climbs, theirs.climbs, further),
        _union(mine.bests, theirs.bests, further),
        theirs.beaten | mine.beaten,
        mine.counted or theirs.counted,
        assisted_bests=_union(mine.assisted_bests, theirs.assisted_bests, further),
    )


def _options(mine: Options, theirs: Options) -> Options:
    """Whatever has been chosen here stays, and so does the window."""
    unchosen = [name for name, usual in vars(Options()).items() if getattr(mine, name) == usual]
    taken = {name: getattr(theirs, name) for name in unchosen if name != "fullscreen"}
    return dataclasses.replace(mine, **taken)


def _contacts(mine: Contacts, theirs: Contacts) -> Contacts:
    return dataclasses.replace(mine, name=mine.name or theirs.name)


MERGED: dict[DataFile[Any], Callable[[Any, Any], Any]] = {
    records.FILE: _records,
    dailies.FILE: dailies.merged,
    campaign_progress.FILE: _progress,
    coop_progress.FILE: coop_progress.Progress.merged,
    ladder_progress.FILE: _ladders,
    awards.FILE: lambda mine, theirs: _union(mine, theirs, min),  # the earlier date
    puzzle_progress.FILE: puzzle_progress.Solver.merged,
    mistakes.FILE: mistakes.Mistakes.merged,
    expeditions.FILE: expeditions.Journal.merged,
    lessons_done.FILE: frozenset.union,
    OPTIONS: _options,
    bindings.FILE: lambda mine, theirs: theirs | mine,
    online.FILE: _contacts,
    links.FILE: lambda mine, theirs: mine if mine.best else theirs,
}
