"""Candy's six chapters: other hills and other sweets, under other skies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from art import props_candy as props
from art import weather
from art.backdrop_candy import Layer, cloud, hill, meadow, scenery
from art.march import Model
from art.maths import Array, Triple
from art.weather import Coat, aurora, clouds, fork, moon, sky, strew, sun


@dataclass(frozen=True)
class Chapter:
    sky: Sequence[Coat]
    haze: str
    light: str  # tints the hills, but not the props
    floss: str | None  # the colour of cotton-candy clouds
    far: tuple[str, str]  # a hill and its sauce
    middle: tuple[str, str]
    ground: str
    prop: Callable[[float, float, float, str], Model]
    colors: tuple[str, str, str]
    falling: Sequence[Coat] = ()


CHAPTERS = (
    Chapter(
        # Suns are large and half hidden, or out of the way, so as not to pass for bubbles.
        sky=(
            sky(((0, "#a8dcff"), (0.35, "#dceeff"), (0.62, "#fff0c0"))),
            sun(-0.56, 0.6, 0.11, "#fff0a8"),
        ),
        haze="#fff0d8",
        light="#ffffff",
        floss="#ffffff",
        far=("#ffc8dc", "#ffffff"),
        middle=("#ffe2a8", "#ffb848"),
        ground="#fff4d4",
        prop=props.swirl,
        colors=("#ff9420", "#ff5c9c", "#38c0ff"),
    ),
    Chapter(
        sky=(
            sky(((0, "#78ccff"), (0.4, "#c0f0ff"), (0.7, "#f4ffe0"))),
            sun(0.9, 0.06, 0.04, "#fffcd8"),
        ),
        haze="#e4fce8",
        light="#ffffff",
        floss="#fff0f8",
        far=("#90e4c0", "#fff4fa"),
        middle=("#f4dca8", "#88e070"),
        ground="#b8f090",
        prop=props.flower,
        colors=("#ff78b8", "#ffffff", "#b888ff"),
        falling=(strew(weather.petal, 60, "#ffc8e4"),),
    ),
    Chapter(
        sky=(
            sky(((0, "#a060c8"), (0.22, "#f078b0"), (0.45, "#ff9878"), (0.65, "#ffd068"))),
            sun(0.6, 0.57, 0.13, "#ffd870"),
            clouds(0.08, 0.42, 0.45, "#c868b8", "#ffc8a0"),
        ),
        haze="#ff9c88",
        light="#ffd0c0",
        floss=None,
        far=("#b868c0", "#ffc8c0"),
        middle=("#f0b888", "#a85038"),
        ground="#ffd0a0",
        prop=props.cornet,
        colors=("#fff0d8", "#ff94b8", "#b8f0c8"),
    ),
    Chapter(
        sky=(sky(((0, "#88acec"), (0.4, "#c4dcff"), (0.7, "#f8f4ff"))), aurora("#f0e0ff")),
        haze="#dcecff",
        light="#ecf8ff",
        floss=None,
        far=("#90c0f8", "#ffffff"),
        middle=("#b8dcff", "#ffffff"),
        ground="#f4faff",
        prop=props.fir,
        colors=("#28c0a0", "#50b0e8", "#48d0c0"),
        falling=(strew(weather.flake, 260, "#ffffff"),),
    ),
    Chapter(
        sky=(
            sky(((0, "#483050"), (0.3, "#784868"), (0.52, "#d06860"), (0.68, "#ffa850"))),
            fork(-0.7, "#ffc0e8"),
            fork(0.8, "#ffc0e8"),
            clouds(-0.15, 0.34, 0.72, "#906888", "#442c48"),
        ),
        haze="#b05850",
        light="#ffe0d8",
        floss=None,
        far=("#582c28", "#ff8020"),
        middle=("#683828", "#f04830"),
        ground="#784838",
        prop=props.crystal,
        colors=("#ff7820", "#ff3858", "#ffb828"),
        falling=(strew(weather.raindrop, 200, "#f0d0e8"), strew(weather.ember, 70, "#ffc050")),
    ),
    Chapter(
        sky=(
            sky(((0, "#201858"), (0.35, "#48308c"), (0.55, "#8850b4"), (0.7, "#e888c8"))),
            aurora("#d868d8"),
            strew(weather.star, 520, "#fff8e0"),
            moon(0.7, 0.4),
        ),
        haze="#7050b0",
        light="#a8a0e8",
        floss=None,
        far=("#8068d8", "#ffffff"),
        middle=("#c0a0e0", "#ff9cd8"),
        ground="#d8c8f8",
        prop=props.wand,
        colors=("#ffe048", "#ffa8d8", "#90e4ff"),
    ),
)

# Clouds are x, y and size; hills x, top and half width; props x, y and size.
Plan = dict[str, Sequence[Triple]]
WIDE: Plan = {
    "clouds": ((-6.8, 1.7, 1.2), (5.6, 2.2, 1.0), (8.4, 3.5, 0.6), (-1.5, 3.4, 0.7)),
    "far": ((-7.2, 4.9, 2.7), (7.6, 5.2, 2.8), (2.9, 5.7, 2.8), (-2.9, 5.5, 2.8)),
    "middle": ((0.3, 7.3, 4.6), (-5.9, 6.9, 4.4), (5.9, 7.0, 4.3)),
    "props": (
        (-4.7, 6.6, 0.5),
        (4.6, 6.7, 0.5),
        (6.1, 6.5, 0.7),
        (-6.1, 6.4, 0.75),
        (-7.9, 5.1, 1.1),
        (7.9, 5.5, 1.0),
    ),
    "ground": ((5.6, 8.3, 7), (-5.4, 8.45, 7.5)),
}
# The field covers nearly all of this one, so its props are large and stand at the edges.
TALL: Plan = {
    "clouds": ((-2.2, 2.6, 0.85), (2.3, 3.5, 0.75)),
    "far": ((-2.2, 5.9, 1.9), (2.3, 6.1, 1.9), (0.1, 6.7, 1.9)),
    "middle": ((2.2, 7.7, 2.9), (-2.0, 7.7, 2.9)),
    "props": ((-2.85, 6.7, 0.85), (2.9, 7.0, 0.8)),
    "ground": ((2.4, 8.8, 4.5), (-2.2, 9.0, 4.8)),
}


def _layers(chapter: Chapter, plan: Plan, flip: int) -> list[Layer]:
    floss = [cloud(*spot, chapter.floss) for spot in plan["clouds"]] if chapter.floss else []
    far = [hill(flip * x, top, half, *chapter.far, 0.8) for x, top, half in plan["far"]]
    middle = [hill(flip * x, top, half, *chapter.middle, 0.55) for x, top, half in plan["middle"]]
    grown = [
        chapter.prop(flip * x, y, size, chapter.colors[i % 3])
        for i, (x, y, size) in enumerate(plan["props"])
    ]
    ground = [meadow(flip * x, top, half, chapter.ground) for x, top, half in plan["ground"]]
    return [
        Layer(0.1, 0.03, floss),
        Layer(0.3, 0.03, far, chapter.light),
        Layer(0.12, 0.02, middle, chapter.light),
        Layer(0, 0, grown),
        Layer(0, 0.008, ground, chapter.light),
    ]


def backdrop(number: int, width: int, height: int) -> Array:
    chapter, tall = CHAPTERS[number - 1], height > width
    layers = _layers(chapter, TALL if tall else WIDE, (-1) ** (number + 1))
    front = scenery(layers, chapter.haze, width, height, 0.5 if tall else 0.75)
    behind = weather.apply(np.zeros_like(front[:3]), chapter.sky)
    return weather.apply(front[:3] + behind * (1 - front[3]), chapter.falling)
