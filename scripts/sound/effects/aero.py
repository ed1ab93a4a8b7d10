"""Aero's effects: air, glass and soft synthesisers, in A major."""

import numpy as np

from sound import dsp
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
from sound.instruments import bell, electric_piano, lead, pad, pluck, synth_bass
from sound.notation import hz


def shoot() -> Signal:
    """Thwip: a puff of air and a chirp that whips upward."""
    t = clock(0.16)
    phase = cycles(glide(t, 240, 2100, 0.05))
    chirp = sine(phase) * (1 + 0.5 * noise(t, 80, 900, seed=1)) + 0.15 * sine(2 * phase)
    puff = noise(t, 1800, 6500, seed=2) * decay(t, 0.018)
    return chirp * (0.4 + 0.6 * dsp.rise(t, 0.03)) * decay(t, 0.045) + 0.3 * puff


def rebound() -> Signal:
    """A marble glancing off a glass wall."""
    t = clock(0.14)
    glass = modes(t, hz("E6"), [(1, 1, 0.028), (2.32, 0.45, 0.016), (4.25, 0.2, 0.008)])
    return glass + modes(t, hz("E4"), [(1, 0.6, 0.01)])


def land() -> Signal:
    """A soft thud, with a knock high enough for a laptop's speaker."""
    t = clock(0.14)
    body = sine(cycles(glide(t, 380, 165, 0.016))) * decay(t, 0.032)
    connect = modes(t, hz("E5"), [(1, 0.6, 0.018), (1.5, 0.3, 0.01)])
    return body + connect + 0.2 * noise(t, 400, 1800, seed=3) * decay(t, 0.007)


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
    return transposable(np.tanh(tone * dsp.rise(t, 0.003) + 0.9 * snap + 0.8 * cavity))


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
    speed = (1 - 0.8 * dsp.rise(t - 0.85, 1.5)) * dsp.vibrato(t, 4, 40 * dsp.rise(t, 1.5))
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


def stone() -> Signal:
    """Glass on granite: nothing rings."""
    t = clock(0.12)
    connect = modes(
        t, 230, [(1, 1, 0.02), (1.83, 0.8, 0.014), (3.1, 0.5, 0.008), (4.7, 0.3, 0.005)]
    )
    return connect + 0.5 * noise(t, 300, 1600, seed=20) * decay(t, 0.01)


def bomb() -> Signal:
    """A blast, and glass coming down after it."""
    glass = run(bell, "E7 A6 C#7 F#6 B6", 0.12, 0.055, 0.05)
    return dsp.in_room(layer(0.85, [(0, explosion(0.85)), *glass]), 0.9, 0.25)


def star() -> Signal:
    """A struck chord that showers down in sparks."""
    notes = run(pluck, "A4 E5 A5", 0, 0.004, 0.5) + run(
        bell, "A7 E7 C#7 B6 A6 E6 C#6", 0, 0.05, 0.5
    )
    return dsp.in_room(layer(0.75, notes) * decay(clock(0.75), 0.4), 0.9, 0.3)


def lightning() -> Signal:
    return dsp.in_room(
        layer(0.55, [(0, zap(0.55, hz("A2"))), (0.02, 0.3 * explosion(0.53))]), 0.7, 0.2
    )


def rainbow() -> Signal:
    """A harp's sweep up the scale."""
    notes = run(electric_piano, "A4 B4 C#5 E5 F#5 A5 B5 C#6 E6 A6", 0, 0.032, 1, held=0.08)
    return dsp.in_room(layer(0.6, notes), 0.8, 0.3)


def swap() -> Signal:
    """Two bubbles passing: one pitch rises as the other falls."""
    t = clock(0.09)
    low, high = hz("A4"), hz("E5")
    down, up = (sine(cycles(glide(t, a, b, 0.015))) for a, b in ((high, low), (high, 2 * low)))
    blips = [
        (start, fade(tone * decay(t, 0.03), 0.002, 0.03))
        for start, tone in ((0, down), (0.055, up))
    ]
    return layer(0.15, [*blips, (0, 0.15 * whoosh(0.14, 1800, 3600))])


def earn() -> Signal:
    notes = run(lead, "E5 A5 C#6 E6", 0, 0.06, 0.5, held=0.03) + run(bell, "A6 E7", 0.24, 0.05, 0.6)
    return dsp.in_room(layer(0.65, notes) * decay(clock(0.65), 0.5), 0.8, 0.25)


def row() -> Signal:
    """A servo pushes the row in, and it clicks home."""
    t = clock(IMPACT_SECONDS)
    servo = fade(dsp.saw(cycles(glide(t, hz("E4"), hz("A3"), 0.1)), 1200), 0.004, 0.05)
    slide = [(0, 0.2 * servo), (0, 0.15 * whoosh(IMPACT_SECONDS, 2200, 900))]
    return layer(0.4, [*slide, (IMPACT_SECONDS, land()), (IMPACT_SECONDS, 0.25 * rebound())])


def attack() -> Signal:
    """A volley that climbs away."""
    volley = run(pluck, "A4 E5 A5 E6", 0, 0.055, 0.6, held=0.02)
    return layer(0.45, [(0, 0.6 * whoosh(0.45, 600, 4200)), *volley])


def arrive() -> Signal:
    """A clatter of landings, over a falling fourth."""
    thuds = [(0.055 * n, 0.8**n * fade(land(), 0.001, 0.04)) for n in range(4)]
    return layer(0.35, thuds + run(synth_bass, "A3 E3", 0, 0.11, 0.4))


def tick() -> Signal:
    return modes(clock(0.035), hz("A6"), [(1, 1, 0.006), (2.4, 0.4, 0.003)])


def card() -> Signal:
    """A pane of glass slides in on a breath of air."""
    notes = run(electric_piano, "E5 A5 B5", 0.06, 0.05, 0.4) + run(bell, "E6", 0.21, 0, 0.6)
    return dsp.in_room(layer(0.55, [(0, 0.8 * whoosh(0.3, 700, 4500)), *notes]), 0.7, 0.25)


def ready() -> Signal:
    """The dominant, held, so that `go` resolves it."""
    notes = run(lead, "E5", 0, 0, 1, held=0.34) + run(electric_piano, "E4", 0, 0, 0.5, held=0.3)
    return dsp.in_room(layer(0.5, notes), 0.6, 0.15)


def go() -> Signal:
    """The tonic above `ready`, with its chord."""
    notes = [
        *run(lead, "A5", 0, 0, 1, held=0.26),
        *run(pluck, "A4 C#5 E5", 0, 0.006, 0.5, held=0.2),
        *run(bell, "A6 E7", 0, 0.06, 0.5),
    ]
    return dsp.in_room(layer(0.55, notes) * decay(clock(0.55), 0.45), 0.7, 0.25)


def stamp() -> Signal:
    """A thump, and the glass star rings."""
    notes = [(0, thump(hz("A2"))), *run(bell, "A5 E6 A6", 0.008, 0.014, 0.3)]
    return dsp.in_room(layer(0.4, notes) * decay(clock(0.4), 0.22), 0.5, 0.2)


def count() -> Signal:
    """Over before the next one, a fifteenth of a second later."""
    return modes(clock(0.04), hz("A5"), [(1, 1, 0.009), (2, 0.5, 0.006), (3, 0.2, 0.004)])


def record() -> Signal:
    """A bugle call that climbs to the top of the chord."""
    notes = [
        *run(lead, "E5 E5 E5", 0, 0.085, 0.6, held=0.02),
        *run(lead, "A5 B5", 0.255, 0.17, 0.7, held=0.08),
        *run(electric_piano, "A3 E4 C#5", 0.255, 0.006, 0.25, held=0.2),
        *run(lead, "C#6 E5", 0.56, 0.004, 0.55, held=0.45),
        *run(electric_piano, "A3 E4 A4 C#5", 0.56, 0.01, 0.22, held=0.5),
        *run(synth_bass, "A2", 0.56, 0, 0.4, held=0.45),
        *run(bell, "A6 C#7 E7 A7", 0.62, 0.06, 0.2),
    ]
    return dsp.in_room(layer(1.25, notes), 1.0, 0.25)


def bounce() -> Signal:
    """A drop of water."""
    t = clock(0.06)
    return sine(cycles(glide(t, hz("E5"), hz("E6"), 0.005))) * decay(t, 0.014)


def rise() -> Signal:
    """A bubble swoops up two octaves on a breath of air, and rings at the top."""
    climb = [(0, swoop(hz("A3"), hz("A5"), wobble_cents=12)), (0, 0.25 * whoosh(0.3, 600, 3000))]
    return transposable(layer(0.4, climb + run(bell, "A5", 0.24, 0, 0.4)))


def knockout() -> Signal:
    """A blow, a boxing bell of glass, and the power running down."""
    t = clock(0.55)
    dive = fade(dsp.saw(cycles(glide(t, hz("A4"), hz("A1"), 0.25)), 1500), 0.005, 0.3)
    blow = [(0, thump(hz("A2"))), (0, 0.4 * explosion(0.6)), (0.04, 0.3 * dive)]
    return dsp.in_room(layer(0.6, blow + run(bell, "E6 E6 E6", 0.02, 0.11, 0.45)), 0.7, 0.2)


def target() -> Signal:
    """Two pips of a sight locking on."""
    pips = [
        (0.045 * n, modes(clock(0.08), hz(note), [(1, 1, 0.014), (2, 0.3, 0.008)]))
        for n, note in enumerate(["B5", "F#6"])
    ]
    return layer(0.12, pips)


def free() -> Signal:
    """A firefly trills up the scale, above the pops, and a glass bell sees it off."""
    notes = [(0, trill("C#6 E6 C#6 E6 F#6 A6", 0.04)), *run(bell, "A6", 0.2, 0, 0.2)]
    return dsp.in_room(layer(0.44, notes), 0.5, 0.15)


def hit() -> Signal:
    """A thwack on a beach ball."""
    hollow = modes(clock(0.15), hz("E5"), [(1, 0.35, 0.025), (1.6, 0.15, 0.015)])
    return layer(0.3, [(0, thwack(hz("A3"), wobble_cents=120)), (0, hollow)])
