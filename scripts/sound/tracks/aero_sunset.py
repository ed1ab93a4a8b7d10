"""Aero at sunset: a slow ballad for a soft horn, in A major. Song, starlight, song in full."""

from dataclasses import replace

from sound import drums, instruments
from sound.notation import bars
from sound.score import Fader, Section, Track
from sound.tracks import aero
from sound.tracks.patterns import CRASH, REST, SILENT, last_bar, with_fill

# Bass, then four voices set low, under the horn. Each holds an A for the pops and the tense layer.
VOICINGS = {
    "Aadd9": "A2 E3 A3 B3 C#4",
    "A/C#": "C#2 E3 A3 B3 E4",
    "Bm7": "B1 F#3 A3 D4 F#4",
    "Dmaj9": "D2 F#3 A3 C#4 E4",
    "E9sus": "E2 F#3 A3 B3 D4",
    "F#m11": "F#2 E3 A3 B3 C#4",
    "G69": "G2 D3 A3 B3 E4",
}

# Three steps up that arrive early, then a sigh.
OPENING = bars(
    "- F#4 A4 C#5:4 B4 | A4:3 E4:3 -:2",
    "- D4 F#4 B4:4 A4  | F#4:3 C#4:3 -:2",
)
QUESTION = bars(
    OPENING, "- F#4 A4 E5:4 C#5 | B4:2 C#5 A4:3 E4:2", "B4:3 A4 B4:2 D5:2 | C#5 B4:5 -:2"
)
ANSWER = bars(OPENING, "- A4 C#5 F#5:4 E5 | E5:2 B4 D5:3 B4 A4", "F#4:2 A4 B4:3 C#5 B4 | A4:6 -:2")
STARLIGHT_TUNE = bars(
    "C#6:1.5 B5:.5 A5 F#5:3 E5 F#5      | A5:1.5 F#5:.5 E5 C#5:3 -:2",
    "C#6:1.5 B5:.5 A5 E5:3 A5 C#6       | B5:5 - A5:.5 B5:.5 C#6",
    "E6:1.5 C#6:.5 B5 A5:3 F#5 A5       | B5:1.5 A5:.5 E5 D5:3 E5 A5",
    "F#5:1.5 E5:.5 D5 B4:2 D5 F#5 A5    | E5+B5:6 -:2",
)

ROCKING = "1+2+3+4:3 2+3+4:2.5 1:.5 3 4"
DRIFT = "1' 3' 2' 4' 3' 2'' 4' 3'"
LAZY_BASS = "0:3 -:.5 0:.5 0:3 0'"
KICK = "X... ...o x... ...."
BACKBEAT = ".... x... .... x..."

SONG = Section(
    "Dmaj9 | A/C# | Bm7 | F#m11 | Dmaj9 | A/C# | G69 | E9sus",
    {"horn": QUESTION, "comp": ROCKING, "bass": LAZY_BASS},
    {
        "kick": KICK,
        "rim": with_fill(BACKBEAT, ".... x... ...o x..o"),
        "shaker": "o.x. o.x. o.x. o.xo",
    },
    force=(0.8, 0.88),
)
STARLIGHT = Section(
    "F#m11 | Dmaj9 | Aadd9 | E9sus | F#m11 | G69 | Bm7 | E9sus",
    {
        "piano": STARLIGHT_TUNE,
        "horn": bars(*[REST] * 4, "-:2 C#4:2 E4:4 | E4:4 A4:4 | F#4:8 | E4:6 -:2"),
        "bell": bars(REST, "-:5 E6 F#6 A6", *[REST] * 5, "-:3 B6 A6 F#6 E6:2"),
        "pad": aero.HELD,
        "bass": "0:8",
    },
    {
        "kick": bars(*[SILENT] * 4, *["x... .... .... ...o"] * 4),
        "shaker": "..o. ..o. ..o. ..o.",
        "high tom": last_bar(".... .... x..o ...."),
        "low tom": last_bar(".... .... ..o. x.x."),
    },
    force=(0.72, 0.88),
)
SONG_IN_FULL = Section(
    "Dmaj9 | A/C# | Bm7 | F#m11 | Dmaj9 | G69 | Bm7 E9sus | Aadd9",
    {
        "horn": ANSWER,
        "piano": bars(
            *(REST, "-:4 E5:.5 F#5:.5 A5 C#6:2", REST, "-:4 C#6:.5 B5:.5 A5 F#5:2"),
            *(REST, REST, REST, "-:3 C#6 B5 A5 E5:2"),
        ),
        "comp": bars(*[ROCKING] * 6, aero.HELD_HALVES, ROCKING),
        "arpeggio": DRIFT,
        "pad": bars(*[aero.HELD] * 6, aero.HELD_HALVES, aero.HELD),
        "bass": with_fill(LAZY_BASS, "A2:4 E2:2 C#2:2"),
    },
    {
        "kick": KICK,
        "snare": with_fill(BACKBEAT, ".... x... .... ...."),
        "shaker": "xoxo xoxo xoxo xoxo",
        "cymbal": CRASH,
    },
    force=(0.95, 0.85),
)

TRACK = Track(
    tonic=aero.TRACK.tonic,
    bpm=72,
    voicings=VOICINGS,
    instruments={
        "horn": (instruments.horn, Fader(0, reverb=0.4, echo=0.2)),
        "piano": (instruments.electric_piano, Fader(-1, pan=0.25, reverb=0.45, echo=0.35)),
        "bell": (instruments.bell, Fader(-9, pan=-0.45, reverb=0.7, echo=0.4)),
        "comp": (instruments.electric_piano, Fader(-5.5, spread=0.7, reverb=0.35)),
        "arpeggio": (instruments.pluck, Fader(-12, spread=0.7, reverb=0.4, echo=0.4)),
        "pad": (instruments.pad, Fader(-8, spread=0.9, reverb=0.5)),
        "bass": (instruments.synth_bass, Fader(-4)),
    },
    drums={
        "kick": (drums.kick, Fader(-9)),
        "snare": (drums.snare, Fader(-15, reverb=0.7)),
        "rim": (drums.woodblock(660), Fader(-17, pan=-0.2, reverb=0.7)),
        "shaker": (drums.shaker, Fader(-21, pan=0.35, reverb=0.2)),
        "cymbal": (drums.cymbal, Fader(-20, pan=-0.3, reverb=0.4)),
        "high tom": (drums.tom(165), Fader(-12, pan=-0.4, reverb=0.4)),
        "low tom": (drums.tom(110), Fader(-12, pan=0.4, reverb=0.4)),
    },
    sections=[SONG, STARLIGHT, SONG_IN_FULL],
    reverb_seconds=3.2,
)

TENSE = replace(aero.TENSE, bpm=TRACK.bpm)
