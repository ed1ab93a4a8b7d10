"""Pitched instruments. Each takes a frequency, the time held, and a force from 0 to 1.

Force changes only the timbre: whoever plays the note sets its volume.
"""

from collections.abc import Callable

import numpy as np

from sound import dsp
from sound.dsp import Signal, clock, cycles, decay, fade, modes, rise, saw, sine, vibrato

Instrument = Callable[[float, float, float], Signal]


def lead(hz: float, held: float, force: float) -> Signal:
    """A mellow pulse wave that scoops into the note and finds its vibrato late."""
    t = clock(held + 0.1)
    phase = cycles(dsp.glide(t, hz * 0.985, hz, 0.02) * vibrato(t, 5.2, 13 * rise(t - 0.2, 0.4)))
    width = 0.38 + 0.07 * sine(0.8 * t)
    dark = saw(phase, 1900) - saw(phase + width, 1900)
    bright = saw(phase, 4200) - saw(phase + width, 4200)
    opening = force * (0.25 + 0.75 * decay(t, 0.18))
    tone = dark + opening * (bright - dark) + 0.3 * saw(phase * 1.004, 2000)
    return fade(tone * (0.6 + 0.4 * decay(t, 0.35)), 0.014, 0.14)


def flute(hz: float, held: float, force: float) -> Signal:
    """Nearly a sine, with breath that follows the pitch and a chiff as the note speaks."""
    t = clock(held + 0.05)
    phase = cycles(hz * vibrato(t, 5.4, 14 * rise(t - 0.14, 0.25)))
    air = 1 + (0.03 + 0.2 * decay(t, 0.04)) * dsp.noise(t, 100, 1800, round(hz))
    overtones = 0.32 * sine(2 * phase) + 0.13 * sine(3 * phase) + 0.04 * sine(4 * phase)
    tone = (sine(phase) + force * overtones) * air
    return fade(tone * (0.75 + 0.25 * decay(t, 0.12)), 0.025, 0.09)


def horn(hz: float, held: float, force: float) -> Signal:
    """Soft synthesiser brass: the filter opens slowly, as if with the breath."""
    t = clock(held + 0.16)
    phase = cycles(dsp.glide(t, hz * 0.975, hz, 0.03) * vibrato(t, 4.6, 10 * rise(t - 0.4, 0.6)))
    dark, bright = (saw(phase, n * hz) + 0.3 * saw(phase * 1.003, n * hz) for n in (1.2, 4))
    opening = force * rise(t, 0.22) * (0.45 + 0.55 * decay(t, 0.8))
    return fade(dark + opening * (bright - dark), 0.05, 0.24)


def saw_stack(hz: float, held: float, force: float) -> Signal:
    """Five detuned saws over one an octave down: wide enough to ride on a busy band."""
    t = clock(held + 0.06)
    phase = cycles(hz * vibrato(t, 5.8, 12 * rise(t - 0.25, 0.3)))
    cutoff = 1800 + 1800 * force
    tone = saw(phase, cutoff) + 0.4 * saw(phase / 2, 1200)
    for index, detune in enumerate((0.992, 0.9965, 1.004, 1.0085)):
        tone += 0.35 * saw(phase * detune + 0.23 * (index + 1), cutoff)
    return fade(tone * (0.7 + 0.3 * decay(t, 0.15)), 0.008, 0.09)


def pad(hz: float, held: float, force: float) -> Signal:
    """Three detuned saws, in the manner of a string machine."""
    t = clock(held + 0.45)
    tone = np.zeros_like(t)
    for detune, drift, level in [(0.996, 0.31, 0.6), (1.0, 0.47, 1.0), (1.0045, 0.59, 0.6)]:
        phase = cycles(hz * detune * vibrato(t, drift, 4)) + drift * hz
        tone += level * saw(phase, 900 + 1400 * force)
    return fade(tone, 0.3, 0.6)


def pluck(hz: float, held: float, force: float) -> Signal:
    """A saw whose filter snaps shut, for arpeggios."""
    t = clock(held + 0.2)
    opening = force * decay(t, 0.06)
    tone = (1 - opening) * saw(hz * t, 1.6 * hz) + opening * saw(hz * t, 5500)
    return fade(tone * decay(t, 0.16), 0.003, 0.15)


def electric_piano(hz: float, held: float, force: float) -> Signal:
    """Two-operator FM with the ping of a tine."""
    t = clock(held + 0.15)
    index = force * (0.5 + 1.5 * decay(t, 0.3))
    body = np.sin(2 * np.pi * hz * t + index * sine(hz * 1.001 * t)) * decay(t, 0.9)
    tine = modes(t, hz, [(7, 0.12 * force, 0.05), (14, 0.04 * force, 0.02)])
    return fade(body + tine, 0.002, 0.18)


def synth_bass(hz: float, held: float, force: float) -> Signal:
    """Round, but with harmonics enough to carry on a speaker that has no bass."""
    t = clock(held + 0.02)
    opening = force * decay(t, 0.12)
    tone = (1 - opening) * saw(hz * t, 420) + opening * saw(hz * t, 1300)
    return fade(tone * (0.5 + 0.5 * decay(t, 0.25)), 0.005, 0.06)


def string_bass(hz: float, held: float, force: float) -> Signal:
    """A plucked string, damped when the note ends."""
    t = clock(held + 0.02)
    partials = [(n, (0.5 + 0.3 * force) ** (n - 1), 0.35 / n**0.7) for n in range(1, 11)]
    return fade(modes(t, hz, partials), 0.004, 0.07)


def bell(hz: float, held: float, force: float) -> Signal:
    """A small glass bell. It rings on however briefly it is held."""
    t = clock(1.5)
    partials = [
        (1, 1, 0.38),
        (1.003, 0.25, 0.5),
        (2, 0.2, 0.2),
        (2.76, 0.2 * force, 0.09),
        (5.4, 0.1 * force, 0.04),
    ]
    return fade(modes(t, hz, partials), 0.001, 0.5)


def marimba(hz: float, held: float, force: float) -> Signal:
    """A bar tuned 1 : 4 : 10 under a yarn mallet. Low bars ring longer."""
    ring = 0.2 * (440 / hz) ** 0.55
    t = clock(5 * ring)
    partials = [
        (1, 1, ring),
        (2, 0.05, ring / 2),
        (3.99, 0.55 * force, ring / 4),
        (9.9, 0.2 * force**2, ring / 12),
    ]
    mallet = 0.2 * force * dsp.noise(t, 500, 2600, round(hz)) * decay(t, 0.004)
    return fade(modes(t, hz, partials) + mallet, 0.0012, ring)


def rolled_marimba(hz: float, held: float, force: float) -> Signal:
    """A marimba sustains a note by striking it with each hand in turn."""
    strokes = [(0.0, marimba(hz, held, force))]
    soft = marimba(hz, held, 0.7 * force)
    # Strokes a whole number of cycles apart never cancel the bar's ringing.
    gap = round(0.079 * hz) / hz
    for n in range(1, int(held / gap)):
        swell = 0.36 + 0.14 * np.sin(np.pi * n * gap / held)
        strokes.append((n * gap, soft * swell * (0.85 if n % 2 else 1)))
    return dsp.layer(held + len(soft) / dsp.RATE, strokes)


def xylophone(hz: float, held: float, force: float) -> Signal:
    """A bar tuned 1 : 3 under a hard mallet."""
    ring = 0.11 * (880 / hz) ** 0.5
    t = clock(5 * ring)
    partials = [(1, 1, ring), (3, 0.5 * force, ring / 2.5), (6.2, 0.2 * force, ring / 7)]
    mallet = 0.25 * force * dsp.noise(t, 1500, 6000, round(hz)) * decay(t, 0.002)
    return fade(modes(t, hz, partials) + mallet, 0.0006, ring)


def glockenspiel(hz: float, held: float, force: float) -> Signal:
    """An untuned steel bar. It rings on however briefly it is held."""
    t = clock(1.3)
    partials = [(1, 1, 0.34), (2.71, 0.3 * force, 0.1), (5.15, 0.14 * force, 0.04)]
    mallet = 0.1 * force * dsp.noise(t, 3000, 9000, round(hz)) * decay(t, 0.002)
    return fade(modes(t, hz, partials) + mallet, 0.0006, 0.5)


def vibraphone(hz: float, held: float, force: float) -> Signal:
    """A metal bar that throbs over its turning fan until the pedal damps it."""
    t = clock(held + 0.25)
    partials = [(1, 1, 1.3), (4, 0.4 * force, 0.28), (10, 0.08 * force, 0.05)]
    return fade(modes(t, hz, partials) * (0.8 + 0.2 * sine(4.2 * t + 0.25)), 0.002, 0.28)


def steel_pan(hz: float, held: float, force: float) -> Signal:
    """The octave and the twelfth bloom just after the stick lands."""
    t = clock(0.75)
    struck = modes(t, hz, [(1, 1, 0.2), (4.02, 0.14 * force, 0.05), (5.3, 0.08 * force, 0.02)])
    bloom = modes(t, hz, [(2, 0.75, 0.15), (2.012, 0.25, 0.18), (3.005, 0.35, 0.09)])
    return fade(struck + force * bloom * rise(t, 0.025), 0.002, 0.25)


def reed_organ(hz: float, held: float, force: float) -> Signal:
    """A hollow fairground tone that sustains where the mallets cannot."""
    t = clock(held + 0.06)
    phase = cycles(hz * vibrato(t, 5.6, 7))
    cutoff = 900 + 900 * force
    return fade(saw(phase, cutoff) - 0.7 * saw(phase + 0.5, cutoff), 0.04, 0.12)
