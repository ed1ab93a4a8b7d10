"""The part of the tour that goes through a lone player's results and rewards."""

import datetime
from collections.abc import Iterator
from dataclasses import replace

from driver import autoplay, pick, playing, shoot_until, to_results, wait
from tour_campaign import follow_the_solution

from bubble_pop.flow.flow import Flow
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.rules import Setup
from bubble_pop.rules.modes.endless import EndlessSetup
from bubble_pop.scenes.menus.awards import AwardsMenu
from bubble_pop.scenes.results import Results
from bubble_pop.storage import campaign_levels, records, replay_file
from bubble_pop.view.results import rewards


def _reward(flow: Flow, *won: rewards.Reward) -> None:
    """In place of those that the run has really won."""
    scene = flow.stack.scene
    assert isinstance(scene, Results)
    scene.rewards = list(won)
    flow.stage.arrange()
    scene.focus_on(scene.onward)


def _lose(flow: Flow, number: int) -> None:
    shoot_until(flow, playing(flow, campaign_levels.level(number)), lambda: False, 0)
    to_results(flow)


def _levels(flow: Laptop) -> Iterator[str]:
    play = playing(flow, campaign_levels.level(4))
    shoot_until(flow, play, lambda: play.match.field.shots >= 3, 600)
    shoot_until(flow, play, lambda: False)
    to_results(flow)
    awards = [rewards.award(key) for key in ("six of the best", "bank job", "eagle", "landslide")]
    for name, won in (
        ("stars", []),
        ("hat", [rewards.hat("wizard")]),
        ("launcher", [rewards.launcher("rocket"), *awards[:2]]),
        ("side-path", [rewards.side_path(2, "Hanging Gardens")]),
        ("awards", awards),
    ):
        _reward(flow, *won)
        yield f"results-{name}"
    follow_the_solution(flow, 130, 99)
    to_results(flow)
    _reward(flow, rewards.hat("straw"), awards[0])
    yield "results-boss-and-hat"
    for name, number in (("boss", 140), ("rescue", 127), ("tower", 133)):
        _lose(flow, number)
        yield f"results-{name}-lost"


def _runs(flow: Laptop) -> Iterator[str]:
    for shots in (4, 99):
        play = playing(flow, Setup("tulip", "easy", 3))
        shoot_until(flow, play, lambda: playing(flow).match.field.shots >= shots)  # noqa: B023
        play.runner.end()
        to_results(flow)
    yield "results-new-best"
    today = replay_file.today()
    days = [str(datetime.date.fromisoformat(today) - datetime.timedelta(n)) for n in (1, 2, 4)]
    played = dict.fromkeys(days, next(iter(flow.stage.profile.records.value.bests.values())))
    flow.stage.profile.records.change("days", lambda old: replace(old, daily=old.daily | played))
    play = playing(flow, records.daily(today))
    shoot_until(flow, play, lambda: play.match.field.shots >= 5)
    play.runner.end()
    to_results(flow)
    yield "results-daily"
    for ticks in (500, 300):
        play = playing(flow, EndlessSetup("fern", "easy"))
        autoplay(flow, play, lambda: playing(flow).match.tick > ticks)  # noqa: B023
        play.runner.end()
        to_results(flow)
    yield "results-endless"


def results(flow: Laptop) -> Iterator[str]:
    yield from _levels(flow)
    yield from _runs(flow)
    pick(flow, "Home")
    awards = AwardsMenu(flow.stage)
    flow.stack.push(awards)
    awards.focus_on(awards.widgets[-2])
    wait(flow)
    yield "awards-not-earned"
