"""Aero in spring: a flute's shuffle in A major. Refrain, birdsong, refrain, meadow, link."""

from dataclasses import replace

from sound import drums, instruments
from sound.notation import bars
from sound.score import Fader, Section, Track
from sound.tracks import aero
from sound.tracks.patterns import CRASH, REST, with_fill

VOICINGS = {**aero.VOICINGS, "D": "D2 A3 D4 F#4 A4"}

# Each bar skips up to a held note, takes a breath and runs on.
REFRAIN_TUNE = bars(
    "C#5 E5 A5:2 - E5 A5 B5       | A5:2 F#5:2 - D5 F#5 A5",
    "E5 A5 C#6:2 - B5 A5 F#5      | E5:3 F#5 E5:2 -:2",
    "C#5 F#5 A5:2 - F#5 A5 C#6    | D6:2 A5:2 - F#5 A5 B5",
    "D6 C#6 B5 F#5 E5:2 B5:2      | A5:4 -:4",
)
SECOND_VOICE = bars(
    "A4 C#5 E5:2 -:4 | F#5:2 D5:2 -:4 | C#5 E5 A5:2 -:4 | B4:3 A4 B4:2 -:2",
    "A4 C#5 F#5:2 -:4 | F#5:2 F#5:2 -:4 | F#5 E5 D5 B4 B4:2 E5:2 | C#5:4 -:4",
)
CALLS = bars(
    "F#5:2 - F#5 D5 B4 D5 F#5     | E5:2 B4:2 -:4",
    "E5:2 - E5 C#5 A4 C#5 E5      | F#5:2 C#5:2 -:4",
    "F#5:2 - F#5 D5 F#5 B5 A5     | A5:2 - E5 C#5 E5 A5 C#6",
    "B5 A5 F#5 A5 B5 A5 F#5 D5    | E5:3 -:5",
)
# Under a shuffle, two sixteenths and an eighth make a triplet.
BIRDS = bars(
    *(REST, "-:4 B5:.5 C#6:.5 B5 E6 -", REST, "-:4 C#6:.5 E6:.5 C#6 F#6 -"),
    *(REST, REST, REST, "-:2 E6:.5 F#6:.5 E6 B5:.5 C#6:.5 B5 E5 B4"),
)
MEADOW_TUNE = bars(
    "F#5:5 A5 B5 A5 | E5:5 C#5 E5 A5 | B5:3 F#5:3 A5 B5 | C#6:6 -:2",
    "B5:3 A5 F#5:2 A5:2 | E6:3 C#6 A5:2 E5:2 | F#5:3 A5 B5:2 C#6 A5 | B5:6 -:2",
)

SKIP = "-:2 2+3+4 - - 2+3+4 -:2"
TRIPLETS = "1:.5 2:.5 3 4:.5 3:.5 2 " * 2
TWO_STEP = "0:2 - 0 0':1.5 -:1.5 0"
KICK = "X... .... x... ..o."
BACKBEAT = ".... x... .... x..."
SHUFFLE = "x.o. X.o. x.o. X.o."

REFRAIN = Section(
    "A | D | A | Esus | F#m7 | D | Bm7 Esus | A",
    {
        "flute": REFRAIN_TUNE,
        "chords": SKIP,
        "bass": bars(*[TWO_STEP] * 6, "0:2 0':2 0:2 0':2", "A2:2 E2:2 F#2 A2 -:2"),
    },
    {"kick": KICK, "shaker": SHUFFLE, "rim": with_fill(BACKBEAT, ".... x... xxx. x...")},
    force=(0.82, 0.88),
)
BIRDSONG = Section(
    "Bm7 | Esus | A/C# | F#m7 | Bm7 | A/C# | D | Esus E",
    {
        "piano": CALLS,
        "flute": BIRDS,
        "chords": "1+2+3 -:2 2+3+4 -:4",
        "bass": with_fill("0:3 0' -:2 0:2", "E2:2 - E2 F#2:2 G#2:2"),
    },
    {
        "kick": "x... ..o. .... ....",
        "shaker": SHUFFLE,
        "rim": with_fill(".... .... x... ....", ".... x... xxx. xxx."),
    },
    force=(0.78, 0.92),
)
DUET = Section(
    REFRAIN.chords,
    {
        **REFRAIN.lines,
        "piano": SECOND_VOICE,
        "bell": bars(REST, REST, REST, "-:5 B5 C#6 E6", REST, REST, REST, "-:3 E6 F#6 E6 A6:2"),
        "pad": bars(*[aero.HELD] * 6, aero.HELD_HALVES, aero.HELD),
    },
    {
        "kick": KICK,
        "shaker": SHUFFLE,
        "clap": with_fill(BACKBEAT, ".... x... ..x. x.x."),
        "cymbal": CRASH,
    },
    force=(0.92, 1.0),
)
MEADOW = Section(
    "D | A/C# | Bm7 | F#m7 | D | A/C# | Bm7 | Esus",
    {"flute": MEADOW_TUNE, "harp": TRIPLETS, "pad": aero.HELD, "bass": "0:5 0 0':2"},
    {"kick": "x... .... .... ..o.", "shaker": "o... x.o. o... x.o.", "cymbal": CRASH},
    force=(0.85, 0.95),
)
LINK = Section(
    "A/C# | D | Bm7 | Esus E",
    {
        "bell": "C#6 E6 A6:2 -:4 | A6:2 F#6:2 -:4 | B5 D6 F#6:2 -:4 | E6:2 B5:2 -:4",
        "piano": "-:5 E5 A5 B5 | -:5 D5 F#5 A5 | -:5 B4 D5 F#5 | -:4 E5 D5 B4 G#4",
        "chords": SKIP,
        "bass": bars(*["0:3 -:4 0"] * 3, "E2:2 E2:2 F#2:2 G#2:2"),
    },
    {"shaker": SHUFFLE, "rim": BACKBEAT},
    force=(0.92, 0.95),
)

TRACK = Track(
    tonic=aero.TRACK.tonic,
    bpm=116,
    swing=0.66,
    echo_beats=1,
    voicings=VOICINGS,
    instruments={
        "flute": (instruments.flute, Fader(0, pan=0.1, reverb=0.35, echo=0.15)),
        "piano": (instruments.electric_piano, Fader(-3, pan=-0.35, reverb=0.3, echo=0.15)),
        "bell": (instruments.bell, Fader(-6, pan=0.4, reverb=0.5, echo=0.25)),
        "chords": (instruments.pluck, Fader(-6.5, spread=0.8, reverb=0.3)),
        "harp": (instruments.pluck, Fader(-7, spread=0.7, reverb=0.4)),
        "pad": (instruments.pad, Fader(-10, spread=0.9, reverb=0.5)),
        "bass": (instruments.synth_bass, Fader(-4)),
    },
    drums={
        "kick": (drums.kick, Fader(-9)),
        "clap": (drums.clap, Fader(-15, pan=0.1, reverb=0.4)),
        "rim": (drums.woodblock(1320), Fader(-16, pan=-0.25, reverb=0.4)),
        "shaker": (drums.shaker, Fader(-17, pan=0.4, reverb=0.15)),
        "cymbal": (drums.cymbal, Fader(-19, pan=-0.3, reverb=0.3)),
    },
    sections=[REFRAIN, BIRDSONG, DUET, MEADOW, LINK],
    reverb_seconds=1.9,
)

TENSE = replace(
    aero.TENSE,
    bpm=TRACK.bpm,
    swing=TRACK.swing,
    sections=[
        Section(
            "A | A",
            {"pulse": "A4:.5 A3:.5 A3 " * 4},
            {
                "heart": "X.x. .... X.x. ....",
                "tick": "X... X... X... X... | X... X... X... Xxx.",
                "tock": "..x. ..x. ..x. ..x. | ..x. ..x. ..x. ....",
                "hat": "oox. oox. oox. oox.",
            },
        )
    ],
)
