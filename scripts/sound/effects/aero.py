"""Aero's effects: air, glass and soft synthesisers, in A major."""

import numpy as np

from sound import dsp
from sound.dsp import Signal, clock, cycles, decay, fade, glide, layer, modes, noise, rise, sine
from sound.effects.common import IMPACT_SECONDS, falling_whistle, press, run, transposable
from sound.instruments import bell, electric_piano, lead, pad, pluck, synth_bass
from sound.notation import hz


def shoot() -> Signal:
    """Thwip: a puff of air and a chirp that whips upward."""
    t = clock(0.16)
    phase = cycles(glide(t, 240, 2100, 0.05))
    chirp = sine(phase) * (1 + 0.5 * noise(t, 80, 900, seed=1)) + 0.15 * sine(2 * phase)
    puff = noise(t, 1800, 6500, seed=2) * decay(t, 0.018)
    return chirp * (0.4 + 0.6 * rise(t, 0.03)) * decay(t, 0.045) + 0.3 * puff


def rebound() -> Signal:
    """A marble glancing off a glass wall."""
    t = clock(0.14)
    glass = modes(t, hz("E6"), [(1, 1, 0.028), (2.32, 0.45, 0.016), (4.25, 0.2, 0.008)])
    return glass + modes(t, hz("E4"), [(1, 0.6, 0.01)])


def land() -> Signal:
    """A soft thud, with a knock high enough for a laptop's speaker."""
    t = clock(0.14)
    body = sine(cycles(glide(t, 380, 165, 0.016))) * decay(t, 0.032)
    knock = modes(t, hz("E5"), [(1, 0.6, 0.018), (1.5, 0.3, 0.01)])
    return body + knock + 0.2 * noise(t, 400, 1800, seed=3) * decay(t, 0.007)


def pop() -> Signal:
    """The snap of bubble wrap, then a bubble that flicks up to the tonic."""
    t = clock(0.17)
    phase = cycles(glide(t, 0.55 * hz("A4"), hz("A4"), 0.0035))
    tone = (
        sine(phase) * decay(t, 0.042)
        + 0.5 * sine(2 * phase) * decay(t, 0.026)
        + 0.26 * sine(3 * phase) * decay(t, 0.018)
        + 0.1 * sine(4 * phase) * decay(t, 0.02)
    )
    snap = noise(t, 1300, 4000, seed=4) * decay(t, 0.005)
    cavity = sine(cycles(glide(t, 2800, 1100, 0.004))) * decay(t, 0.004)
    return transposable(np.tanh(tone * rise(t, 0.003) + 0.9 * snap + 0.8 * cavity))


def drop() -> Signal:
    return falling_whistle(hz("A6"), hz("A4"), wobble_cents=8, breath=0.06)


def warning() -> Signal:
    """Two shivering pulses, the second lower."""
    shiver = 0.7 + 0.3 * sine(24 * clock(0.55))
    pulses = run(lead, "B4 F#4", 0, 0.2, 1) + run(lead, "E5 B4", 0, 0.2, 0.6)
    return dsp.in_room(layer(0.55, pulses) * shiver, 0.6, 0.2)


def descent() -> Signal:
    """A hydraulic ram and a steel plate."""
    t = clock(IMPACT_SECONDS)
    motor = dsp.saw(cycles(glide(t, 220, 80, 0.2)), 1100) * (0.75 + 0.25 * sine(38 * t))
    travel = 0.16 * motor + 0.07 * noise(t, 1800, 6000, seed=7) * decay(t, 0.12)
    plate = [(1, 0.4, 0.16), (1.5, 0.3, 0.13), (2.76, 0.3, 0.1), (4.1, 0.2, 0.07), (6.8, 0.1, 0.05)]
    return press(travel, modes(clock(0.65), hz("A3"), plate))


def win() -> Signal:
    """A climb to the tonic chord under a shower of bells."""
    notes = [
        *run(lead, "E4 A4 C#5 E5", 0, 0.085, 0.55, held=0.05),
        *run(lead, "F#5 E5 F#5", 0.36, 0.12, 0.7, held=0.07),
        *run(electric_piano, "D4 F#4 A4", 0.36, 0.005, 0.3, held=0.3),
        *run(lead, "A5", 0.76, 0, 0.85, held=0.65),
        *run(electric_piano, "A3 E4 A4 C#5 E5", 0.76, 0.012, 0.25, held=0.8),
        *run(pad, "A3 C#4 E4 B4", 0.66, 0, 0.1, held=0.7),
        *run(synth_bass, "A2", 0.76, 0, 0.4, held=0.7),
        *run(bell, "A5 C#6 E6 A6 B6 C#7 E7", 0.86, 0.07, 0.22),
    ]
    return dsp.in_room(layer(2.2, notes), 1.4, 0.3)


def lose() -> Signal:
    """The track's motif, turned minor, on a tape that runs down."""
    notes = [
        *run(lead, "E5 C5 B4 C5", 0, 0.2, 0.8, held=0.14),
        *run(lead, "A4", 0.8, 0, 0.8, held=0.9),
        *run(electric_piano, "A3 C4 E4", 0, 0.01, 0.3, held=0.35),
        *run(electric_piano, "G#3 D4 E4", 0.4, 0.01, 0.3, held=0.35),
        *run(electric_piano, "A2 A3 C4 E4", 0.8, 0.01, 0.3, held=0.9),
    ]
    tape = layer(2, notes)
    t = clock(2.1)
    speed = (1 - 0.8 * rise(t - 0.85, 1.5)) * dsp.vibrato(t, 4, 40 * rise(t, 1.5))
    slowed = np.interp(np.cumsum(speed), np.arange(len(tape)), tape)
    return dsp.in_room(fade(slowed, 0.001, 0.6), 1.2, 0.25)


def menu() -> Signal:
    return modes(clock(0.05), hz("E6"), [(0.5, 0.4, 0.008), (1, 1, 0.011), (2, 0.15, 0.005)])


def select() -> Signal:
    notes = run(pluck, "E5 A5", 0, 0.06, 0.7, held=0.02) + run(bell, "A5", 0.06, 0, 0.5)
    return layer(0.3, notes) * decay(clock(0.3), 0.14)


def coin() -> Signal:
    """A coin that rings its way down a glass chute."""
    notes = run(bell, "A5 E6 A6", 0, 0.065, 1) + run(pluck, "A4 E5 A5", 0, 0.065, 0.5)
    return layer(0.6, notes) * decay(clock(0.6), 0.3)
