"""Candy: a swung mallet band in C major. Tune, tune, rolled bridge, duet, tutti."""

from dataclasses import replace

from sound import drums, instruments
from sound.notation import bars
from sound.score import Fader, Section, Track
from sound.tracks.patterns import CRASH, REST, last_bar, with_fill

# Two bass notes, then three voices. All but G hold a C, so pops and the tense layer fit anywhere.
VOICINGS = {
    "C": "C3 G2 G3 C4 E4",
    "C/E": "E2 G2 G3 C4 G4",
    "Dm7": "D2 A2 A3 C4 F4",
    "F": "F2 C3 A3 C4 F4",
    "Gsus": "G2 D2 G3 C4 D4",
    "G": "G2 D2 G3 B3 D4",
    "Am": "A2 E2 A3 C4 E4",
}

MOTIF = "G5 E5 - G5 A5 G5 E5 C5"
OPENING = bars(
    MOTIF,
    "E5 C5 - E5 A4:2 -:2",
    "C5 A4 - C5 F5 G5 A5 F5",
    "D5 G5 - E5 D5:2 -:2",
    "G5 E5 - G5 A5 G5 E5 G5",
    "C6 A5 - G5 E5:2 -:2",
)
QUESTION = bars(OPENING, "F5 A5 - F5 D5 E5 F5 A5", "G5:2 D5 G5 - D5 E5 F5")
ANSWER = bars(OPENING, "A5 F5 D5 F5 G5 - D5 E5", "C5:2 G5:2 C6:2 -:2")
# The tutti takes the motif higher and ends open, to lead back to the start.
FINALE = bars(OPENING, "A5 C6 - A5 D6 C6 A5 C6", "D6:2 G5 D6 - G5 E5 F5")
REPLIES = bars(REST, "-:5 E6 C6 A5", REST, "-:5 G6 E6 D6", REST, "-:5 A6 G6 E6")
BRIDGE_TUNE = bars(
    "F5+A5:6 A5+C6:2  | G5+D6:4 D5+G5:4",
    "E5+G5:6 G5+C6:2  | E5+C6:4 C5+E5:4",
    "D5+F5:6 F5+A5:2  | E5+G5:4 G5+C6:4",
    "A5+C6:4 F5+A5:4  | G5+D6:6 -:2",
)

OOM = "0:1.5 -:2.5 1:1.5 -:2.5"
OOM_SKIP = "0:1.5 -:1.5 0 1:1.5 -:1.5 1"
OOM_CADENCE = "0:1.5 -:2.5 0:1.5 -:2.5"
PAH = "-:2 2+3+4:2 -:2 2+3+4:2 | -:2 2+3+4:2 - 2+3+4 - 2+3+4"
OFFBEATS = "- 2+3+4 " * 4
WALK_UP = "G2:2 G2:2 A2:2 B2:2"
KICK = "X... .... x... ...."
BACKBEAT = ".... x... .... x..."
SHAKER = "x.o. X.o. x.o. X.o."

TUNE = Section(
    "C | Am | F | Gsus | C | Am | Dm7 | Gsus G",
    {"marimba": QUESTION, "chords": PAH, "bass": with_fill(OOM, WALK_UP)},
    {
        "kick": KICK,
        "shaker": SHAKER,
        "high block": with_fill(".... x... .... ....", ".... x... x.x. ...."),
        "low block": with_fill(".... .... .... x...", ".... .... .... x.x."),
    },
    force=(0.82, 0.88),
)
SECOND_TUNE = Section(
    "C | Am | F | Gsus | C | Am | Dm7 G | C",
    {
        "marimba": ANSWER,
        "xylophone": bars(REPLIES, REST, "-:5 C6 E6 G6"),
        "chords": PAH,
        "bass": bars(*[OOM, OOM_SKIP] * 3, OOM_CADENCE, "C3:2 G2:2 C2:2 E2:2"),
    },
    {
        "kick": KICK,
        "shaker": SHAKER,
        "clap": BACKBEAT,
        "high bongo": with_fill(".... ..o. .... ..x.", "..x. ..x. x.x. ...."),
        "low bongo": last_bar(".... .... .... X.x."),
    },
    force=(0.88, 0.95),
)
BRIDGE = Section(
    "F | Gsus | C/E | Am | Dm7 | C/E | F | Gsus G",
    {
        "rolls": BRIDGE_TUNE,
        "bell": bars(REST, REST, REST, "-:4 E6 G6 A6:2", REST, REST, REST, "-:4 G6 E6 D6:2"),
        "chords": "2 3 4 2' 3' 2' 4 3",
        "organ": with_fill("2+3+4:8", "2+3+4:4 2+3+4:4"),
        "bass": with_fill("0:3 0 1:3 -", "0:3 0 G2:2 E2:2"),
    },
    {
        "kick": "x... ..o. .... ....",
        "shaker": "o.o. x.o. o.o. x.o.",
        "cymbal": CRASH,
        "low block": with_fill(".... .... x... ....", ".... x... ..x. x.x."),
    },
    force=(0.75, 0.9),
)
# The marimba tries the motif in the relative minor and the xylophone answers back.
DUET = Section(
    "Am | Am | F | F | Dm7 | C/E | F | Gsus G",
    {
        "marimba": bars(
            "E5 C5 - E5 G5 E5 C5 A4 | -:8 | C5 A4 - C5 D5 C5 A4 F4 | -:8",
            "D5 A4 - D5 -:4 | E5 C5 - E5 -:4 | F5 C5 F5 G5 A5 F5 A5 C6 | G5:2 -:6",
        ),
        "xylophone": bars(
            "-:8 | - A5 C6 E6 D6 C6 A5:2 | -:8 | - A5 C6 F6 D6 C6 A5:2",
            "-:4 D6 A5 - D6 | -:4 E6 C6 - E6 | -:8",
            "D6:2 -:2 G5:.5 A5:.5 B5:.5 C6:.5 D6:.5 E6:.5 F6",
        ),
        "chords": bars(*["2+3+4:3 2+3+4 -:4"] * 6, OFFBEATS, "2+3+4:2 -:6"),
        "bass": bars(*["0:2 - 0 -:2 1:2"] * 6, "0:2 0:2 0:2 0:2", "G2:2 -:2 A2:2 B2:2"),
    },
    {
        "kick": with_fill("X... ..x. .... ....", "X... .... x... x..."),
        "high bongo": with_fill("..o. x... ..x. ..o.", ".... x.x. x... ...."),
        "low bongo": with_fill("x... .... .... x...", ".... .... ..x. X.X."),
        "high block": ".... .... .... .... | .... x... x... ..x.",
    },
    force=(0.75, 1.0),
)
TUTTI = Section(
    TUNE.chords,
    {
        "marimba": FINALE,
        "xylophone": bars(
            "G6 E6 - G6 A6 G6 E6 C6 | E6 C6 - E6 A5:2 -:2",
            "C6 A5 - C6 F6 G6 A6 F6 | D6 G6 - E6 D6:2 -:2",
            "E6 C6 - E6 F6 E6 C6 E6 | E6 C6 - D6 C6:2 -:2",
            "F6 A6 - F6 A6 A6 F6 A6 | G6:2 D6 G6 -:4",
        ),
        "bell": bars(REPLIES, REST, REST),
        "organ": "E4+G4:8 | E4+A4:8 | F4+A4:8 | D4+G4:8 | E4+G4:8 | E4+C5:8 | F4+A4:8 | D4+G4:8",
        "chords": OFFBEATS,
        "bass": bars(
            "C3:2 G2:2 C3:2 B2:2 | A2:2 E2:2 A2:2 G2:2 | F2:2 A2:2 C3:2 A2:2 | G2:2 D2:2 G2:2 D3:2",
            "C3:2 G2:2 C3:2 B2:2 | A2:2 G2:2 E2:2 C2:2 | D2:2 E2:2 F2:2 A2:2",
            WALK_UP,
        ),
    },
    {
        "kick": "X... .... X... ..o.",
        "clap": with_fill(BACKBEAT, ".... x... ..x. x..."),
        "shaker": SHAKER,
        "cymbal": CRASH,
        "high bongo": with_fill(".... ..o. .... ..x.", "..x. ..x. x... ...."),
        "low bongo": last_bar(".... .... ..x. x.x."),
    },
)

TRACK = Track(
    tonic="C5",
    bpm=126,
    swing=0.6,
    voicings=VOICINGS,
    instruments={
        "marimba": (instruments.marimba, Fader(0, pan=-0.1, spread=0.15, reverb=0.25)),
        "rolls": (instruments.rolled_marimba, Fader(-1, spread=0.4, reverb=0.35)),
        "xylophone": (instruments.xylophone, Fader(-3.5, pan=0.4, reverb=0.3)),
        "bell": (instruments.bell, Fader(-9, pan=-0.45, reverb=0.45, echo=0.2)),
        "chords": (instruments.marimba, Fader(-5, spread=0.7, reverb=0.25)),
        "organ": (instruments.reed_organ, Fader(-11, spread=0.7, reverb=0.4)),
        "bass": (instruments.string_bass, Fader(-2.5)),
    },
    drums={
        "kick": (drums.kick, Fader(-8)),
        "clap": (drums.clap, Fader(-14, pan=0.1, reverb=0.35)),
        "shaker": (drums.shaker, Fader(-16, pan=-0.4, reverb=0.15)),
        "cymbal": (drums.cymbal, Fader(-16, pan=0.3, reverb=0.2)),
        "high block": (drums.woodblock(1047), Fader(-14, pan=0.5, reverb=0.25)),
        "low block": (drums.woodblock(784), Fader(-14, pan=0.3, reverb=0.25)),
        "high bongo": (drums.tom(262), Fader(-13, pan=-0.5, reverb=0.2)),
        "low bongo": (drums.tom(196), Fader(-12, pan=-0.2, reverb=0.2)),
    },
    sections=[TUNE, SECOND_TUNE, BRIDGE, DUET, TUTTI],
    reverb_seconds=1.5,
)

TENSE = replace(
    TRACK,
    instruments={"pulse": (instruments.pluck, Fader(0, spread=0.4, reverb=0.15))},
    drums={
        "heart": (drums.heartbeat, Fader(-3)),
        "tick": (drums.woodblock(2093), Fader(-4, pan=0.5, reverb=0.15)),
        "tock": (drums.woodblock(1568), Fader(-5, pan=-0.5, reverb=0.15)),
        "snare": (drums.snare, Fader(-8, reverb=0.15)),
    },
    sections=[
        Section(
            "C | C",
            {"pulse": "C4 C5 C4 C5 C4 C5 C4 C5"},
            {
                "heart": "X.x. .... X.x. ....",
                "tick": "X... X... X... X...",
                "tock": "..x. ..x. ..x. ..x.",
                "snare": ".... x.o. .... x.o. | .... x.o. oooo xxxx",
            },
        )
    ],
    reverb_seconds=1.0,
    peak=0.1,
)
