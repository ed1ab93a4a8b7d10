"""Play one part of a track: swing, accents and small human errors."""

import zlib
from collections.abc import Iterator
from functools import cache

import numpy as np

from sound import notation
from sound.dsp import RATE, Signal
from sound.score import Section, Track

TIMING_ERROR_SECONDS = 0.003
FORCE_ERROR = 0.06
DRUM_VARIANTS = 4


def play_line(track: Track, name: str) -> Signal:
    """The dry stereo loop of a pitched part."""
    instrument, fader = track.instruments[name]
    sound_of = cache(instrument)
    rng = _generator(name)
    loop = np.zeros((2, track.length))
    for first, section in _sections(track):
        if name not in section.lines:
            continue
        harmony = notation.read_chords(section.chords, track.voicings)
        for note in notation.read_line(section.lines[name], harmony, track.eighths_per_bar):
            start = _seconds(track, first + note.start)
            held = _seconds(track, first + note.start + note.length) - start
            force = _dynamic(track, section, note.start) * _accent(track, note)
            force *= rng.normal(1, FORCE_ERROR)
            hz = notation.frequency(note.pitch + track.transpose)
            # Rounding lets most notes come from the cache.
            sound = sound_of(hz, round(held, 3), round(force * 5) / 5)
            # Notes a third apart land on opposite sides, which opens a chord out.
            pan = fader.pan + fader.spread * np.sin(note.pitch * 0.9)
            _add(loop, sound * force, start + rng.normal(0, TIMING_ERROR_SECONDS), pan)
    return loop


def play_drum(track: Track, name: str) -> Signal:
    """The dry stereo loop of a drum."""
    drum, fader = track.drums[name]
    variants = [drum(seed) for seed in range(DRUM_VARIANTS)]
    rng = _generator(name)
    loop = np.zeros((2, track.length))
    for first, section in _sections(track):
        if name not in section.beats:
            continue
        hits = notation.read_drums(section.beats[name], section.bars, track.eighths_per_bar)
        for start, force in hits:
            gain = force * _dynamic(track, section, start) * rng.normal(1, FORCE_ERROR)
            sound = variants[rng.integers(DRUM_VARIANTS)]
            _add(loop, sound * gain, _seconds(track, first + start), fader.pan)
    return loop


def _generator(name: str) -> np.random.Generator:
    """One per part, so that editing a part leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def _sections(track: Track) -> Iterator[tuple[int, Section]]:
    """Each section with the eighth on which it starts."""
    first = 0
    for section in track.sections:
        yield first, section
        first += section.bars * track.eighths_per_bar


def _seconds(track: Track, eighth: float) -> float:
    beat, within = divmod(eighth, 2)
    swung = float(np.interp(within, [0, 1, 2], [0, track.swing, 1]))
    return (beat + swung) * track.beat_samples / RATE


def _dynamic(track: Track, section: Section, eighth: float) -> float:
    return float(np.interp(eighth, [0, section.bars * track.eighths_per_bar], section.force))


def _accent(track: Track, note: notation.Note) -> float:
    """Players lean on strong beats and on long notes."""
    strong_every = 4 if track.beats_per_bar == 4 else track.eighths_per_bar
    if note.start % strong_every == 0 or note.length >= 3:
        return 1.0
    return 0.9 if note.start % 2 == 0 or note.length >= 2 else 0.8


def _add(loop: Signal, sound: Signal, seconds: float, pan: float) -> None:
    """Mix in a sound; what overhangs the end of the loop goes to its start."""
    angle = (pan + 1) * np.pi / 4
    stereo = np.outer([np.cos(angle), np.sin(angle)], sound)
    start = round(seconds * RATE) % loop.shape[1]
    fits = min(len(sound), loop.shape[1] - start)
    loop[:, start : start + fits] += stereo[:, :fits]
    loop[:, : len(sound) - fits] += stereo[:, fits:]
