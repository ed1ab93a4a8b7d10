"""The text in which music is written. `|` divides the bars, of four beats unless told.

Line:   `E5:3 C#5 - A4+C#5:2 B4:.5 A4:.5`, lengths in eighths (default 1), `-` a rest.
        A digit in place of a note is that voice of the chord of the moment, counted from
        the bass at 0; each `'` after it raises it an octave.
Chords: `A | Bm7 Esus`, names that share their bar equally.
Drums:  `X... x.o. ....  x...`, four steps a beat: accent, hit, ghost note, rest.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_DRUM_FORCES = {"X": 1.0, "x": 0.75, "o": 0.45}

Chord = tuple[int, ...]
Harmony = list[list[Chord]]


@dataclass(frozen=True)
class Note:
    """`start` and `length` are in eighths; `pitch` is a MIDI number."""

    start: float
    length: float
    pitch: int


def midi(name: str) -> int:
    match = re.fullmatch(r"([A-G])([#b]?)(\d)", name)
    if not match:
        raise ValueError(f"{name!r} is not a note such as C#4")
    letter, accidental, octave = match.groups()
    return 12 * (int(octave) + 1) + _SEMITONES[letter] + _ACCIDENTALS[accidental]


def frequency(pitch: int) -> float:
    return 440 * 2 ** ((pitch - 69) / 12)


def hz(name: str) -> float:
    return frequency(midi(name))


def read_chords(text: str, voicings: Mapping[str, str]) -> Harmony:
    return [
        [tuple(map(midi, voicings[name].split())) for name in bar.split()]
        for bar in text.split("|")
    ]


def chord_at(harmony: Harmony, eighth: float, eighths_per_bar: int) -> Chord:
    bar, offset = divmod(eighth, eighths_per_bar)
    chords = harmony[int(bar)]
    return chords[int(offset / eighths_per_bar * len(chords))]


def read_line(text: str, harmony: Harmony, eighths_per_bar: int = 8) -> list[Note]:
    """The notes of a line, repeated to last as long as `harmony`."""
    notes = []
    for number, bar in enumerate(_repeat(text, len(harmony))):
        now = float(number * eighths_per_bar)
        tokens = [token.partition(":") for token in bar.split()]
        lengths = [float(length or 1) for _, _, length in tokens]
        if sum(lengths) != eighths_per_bar:
            raise ValueError(f"{bar.strip()!r} has {sum(lengths):g} eighths, not {eighths_per_bar}")
        for (names, _, _), length in zip(tokens, lengths, strict=True):
            if names != "-":
                chord = chord_at(harmony, now, eighths_per_bar)
                notes += [Note(now, length, _pitch(name, chord)) for name in names.split("+")]
            now += length
    return notes


def read_drums(text: str, bars: int, eighths_per_bar: int = 8) -> list[tuple[float, float]]:
    """Each hit as (start in eighths, force), repeated to last `bars`."""
    hits = []
    for number, bar in enumerate(_repeat(text, bars)):
        steps = "".join(bar.split())
        if len(steps) != 2 * eighths_per_bar:
            raise ValueError(f"{bar.strip()!r} has {len(steps)} steps, not {2 * eighths_per_bar}")
        for step, mark in enumerate(steps):
            if mark != ".":
                hits.append((number * eighths_per_bar + step / 2, _DRUM_FORCES[mark]))
    return hits


def bars(*pieces: str) -> str:
    """Join pieces of a line with bar lines."""
    return " | ".join(pieces)


def _pitch(name: str, chord: Chord) -> int:
    if name[0].isdigit():
        return chord[int(name.rstrip("'"))] + 12 * name.count("'")
    return midi(name)


def _repeat(text: str, count: int) -> list[str]:
    written = text.split("|")
    if count % len(written):
        raise ValueError(f"{len(written)} bars do not fit into {count}: {text!r}")
    return written * (count // len(written))
