"""Oscillators, envelopes and filters. Time runs along a signal's last axis."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100
# No oscillator makes a partial above this, so none can alias.
HIGHEST_PARTIAL_HZ = 16_000

Signal = NDArray[np.float64]


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample of a sound that lasts `seconds`."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def peak(sound: Signal) -> float:
    return float(np.abs(sound).max())


def rms(sound: Signal) -> float:
    return float(np.sqrt(np.mean(sound**2)))


def decay(t: Signal, time_constant: float) -> Signal:
    return np.exp(-t / time_constant)


def rise(t: Signal, seconds: float) -> Signal:
    """A smooth step from 0 at t = 0 to 1 at t = `seconds`."""
    x = np.clip(t / seconds, 0, 1)
    return x * x * (3 - 2 * x)


def fade(sound: Signal, attack: float, release: float) -> Signal:
    """Bring both ends to exactly zero."""
    t = np.arange(sound.shape[-1], dtype=np.float64) / RATE
    return sound * rise(t, attack) * rise(t[::-1], release)


def glide(t: Signal, start: float, end: float, time_constant: float) -> Signal:
    """A frequency that leaves `start` quickly and settles on `end`."""
    return end * np.power(start / end, decay(t, time_constant))


def vibrato(t: Signal, rate: float, cents: float | Signal) -> Signal:
    """A factor for a frequency."""
    return np.exp2(cents / 1200 * np.sin(2 * np.pi * rate * t))


def cycles(hz: Signal) -> Signal:
    """The phase, in cycles, of a frequency that changes over time."""
    phase: Signal = (np.cumsum(hz) - hz[0]) / RATE
    return phase


def sine(phase: Signal) -> Signal:
    return np.sin(2 * np.pi * phase)


def saw(phase: Signal, cutoff: float) -> Signal:
    """A band-limited sawtooth that falls a further 12 dB an octave above `cutoff`."""
    size = 4096
    top_hz = float(np.diff(phase).max()) * RATE
    harmonics = np.arange(1, min(int(HIGHEST_PARTIAL_HZ / top_hz) + 1, size // 16))
    spectrum = np.zeros(size // 2 + 1, dtype=complex)
    spectrum[harmonics] = -1j / harmonics / np.sqrt(1 + (harmonics * top_hz / cutoff) ** 4)
    table = np.fft.irfft(spectrum) * size / 2
    return np.interp(phase % 1 * size, np.arange(size + 1), np.append(table, table[0]))


def modes(t: Signal, hz: float, partials: Iterable[tuple[float, float, float]]) -> Signal:
    """A struck object. Each partial is (frequency ratio, amplitude, decay time)."""
    sound = np.zeros_like(t)
    for ratio, amplitude, time_constant in partials:
        if hz * ratio < HIGHEST_PARTIAL_HZ:
            sound += amplitude * sine(hz * ratio * t) * decay(t, time_constant)
    return sound


def _filter(sound: Signal, kind: str, hz: float | list[float], order: int) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(order, hz, kind, fs=RATE, output="sos"), sound))


def lowpass(sound: Signal, hz: float, order: int = 2) -> Signal:
    return _filter(sound, "lowpass", hz, order)


def highpass(sound: Signal, hz: float, order: int = 2) -> Signal:
    return _filter(sound, "highpass", hz, order)


def noise(t: Signal, low: float, high: float, seed: int) -> Signal:
    """Noise between two frequencies, about as loud as a unit sine however wide the band."""
    band = _filter(np.random.default_rng(seed).standard_normal(len(t)), "bandpass", [low, high], 2)
    return band * (0.7 / rms(band))


def layer(seconds: float, sounds: Sequence[tuple[float, Signal]]) -> Signal:
    """Add up (start time, sound) pairs, cut off at `seconds`."""
    mix = np.zeros(samples(seconds))
    for start, sound in sounds:
        span = mix[samples(start) :][: len(sound)]
        span += sound[: len(span)]
    return mix


def reverb_response(seconds: float, seed: int) -> Signal:
    """The unit-energy echo of a room that takes `seconds` to fall by 60 dB."""
    t = clock(seconds)
    # Treble dies first, as in a real room, and there is no bass to muddy the mix.
    bands = [(250, 1200, 1.0, 1.0), (1200, 4000, 0.9, 0.7), (4000, 9000, 0.6, 0.4)]
    response = np.zeros_like(t)
    for index, (low, high, level, life) in enumerate(bands):
        response += level * noise(t, low, high, 10 * seed + index) * decay(t, seconds * life / 6.9)
    # The gap before the first reflections keeps attacks crisp.
    response *= rise(t - 0.015, 0.02)
    return response / float(np.linalg.norm(response))


def in_room(sound: Signal, seconds: float, wet: float) -> Signal:
    """Add reverb to a mono sound without lengthening it."""
    echo: Signal = signal.fftconvolve(sound, reverb_response(seconds, seed=1))
    return sound + wet * echo[: len(sound)]
