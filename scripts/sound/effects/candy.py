"""Candy's effects: springs, sugar and mallets, in C major."""

import numpy as np

from sound import drums, dsp
from sound.dsp import Signal, clock, cycles, decay, fade, glide, layer, modes, noise, rise, sine
from sound.effects.common import IMPACT_SECONDS, falling_whistle, press, run, transposable
from sound.instruments import bell, marimba, rolled_marimba, string_bass, xylophone
from sound.notation import hz


def shoot() -> Signal:
    """A spring: a twang that rises and wobbles as the coil settles."""
    t = clock(0.26)
    phase = cycles(glide(t, 170, hz("G4"), 0.035) * dsp.vibrato(t, 27, 420 * decay(t, 0.13)))
    twang = np.sin(2 * np.pi * phase + 2.2 * decay(t, 0.09) * sine(2 * phase))
    latch = noise(t, 1200, 4500, seed=1) * decay(t, 0.004)
    return twang * decay(t, 0.06) + 0.35 * latch


def rebound() -> Signal:
    """A rubbery bounce."""
    t = clock(0.11)
    phase = cycles(glide(t, 480, hz("G5"), 0.012))
    return (sine(phase) + 0.4 * sine(3 * phase) * decay(t, 0.01)) * decay(t, 0.024)


def land() -> Signal:
    """A wet click: the tap of the shell, then two drops of syrup."""
    t = clock(0.11)
    click = modes(t, 2100, [(1, 0.7, 0.003), (1.6, 0.4, 0.002), (0.125, 0.7, 0.018)])
    drip = fade(sine(cycles(glide(t, 420, 1500, 0.03))) * decay(t, 0.014), 0.002, 0.01)
    smack = 0.15 * noise(t, 2000, 6000, seed=2) * decay(t, 0.01)
    return layer(0.11, [(0, click + smack), (0.008, 0.9 * drip), (0.036, 0.3 * drip)])


def pop() -> Signal:
    """Sugar glass: a burst of tiny fractures over a chime on the tonic."""
    t = clock(0.17)
    chime = modes(t, hz("C5"), [(1, 1, 0.042), (2, 0.25, 0.026), (4, 0.22, 0.024), (6, 0.1, 0.016)])
    fractures = [(0, 1.0), (0.006, 0.6), (0.013, 0.75), (0.023, 0.45), (0.034, 0.3), (0.05, 0.16)]
    shards = []
    for index, (start, level) in enumerate(fractures):
        crack = noise(t, 1500, 4200, seed=10 + index) * decay(t, 0.0022)
        tinkle = modes(t, 2300 + 610 * index % 1500, [(1, 0.4, 0.005)])
        shards.append((start, level * (crack + tinkle)))
    return transposable(np.tanh(chime * rise(t, 0.002) + layer(0.17, shards)))


def drop() -> Signal:
    """A slide whistle."""
    return falling_whistle(hz("G6"), hz("G4"), wobble_cents=45, breath=0.14)


def warning() -> Signal:
    """Uh-oh, rattled out on the xylophone."""
    notes = [
        *run(xylophone, "A5 A5 A5", 0, 0.05, 0.6),
        *run(marimba, "A4", 0, 0, 0.7),
        *run(xylophone, "D#5 D#5 D#5 D#5", 0.21, 0.05, 0.6),
        *run(marimba, "D#4", 0.21, 0, 0.8),
    ]
    return layer(0.6, notes)


def descent() -> Signal:
    """A wooden ratchet, a slab of toffee, and sweets jumping in their jar."""
    teeth = [(0.04 * n, 0.28 * drums.woodblock(1000 - 90 * n)(n)) for n in range(6)]
    ring = run(marimba, "C3 G3 C4", 0, 0.003, 0.4) + run(xylophone, "E6 C6 D6", 0.12, 0.06, 0.08)
    return press(layer(IMPACT_SECONDS, teeth), layer(0.65, ring))


def win() -> Signal:
    """A glissando into the track's motif and a rolled chord."""
    notes = [
        *run(xylophone, "C5 D5 E5 G5 A5 C6 D6 E6", 0, 0.04, 0.45),
        *run(xylophone, "G6 E6 G6 A6", 0.36, 0.12, 0.7),
        *run(marimba, "G5 E5 G5 A5", 0.36, 0.12, 0.6),
        *run(string_bass, "G2 G2", 0.36, 0.24, 0.4, held=0.16),
        *run(xylophone, "C6 C7", 0.88, 0.004, 0.45),
        *run(rolled_marimba, "C4 G4 E5 C6", 0.88, 0.02, 0.4, held=0.7),
        *run(string_bass, "C3", 0.88, 0, 0.45, held=0.6),
        *run(bell, "G6 C7 E7", 1.1, 0.12, 0.2),
        (0.88, 0.1 * drums.cymbal(1)),
    ]
    return dsp.in_room(layer(2.2, notes), 1.1, 0.25)


def _trombone(note: str, seconds: float, sob: float) -> Signal:
    """One wah. A plunger mute is a resonance that sweeps up as the bell is uncovered."""
    t = clock(seconds)
    shake = sob * rise(t - 0.15, 0.2)
    sag = 1 - 0.07 * sob * rise(t - 0.6 * seconds, 0.4 * seconds)
    pitch = glide(t, 0.94 * hz(note), hz(note), 0.03) * sag * dsp.vibrato(t, 6, 45 * shake)
    opening = rise(t, 0.14) * rise(t[::-1], 0.45 * seconds) * (1 - 0.3 * shake * (1 - sine(6 * t)))
    resonance = 420 + 1050 * opening
    phase = cycles(pitch)
    tone = 0.02 * noise(t, 600, 2500, seed=8)
    for n in range(1, 24):
        ratio = n * pitch / resonance
        tone += sine(n * phase) / n**0.7 / np.hypot(1 - ratio**2, ratio / 3)
    return fade(tone, 0.012, 0.07 + 0.2 * sob)


def lose() -> Signal:
    """Sad trombone."""
    wahs = [(0.36 * n, _trombone(note, 0.34, sob=0)) for n, note in enumerate(["C4", "B3", "Bb3"])]
    return dsp.in_room(layer(2.4, [*wahs, (1.08, _trombone("A3", 1.15, sob=1))]), 0.8, 0.15)


def menu() -> Signal:
    return modes(clock(0.05), hz("G5"), [(1, 1, 0.012), (3, 0.4, 0.005), (6.2, 0.15, 0.002)])


def select() -> Signal:
    notes = run(marimba, "D5 G5", 0, 0.065, 1) + run(xylophone, "G6", 0.065, 0, 0.3)
    return layer(0.3, notes) * decay(clock(0.3), 0.2)


def coin() -> Signal:
    """A gumball machine: the crank, then the bell."""
    notes = [
        *[(0.035 * n, 0.6 * drums.woodblock(1500 + 250 * n)(n)) for n in range(3)],
        *run(xylophone, "E6 G6", 0.1, 0.07, 0.7),
        *run(bell, "G6 C7", 0.17, 0.004, 0.5),
    ]
    return layer(0.6, notes) * decay(clock(0.6), 0.4)
