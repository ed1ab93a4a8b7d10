"""A walk through every screen, for the screenshots and the layout tests."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tour_cabinet import cabinet
from tour_campaign import goals, journey, making, specials
from tour_challenge import challenge
from tour_coop import coop
from tour_coop_play import coop_play
from tour_daily import daily
from tour_expedition import expedition
from tour_expedition_play import fights
from tour_menus import kept, menus, your_data
from tour_online import online
from tour_play import assisted, classic, endless, finale, first_minute
from tour_puzzles import puzzles
from tour_records import bests
from tour_results import results
from tour_review import review
from tour_seats import before_a_climb, before_a_match
from tour_sounds import sounds
from tour_versus import ladder, versus
from tour_wide_editor import making_for_coop

from bubble_pop.backend.interface import Backend
from bubble_pop.flow.cabinet.cabinet import Cabinet
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.scenes.shared_services import Launch
from bubble_pop.scenes.slide import Slide
from bubble_pop.storage import replay_file
from bubble_pop.storage.profile import Profile

SIZES = [(360, 640), (640, 480), (1080, 1920), (1920, 1080), (3840, 2160)]
TODAY = "2028-02-20"  # the same Daily on any day, and a date that is wide in every language
PARTS = (
    menus,
    first_minute,
    classic,
    kept,
    journey,
    specials,
    finale,
    goals,
    making,
    making_for_coop,
    your_data,
    endless,
    coop_play,
    assisted,
    sounds,
    results,
    challenge,
    daily,
    review,
    before_a_match,
    versus,
    before_a_climb,
    ladder,
    online,
    coop,
    puzzles,
    expedition,
    fights,
    bests,
)


def screens(flow: Flow) -> Iterator[str]:
    """Stops on each screen in turn, and gives its name."""
    if isinstance(flow, Cabinet):
        yield from cabinet(flow)
    if isinstance(flow, Laptop):
        for part in PARTS:
            yield from part(flow)


def flows(backend: Backend, data: Path, size: tuple[int, int], **options: Any) -> Iterator[Flow]:
    """The game as on a laptop, then as a cabinet."""
    random.seed(1)  # for the same pictures each time
    Slide.longest_wait = 0  # likewise, since its ticks take no time
    profile = Profile(backend.disk, data)
    for kind in (Laptop, Cabinet):
        flow = kind(backend, profile, Launch(size, options | {"fullscreen": False}))
        today, replay_file.today = replay_file.today, lambda: TODAY
        try:
            flow.go_home()
            yield flow
        finally:
            flow.close()
            replay_file.today = today
