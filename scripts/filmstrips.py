"""Stretches of play that stop every few ticks, to be looked at frame by frame."""

from collections.abc import Iterator

from driver import fire, playing, shoot_until, wait

from bubble_pop.bot import outcomes
from bubble_pop.flow.flow import Flow
from bubble_pop.rules import Setup
from bubble_pop.scenes.match.scene import MatchScene
from bubble_pop.storage import campaign_levels

# After the bot's third shot, one here drops 31 bubbles.
BIG_DROP = Setup("drop 149", "hard", 5)


def before_big_drop(flow: Flow) -> MatchScene:
    play = playing(flow, BIG_DROP)
    field = play.match.field
    shoot_until(
        flow, play, lambda: outcomes(field.board, field.launcher.current).dropped.max() >= 30
    )
    wait(flow, 120)
    return play


def big_drop(flow: Flow) -> Iterator[None]:
    play = playing(flow)
    found = outcomes(play.match.field.board, play.match.field.launcher.current)
    fire(play, int(found.aims[found.dropped.argmax()]))
    for _each in range(16):
        wait(flow, 5)
        yield


def ending(flow: Flow, won: bool) -> Iterator[None]:
    """From the last shot of a level into its results."""
    play = playing(flow, campaign_levels.level(2 if won else 45))
    shoot_until(flow, play, lambda: False, None if won else 0)
    for _each in range(16):
        wait(flow, 16 if won else 12)
        yield
