"""Which of an export's runs come in, and under what names.

A name's random part keeps it apart from others of its number, so runs keep their names, and the
records that point to them stay true. Only a save is renumbered, to stay the newest of its kind.
"""

import zlib
from collections.abc import Collection
from dataclasses import dataclass, field

from bubble_pop.storage.saved_runs import is_apart, kind, order
from bubble_pop.storage.transfer.contents import KeptRun

Runs = dict[str, KeptRun]


@dataclass
class Arrivals:
    written: Runs = field(default_factory=dict)
    removed: set[str] = field(default_factory=set)  # each lives on under another name
    renamed: dict[str, str] = field(default_factory=dict)  # of theirs


def merge(mine: Runs, theirs: Runs, unreadable: Collection[str]) -> Arrivals:
    plan = Arrivals()
    for name, run in theirs.items():
        if any(map(run.leads_to, mine.values())):
            continue
        fresh = f"{name[:-6]}{zlib.crc32(run.data) & 0xFFFFFF:06x}"
        clashes = name in unreadable or (name in mine and not mine[name].leads_to(run))
        if clashes or (name == fresh and run in mine.values()):  # or it clashed over there
            same = (other for other in (name, *mine) if mine.get(other) == run)
            plan.renamed[name] = next(same, fresh)
            if plan.renamed[name] not in (*mine, *theirs, *unreadable):
                plan.written[fresh] = run
        else:
            plan.written[name] = run
    # A run that was taken further elsewhere replaces its beginning, as it does when resumed here.
    for name, run in mine.items():
        if name not in plan.written and any(map(run.leads_to, plan.written.values())):
            plan.removed.add(name)
    _keep_saves(plan, mine, theirs)
    return plan


def _own(runs: Runs) -> list[str]:
    """The oldest first."""
    return sorted((name for name in runs if not is_apart(name)), key=order)


def _saves(runs: Runs) -> dict[str, str]:
    """By kind."""
    newest = {kind(runs[name].setup, runs[name].date): name for name in _own(runs)}
    return {its_kind: name for its_kind, name in newest.items() if not runs[name].finished}


def _keep_saves(plan: Arrivals, mine: Runs, theirs: Runs) -> None:
    """Of two saves of a kind, the one from here wins. Continue still leads to the latest here."""
    runs = {name: run for name, run in mine.items() if name not in plan.removed} | plan.written
    wanted = {key: name for key, name in _saves(theirs).items() if name in plan.written}
    for key, name in _saves(mine).items():
        if name in runs and not runs[name].finished:
            wanted[key] = name
    latest = _own(mine)[-1:]
    for name in sorted(wanted.values(), key=lambda name: (name in mine, order(name))):
        if name in _saves(runs).values() and (name not in latest or name == _own(runs)[-1]):
            continue
        new = f"{max(map(order, runs))[0] + 1:06}-{name.partition('-')[2]}"
        runs[new] = plan.written[new] = runs.pop(name)
        plan.written.pop(name, None)
        if name in mine:
            plan.removed.add(name)
