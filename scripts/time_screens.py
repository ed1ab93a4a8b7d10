"""Times the longest frame of each change of screen in the tour, at 1080p.

A frame begins where the last one ended, so it includes the press. Left out of it are what the tour
does by means that a player lacks (`driver.setting_up`), and earlier changes that had no frame of
their own, which are timed by themselves. The count with both left in is printed too.
"""

import argparse
import gc
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import driver
import numpy as np
import tour

from bubble_pop.app import TICK, App
from bubble_pop.backend.pygame import desktop
from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.language import catalogues
from bubble_pop.scenes.slide import LONGEST_WAIT, Slide
from bubble_pop.scenes.stack import KEEP_SPRITES

WATCHED = 36  # ticks after a change; the rest of the tour is not drawn
GOAL = 0.033  # seconds

Clock = Callable[[], float]


@dataclass
class Change:
    name: str
    in_place: bool
    longest: float = 0  # frame
    with_the_tour: float = 0  # the same, with all that the tour did in it
    to_picture: float = 0  # from the press, if it is in place
    shown: bool = False
    age: int = 0


class Watch:
    """It steps in wherever the flow ticks or lays a screen out."""

    def __init__(self, flow: Flow, clock: Clock) -> None:
        self._app, self._tick, self._arrange = App(flow), flow.tick, flow.stack.arrange
        vars(flow).update(tick=self.tick)
        vars(flow.stack).update(arrange=self.arrange)
        flow.stage.arrange, driver.after_setting_up[:] = self.arrange, [self.begin_frame]
        self.changes: list[Change] = []
        self._last = Change("", False, age=KEEP_SPRITES)
        self._clock, self._budget, self._ticking = clock, ExitStack(), False
        self.begin_afresh()

    def begin_frame(self) -> None:
        self._budget.close()
        self._budget.enter_context(self._app.stage.budget.frame())
        self._began, self._earlier, self._arranged = self._clock(), 0.0, 0.0

    def begin_afresh(self) -> None:
        self.begin_frame()
        self._tour_began, self._due = self._began, time.perf_counter() + TICK

    def arrange(self, slide: int = 0) -> None:
        self._arrange(slide)
        self._last = Change(type(self._app.stack.scene).__name__, not slide)
        self.changes.append(self._last)
        if not self._ticking:
            self._earlier, self._arranged = self._arranged, self._clock() - self._began
            self.note(self._arranged - self._earlier)

    def note(self, seconds: float) -> None:
        last = self._last
        last.longest = max(last.longest, seconds)
        last.with_the_tour = max(last.with_the_tour, self._clock() - self._tour_began)

    def linger(self) -> None:
        """As a hand would, before it goes on."""
        while self._last.age < WATCHED:
            self.tick()

    def tick(self) -> None:
        self._ticking = True
        self._tick()
        self._ticking = False
        self._last.age += 1
        if self._last.age <= WATCHED:
            self._finish_frame()
        elif self._last.age == KEEP_SPRITES:  # when the last screen's memory is let go of
            self.note(self._clock() - self._began)
        self.begin_afresh()

    def _finish_frame(self) -> None:
        if drew := self._app.draw():
            self._app.stage.screen.renderer.present()
        self._app.work_ahead()
        self.note(took := self._clock() - self._began - self._earlier)
        if not self._last.shown:
            self._last.to_picture += took if drew else max(took, TICK)
            self._last.shown = drew
        self.rest()

    def rest(self) -> None:
        time.sleep(max(0, self._due - time.perf_counter()))


def settings(flow: Laptop) -> Iterator[str]:
    """The tour has one theme and one language, so these changes are made after it."""
    flow.go_home()
    driver.wait(flow)
    driver.pick(flow, "Options")
    for label in ["Language"] * (len(catalogues.available()) + 1) + ["Theme"] * 2:
        driver.pick(flow, label)
        yield f"{flow.stage.options.theme}-{flow.stage.options.language}"


def changes(parts: list[str], clock: Clock) -> Iterator[Change]:
    with tempfile.TemporaryDirectory() as data:
        for flow in tour.flows(desktop.backend(), Path(data), (1920, 1080)):
            Slide.longest_wait = LONGEST_WAIT
            App(flow).frame(0)  # the launch has a goal of its own
            watch = Watch(flow, clock)
            for stop in _stops(flow, parts):
                watch.linger()
                for change in watch.changes:
                    change.name += f", before {stop}"
                    yield change
                watch.changes.clear()
                watch.begin_afresh()


def _stops(flow: Flow, parts: list[str]) -> Iterator[str]:
    if isinstance(flow, Laptop):
        for part in (*tour.PARTS, settings):
            if not parts or part.__name__ in parts:
                yield from part(flow)
    elif not parts or "cabinet" in parts:
        yield from tour.screens(flow)


def report(found: list[Change]) -> None:
    slow = [one for one in found if one.longest > GOAL]
    for one in sorted(slow, key=lambda one: -one.longest):
        print(f"{1000 * one.longest:4.0f} ms  {one.name}")
    median = 1000 * np.median([one.longest for one in found])
    print(f"{len(found)} changes: median {median:.0f} ms, {len(slow)} over {1000 * GOAL:.0f} ms")
    print(f"With the tour's own work: {sum(one.with_the_tour > GOAL for one in found)} over")
    if waits := [1000 * one.to_picture for one in found if one.in_place and one.shown]:
        figures = f"median {np.median(waits):.0f} ms, at worst {max(waits):.0f} ms"
        print(f"From a press to its picture, in the {len(waits)} that do not slide: {figures}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="of the tour, such as coop; by default all")
    parser.add_argument("--cpu", action="store_true", help="by the loop's CPU time, not the clock")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    gc.freeze()  # both as in a real launch
    sys.setswitchinterval(0.0005)
    report([*changes(args.parts, time.thread_time if args.cpu else time.perf_counter)])


if __name__ == "__main__":
    main()
