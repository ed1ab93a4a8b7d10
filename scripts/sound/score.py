"""What a track is made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from sound.drums import Drum
from sound.dsp import RATE
from sound.instruments import Instrument


@dataclass(frozen=True)
class Fader:
    """A part's place in the mix."""

    # Loudness while the part plays, in dB against the tune. The mixer measures each part and
    # sets its gain, so changing an instrument does not upset the balance.
    level: float
    pan: float = 0.0
    # How far notes stray to either side of `pan`, by pitch.
    spread: float = 0.0
    reverb: float = 0.0
    echo: float = 0.0


@dataclass(frozen=True)
class Section:
    """Chords, and what each part plays over them; see `sound.notation`."""

    chords: str
    lines: Mapping[str, str]
    beats: Mapping[str, str] = field(default_factory=dict)
    # The dynamic at the section's start and at its end.
    force: tuple[float, float] = (1.0, 1.0)

    @property
    def bars(self) -> int:
        return self.chords.count("|") + 1


@dataclass(frozen=True)
class Track:
    tonic: str
    bpm: int
    voicings: Mapping[str, str]
    instruments: Mapping[str, tuple[Instrument, Fader]]
    drums: Mapping[str, tuple[Drum, Fader]]
    sections: Sequence[Section]
    reverb_seconds: float
    beats_per_bar: int = 4
    # The gap between echoes. A dotted eighth would fight a shuffle.
    echo_beats: float = 0.75
    # Where in the beat the off-beat eighth falls: 0.5 is straight, 0.67 a triplet.
    swing: float = 0.5
    # Semitones between what is written and what sounds.
    transpose: int = 0
    # The limiter's ceiling. Vorbis overshoots it a little. Any louder and music hides the pops.
    peak: float = 0.21

    @property
    def beat_samples(self) -> int:
        """Whole, so that any two tracks at one tempo stay in step for ever."""
        return round(RATE * 60 / self.bpm)

    @property
    def eighths_per_bar(self) -> int:
        return 2 * self.beats_per_bar

    @property
    def length(self) -> int:
        bars = sum(section.bars for section in self.sections)
        return bars * self.beats_per_bar * self.beat_samples
