"""Versus: a chase in the relative minor, written in C and played by each theme's band.

Riff, riff with replies, chorus, duel, chorus in full.
"""

from dataclasses import replace

from sound import drums, instruments
from sound.notation import bars
from sound.score import Fader, Section, Track
from sound.tracks import aero, candy
from sound.tracks.patterns import CRASH, REST, last_bar, with_fill

MOTIF = "A4 A4 E5 - D5 E5 - G5"
OPENING = bars(MOTIF, "E5:2 D5 C5 D5 E5 -:2", "A4 A4 F5 - E5 F5 - A5", "G5:3 E5 D5:2 -:2")
QUESTION = bars(OPENING, MOTIF, "A5:2 G5 E5 G5 A5 -:2", "C6:3 A5:3 G5 F5", "G5:3 D5 - G5 E5 D5")
ANSWER = bars(OPENING, MOTIF, "A5:2 C6 A5 G5 E5 -:2", "F5 A5 - F5 D5 F5 A5 C6", "D6:4 - G5 A5 B5")
REPLIES = bars(*(REST, "-:5 A6 G6 E6", REST, "-:5 D6 E6 G6"), *(REST, "-:5 C6 D6 E6", REST, REST))
# Three, three and two eighths: long notes that pull against the running bass.
CHORUS_OPENING = bars(
    "C6:3 A5:3 G5 A5 | G5:3 D5:3 E5 G5 | E5:3 G5:3 C6 D6 | E6:3 C6:3 A5:2",
    "C6:3 A5:3 G5 A5 | G5:3 C6:3 D6 E6",
)
CHORUS_TUNE = bars(CHORUS_OPENING, "D6:3 C6:3 A5 C6 | D6:6 -:2")
FINALE = bars(CHORUS_OPENING, "D6 C6 A5 C6 D6 C6 A5 C6 | D6:2 G5:2 E5 D5 B4 G4")
# The two players trade whole bars, then halves, and end in a race up the scale.
CHALLENGE = bars(
    "A4 C5 D5 E5 - D5 E5:2 | -:8 | A4 C5 D5 F5 - D5 F5:2 | -:8",
    "D5 F5 A5 F5 -:4 | E5 G5 C6 G5 -:4 | F5 A5 - - F5 C6 - - | G4 A4 C5 D5 G5 A5 B5 D6",
)
RETORT = bars(
    "-:8 | A5 C6 D6 E6 - G6 E6:2 | -:8 | A5 C6 D6 F6 - A6 F6:2",
    "-:4 D6 C6 A5 C6 | -:4 E6 D6 C6 E6 | - - A5 C6 - - C6 F6 | D5 E5 G5 A5 B5 D6 D6 G6",
)

RUNNING_BASS = "0 0 0' 0 0 0' 0 1"
OCTAVE_BASS = "0 0' 0 0' 0 0' 0 0'"
STABS = "2+3+4 -:2 2+3+4 -:2 2+3+4 -"
OFFBEATS = "- 2+3+4 " * 4
HELD = with_fill("2+3+4:8", "2+3+4:4 2+3+4:4")
RIPPLE = "2':.5 3':.5 4':.5 3':.5 " * 4
FOUR = "X... x... X... x..."
BACKBEAT = ".... X... .... X..."
TOMS = {
    "high tom": last_bar(".... .... xxx. ...."),
    "low tom": last_bar(".... .... ...x X.xx"),
}

RIFF = Section(
    "Am | Am | F | Gsus | Am | Am | F | Gsus G",
    {"tune": QUESTION, "chords": STABS, "bass": RUNNING_BASS},
    {
        "kick": "X... ..x. X... ....",
        "snare": with_fill(BACKBEAT, ".... X... ..x. X.xx"),
        "hat": "x.o. x.o. x.o. x.oo",
        "cymbal": CRASH,
    },
    force=(0.85, 0.88),
)
SECOND_RIFF = Section(
    "Am | Am | F | Gsus | Am | Am | Dm7 | Gsus G",
    {
        "tune": ANSWER,
        "rival": REPLIES,
        "chords": STABS,
        "arpeggio": "2 4 3' 4 2' 4 3' 4",
        "bass": RUNNING_BASS,
    },
    {"kick": FOUR, "snare": BACKBEAT, "hat": "o.X. o.X. o.X. o.Xo", **TOMS},
    force=(0.88, 0.95),
)
CHORUS = Section(
    "F | Gsus | C | Am | F | C/E | Dm7 | Gsus G",
    {"anthem": CHORUS_TUNE, "chords": OFFBEATS, "pad": HELD, "bass": OCTAVE_BASS},
    {
        "kick": FOUR,
        "snare": with_fill(BACKBEAT, ".... X... x.x. Xxxx"),
        "hat": "xoXo xoXo xoXo xoXo",
        "cymbal": CRASH,
    },
    force=(0.95, 1.0),
)
DUEL = Section(
    "Am | Am | F | F | Dm7 | C/E | F | Gsus G",
    {
        "tune": CHALLENGE,
        "rival": RETORT,
        "chords": bars(*["2+3+4 -:7"] * 4, *[STABS] * 4),
        "bass": bars(*["0:2 - 0 -:2 0 1"] * 4, *["0 0 0 0 0 0 0 0"] * 4),
    },
    {
        "kick": bars(*["X... ..x. .... ...."] * 4, *[FOUR] * 4),
        "snare": bars(*[".... .... X... ...."] * 6, "o.o. o.o. x.x. x.x.", "oooo xxxx xxxx XXXX"),
        "high tom": "..o. x... ..o. ..x.",
        "low tom": "x... .... .... x...",
    },
    force=(0.72, 1.0),
)
LAST_CHORUS = replace(
    CHORUS,
    lines={**CHORUS.lines, "anthem": FINALE, "arpeggio": RIPPLE},
    beats={**CHORUS.beats, "snare": ".... X... .... X..o", **TOMS},
    force=(1.0, 1.0),
)

CANDY = Track(
    tonic=candy.TRACK.tonic,
    bpm=150,
    voicings=candy.VOICINGS,
    instruments={
        "tune": (instruments.marimba, Fader(0, pan=-0.25, reverb=0.2)),
        "anthem": (instruments.rolled_marimba, Fader(0, spread=0.2, reverb=0.3)),
        "rival": (instruments.xylophone, Fader(-2, pan=0.45, reverb=0.25)),
        "chords": (instruments.marimba, Fader(-5, spread=0.7, reverb=0.2)),
        "arpeggio": (instruments.xylophone, Fader(-10, pan=0.3, spread=0.4, reverb=0.3)),
        "pad": (instruments.reed_organ, Fader(-9, spread=0.7, reverb=0.4)),
        "bass": (instruments.string_bass, Fader(-2.5)),
    },
    drums={
        "kick": (drums.kick, Fader(-6.5)),
        "snare": (drums.clap, Fader(-11, pan=0.1, reverb=0.3)),
        "hat": candy.TRACK.drums["shaker"],
        "cymbal": candy.TRACK.drums["cymbal"],
        "high tom": candy.TRACK.drums["high bongo"],
        "low tom": candy.TRACK.drums["low bongo"],
    },
    sections=[RIFF, SECOND_RIFF, CHORUS, DUEL, LAST_CHORUS],
    reverb_seconds=1.2,
)
AERO = replace(
    CANDY,
    tonic=aero.TRACK.tonic,
    transpose=-3,
    instruments={
        "tune": (instruments.lead, Fader(0, pan=-0.2, reverb=0.2, echo=0.2)),
        "anthem": (instruments.lead, Fader(0, reverb=0.35, echo=0.3)),
        "rival": (instruments.electric_piano, Fader(-2.5, pan=0.45, reverb=0.3, echo=0.2)),
        "chords": (instruments.electric_piano, Fader(-7, spread=0.6, reverb=0.25)),
        "arpeggio": aero.TRACK.instruments["arpeggio"],
        "pad": aero.TRACK.instruments["pad"],
        "bass": (instruments.synth_bass, Fader(-2.5)),
    },
    drums={
        **aero.TRACK.drums,
        "kick": (drums.kick, Fader(-5.5)),
        "snare": (drums.snare, Fader(-9, reverb=0.3)),
    },
    reverb_seconds=1.7,
)
AERO_TENSE = replace(aero.TENSE, bpm=AERO.bpm)
CANDY_TENSE = replace(candy.TENSE, bpm=CANDY.bpm, swing=CANDY.swing)
