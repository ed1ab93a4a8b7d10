"""Candy's effects: springs, sugar and mallets, in C major."""

import numpy as np

from sound import drums, dsp
from sound.dsp import Signal, clock, cycles, decay, fade, glide, layer, modes, noise, sine
from sound.effects.common import (
    IMPACT_SECONDS,
    explosion,
    falling_whistle,
    press,
    run,
    swoop,
    thump,
    thwack,
    transposable,
    trill,
    whoosh,
    zap,
)
from sound.instruments import bell, marimba, reed_organ, rolled_marimba, string_bass, xylophone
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
    return transposable(np.tanh(chime * dsp.rise(t, 0.002) + layer(0.17, shards)))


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
    shake = sob * dsp.rise(t - 0.15, 0.2)
    sag = 1 - 0.07 * sob * dsp.rise(t - 0.6 * seconds, 0.4 * seconds)
    pitch = glide(t, 0.94 * hz(note), hz(note), 0.03) * sag * dsp.vibrato(t, 6, 45 * shake)
    opening = (
        dsp.rise(t, 0.14)
        * dsp.rise(t[::-1], 0.45 * seconds)
        * (1 - 0.3 * shake * (1 - sine(6 * t)))
    )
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


def stone() -> Signal:
    """A gumball on hard toffee."""
    t = clock(0.12)
    connect = modes(t, 262, [(1, 1, 0.02), (1.58, 0.7, 0.014), (2.7, 0.4, 0.007)])
    return connect + 0.4 * noise(t, 350, 1400, seed=20) * decay(t, 0.008)


def bomb() -> Signal:
    """A blast, and sweets raining down after it."""
    sweets = run(xylophone, "G6 C6 E6 A5 D6 G5", 0.14, 0.06, 0.09)
    blast = [(0, explosion(0.85)), *run(marimba, "C3 G3", 0, 0.003, 0.25)]
    return dsp.in_room(layer(0.85, blast + sweets), 0.7, 0.2)


def star() -> Signal:
    """A struck chord that showers down in sprinkles."""
    notes = run(marimba, "C5 G5 C6", 0, 0.004, 0.4) + run(
        bell, "G7 E7 D7 C7 A6 G6 E6", 0, 0.05, 0.5
    )
    return dsp.in_room(layer(0.75, notes) * decay(clock(0.75), 0.4), 0.8, 0.25)


def lightning() -> Signal:
    """Popping candy on a live wire."""
    fizz = run(xylophone, "C7 G6 C7 G6 E6 C6", 0.03, 0.035, 0.2)
    return dsp.in_room(layer(0.55, [(0, zap(0.55, hz("C3"))), *fizz]), 0.6, 0.15)


def rainbow() -> Signal:
    """A mallet drawn up the bars."""
    notes = run(marimba, "C5 D5 E5 G5 A5 C6 D6 E6 G6", 0, 0.032, 1) + run(bell, "C7", 0.29, 0, 0.6)
    return dsp.in_room(layer(0.6, notes), 0.8, 0.25)


def swap() -> Signal:
    """Two gumballs knock past each other."""
    knocks = [(0, drums.woodblock(hz("G5"))(1)), (0.055, drums.woodblock(hz("C6"))(2))]
    return layer(0.15, [*knocks, (0, 0.12 * whoosh(0.14, 1500, 3000))])


def earn() -> Signal:
    notes = run(xylophone, "G5 C6 E6 G6", 0, 0.06, 0.7) + run(bell, "C7 G7", 0.24, 0.05, 0.5)
    return dsp.in_room(layer(0.65, notes) * decay(clock(0.65), 0.5), 0.8, 0.2)


def row() -> Signal:
    """Gumballs rattle down a chute and stop."""
    rattle = [
        (0.031 * n, 0.3 * drums.woodblock(1500 - 230 * (n % 3) - 50 * n)(n)) for n in range(8)
    ]
    stop = [(IMPACT_SECONDS, land()), *run(marimba, "C4", IMPACT_SECONDS, 0, 0.6)]
    return layer(0.4, rattle + stop)


def attack() -> Signal:
    """A catapult."""
    volley = run(xylophone, "C5 G5 C6 G6", 0.04, 0.055, 0.5)
    spring = fade(shoot(), 0.001, 0.1)
    return layer(0.45, [(0, 0.6 * spring), (0, 0.5 * whoosh(0.45, 600, 3800)), *volley])


def arrive() -> Signal:
    """A splatter of landings, over a falling fourth."""
    splats = [(0.055 * n, 0.8**n * fade(land(), 0.0005, 0.03)) for n in range(4)]
    return layer(0.35, splats + run(marimba, "C4 G3", 0, 0.11, 0.5))


def tick() -> Signal:
    return modes(clock(0.035), hz("G6"), [(1, 1, 0.006), (1.58, 0.4, 0.004), (2.7, 0.2, 0.002)])


def card() -> Signal:
    """A wrapper whisked off, and a flick of the mallets."""
    notes = run(marimba, "G4 C5 E5 G5", 0.03, 0.045, 0.5) + run(xylophone, "D6", 0.21, 0, 0.7)
    return dsp.in_room(layer(0.55, [(0, 0.6 * whoosh(0.28, 800, 4000)), *notes]), 0.6, 0.2)


def ready() -> Signal:
    """The dominant, rolled, so that `go` resolves it."""
    notes = run(rolled_marimba, "G5", 0, 0, 1, held=0.42) + run(reed_organ, "G4", 0, 0, 0.3, 0.38)
    return dsp.in_room(layer(0.5, notes), 0.6, 0.15)


def go() -> Signal:
    """The tonic above `ready`, with its chord."""
    notes = [
        *run(xylophone, "C6", 0, 0, 1),
        *run(marimba, "C5 E5 G5 C6", 0, 0.012, 0.45),
        *run(bell, "C6 C7", 0.02, 0.04, 0.5),
    ]
    return dsp.in_room(layer(0.55, notes), 0.7, 0.25)


def stamp() -> Signal:
    """A biscuit cutter comes down, and the sugar star rings."""
    notes = [
        (0, thump(hz("C3"))),
        *run(xylophone, "C6 G6", 0.008, 0.014, 0.4),
        *run(bell, "C7", 0.036, 0, 0.3),
    ]
    return dsp.in_room(layer(0.4, notes) * decay(clock(0.4), 0.3), 0.5, 0.2)


def count() -> Signal:
    """Over before the next one, a fifteenth of a second later."""
    return modes(clock(0.04), hz("C6"), [(1, 1, 0.009), (3, 0.4, 0.004), (6.2, 0.1, 0.002)])


def record() -> Signal:
    """A bugle call on the mallets, up to a rolled chord."""
    notes = [
        *run(xylophone, "G5 G5 G5 C6", 0, 0.085, 0.7),
        *run(marimba, "G4 G4 G4 E5", 0, 0.085, 0.5),
        *run(xylophone, "D6 E6", 0.425, 0.135, 0.8),
        *run(marimba, "G5", 0.425, 0, 0.5),
        *run(rolled_marimba, "C5 G5 E6", 0.56, 0.02, 0.4, held=0.48),
        *run(string_bass, "C3", 0.56, 0, 0.45, held=0.45),
        *run(bell, "C7 E7 G7", 0.68, 0.07, 0.2),
        (0.56, 0.08 * drums.cymbal(2)),
    ]
    return dsp.in_room(layer(1.25, notes), 0.9, 0.25)


def bounce() -> Signal:
    """A drop of syrup."""
    t = clock(0.06)
    phase = cycles(glide(t, hz("G5"), hz("E6"), 0.005))
    return (sine(phase) + 0.3 * sine(3 * phase) * decay(t, 0.005)) * decay(t, 0.013)


def rise() -> Signal:
    """A slide whistle going up, and a mallet at the top."""
    climb = [(0, swoop(hz("C4"), hz("C6"), wobble_cents=60))]
    return transposable(layer(0.4, climb + run(marimba, "C6", 0.24, 0, 0.6)))


def knockout() -> Signal:
    """A bonk, a spring going slack, and stars round the head."""
    t = clock(0.55)
    phase = cycles(glide(t, hz("G4"), hz("C3"), 0.18) * dsp.vibrato(t, 17, 350))
    spring = fade(np.sin(2 * np.pi * phase + 1.8 * sine(2 * phase)) * decay(t, 0.25), 0.005, 0.2)
    bonk = [(0, thump(hz("C3"))), (0, 0.7 * drums.woodblock(hz("C5"))(1)), (0.04, 0.5 * spring)]
    return dsp.in_room(layer(0.6, bonk + run(xylophone, "G6 E6 G6 E6", 0.16, 0.08, 0.25)), 0.6, 0.2)


def target() -> Signal:
    """Two taps of a hard mallet."""
    return layer(0.12, run(xylophone, "D6 A6", 0, 0.045, 1)) * decay(clock(0.12), 0.08)


def free() -> Signal:
    """A firefly trills up the scale, above the pops, with a mallet on its first and last notes."""
    notes = [(0, trill("E6 G6 E6 G6 A6 C7", 0.04)), *run(xylophone, "E6 C7", 0, 0.2, 0.3)]
    return dsp.in_room(layer(0.44, notes), 0.5, 0.15)


def hit() -> Signal:
    """A bonk on a jelly."""
    bonk = 0.4 * drums.woodblock(hz("G4"))(2)
    return layer(0.3, [(0, thwack(hz("C4"), wobble_cents=280)), (0, bonk)])
