"""An act is a list of keys, between which the figure moves. Lengths are in bubble diameters."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import NamedTuple

from bubble_pop.view.boss.figure import LARGE
from bubble_pop.view.boss.flourishes import Flourish

OFF = 10  # this far from the middle of the stage is outside the window, whatever its size


def smoothly(part: float) -> float:
    return part * part * (3 - 2 * part)


def steadily(part: float) -> float:
    return part


def falling(part: float) -> float:
    return part * part


def braking(part: float) -> float:
    return 1 - (1 - part) ** 3


class Key(NamedTuple):
    """The figure arrives here by `ease` and `hop`. Then its pose, sound and flourish begin."""

    tick: int
    pose: str
    x: float = 0  # of its middle
    y: float = 0
    size: float = LARGE
    turn: float = 0  # degrees clockwise
    squash: float = 1  # wider and lower by this factor
    opacity: float = 1
    ease: Callable[[float], float] = smoothly
    hop: float = 0
    sound: str = ""  # "{who}" stands for the boss
    flourish: Flourish | None = None


class Act(NamedTuple):
    keys: Sequence[Key]
    speaks: int  # the tick at which its ribbon opens


def between(keys: Sequence[Key], tick: float) -> Key:
    passed = max(1, bisect_right(keys, tick, key=lambda key: key.tick))
    if passed == len(keys):
        return keys[-1]
    last, coming = keys[passed - 1], keys[passed]
    time = max(0, tick - last.tick) / (coming.tick - last.tick)
    part = coming.ease(time)

    def mixed(one: float, other: float) -> float:
        return one + (other - one) * part

    return last._replace(
        x=mixed(last.x, coming.x),
        y=mixed(last.y, coming.y) - coming.hop * math.sin(time * math.pi),
        size=mixed(last.size, coming.size),
        turn=mixed(last.turn, coming.turn),
        squash=mixed(last.squash, coming.squash),
        opacity=mixed(last.opacity, coming.opacity),
    )
