"""The part of the tour that goes through Records, with bests of every kind."""

from collections.abc import Iterator
from dataclasses import replace

from driver import pick, wait

from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules.match import ASSISTED
from bubble_pop.storage.records import Best
from bubble_pop.view.record_sections import SECTIONS

KEYS = (
    *("classic/1/easy/3", "classic/1/normal/4", "classic/1/normal/5", "classic/1/hard/6"),
    *("classic/1/easy/4/assisted", "endless/1/easy", "endless/1/normal"),
    *("versus/1/easy/5", "versus/1/normal/5", "versus/1/expert/4", "versus/1/hard/5/4/chains"),
    *(f"ladder/2/normal/{rung}" for rung in range(1, 6)),
    *("ladder/2/easy/1", "campaign/1/000-0123456789", "classic/0/easy/3"),
)
GONE = "000000-classic-000000"  # a replay that is not kept
DAYS = ("2025-05-30", "2025-05-31", "2025-06-01")


def _made_up(keys: tuple[str, ...]) -> dict[str, Best]:
    return {
        key: Best(1230 + at * 7370 % 23000, "Showcase", GONE, key.endswith(ASSISTED))
        for at, key in enumerate(keys)
    }


def bests(flow: Laptop) -> Iterator[str]:
    keys = (*KEYS, "campaign/1/002-0123456789")
    flow.stage.profile.records.change(
        "tour",
        lambda old: replace(
            old, bests=_made_up(keys) | old.bests, daily=_made_up(DAYS) | old.daily
        ),
    )
    flow.go_home()
    flow.watching.open_records()
    wait(flow)
    yield "records-all"
    for name, section in SECTIONS.items():
        pick(flow, section.name)
        yield f"records-{name}"
        if name in ("classic", "campaign"):
            pick(flow, "Next page")
            yield f"records-{name}-more"
        flow.stack.pop()
    flow.watching.open_replays()
    wait(flow)
    yield "replays-all"
