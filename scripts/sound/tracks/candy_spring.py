"""Candy in spring: a glockenspiel's waltz in C major. Waltz, whirl, trio, waltz in full, link."""

from dataclasses import replace

from sound import drums, instruments
from sound.notation import bars
from sound.score import Fader, Section, Track
from sound.tracks import candy

REST = "-:6"
SILENT = ".... .... ...."

WALTZ_TUNE = bars(
    "G5:2 C6:2 E6:2 | G6:3 E6 C6:2   | A5:2 C6:2 F6:2 | E6:4 -:2",
    "D6:3 C6 A5:2   | G5:2 C6:2 D6:2 | E6:3 D6 C6:2   | D6:4 -:2",
    "G5:2 C6:2 E6:2 | A6:3 G6 E6:2   | A5:2 C6:2 A6:2 | G6:4 E6:2",
    "D6:3 E6 F6 A5  | G5:2 E6:2 D6:2 | C6:6           | -:6",
)
# It moves where the tune rests.
COUNTER_TUNE = bars(
    "E5:6 | E5:2 G5:4 | F5:4 A5:2 | G5 E5 C5 E5 G5 A5",
    "F5:6 | D5:4 G5:2 | G5:4 E5:2 | G5 A5 G5 E5 D5 C5",
    "E5:6 | C5:2 E5:4 | F5:4 C5:2 | E5 G5 C6 G5 E5 G5",
    "A5:4 F5:2 | D5:2 G5:4 | E5 G5 E5 D5 C5 G4 | C5:2 -:4",
)
WHIRL_TUNE = bars(
    "E5 A5 E5 C5 A4 C5 | E5:2 A5:2 -:2 | E5 G5 E5 C5 G4 C5 | E5:2 G5:2 -:2",
    "F5 A5 F5 D5 A4 D5 | F5 G5 A5 C6 A5 F5 | G5 A5 G5 D5 C5 D5 | G5:2 -:4",
    "E5 A5 E5 C5 A4 C5 | E5:2 C6:2 -:2 | G5 C6 G5 E5 C5 E5 | G5:2 E6:2 -:2",
    "D6 C6 A5 F5 A5 C6 | D6 C6 A5 G5 E5 D5 | C5 D5 E5 G5 A5 G5 | C6:2 -:4",
)
TWINKLES = bars(
    *(REST, "-:4 E6:2", REST, "-:4 C6:2", REST, REST, REST, "-:2 D6:2 G6:2"),
    *(REST, "-:4 A6:2", REST, "-:4 G6:2", REST, REST, REST, "-:2 G6:2 E6:2"),
)
TRIO_TUNE = bars(
    "C5+A5:6 | C5+A5:2 E5+C6:2 C5+A5:2 | C5+G5:6 | G4+E5:6",
    "A4+F5:4 A4+D5:2 | D5+G5:4 C5+A5:2 | C5+E5:6 | G4+C5:4 -:2",
    "C5+A5:6 | F5+A5:2 A5+C6:2 A5+D6:2 | G5+E6:6 | E5+C6:6",
    "F5+A5:4 F5+C6:2 | A5+D6:4 F5+A5:2 | D5+G5:6 | D5+G5:4 -:2",
)

OOM = "0:2 -:4 | 1:2 -:4"
ROOTS = "0:2 -:4"
PAH_PAH = "-:2 2+3+4:2 2+3+4:2"
KICK = "x... .... ...."
BRUSH = "o... x.o. x..."
CRASH = bars("X... .... ....", *[SILENT] * 15)

WALTZ = Section(
    "C | C | F | C/E | Dm7 | Gsus | C | Gsus | C | Am | F | C/E | Dm7 | G | C | C",
    {
        "glockenspiel": WALTZ_TUNE,
        "chords": PAH_PAH,
        "bass": bars(OOM, *[ROOTS] * 12, "C3:2 -:4 | C3:2 G2:2 E2:2"),
    },
    {"kick": KICK, "shaker": BRUSH},
    force=(0.82, 0.9),
)
WHIRL = Section(
    "Am | Am | C | C | Dm7 | Dm7 | Gsus | G | Am | Am | C | C | F | Gsus | C | C",
    {
        "marimba": WHIRL_TUNE,
        "glockenspiel": TWINKLES,
        "chords": "-:2 2+3+4:2 -:2 | -:2 2+3+4:2 2+3+4:2",
        "bass": bars(*[OOM] * 6, ROOTS, ROOTS, OOM),
    },
    {
        "kick": KICK,
        "shaker": "x.o. x.o. x.o.",
        "high block": ".... .... .... | .... x... ....",
        "low block": ".... .... .... | .... .... x...",
    },
    force=(0.85, 0.98),
)
TRIO = Section(
    "F | F | C/E | C | Dm7 | Gsus | C | C/E | F | F | C | Am | F | Dm7 | Gsus | G",
    {
        "rolls": TRIO_TUNE,
        "chords": "2 3 4 2' 4 3",
        "bass": bars(*["0:5 -"] * 15, "G2:2 A2:2 B2:2"),
    },
    {"shaker": ".... o... o...", "cymbal": CRASH},
    force=(0.72, 0.88),
)
WALTZ_IN_FULL = Section(
    WALTZ.chords,
    {**WALTZ.lines, "marimba": COUNTER_TUNE, "organ": "2+3+4:6"},
    {"kick": KICK, "shaker": BRUSH, "clap": ".... o... x...", "cymbal": CRASH},
    force=(0.92, 0.98),
)
# The players trade beats, so that the waltz stumbles in twos before it finds its feet.
LINK = Section(
    "Am | F | Gsus | G",
    {
        "marimba": "A4 E5 -:2 C5 A5 | -:2 C5 A5 -:2 | D5 G5 C6 G5 D5 C5 | B4 D5 G5:2 -:2",
        "glockenspiel": "-:2 E6:2 -:2 | C6:2 -:2 A6:2 | G6:6 | -:4 D6:2",
        "bass": bars(*["0:4 -:2"] * 3, "G2:2 A2:2 B2:2"),
    },
    {"shaker": BRUSH},
    force=(0.85, 0.8),
)

TRACK = Track(
    tonic=candy.TRACK.tonic,
    bpm=168,
    beats_per_bar=3,
    swing=0.53,
    voicings=candy.VOICINGS,
    instruments={
        "glockenspiel": (instruments.glockenspiel, Fader(0, pan=0.15, spread=0.2, reverb=0.35)),
        "marimba": (instruments.marimba, Fader(-1, pan=-0.3, spread=0.15, reverb=0.25)),
        "rolls": (instruments.rolled_marimba, Fader(-0.5, spread=0.4, reverb=0.35)),
        "chords": (instruments.marimba, Fader(-4, spread=0.7, reverb=0.25)),
        "organ": (instruments.reed_organ, Fader(-12, spread=0.7, reverb=0.4)),
        "bass": (instruments.string_bass, Fader(-3)),
    },
    drums={
        **candy.TRACK.drums,
        "kick": (drums.kick, Fader(-11)),
        "clap": (drums.clap, Fader(-17, pan=0.1, reverb=0.35)),
    },
    sections=[WALTZ, WHIRL, TRIO, WALTZ_IN_FULL, LINK],
    reverb_seconds=1.7,
)

TENSE = replace(
    candy.TENSE,
    bpm=TRACK.bpm,
    beats_per_bar=TRACK.beats_per_bar,
    swing=TRACK.swing,
    sections=[
        Section(
            "C | C",
            {"pulse": "C4 C5 C4 C5 C4 C5"},
            {
                "heart": "X.x. .... ....",
                "tick": "X... X... X...",
                "tock": "..x. ..x. ..x.",
                "snare": ".... x.o. x.o. | .... oooo xxxx",
            },
        )
    ],
)
