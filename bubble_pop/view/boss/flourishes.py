"""What flies about in an act. Each is a function of its age, from 0 to 1, and of where it began."""

import math
from collections.abc import Callable
from typing import NamedTuple

from bubble_pop.rules.specials import STONE
from bubble_pop.view.drawing.art import Art
from bubble_pop.view.drawing.theme import GOLD, NIGHT, WHITE

GOLDEN_ANGLE = 2.4  # radians, which never puts two pieces in a line
INK, SHEEN = (34, 8, 72), (150, 80, 240)


class Props:
    def __init__(self, art: Art, unit: int) -> None:
        self.unit, self.reach = unit, max(art.screen.size) / unit / 2
        self.bubbles = [art.bubble(color, unit) for color in range(1, 7)]
        self.stone, self.star = art.bubble(STONE, unit), art.sprite("prize/star", unit * 0.8)
        self.spark = art.tinted("spark", unit * 1.5, GOLD)
        self.wings = [art.sprite(f"goal/firefly{beat}", unit * 1.25) for beat in (0, 1)]
        self.glow = art.tinted("emblem/rays", unit * 1.3, GOLD)
        self.ring = art.disc(unit * 5, (*WHITE, 0), WHITE, unit * 0.14)
        self.puff = art.disc(unit * 1.2, WHITE, WHITE, 0)
        self.blots = art.disc(unit * 3.2, SHEEN, SHEEN, 0), art.disc(unit * 3, INK, INK, 0)
        self.pocket = art.disc(unit * 4.6, NIGHT, GOLD, unit * 0.2)
        self.z = art.icon("z", unit, WHITE)


class Flourish(NamedTuple):
    draw: Callable[[Props, float, float, float], None]
    ticks: int
    behind: bool = False  # the figure


def _around(x: float, y: float, radius: float, angle: float) -> tuple[float, float]:
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def _fading(age: float) -> float:
    return min(1, 4 * (1 - age))


def _shock(props: Props, x: float, y: float, age: float) -> None:
    props.ring.draw_scaled(x, y, 0.5 + 1.5 * math.sqrt(age), 1 - age)


def _sparks(props: Props, x: float, y: float, age: float) -> None:
    radius = props.unit * (1.2 + 3.6 * math.sqrt(age))
    for piece in range(12):
        props.spark.draw_faded(*_around(x, y, radius, piece * math.tau / 12), _fading(age))


def _dust(props: Props, x: float, y: float, age: float) -> None:
    for piece in range(-4, 5):
        across = piece * (0.5 + 0.8 * math.sqrt(age))
        down = 3.5 - 0.25 * abs(piece) * age - 0.3 * (piece % 2)
        props.puff.draw_scaled(
            x + across * props.unit, y + down * props.unit, 0.6 + age, 0.8 * (1 - age)
        )


def _puff(props: Props, x: float, y: float, age: float) -> None:
    for piece in range(3):
        spot = _around(x, y, props.unit * (0.3 + 0.6 * age), piece * GOLDEN_ANGLE)
        props.puff.draw_scaled(*spot, 0.6 + age, 0.8 * (1 - age))


def _thrown(props: Props, x: float, y: float, age: float, piece: int) -> tuple[float, float]:
    speed = props.unit * (6 + piece * 7 % 9)
    x, y = _around(x, y, props.unit + speed * age, piece * GOLDEN_ANGLE)
    return x, y + props.unit * (14 * age - 6) * age


def _stones(props: Props, x: float, y: float, age: float) -> None:
    for piece in range(9):
        props.stone.draw_faded(*_thrown(props, x, y + 3 * props.unit, age, piece), _fading(age))


def _bubbles(props: Props, x: float, y: float, age: float) -> None:
    for piece in range(18):
        props.bubbles[piece % 6].draw_faded(*_thrown(props, x, y, age, piece), _fading(age))


def _snores(props: Props, x: float, y: float, age: float) -> None:
    for piece in range(3):
        if 0 < (part := 1.6 * age - 0.3 * piece) < 1:
            across, up = 0.6 * math.sin(part * 6) - 1 + 3 * part, 2 + 3 * part
            props.z.draw_scaled(
                x + across * props.unit, y - up * props.unit, 0.5 + part, _fading(part)
            )


def _dizzy(props: Props, x: float, y: float, age: float) -> None:
    for piece in range(5):
        angle = age * 14 + piece * math.tau / 5
        across, up = 2.2 * math.cos(angle), 2.9 + 0.5 * math.sin(angle)
        props.star.draw(x + across * props.unit, y - up * props.unit)


def _ink(props: Props, x: float, y: float, age: float) -> None:
    """Every rim comes first, so that the blots run together."""
    for blot in props.blots:
        for piece in range(11):
            spot = _around(x, y, props.unit * math.sqrt(piece * age) * 1.4, piece * GOLDEN_ANGLE)
            swell = math.sin(math.pi * math.sqrt(age)) * (1.2 - 0.07 * piece)
            blot.draw_scaled(*spot, swell + 0.02)


def _pocket(props: Props, x: float, y: float, age: float) -> None:
    props.pocket.draw_scaled(x, y, min(1, 0.1 + 12 * age))


def _fireflies(props: Props, x: float, y: float, age: float) -> None:
    """They spiral out until they fill the window, and hover there."""
    count = 36
    for piece in range(count):
        if (part := age * 2.6 - piece / count) > 0:
            out = 1 - math.exp(-4 * part)
            radius = props.unit * (5 + (props.reach - 5) * (1 - piece / count)) * out
            across, down = _around(x, y, radius, piece * GOLDEN_ANGLE + 1.5 * out + 0.5 * age)
            flutter = 0.2 * props.unit * math.sin(age * 30 + piece)
            props.glow.draw(across, down + flutter)
            props.wings[int(age * 60 + piece) % 2].draw(across, down + flutter)


SHOCK, SPARKS = Flourish(_shock, 26), Flourish(_sparks, 22)
DUST, PUFF = Flourish(_dust, 26), Flourish(_puff, 30, behind=True)
STONES, BUBBLES = Flourish(_stones, 50), Flourish(_bubbles, 60)
SNORES, DIZZY = Flourish(_snores, 110), Flourish(_dizzy, 130)
BLOTS, BLOTS_BEHIND = Flourish(_ink, 44), Flourish(_ink, 34, behind=True)
POCKET = Flourish(_pocket, 240, behind=True)
FIREFLIES = Flourish(_fireflies, 340, behind=True)
