"""Aero: an unhurried synthesiser song in A major. Verse, verse, chorus, interlude."""

from dataclasses import replace

from sound import drums, instruments
from sound.notation import bars
from sound.score import Fader, Section, Track
from sound.tracks.patterns import CRASH, REST, SILENT, last_bar, with_fill

# Bass, then four voices. All but E hold an A, so pops and the tense layer fit anywhere.
VOICINGS = {
    "A": "A2 A3 C#4 E4 B4",
    "A/C#": "C#2 A3 B3 E4 A4",
    "Bm7": "B1 A3 D4 F#4 B4",
    "Dmaj7": "D2 A3 C#4 F#4 A4",
    "Esus": "E2 A3 B3 E4 B4",
    "E": "E2 G#3 B3 E4 B4",
    "F#m7": "F#2 A3 C#4 E4 A4",
}

MOTIF = "E5:3 C#5 B4 C#5:2 E5"
OPENING = bars(MOTIF, "F#5:3 E5 C#5:4", "- A4 B4 C#5 F#5:2 E5 C#5", "B4:6 -:2")
QUESTION = bars(OPENING, MOTIF, "A5:3 F#5 E5:2 C#5:2", "D5:3 C#5 B4 A4:2 F#4", "B4:6 -:2")
ANSWER = bars(OPENING, MOTIF, "A5:3 B5 A5:2 F#5:2", "F#5:3 D5 E5:2 B4:2", "A4:5 - C#5 E5")
# One rising figure, three times, a step lower each time; then the climax.
CHORUS_TUNE = bars(
    "F#5:2 A5:3 F#5 A5 C#6 | B5:5 A5 F#5 E5",
    "E5:2 A5:3 E5 A5 B5    | A5:5 F#5 E5 C#5",
    "D5:2 F#5:3 D5 F#5 A5  | A5:3 E5:3 A5:2",
    "F#5:3 A5:3 C#6:2      | B5:6 -:2",
)
# The motif upside down.
INTERLUDE_TUNE = bars(
    "C#5:3 E5 F#5 E5:2 C#5 | A4:6 -:2",
    "C#5:3 E5 F#5 E5:2 A5  | B4+E5:6 -:2",
    "C#5:3 E5 F#5 A5:2 B5  | F#5+C#6:4 A5:2 F#5:2",
    "D5+F#5:3 E5 D5:2 B4:2 | B4+E5:4 -:4",
)

HELD = "1+2+3+4:8"
HELD_HALVES = "1+2+3+4:4 1+2+3+4:4"
COMP = "1+2+3:3 2+3+4:3 -:2"
ARPEGGIO = "1 3 4 2' 3 4 1' 3"
RIPPLE = "1:.5 3:.5 4:.5 2':.5 3':.5 2':.5 4:.5 3:.5 " * 2
SLOW_BASS = "0:3 0:2 - 0:2"
WALKING_BASS = "0:2 - 0 0:2 0' 0"
KICK = "X... ..o. x... ...."
BACKBEAT = ".... x... .... x..."
HATS = "o.x. o.x. o.x. o.xo"

VERSE = Section(
    "A | F#m7 | Dmaj7 | Esus | A | F#m7 | Bm7 | Esus E",
    {
        "lead": QUESTION,
        "pad": with_fill(HELD, HELD_HALVES),
        "arpeggio": ARPEGGIO,
        "bass": with_fill(SLOW_BASS, "0:3 0:2 - F#2 G#2"),
    },
    {"kick": KICK, "hat": HATS, "rim": with_fill(BACKBEAT, ".... x... ..o. x.ox")},
    force=(0.8, 0.85),
)
SECOND_VERSE = Section(
    "A | F#m7 | Dmaj7 | Esus | A | F#m7 | Bm7 Esus | A",
    {
        "lead": ANSWER,
        "bell": bars(
            *(REST, "-:5 A5 C#6 E6", REST, "-:3 E6 B5 A5 B5:2"),
            *(REST, REST, REST, "-:2 E6 C#6 A5:4"),
        ),
        "pad": bars(*[HELD] * 6, HELD_HALVES, HELD),
        "comp": "1+2+3:3 2+3+4:2 - 1+2+3:2",
        "arpeggio": ARPEGGIO,
        "bass": with_fill(WALKING_BASS, "0:2 - 0 F#2:2 E2:2"),
    },
    {
        "kick": KICK,
        "hat": HATS,
        "snare": with_fill(BACKBEAT, ".... x... .o.. ...."),
        "high tom": last_bar(".... .... x.xx ...."),
        "low tom": last_bar(".... .... .... x.Xx"),
    },
    force=(0.85, 0.95),
)
CHORUS = Section(
    "Dmaj7 | Esus | A/C# | F#m7 | Bm7 | A/C# | Dmaj7 | Esus E",
    {
        "lead": CHORUS_TUNE,
        "counter": "A4:8 | B4:4 A4:4 | A4:4 B4:4 | C#5:4 A4:4 | B4:8 | C#5:8 | A4:4 F#5:4 | E5:8",
        "pad": with_fill(HELD, HELD_HALVES),
        "comp": with_fill(COMP, "1+2+3:4 1+2+3:4"),
        "arpeggio": RIPPLE,
        "bass": "0 0' - 0 0:2 0' 0",
    },
    {
        "kick": "X... ..x. X.o. ....",
        "hat": "xoXo xoXo xoXo xoXo",
        "snare": with_fill(".... X... .... X..o", ".... X... ..ox .oxx"),
        "cymbal": CRASH,
    },
)
INTERLUDE = Section(
    "F#m7 | Dmaj7 | A | Esus | F#m7 | Dmaj7 | Bm7 | Esus E",
    {
        "piano": INTERLUDE_TUNE,
        "bell": bars(
            *(REST, "-:3 F#6 E6 C#6 A5:2", REST, "-:3 E6 B5 A5 B5:2"),
            *(REST, REST, REST, "-:4 B5 C#6 E6:2"),
        ),
        "pad": with_fill(HELD, HELD_HALVES),
        "arpeggio": bars(*[REST] * 4, *[ARPEGGIO] * 4),
        "bass": with_fill("0:8", "0:4 0:2 F#2 G#2"),
    },
    {
        "kick": bars(*[SILENT] * 4, *["x... .... o... ...."] * 4),
        "hat": bars(*[".... o... .... o..."] * 4, *[HATS] * 4),
        "cymbal": CRASH,
        "high tom": last_bar(".... .... ..x. o..."),
        "low tom": last_bar(".... .... .... ..x."),
    },
    force=(0.65, 0.8),
)

TRACK = Track(
    tonic="A4",
    bpm=90,
    voicings=VOICINGS,
    instruments={
        "lead": (instruments.lead, Fader(0, reverb=0.3, echo=0.3)),
        "piano": (instruments.electric_piano, Fader(-1.5, spread=0.2, reverb=0.4, echo=0.35)),
        "counter": (instruments.reed_organ, Fader(-9, pan=-0.4, reverb=0.5)),
        "bell": (instruments.bell, Fader(-8, pan=0.35, reverb=0.6, echo=0.4)),
        "pad": (instruments.pad, Fader(-7.5, spread=0.9, reverb=0.5)),
        "comp": (instruments.electric_piano, Fader(-9, pan=-0.3, spread=0.3, reverb=0.3)),
        "arpeggio": (instruments.pluck, Fader(-9, pan=0.1, spread=0.5, reverb=0.3, echo=0.4)),
        "bass": (instruments.synth_bass, Fader(-3)),
    },
    drums={
        "kick": (drums.kick, Fader(-7)),
        "snare": (drums.snare, Fader(-11, reverb=0.4)),
        "rim": (drums.woodblock(880), Fader(-17, pan=-0.15, reverb=0.5)),
        "hat": (drums.hat, Fader(-18, pan=0.3, reverb=0.1)),
        "cymbal": (drums.cymbal, Fader(-17, pan=-0.3, reverb=0.3)),
        "high tom": (drums.tom(165), Fader(-9, pan=-0.4, reverb=0.3)),
        "low tom": (drums.tom(110), Fader(-9, pan=0.4, reverb=0.3)),
    },
    sections=[VERSE, SECOND_VERSE, CHORUS, INTERLUDE],
    reverb_seconds=2.6,
)

TENSE = replace(
    TRACK,
    instruments={"pulse": (instruments.pluck, Fader(0, spread=0.4, reverb=0.15))},
    drums={
        "heart": (drums.heartbeat, Fader(-3)),
        "tick": (drums.woodblock(1760), Fader(-5, pan=0.5, reverb=0.15)),
        "tock": (drums.woodblock(1320), Fader(-6, pan=-0.5, reverb=0.15)),
        "hat": (drums.hat, Fader(-9, pan=0.2)),
    },
    sections=[
        Section(
            "A | A",
            {"pulse": "A4:.5 A3:.5 A3:.5 A4:.5 A3:.5 A3:.5 A4:.5 A3:.5 " * 2},
            {
                "heart": "Xx.. Xx.. Xx.. Xx..",
                "tick": "X... X... X... X... | X... X... X... X.xx",
                "tock": "..x. ..x. ..x. ..x. | ..x. ..x. ..x. .x..",
                "hat": "oxox oxox oxox oxox",
            },
        )
    ],
    reverb_seconds=1.0,
    peak=0.1,
)
