"""How well the computer plays, and each character's way of playing."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass

import numpy as np

from bubble_pop.bot.targets import weakest
from bubble_pop.rules.modes.versus.setup import RACE, SURVIVAL, VersusSetup
from bubble_pop.rules.modes.versus.side import Side


@dataclass(frozen=True)
class Skill:
    think: float  # ticks, give or take a third
    settle: float  # ticks before each correction, and before firing
    shake: float  # tenths of a degree
    blunders: float  # of its shots
    foresight: float = 0  # of its shots that prepare a chain reaction, where there are any
    cunning: float = 0  # of its shots before which it thinks of swapping and of whom to attack


SKILLS = {
    "easy": Skill(110, 20, 35, 0.4),
    "normal": Skill(70, 14, 22, 0.18, 0, 0.5),
    "hard": Skill(36, 9, 11, 0.05, 1, 1),
    "expert": Skill(10, 2, 3, 0, 1, 1),
}
SHOWMAN = Skill(28, 10, 0, 0, 1, 1)  # for the attract loop
DOZY, FLAWLESS = Skill(190, 34, 110, 0.8), Skill(2, 1, 0, 0, 1, 1)
# Each rival, on a scale where DOZY is 0, easy 1, expert 4 and FLAWLESS 5. They do not simply rise:
# a rival's style, colours and chains count too, and what falls evenly is a climber's chance.
LADDERS: dict[str, dict[str, tuple[float, ...]]] = {
    SURVIVAL: {
        "easy": (0, 0.5, 0.5, 0.97, 0.68, 0.95, 1.05),
        "normal": (1, 1.55, 1.7, 2.42, 1.85, 2.1, 2.42),
        "hard": (2.65, 2.9, 3.2, 3.6, 3.35, 3.8, 3.7),
    },
    RACE: {
        "easy": (0.1, 0.55, 0.53, 0.98, 0.77, 0.94, 1.02),
        "normal": (1.1, 1.5, 1.8, 2.7, 2.07, 2.38, 2.72),
        "hard": (3.2, 3.3, 3.6, 4, 3.74, 3.85, 4.6),
    },
}


@dataclass(frozen=True)
class Style:
    pace: float = 1  # times its waits
    shake: float = 1
    # Added to a shot's worth, where a popped bubble is 200.
    rebound: int = 0  # for a pop off a wall
    harmless: int = 0  # for a pop that sends nothing, while the field is safe
    low: int = 0  # for each row down at which it pops
    builder: bool = False  # it prepares chains at any strength
    target: Callable[[Side, Sequence[Side]], int] = weakest


ALL_ROUND = Style()
STYLES = {
    "lottie": ALL_ROUND,
    "dawdle": Style(pace=1.2, shake=0.7),
    "skip": Style(pace=0.7, shake=1.6),
    "pinch": Style(shake=0.7, rebound=900),
    "prickle": Style(harmless=-900),
    "tuck": Style(pace=1.05, shake=0.8, low=250),
    "inka": Style(builder=True),
    "gulp": Style(pace=0.9, harmless=-250, builder=True),
}


def between(level: float) -> Skill:
    scale = np.array([astuple(skill) for skill in (DOZY, *SKILLS.values(), FLAWLESS)])
    return Skill(*(float(np.interp(level, range(len(scale)), column)) for column in scale.T))


def skill_of(setup: VersusSetup) -> Skill:
    if not setup.rung:
        return SKILLS[setup.opponent]
    return between(LADDERS[setup.rule][setup.opponent][setup.rung - 1])


def style_of(setup: VersusSetup, player: int) -> Style:
    return STYLES[setup.characters[player]] if setup.characters else ALL_ROUND
