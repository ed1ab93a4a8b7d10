"""The effects of every theme, and their balance against each other."""

import numpy as np

from sound import dsp
from sound.dsp import Signal
from sound.effects import aero, candy

# A theme is a module with a function for each name in PEAKS.
THEMES = {"aero": aero, "candy": candy}

# SDL adds sounds and clips the sum, so these share full scale with the music.
PEAKS = {
    "shoot": 0.13,
    "rebound": 0.12,
    "land": 0.15,
    "pop": 0.195,
    "drop": 0.06,
    "warning": 0.15,
    "descent": 0.26,
    "win": 0.26,
    "lose": 0.2,
    "menu": 0.1,
    "select": 0.13,
    "coin": 0.18,
    "stone": 0.15,
    "bomb": 0.26,
    "star": 0.17,
    "lightning": 0.2,
    "rainbow": 0.14,
    "swap": 0.09,
    "earn": 0.15,
    "row": 0.17,
    "attack": 0.14,
    "arrive": 0.17,
    "tick": 0.07,
    "card": 0.14,
    "ready": 0.12,
    "go": 0.19,
    "stamp": 0.22,
    "count": 0.05,
    "record": 0.24,
    "bounce": 0.04,
    "rise": 0.13,
    "knockout": 0.24,
    "target": 0.1,
    "free": 0.09,
    "hit": 0.2,
}


def tidy(sound: Signal) -> Signal:
    """Silent at both ends, and free of DC."""
    sound = dsp.highpass(sound, 40)
    sound = dsp.fade(sound, 0.0005, 0.2 * len(sound) / dsp.RATE)
    # Subtracting a constant would put a step at each end.
    hump = np.hanning(len(sound))
    sound -= hump * (sound.sum() / hump.sum())
    return sound


def render(theme: str, name: str) -> Signal:
    """An effect as it is baked, at its level."""
    sound = tidy(getattr(THEMES[theme], name)())
    return sound * (PEAKS[name] / dsp.peak(sound))
