"""Pieces that the themes' effects share."""

import numpy as np

from sound import dsp
from sound.dsp import Signal, clock, cycles, decay, fade, glide, noise, rise, sine
from sound.instruments import Instrument
from sound.notation import hz

# The game times the ceiling's landing to this.
IMPACT_SECONDS = 0.25


def run(
    instrument: Instrument, notes: str, start: float, gap: float, gain: float, held: float = 0.1
) -> list[tuple[float, Signal]]:
    """Notes `gap` seconds apart, for `dsp.layer`. A small gap strums a chord."""
    return [
        (start + index * gap, gain * instrument(hz(name), held, 0.9))
        for index, name in enumerate(notes.split())
    ]


def transposable(sound: Signal) -> Signal:
    """Remove what would pass 22 kHz, and so alias, when played two octaves up."""
    return dsp.lowpass(sound, 4300, order=10)


def falling_whistle(high: float, low: float, wobble_cents: float, breath: float) -> Signal:
    t = clock(0.7)
    phase = cycles(high * (low / high) ** ((t / t[-1]) ** 1.4) * dsp.vibrato(t, 11, wobble_cents))
    # Multiplying by slow noise gives a band of air that follows the pitch.
    air = 1 + breath * noise(t, 60, 700, seed=3)
    tone = sine(phase) * air + 0.12 * sine(2 * phase) + 0.06 * sine(3 * phase)
    # It swells late so as to leave the first pops in the clear.
    return fade(tone * (0.35 + 0.65 * rise(t, 0.25)), 0.004, 0.3)


def press(travel: Signal, ring: Signal) -> Signal:
    """A weight that moves with the sound `travel`, lands, and leaves `ring` ringing."""
    t = clock(0.65)
    # Saturation and the mid-range crash carry the weight on a speaker without bass.
    boom = np.tanh(3 * sine(cycles(glide(t, 170, 52, 0.04))) * decay(t, 0.09))
    crash = noise(t, 200, 1300, seed=5) * decay(t, 0.075)
    crack = noise(t, 1500, 5000, seed=6) * decay(t, 0.012)
    impact = np.tanh(dsp.layer(0.65, [(0, 0.65 * boom + 1.1 * crash + 0.6 * crack), (0, ring)]))
    pieces = [(0, fade(travel, 0.002, 0.02)), (IMPACT_SECONDS, fade(impact, 0.001, 0.2))]
    return dsp.in_room(dsp.layer(0.9, pieces), 0.7, 0.2)


def whoosh(seconds: float, start_hz: float, end_hz: float) -> Signal:
    """A band of air that sweeps between two pitches. It is audible from its first moment."""
    t = clock(seconds)
    air = noise(t, 30, 500, seed=9) * sine(cycles(start_hz * (end_hz / start_hz) ** (t / seconds)))
    return fade(air * (0.4 + 0.6 * rise(t, 0.4 * seconds)), 0.003, 0.5 * seconds)


def explosion(seconds: float) -> Signal:
    """A crack, then a roar that darkens. Saturation carries the boom on a speaker without bass."""
    t = clock(seconds)
    boom = 2.5 * sine(cycles(glide(t, 210, 46, 0.05))) * decay(t, 0.12)
    bands = [(60, 350, 1.3, 0.2), (300, 1400, 1.3, 0.11), (1400, 6000, 0.8, 0.035)]
    roar = sum(
        level * noise(t, low, high, low) * decay(t, life) for low, high, level, life in bands
    )
    return np.asarray(np.tanh(boom + roar) * decay(t, 0.35))


def zap(seconds: float, buzz_hz: float) -> Signal:
    """A spark that dives, and an arc that buzzes and spits after it."""
    t = clock(seconds)
    dive = sine(cycles(glide(t, 5200, 260, 0.045))) * decay(t, 0.06)
    buzz = dsp.saw(cycles(buzz_hz * (1 + 0.05 * noise(t, 10, 60, seed=11))), 4000)
    spits = noise(t, 2000, 9000, seed=12) * np.abs(noise(t, 15, 90, seed=13)) ** 2
    return np.asarray(np.tanh(dive + (0.55 * buzz + 0.7 * spits) * decay(t, 0.3 * seconds)))


def thump(body_hz: float) -> Signal:
    """A rubber stamp. The slap carries it on a speaker without bass."""
    t = clock(0.18)
    body = np.tanh(2 * sine(cycles(glide(t, 2.5 * body_hz, body_hz, 0.015))) * decay(t, 0.035))
    return fade(body + 0.6 * noise(t, 400, 2800, seed=14) * decay(t, 0.012), 0.001, 0.05)


def swoop(low: float, high: float, wobble_cents: float) -> Signal:
    """A whistle that climbs for a quarter of a second, then holds its top note as it fades."""
    t = clock(0.4)
    phase = cycles(low * (high / low) ** rise(t, 0.26) * dsp.vibrato(t, 18, wobble_cents))
    tone = sine(phase) + 0.25 * sine(2 * phase) + 0.08 * sine(3 * phase)
    return fade(tone * (0.5 + 0.5 * rise(t, 0.15)), 0.004, 0.18)


def trill(notes: str, gap: float) -> Signal:
    """A tiny bird's whistle: each note flicks up from below, and the last one quivers."""
    names, chirps = notes.split(), []
    for index, name in enumerate(names):
        last = index == len(names) - 1
        t = clock(0.2 if last else 1.4 * gap)
        phase = cycles(glide(t, 0.84 * hz(name), hz(name), 0.006) * dsp.vibrato(t, 24, 45 * last))
        tone = (sine(phase) + 0.12 * sine(2 * phase)) * decay(t, 0.08)
        chirps.append((index * gap, (0.6 + 0.06 * index) * fade(tone, 0.004, 0.4 * t[-1])))
    return dsp.layer(gap * len(names) + 0.2, chirps)


def thwack(body_hz: float, wobble_cents: float) -> Signal:
    """A pillow's slap, and something rubbery that wobbles as it sags."""
    t = clock(0.3)
    pitch = glide(t, 2.2 * body_hz, body_hz, 0.035) * dsp.vibrato(t, 21, wobble_cents)
    phase = cycles(pitch)
    rubber = np.sin(2 * np.pi * phase + 1.5 * decay(t, 0.1) * sine(phase)) * decay(t, 0.075)
    slap = noise(t, 500, 2400, seed=15) * decay(t, 0.016)
    return dsp.layer(0.3, [(0, 0.8 * rubber + 0.7 * slap), (0, 0.5 * thump(body_hz / 2))])
