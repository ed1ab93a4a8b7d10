"""The title tune, in G major: Candy's marimba, then Aero's synthesiser, a bridge, then both.

G lies between the themes' keys, so the menu sounds of either are in its scale.
"""

from sound import drums, instruments
from sound.notation import bars
from sound.score import Fader, Section, Track
from sound.tracks.patterns import CRASH, REST, SILENT, last_bar, with_fill

# Bass, then three voices. No pops play here, so the harmony may leave the key.
VOICINGS = {
    "G": "G2 B3 D4 G4",
    "G7": "B1 B3 D4 F4",
    "Am7": "A2 C4 E4 G4",
    "A7": "A2 C#4 E4 G4",
    "Bm7": "B1 A3 D4 F#4",
    "B7": "B1 A3 D#4 F#4",
    "C": "C2 C4 E4 G4",
    "Cm": "C2 C4 Eb4 G4",
    "Dsus": "D2 A3 D4 G4",
    "D": "D2 A3 D4 F#4",
    "Em": "E2 B3 E4 G4",
}

OPENING = bars(
    "D5 G5 - A5 B5:3 G5",
    "A5:3 F#5 D5:4",
    "C5 E5 - F#5 G5:2 A5 G5",
    "F#5:2 E5 D5:3 -:2",
    "D5 G5 - A5 B5:3 D6",
)
QUESTION = bars(OPENING, "B5:3 A5 F#5:2 D#5:2", "E5 G5 - B5 A5:2 G5 E5", "A5:6 -:2")
ANSWER = bars(OPENING, "D6:3 B5 G5:2 F5:2", "E5 G5 - C6 G5:2 Eb5 A5", "G5:6 -:2")
ANSWER_CHORDS = "G | Bm7 | C | D | G | G7 | C Cm | G"
# The motif's rhythm, now falling.
BRIDGE_TUNE = bars(
    "B5 G5 - F#5 E5:4 | -:2 E5 G5 C6:2 B5 A5",
    "B5 G5 - E5 D5:4  | -:2 D5 F#5 A5:2 G5 F#5",
    "B5 G5 - F#5 E5:4 | -:2 E5 G5 C6:2 D6 E6",
    "C6:3 A5:3 E5:2   | G5+D6:4 F#5+A5:4",
)

HELD = "1+2+3:8"
HELD_HALVES = "1+2+3:4 1+2+3:4"
CADENCE_PAD = bars(*[HELD] * 6, HELD_HALVES, HELD_HALVES)
BROKEN_CHORD = "1 3 2 1' 3 2 1' 3"
BOUNCE = "0:2 - 0' 0:2 0' 0"
KICK = "X... ..o. x... ...."
BACKBEAT = ".... x... .... x..."
SHAKER = "x.oo x.oo x.oo x.oo"

MALLETS = Section(
    "G | Bm7 | C | D | G | B7 | Em A7 | Dsus D",
    {
        "marimba": QUESTION,
        "bell": bars(*[REST] * 3, "-:5 A5 D6 F#6", *[REST] * 3, "-:2 G6 D6 F#6 D6 A5:2"),
        "pad": CADENCE_PAD,
        "comp": "1+2+3:3 1+2+3 -:2 1+2+3:2",
        "bass": with_fill("0:3 0 0:3 -", "0:3 0 E2:2 F#2:2"),
    },
    {
        "kick": KICK,
        "shaker": SHAKER,
        "block": with_fill(BACKBEAT, ".... x... ..x. x.xx"),
    },
    force=(0.8, 0.88),
)
SYNTHS = Section(
    ANSWER_CHORDS,
    {
        "lead": ANSWER,
        "xylophone": bars(
            REST, "-:5 B5 D6 F#6", REST, "-:5 A5 D6 F#6", *[REST] * 3, "-:3 D6 G6 D6 B5:2"
        ),
        "pad": CADENCE_PAD,
        "broken chords": BROKEN_CHORD,
        "bass": with_fill(BOUNCE, "0:2 - 0 G2:2 F#2:2"),
    },
    {
        "kick": KICK,
        "shaker": SHAKER,
        "snare": with_fill(BACKBEAT, ".... x... ..o. x.xo"),
    },
    force=(0.88, 0.95),
)
BRIDGE = Section(
    "Em | C | G | D | Em | C | Am7 | Dsus D",
    {
        "piano": BRIDGE_TUNE,
        "pad": with_fill(HELD, HELD_HALVES),
        "arpeggio": "1:.5 2:.5 3:.5 1':.5 2':.5 1':.5 3:.5 2:.5 " * 2,
        "bass": bars(*["0:8"] * 4, *["0:3 0 0:4"] * 3, "0 0 0 0 0 0 E2 F#2"),
    },
    {
        "kick": bars(*[SILENT] * 4, *[KICK] * 3, "x... x... x... x..."),
        "shaker": "..o. ..x. ..o. ..x.",
        "snare": last_bar("o.o. o.oo .... ...."),
        "high tom": last_bar(".... .... xxx. ...."),
        "low tom": last_bar(".... .... ...x X.Xx"),
    },
    force=(0.68, 0.92),
)
TOGETHER = Section(
    ANSWER_CHORDS,
    {
        "lead": ANSWER,
        # Thirds and sixths below the tune.
        "second marimba": bars(
            "B4 D5 - F#5 G5:3 D5 | F#5:3 D5 B4:4 | G4 C5 - D5 E5:2 C5 E5 | D5:2 B4 A4:3 -:2",
            "B4 D5 - F#5 G5:3 B5 | B5:3 G5 D5:2 B4:2 | C5 E5 - E5 Eb5:2 C5 C5 | B4:6 -:2",
        ),
        "bell": "D6:4 G6:4 | F#6:8 | E6:4 G6:4 | F#6:4 D6:4 | G6:8 | F6:8 | E6:4 Eb6:4 | D6:8",
        "pad": CADENCE_PAD,
        "broken chords": BROKEN_CHORD,
        "bass": with_fill(BOUNCE, "0:2 - 0 D2:2 E2 F#2"),
    },
    {
        "kick": "X... ..x. X... ..o.",
        "shaker": "xoXo xoXo xoXo xoXo",
        "snare": with_fill(".... X... .... X..o", ".... X... .... ...."),
        "cymbal": CRASH,
        "high tom": last_bar(".... .... x.x. ...."),
        "low tom": last_bar(".... .... .... x.o."),
    },
    force=(1.0, 0.95),
)

TRACK = Track(
    tonic="G4",
    bpm=108,
    voicings=VOICINGS,
    instruments={
        "marimba": (instruments.marimba, Fader(0, spread=0.15, reverb=0.3, echo=0.25)),
        "second marimba": (instruments.marimba, Fader(-5, pan=-0.4, reverb=0.3)),
        "lead": (instruments.lead, Fader(0.5, reverb=0.3, echo=0.22)),
        "piano": (instruments.electric_piano, Fader(-1, spread=0.2, reverb=0.4, echo=0.3)),
        "xylophone": (instruments.xylophone, Fader(-6, pan=0.45, reverb=0.35)),
        "bell": (instruments.bell, Fader(-9, pan=0.4, reverb=0.5)),
        "pad": (instruments.pad, Fader(-8.5, spread=0.9, reverb=0.5)),
        "comp": (instruments.electric_piano, Fader(-8, pan=-0.25, spread=0.4, reverb=0.3)),
        "broken chords": (instruments.marimba, Fader(-7, spread=0.6, reverb=0.25)),
        "arpeggio": (instruments.pluck, Fader(-9, spread=0.6, reverb=0.3, echo=0.35)),
        "bass": (instruments.synth_bass, Fader(-4)),
    },
    drums={
        "kick": (drums.kick, Fader(-8)),
        "snare": (drums.snare, Fader(-11, reverb=0.35)),
        "block": (drums.woodblock(988), Fader(-16, pan=0.3, reverb=0.35)),
        "shaker": (drums.shaker, Fader(-17, pan=-0.35, reverb=0.1)),
        "cymbal": (drums.cymbal, Fader(-14, pan=0.3, reverb=0.3)),
        "high tom": (drums.tom(196), Fader(-8, pan=-0.4, reverb=0.3)),
        "low tom": (drums.tom(147), Fader(-8, pan=0.4, reverb=0.3)),
    },
    sections=[MALLETS, SYNTHS, BRIDGE, TOGETHER],
    reverb_seconds=2.0,
)
