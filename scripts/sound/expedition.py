"""The sounds of an Expedition, which serve every theme.

Their notes are A and E, the only ones in both themes' pentatonic scales.
"""

import numpy as np

from sound import dsp, effects
from sound.dsp import Signal, clock, cycles, decay, fade, glide, noise, rise, sine
from sound.notation import hz

TOP_HZ = 7000


def _chime(note: str, ring: float) -> Signal:
    partials = [(1, 1, ring), (2, 0.25, 0.6 * ring), (3, 0.08, 0.3 * ring)]
    return fade(dsp.modes(clock(6 * ring), hz(note), partials), 0.004, ring)


def charm() -> Signal:
    """Two soft notes, low enough for the game to raise them for each further charm."""
    return dsp.layer(0.2, [(0, 0.7 * _chime("E5", 0.025)), (0.045, _chime("A5", 0.035))])


def wound() -> Signal:
    """Glass cracks over a heartbeat, and a note sags."""
    t = clock(0.6)
    beat = np.tanh(3 * sine(cycles(glide(t, 260, 110, 0.03))) * decay(t, 0.04))
    crack = 0.6 * noise(t, 1500, 5000, seed=31) * decay(t, 0.015)
    sag = dsp.saw(cycles(glide(t, hz("A4"), hz("A3"), 0.16)), 1100) * decay(t, 0.22)
    return dsp.layer(0.6, [(0, beat + crack), (0.02, fade(sag, 0.02, 0.2)), (0.2, 0.6 * beat)])


def heal() -> Signal:
    """Warm chimes that climb two octaves."""
    notes = ("A4", "E5", "A5", "E6", "A6")
    climb = [(0.07 * i, 0.85**i * _chime(note, 0.13)) for i, note in enumerate(notes)]
    return dsp.in_room(dsp.layer(0.75, climb), 0.6, 0.25)


def coin() -> Signal:
    """Three coins drop into a purse."""

    def clink(note: str, ring: float) -> Signal:
        partials = [(1, 1, ring), (1.007, 0.5, ring), (2.32, 0.5, 0.5 * ring), (3.1, 0.3, 0.01)]
        return fade(dsp.modes(clock(6 * ring), hz(note), partials), 0.001, ring)

    drops = [(0, clink("E6", 0.02)), (0.05, 0.6 * clink("A6", 0.02)), (0.11, clink("A6", 0.06))]
    return dsp.layer(0.38, drops)


def lift() -> Signal:
    """A ratchet winds up under a rising whistle, and catches."""
    t = clock(0.28)
    whistle = sine(cycles(hz("A4") * 2 ** rise(t, 0.26))) * (0.25 + 0.3 * rise(t, 0.2))
    tooth = [(1, 0.7, 0.007), (2.4, 0.4, 0.004)]
    teeth = [(0.05 * i, dsp.modes(clock(0.05), 620 + 110 * i, tooth)) for i in range(5)]
    return dsp.layer(0.45, [*teeth, (0, fade(whistle, 0.01, 0.05)), (0.26, _chime("A5", 0.04))])


def paint() -> Signal:
    """A swish of the brush, and a wet blob."""
    t = clock(0.16)
    swish = 0.3 * noise(t, 1400, 4200, seed=32) * (0.3 + rise(t, 0.05)) * decay(t, 0.05)
    blob = fade(sine(cycles(glide(t, 300, hz("E5"), 0.025))) * decay(t, 0.04), 0.005, 0.04)
    return dsp.layer(0.24, [(0, fade(swish, 0.002, 0.05)), (0.07, blob)])


# With their peaks. A charm may act on every shot, so it is the softest.
SOUNDS = {
    "charm": (charm, 0.06),
    "wound": (wound, 0.24),
    "heal": (heal, 0.15),
    "coin": (coin, 0.11),
    "lift": (lift, 0.12),
    "paint": (paint, 0.1),
}


def render(name: str) -> Signal:
    make, peak = SOUNDS[name]
    sound = effects.tidy(dsp.lowpass(make(), TOP_HZ, order=8))
    return sound * (peak / dsp.peak(sound))
