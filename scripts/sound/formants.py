"""A wordless voice: a buzz for the vocal folds, shaped by the resonances of a mouth."""

from dataclasses import dataclass

import numpy as np

from sound import dsp
from sound.dsp import Signal

# The first three resonances in hertz. "m" is a hum, with the lips shut.
VOWELS = {
    "a": (800, 1250, 2700),
    "e": (540, 1900, 2600),
    "i": (310, 2300, 3100),
    "o": (500, 860, 2600),
    "u": (330, 720, 2400),
    "m": (250, 1000, 2200),
}
FORMANT_GAINS = (1, 0.6, 0.3)
FORMANT_WIDTHS = (90, 120, 190)
TOP_HZ = 7000
# Noise that may start a syllable: its band, how long it lasts, and its level.
CONSONANTS = {
    "h": (700, 3200, 0.035, 0.3),
    "k": (1500, 4200, 0.008, 1.0),
    "t": (3200, 7500, 0.006, 0.9),
    "p": (250, 1400, 0.008, 0.9),
    "f": (1800, 6500, 0.05, 0.3),
}


@dataclass(frozen=True)
class Throat:
    hz: float
    size: float = 1  # a factor for the formants: under 1 is a big mouth
    tilt: float = 1  # how fast the harmonics fall: low is brassy, high is soft
    breath: float = 0.05
    quaver: tuple[float, float] = (6, 15)  # rate and cents
    rattle: tuple[float, float] = (30, 0)  # rate and depth of a flutter in loudness
    growl: float = 0  # strength of the octave below
    room: float = 0.08


@dataclass(frozen=True)
class Syllable:
    sounds: str  # at most one consonant, then the vowels to glide through
    seconds: float
    tune: tuple[float, ...]  # semitones from the throat's pitch, evenly spaced in time


def _through(points: Signal, t: Signal) -> Signal:
    """Ease from each point to the next."""
    place = t / t[-1] * (len(points) - 1)
    eased = np.floor(place) + dsp.rise(place % 1, 1)
    return np.asarray(np.interp(eased, np.arange(len(points)), points))


def utter(throat: Throat, syllable: Syllable) -> Signal:
    """Harmonics are added one by one, each as loud as the moving formants make it."""
    t = dsp.clock(syllable.seconds)
    vowels = [letter for letter in syllable.sounds if letter not in CONSONANTS]
    formants = [throat.size * _through(row, t) for row in np.transpose([VOWELS[v] for v in vowels])]
    pitch = throat.hz * np.exp2(_through(np.array(syllable.tune), t) / 12)
    pitch *= dsp.vibrato(t, *throat.quaver) * (1 + 0.006 * dsp.noise(t, 15, 70, seed=1))
    phase, tone = dsp.cycles(pitch), np.zeros_like(t)
    step = 0.5 if throat.growl else 1
    for n in np.arange(step, TOP_HZ / pitch.max(), step):
        # A high voice needs wide formants, or its few harmonics would slip between them.
        peaks = sum(
            gain / (1 + ((n * pitch - hz) / (width + 0.15 * throat.hz)) ** 2)
            for hz, gain, width in zip(formants, FORMANT_GAINS, FORMANT_WIDTHS, strict=True)
        )
        level = (throat.growl if n % 1 else 1) * n ** (-0.5 * throat.tilt)
        # Staggered phases keep the wave from piling up into spikes.
        tone += level * (peaks + 0.1 / n**2) * dsp.sine(n * phase + 0.02 * n * n)
    tone *= 0.7 / np.sqrt(dsp.lowpass(tone**2, 20, 1) + 0.3 * np.mean(tone**2))
    # Multiplying spreads the air round the formants; added, it would be plain hiss.
    tone *= 1 + throat.breath * dsp.noise(t, 80, 800, seed=2)
    rate, depth = throat.rattle
    tone *= 1 - depth * (0.5 - 0.5 * np.cos(2 * np.pi * rate * t)) ** 0.6
    tone *= _through(np.array([0.45 if vowel == "m" else 1 for vowel in vowels]), t)
    if consonant := CONSONANTS.get(syllable.sounds[0]):
        low, high, life, level = consonant
        hiss = level * dsp.noise(t, low, high, seed=3) * dsp.decay(t, life)
        tone = tone * dsp.rise(t - life / 2, 0.02) + hiss
    return dsp.fade(tone, 0.004, 0.35 * syllable.seconds)
