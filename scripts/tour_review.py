"""The part of the tour that goes through a review, its practice and its timeline."""

import math
from collections.abc import Iterator

from driver import pick, playing, press, shoot_until, to_results, wait

from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules import Setup
from bubble_pop.runner.recorded import ReplayRunner
from bubble_pop.scenes.menus.review import ReviewMenu

UNEVEN = Setup("poppy")
SLIPS = {1: -325, 3: 565, 5: -471}  # aims, in place of the bot's


def play_unevenly(flow: Flow, shots: int = 7) -> None:
    """To the results of a short run that has a fine shot, and costly ones."""
    play = playing(flow, UNEVEN)
    field = play.match.field
    for shot in range(shots):
        shoot_until(flow, play, lambda: field.shots > shot, SLIPS.get(shot))  # noqa: B023
    play.end()
    to_results(flow)


def reviewed(flow: Flow) -> ReviewMenu:
    menu = flow.stack.scene
    assert isinstance(menu, ReviewMenu)
    menu.work.advance(math.inf)  # at once, so that no picture depends on the machine's speed
    wait(flow, 90)
    return menu


def finish_review(flow: Laptop) -> None:
    """Of the replay that is being watched, so that its marks do not wait on the machine's speed."""
    runner = playing(flow).runner
    assert isinstance(runner, ReplayRunner)
    work = flow.reviews.work_for(runner.replay)
    assert work
    flow.stage.dirty |= work.advance(math.inf)


def review(flow: Laptop) -> Iterator[str]:
    play_unevenly(flow)
    pick(flow, "Review")
    reviewed(flow)
    yield "review"
    pick(flow, "Costly shot")
    wait(flow, 60)
    yield "review-costly"
    pick(flow, "Try again")
    press(flow, "hint")
    yield "review-practice"
    flow.stack.pop()
    pick(flow, "Watch")
    yield "review-timeline"
    flow.go_home()
