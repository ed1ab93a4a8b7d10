"""Aero's six chapters: the same glass sea, under other skies and before other shores."""

import numpy as np

from art import backdrop_aero, weather
from art.color import WHITE, rgb
from art.maths import Array, bell, mix, smooth
from art.weather import Coat, aurora, billow, clouds, fork, moon, sky, strew, sun


def sea(*colors: tuple[str, str], foam: str = "#ffffff") -> Coat:
    """Four waves from far to near, each with its colour at the crest and in the depths."""
    waves = [(*wave[:4], *pair) for wave, pair in zip(backdrop_aero.WAVES, colors, strict=True)]
    return lambda color, x, y: backdrop_aero.waves(color, x * max(1, 0.5 / x.max()), y, waves, foam)


def ribbons(color: Array, x: Array, y: Array) -> Array:
    return mix(color, backdrop_aero.ribbons(color, x * max(1, 0.5 / x.max()), y), 0.6)


def peaks(rise: float, seed: int, lit: str, shade: str, foot: str, cap: str | None = None) -> Coat:
    """A range of cut-glass mountains, tallest at the sides, where the field does not hide them."""

    def coat(color: Array, x: Array, y: Array) -> Array:
        rng = np.random.default_rng(seed)
        for side in rng.permutation(np.linspace(-1, 1, 9 if x.max() > 0.5 else 4)):
            top = 0.72 - rise * rng.uniform(0.6, 1) * (0.4 + 0.6 * abs(side))
            dx, down = x - (side + rng.uniform(-0.08, 0.08)) * x.max(), y - top
            near = np.flatnonzero((down > 0.9 * np.abs(dx) - 0.02) & (y < 0.86))
            dx, down = dx[near], down[near]
            jags = np.abs((down * 11 + top * 50) % 1 - 0.5) - 0.25
            inside = down * (1 + 0.12 * jags) - 1.25 * np.abs(dx)
            facing = smooth(0.001, -0.001, dx - down * (0.12 + 0.3 * jags))
            rock = mix(rgb(shade), rgb(lit), facing * (0.65 + 0.35 * (dx > -0.42 * down)))
            if cap:
                line = 0.2 * rise + 0.04 * np.abs(dx * 28 % 1 - 0.5)
                rock = mix(
                    rock, rgb(cap), smooth(0.001, -0.001, down - line) * (0.45 + 0.55 * facing)
                )
            rock = mix(rock, rgb(cap or lit), 0.7 * bell(inside, 0.004))
            rock = mix(rock, rgb(foot), smooth(0.72 - 0.5 * rise, 0.76, y[near]))
            color[:, near] = mix(color[:, near], rock, smooth(-0.0015, 0.0015, inside))
        return color

    return coat


def reeds(blade: str, tip: str, bloom: str | None = None) -> Coat:
    """Tufts of grass in both near corners."""

    def coat(color: Array, x: Array, y: Array) -> Array:
        rng = np.random.default_rng(4)
        for n, (side, height, lean) in enumerate(
            rng.uniform((0.6, 0.1, -0.5), (1, 0.36, 0.3), (44, 3))
        ):
            sign, height = (-1) ** n, height * side**2
            dx = sign * x - side * x.max()
            near = np.flatnonzero((y > 0.96 - height) & (np.abs(dx) < 0.22))
            t = (1 - y[near]) / height
            off = dx[near] - lean * height * t * t
            leaf = mix(rgb(blade), rgb(tip), smooth(0, 1.1, t + 0.25 * (off > 0)))
            edge = np.abs(off) - 0.009 * (1 - t * t)
            color[:, near] = mix(color[:, near], leaf, smooth(0.001, -0.001, edge))
            if bloom and n % 5 == 0:
                u, v = dx[near] - lean * height, y[near] - 1 + height
                r = np.hypot(u, v)
                petals = r - 0.012 - 0.017 * np.abs(np.cos(2.5 * np.arctan2(v, u)))
                flower = mix(
                    mix(WHITE, rgb(bloom), smooth(0.005, 0.03, r)),
                    rgb("#ffc820"),
                    smooth(0.008, 0.006, r),
                )
                color[:, near] = mix(color[:, near], flower, smooth(0.001, -0.001, petals))
        return color

    return coat


def glitter(side: float, tint: str) -> Coat:
    """The path that a low sun or the moon lays on the water."""

    def coat(color: Array, x: Array, y: Array) -> Array:
        path = bell(x - side * x.max(), 0.03 + 0.4 * np.abs(y - 0.7)) * smooth(0.74, 0.78, y)
        ripples = smooth(0.62, 0.8, billow(22 * x, 190 * y, 8, 2) * (0.5 + 0.7 * path))
        return mix(color, rgb(tint), path * (0.15 + 0.7 * ripples))

    return coat


MORNING = (
    sky(((0, "#8cc8ff"), (0.35, "#bce4ff"), (0.58, "#ffeee0"), (0.74, "#ffe2a8"))),
    sun(-0.8, 0.46, 0.05, "#fff2b8"),
    clouds(0.08, 0.42, 0.45, "#ffffff", "#d4d8f8"),
    peaks(0.17, 1, "#d8d8ff", "#a8b4f0", "#ffecd8"),
    ribbons,
    sea(
        ("#e0f4f4", "#8cd0f4"),
        ("#a0ecf4", "#58b0f0"),
        ("#80dcf8", "#3c94e8"),
        ("#70e0f0", "#2c78dc"),
    ),
    glitter(-0.8, "#fff8d8"),
)
MEADOW = (
    sky(((0, "#58b4ff"), (0.4, "#a4e4ff"), (0.72, "#f0ffe8"))),
    sun(0.86, 0.08, 0.04, "#fffcd8"),
    clouds(0.25, 0.6, 0.5, "#ffffff", "#c4e0f8"),
    peaks(0.27, 2, "#a8e4d8", "#70bcd0", "#dcfad8", cap="#ffffff"),
    sea(
        ("#c8f490", "#68cc78"),
        ("#a8ec60", "#3cb868"),
        ("#88e050", "#20a060"),
        ("#70d848", "#108858"),
        foam="#f8ffc8",
    ),
    reeds("#087048", "#b0f050", bloom="#ff70b8"),
    strew(weather.petal, 60, "#ffd8ec"),
)
SUNSET = (
    sky(((0, "#7858c8"), (0.25, "#d870b8"), (0.5, "#ff8c80"), (0.72, "#ffc860"))),
    sun(0.74, 0.6, 0.11, "#ffd870"),
    clouds(0.12, 0.55, 0.47, "#a858b0", "#ffc090"),
    peaks(0.13, 3, "#d0649c", "#984890", "#ffa878"),
    sea(
        ("#ffb078", "#d8609c"),
        ("#f88888", "#a048a8"),
        ("#d060a8", "#6834a0"),
        ("#a050b8", "#402484"),
        foam="#ffe0a0",
    ),
    glitter(0.74, "#ffe890"),
    reeds("#28145c", "#78308c"),
)
FROST = (
    sky(((0, "#6c94dc"), (0.4, "#a8d0f4"), (0.75, "#f0faff"))),
    aurora("#c8fff0"),
    peaks(0.46, 4, "#c8e8ff", "#84ace8", "#e4f4ff", cap="#ffffff"),
    peaks(0.22, 5, "#a8ecff", "#5c9ce4", "#d8f0ff", cap="#ffffff"),
    sea(
        ("#ffffff", "#b8d4f8"),
        ("#f8fcff", "#a8c8f4"),
        ("#ffffff", "#9cbcf0"),
        ("#f4faff", "#90b0ec"),
    ),
    strew(weather.flake, 260, "#ffffff"),
)
STORM = (
    sky(((0, "#282848"), (0.35, "#504468"), (0.6, "#a85058"), (0.76, "#ff9040"))),
    fork(-0.84, "#b8b0ff"),
    fork(0.72, "#b8b0ff"),
    clouds(-0.15, 0.38, 0.72, "#6c6890", "#28243e"),
    peaks(0.28, 6, "#583850", "#2c2038", "#c04830", cap="#ff8828"),
    sea(
        ("#a04848", "#402848"),
        ("#683858", "#282040"),
        ("#483860", "#1c1838"),
        ("#383058", "#14102c"),
        foam="#ff9848",
    ),
    strew(weather.raindrop, 240, "#c8c8f0"),
    strew(weather.ember, 70, "#ffb040"),
)
NIGHT = (
    sky(((0, "#0c1048"), (0.4, "#242884"), (0.62, "#5040ac"), (0.76, "#a070d0"))),
    aurora("#38e8c8"),
    strew(weather.star, 520, "#ffffff"),
    moon(0.74, 0.42),
    peaks(0.22, 7, "#4848b0", "#24247c", "#6854c0", cap="#c0c8ff"),
    sea(
        ("#5858c8", "#242880"),
        ("#3850c0", "#181c70"),
        ("#3038a8", "#101458"),
        ("#2040a0", "#0c0c44"),
        foam="#90c8ff",
    ),
    glitter(0.74, "#e8ecff"),
)
CHAPTERS = (MORNING, MEADOW, SUNSET, FROST, STORM, NIGHT)


def backdrop(chapter: int, width: int, height: int) -> Array:
    return weather.apply(np.zeros((3, height, width), np.float32), CHAPTERS[chapter - 1])
