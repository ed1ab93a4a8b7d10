"""The sounds of a boss's fight, which serve every theme."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from sound import dsp, effects, voices
from sound.dsp import Signal, clock, cycles, decay, fade, glide, noise, rise, sine
from sound.notation import hz

PEAK, LOUDNESS = 0.22, 0.06  # whichever is reached first; the second is a root mean square
TOP_HZ = 4200  # nothing here needs more, and the files are a third smaller without it
THIN_HZ = 220  # a phone's speaker has nothing lower, so the level is not spent there
ROARS = {
    "dawdle": "muaao 600 -2 4 6 1",
    "skip": "ku 80 0 | kuaa 400 0 9 7",
    "pinch": "ke 50 0 | keaa 420 2 8 5",
    "prickle": "fu 120 -8 -4 | paaa 380 0 4 2",
    "tuck": "hoaam 600 0 7 6 -1",
    "inka": "huiia 520 -3 5 9 2",
    "gulp": "kuoaao 800 -2 6 8 6 -3",
}


def roar(key: str) -> Signal:
    """Its own voice, hoarse and overdriven."""
    throat = voices.THROATS[key]
    angry = replace(throat, hz=0.85 * throat.hz, growl=0.6, rattle=(31, 0.55), breath=0.3)
    voice = voices.say(angry, ROARS[key])
    return np.tanh(2 * voice / dsp.peak(voice))


def sting() -> Signal:
    """Two low brass stabs and a held discord, over a drum."""

    def stab(notes: str, seconds: float) -> Signal:
        t = clock(seconds)
        brass = sum(dsp.saw(hz(note) * t, 1600) for note in notes.split())
        drum = 3 * sine(cycles(glide(t, 150, 55, 0.03))) * decay(t, 0.09)
        return fade(np.tanh(0.5 * (brass + drum)), 0.004, 0.6 * seconds)

    stabs = [(0, stab("A2 E3", 0.14)), (0.17, stab("A2 E3", 0.14)), (0.34, stab("C3 F#3 C2", 0.6))]
    return dsp.highpass(dsp.layer(0.95, stabs), THIN_HZ)


def snore() -> Signal:
    """A rattling breath in, and a whistle out."""
    t = clock(0.42)
    rattle = (
        dsp.saw(0.7 + cycles(62 + 50 * t), 1000) * (1 + 0.7 * sine(26 * t)) * (0.3 + rise(t, 0.3))
    )
    whistle = 0.2 * sine(cycles(glide(clock(0.3), 1250, 700, 0.2)))
    return dsp.layer(
        0.78,
        [(0, fade(dsp.highpass(rattle, THIN_HZ), 0.004, 0.08)), (0.47, fade(whistle, 0.05, 0.2))],
    )


def deflate() -> Signal:
    """The neck of a balloon, which flaps faster as it empties."""
    t = clock(0.95)
    pitch = 120 * 4 ** (t / t[-1]) ** 1.5 * dsp.vibrato(t, 7.5, 220)
    return dsp.saw(cycles(pitch), 1500) * (1 + 0.25 * noise(t, 20, 120, seed=21))


def hiccup() -> Signal:
    return voices.say(replace(voices.THROATS["gulp"], room=0.1), "hu 45 2 | ki 100 14 24")


SOUNDS: dict[str, Callable[[], Signal]] = {
    **{f"{key}-roar": partial(roar, key) for key in ROARS},
    **{sound.__name__: sound for sound in (sting, snore, deflate, hiccup)},
}


def render(name: str) -> Signal:
    sound = effects.tidy(dsp.lowpass(SOUNDS[name](), TOP_HZ, order=8))
    return sound * min(PEAK / dsp.peak(sound), LOUDNESS / dsp.rms(sound))
