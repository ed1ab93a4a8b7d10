"""The part of the tour that stops in a level's finale."""

from collections.abc import Iterator

from driver import fire, playing, wait

from bubble_pop.bot import best_aim
from bubble_pop.flow.laptop.laptop import Laptop
from bubble_pop.storage import campaign_levels


def finale(flow: Laptop) -> Iterator[str]:
    play = playing(flow, campaign_levels.level(3))
    while not play.in_the_spotlight:
        if play.match.ready():
            fire(play, best_aim(play.match.field))
        flow.tick()
    wait(flow, 30)
    yield "finale"
    wait(flow, 32)
    yield "finale-burst"
    flow.go_home()
