"""The tones of play by ear, which serve every theme: a timbre for each bubble.

A timbre is a function of its pitch. Each differs from the others in how it moves as well as in
its spectrum, since a small speaker keeps little of that. Resampling changes how a sound moves,
so each is baked in three registers, and the game shifts it by a major third at most.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from sound import dsp, effects
from sound.dsp import Signal, clock, cycles, decay, fade, glide, noise, rise, sine
from sound.notation import hz

REGISTERS = {"low": "B4", "middle": "G5", "high": "D#6"}
TOP_HZ = 6000
LOUDNESS = 0.0039
GRAIN = 8 / 32767  # FLAC does not store the three bits that this leaves empty
EAR_SECONDS = 0.1  # over which the ear adds up a sound
BAND_WIDTHS = np.geomspace(85, 820, 24)  # of the ear, from 320 Hz to 7 kHz
BAND_CENTRES = (BAND_WIDTHS - 50) / 0.11


def _struck(seconds: float, pitch: float, *partials: tuple[float, float, float]) -> Signal:
    return fade(dsp.modes(clock(seconds), pitch, partials), 0.002, seconds / 4)


def red(pitch: float) -> Signal:
    """A horn, held and then stopped."""
    t = clock(0.15)
    return fade(dsp.saw(cycles(glide(t, 0.97 * pitch, pitch, 0.01)), 2600), 0.012, 0.02)


def blue(pitch: float) -> Signal:
    """A drop of water: short, pure, and swooping up to its note."""
    t = clock(0.11)
    phase = cycles(glide(t, 0.5 * pitch, pitch, 0.011))
    return fade((sine(phase) + 0.08 * sine(2 * phase)) * decay(t, 0.045), 0.014, 0.03)


def green(pitch: float) -> Signal:
    """Two knocks on wood."""
    knock = _struck(0.07, pitch, (1, 1, 0.03), (2, 0.3, 0.016), (4, 0.35, 0.008))
    return dsp.layer(0.19, [(0, knock), (0.1, knock)])


def yellow(pitch: float) -> Signal:
    """A bell, which rings on."""
    return _struck(0.24, pitch, (1, 1, 0.13), (2.76, 0.75, 0.11), (4.07, 0.35, 0.06))


def pink(pitch: float) -> Signal:
    """A whistle that wobbles."""
    t = clock(0.21)
    phase = cycles(pitch * dsp.vibrato(t, 14, 150))
    return fade(sine(phase) + 0.25 * sine(2 * phase), 0.025, 0.04)


def cyan(pitch: float) -> Signal:
    """A breath across a bottle, which swells."""
    t = clock(0.18)
    air = 0.35 * noise(t, 0.9 * pitch, 1.1 * pitch, seed=41) + 0.4 * noise(t, 2200, 5000, seed=42)
    return fade((sine(pitch * t) + air) * (0.08 + (t / t[-1]) ** 2), 0.005, 0.01)


def orange(pitch: float) -> Signal:
    """A reed with a rolled R."""
    t = clock(0.2)
    reed = sine(pitch * t) + 0.5 * sine(3 * pitch * t) + 0.15 * sine(5 * pitch * t)
    return fade(reed * sine(17.5 * t) ** 4, 0.002, 0.02)


def purple(pitch: float) -> Signal:
    """A string that twangs: "yow"."""
    t = clock(0.2)
    mouth = glide(t, 7, 1, 0.07)  # the harmonic that is loudest
    twang = sine(pitch * t)
    for n in range(2, int(TOP_HZ / pitch) + 1):
        twang += 1.6 / (1 + ((n - mouth) / 0.7) ** 2) * sine(n * pitch * t + 0.1 * n * n)
    return fade(twang * decay(t, 0.075), 0.003, 0.05)


def stone(pitch: float) -> Signal:
    """A dry clack."""
    t = clock(0.08)
    grit = 0.6 * noise(t, 0.7 * pitch, 3 * pitch, seed=43) + sine(pitch * t)
    return fade(np.tanh(2 * grit) * decay(t, 0.022), 0.001, 0.02)


def bomb(pitch: float) -> Signal:
    """A fuse, and a thump."""
    t = clock(0.11)
    fuse = fade(0.2 * noise(clock(0.06), 3000, 5500, seed=44), 0.005, 0.02)
    thump = np.tanh(3 * sine(cycles(glide(t, pitch, pitch / 2, 0.012))) * decay(t, 0.03))
    return dsp.layer(0.18, [(0, fuse), (0.07, fade(thump, 0.002, 0.03))])


def star(pitch: float) -> Signal:
    """Three chimes, going up."""
    chimes = [_struck(0.09, pitch * up, (1, 1 / up**0.5, 0.035)) for up in (1, 1.5, 2)]
    return dsp.layer(0.2, [(0.055 * n, chime) for n, chime in enumerate(chimes)])


def lightning(pitch: float) -> Signal:
    """A zap that dives to its note and crackles."""
    t = clock(0.14)
    zap = dsp.saw(cycles(glide(t, 3 * pitch, pitch, 0.02)), 3500)
    return fade(zap * (1 + 0.7 * sine(110 * t)) * decay(t, 0.07), 0.002, 0.03)


def rainbow(pitch: float) -> Signal:
    """An arch: up an octave and down again."""
    t = clock(0.22)
    return fade(sine(cycles(pitch * 2 ** (sine(t / t[-1] / 2) ** 2))), 0.01, 0.02)


def creature(pitch: float) -> Signal:
    """A firefly's three chirps."""
    t = clock(0.04)
    chirp = fade(sine(cycles(pitch * (1 + 0.5 * rise(t - 0.015, 0.025)))), 0.005, 0.01)
    return dsp.layer(0.19, [(0.065 * n, chirp) for n in range(3)])


def boss(pitch: float) -> Signal:
    """A growl, two octaves down."""
    t = clock(0.2)
    growl = dsp.saw(cycles(pitch / 4 * dsp.vibrato(t, 5, 60)), 1100) * (1 + 0.5 * sine(45 * t))
    return fade(np.tanh(2 * dsp.highpass(growl, 250)), 0.03, 0.06)


def anchor(pitch: float) -> Signal:
    """A link of chain, and a clank."""
    iron = [(1, 1, 0.05), (1.06, 0.6, 0.05), (1.47, 0.7, 0.04), (2.09, 0.5, 0.03)]
    return dsp.layer(
        0.19, [(0, 0.6 * _struck(0.04, 2 * pitch, *iron)), (0.05, _struck(0.14, pitch, *iron))]
    )


def empty(pitch: float) -> Signal:
    return _struck(0.04, pitch, (1, 1, 0.012), (2, 0.2, 0.006))


def wall(pitch: float) -> Signal:
    """A sharp tick. Its click gives the ear something to place."""
    t = clock(0.035)
    click = 0.7 * noise(t, 1800, 5500, seed=45) * decay(t, 0.004)
    return click + _struck(0.035, pitch, (1, 1, 0.01), (3, 0.5, 0.007))


def sparkle() -> Signal:
    """Above every bubble's note, so that it hides none."""
    glints = [_struck(0.06, hz(note), (1, 1, 0.018)) for note in ("A7", "E7", "A7", "E8")]
    return dsp.layer(0.14, [(0.026 * n, glint) for n, glint in enumerate(glints)])


def edge() -> Signal:
    """A padded bump that rebounds, with enough harmonics for a small speaker."""
    t = clock(0.07)
    bump = fade(dsp.saw(cycles(glide(t, 260, 165, 0.015)), 700) * decay(t, 0.025), 0.003, 0.02)
    return dsp.layer(0.13, [(0, bump), (0.06, 0.4 * bump)])


COLORS = (red, blue, green, yellow, pink, cyan, orange, purple)
SPECIALS = (stone, bomb, star, lightning, rainbow, creature, boss, anchor)
# With their loudness, as a share of a bubble's.
TIMBRES = dict.fromkeys((*COLORS, *SPECIALS), 1.0) | {empty: 0.35, wall: 0.5}
SOUNDS: dict[str, tuple[Callable[[], Signal], float]] = {
    f"{timbre.__name__}-{register}": (partial(timbre, hz(note)), share)
    for timbre, share in TIMBRES.items()
    for register, note in REGISTERS.items()
}
SOUNDS |= {"sparkle": (sparkle, 0.6), "edge": (edge, 0.6)}


def loudness(sound: Signal) -> float:
    """Of its loudest moment, in proportion to its amplitude.

    The ear compresses each band by itself, so a rich sound is louder than a pure one of its power.
    """
    window, hop = dsp.samples(EAR_SECONDS), dsp.samples(EAR_SECONDS / 5)
    moments = np.lib.stride_tricks.sliding_window_view(np.pad(sound, window), 2 * window)[::hop]
    power = np.abs(np.fft.rfft(moments * np.hanning(2 * window)) / window) ** 2
    bins = np.fft.rfftfreq(2 * window, 1 / dsp.RATE)
    bands = power @ (1 + ((bins[:, None] - BAND_CENTRES) / BAND_WIDTHS) ** 2) ** -3
    return float(np.mean(bands**0.3, axis=1).max() ** (1 / 0.6))


def render(name: str) -> Signal:
    make, share = SOUNDS[name]
    sound = effects.tidy(dsp.lowpass(make(), TOP_HZ, order=8))
    return np.round(sound * (share * LOUDNESS / loudness(sound)) / GRAIN) * GRAIN
