"""Candy in a storm: a steel pan races the marimbas, in A minor.

Tune, tune with replies, carnival, drum break, hail, carnival.
"""

from dataclasses import replace

from sound import drums, instruments
from sound.notation import bars
from sound.score import Fader, Section, Track
from sound.tracks import candy
from sound.tracks.patterns import CRASH, REST, last_bar, with_fill

# One note hammered in a calypso rhythm, carried down the chords.
OPENING = bars(
    "A5:1.5 A5:1.5 A5 G5:.5 A5:.5 C6 A5 E5 | G5:1.5 G5:1.5 G5 D5:2 -:2",
    "F5:1.5 F5:1.5 F5 E5:.5 F5:.5 A5 F5 C5 | E5:1.5 D5:1.5 C5 E5:2 -:2",
    "A5:1.5 A5:1.5 A5 G5:.5 A5:.5 C6 D6 E6 | D6:1.5 D6:1.5 C6 G5:2 -:2",
)
QUESTION = bars(OPENING, "C6:1.5 A5:1.5 F5 A5 C6 A5 G5 | D5:1.5 E5:1.5 G5 D5:2 -:2")
ANSWER = bars(OPENING, "C6:1.5 A5:1.5 F5 D6:1.5 C6:1.5 G5 | A5:1.5 E5:1.5 G5 A5:2 -:2")
REPLIES = bars(
    *(REST, "-:6 G6:.5 E6:.5 D6:.5 C6:.5", REST, "-:6 C6:.5 D6:.5 E6:.5 G6:.5"),
    *(REST, "-:6 G6:.5 A6:.5 G6:.5 D6:.5", REST, "-:6 E6:.5 G6:.5 A6"),
)
CARNIVAL_OPENING = bars(
    "- E5+G5 - E5+G5 E5+C6:1.5 G5:1.5 E5 | F5+A5:1.5 F5+A5:1.5 G5 A5 C6 -:2",
    "- E5+A5 - E5+A5 A5+E6:1.5 C6:1.5 A5 | G5+D6:1.5 G5+D6:1.5 C6 D6 G5 -:2",
    "- G5+C6 - G5+C6 G5+E6:1.5 D6:1.5 C6 | A5+C6:1.5 F5+A5:1.5 G5 A5 C6 -:2",
)
CARNIVAL_TUNE = bars(CARNIVAL_OPENING, "D6:1.5 C6:1.5 A5 F5 A5 C6 D6 | G5+D6:3 G5+D6:3 G5+D6:2")
FINALE = bars(
    CARNIVAL_OPENING,
    "D6:1.5 C6:1.5 A5 D6 E6 D6 C6 | D6:.5 D6:.5 D6 C6:.5 C6:.5 C6 G5 E5 D5 G5",
)
# A marimba's sixteenths, falling down each chord and rebounding.
FALL = "4':.5 3':.5 2':.5 3':.5 2':.5 4:.5 2':.5 3':.5 "
HAILSTONES = FALL + "4':.5 2'':.5 4':.5 3':.5 4' 2'"

OSTINATO = "2+4 3:.5 2+4 3:.5 2' " * 2
CHOPS = "- 2+3+4:.5 2+3+4:.5 " * 4
SOCA_BASS = "0:1.5 0:1.5 1 0:1.5 0:1.5 0'"
PUMP = "0 - 0':.5 0 1:.5 0 - 0' 1"
FOUR = "X... x... X... x..."
SOCA = "...x ..X. ...x ..X."
SHAKER = "Xoxo xoxo Xoxo xoxo"
FILL = {
    "high bongo": last_bar(".... .... xxx. x..."),
    "low bongo": last_bar(".... .... ...x .xXx"),
}

TUNE = Section(
    "Am | Gsus | F | C/E | Am | Gsus | F | Gsus",
    {"pan": QUESTION, "chords": OSTINATO, "bass": SOCA_BASS},
    {"kick": FOUR, "shaker": SHAKER, "high block": SOCA, "cymbal": CRASH},
    force=(0.85, 0.88),
)
SECOND_TUNE = Section(
    "Am | Gsus | F | C/E | Am | Gsus | F Gsus | Am",
    {**TUNE.lines, "pan": ANSWER, "xylophone": REPLIES},
    {"kick": FOUR, "shaker": SHAKER, "snare": SOCA, **FILL},
    force=(0.88, 0.95),
)
CARNIVAL = Section(
    "C | F | Am | Gsus | C/E | F | Dm7 | Gsus",
    {"pan": CARNIVAL_TUNE, "chords": CHOPS, "organ": "2+3+4:8", "bass": PUMP},
    {
        "kick": FOUR,
        "shaker": SHAKER,
        "snare": with_fill(SOCA, "X... ..X. .... X.xx"),
        "low block": "x.xx x.xx x.xx x.xx",
        "cymbal": CRASH,
    },
)
BREAK = Section(
    "Am | Am | Am | Am",
    {
        "pan": "A4+E5+A5:2 -:6 | -:5 E5+G5 - E5+G5",
        "chords": "2+3+4 -:2 2+3+4 -:2 2+3+4 -",
        "bass": "0:2 -:4 1 - | 0:2 -:3 G2 - G2",
    },
    {
        "kick": FOUR,
        "shaker": SHAKER,
        "high bongo": "..xo x..x .xo. x... | xoxo X..x oxo. ....",
        "low bongo": "X... ..x. x..x ..xx | .... ..X. ...x XxXx",
    },
    force=(0.9, 1.0),
)
HAIL = Section(
    "Dm7 | Dm7 | Am | Am | F | C/E | Dm7 | Gsus",
    {
        "marimba": HAILSTONES,
        "pan": bars(*[REST] * 4, "A5:3 C6:5 | G5:3 C6:5 | A5:3 D6:5 | G5 G5 A5 A5 C6 C6 D6 D6"),
        "organ": "2+3+4:8",
        "bass": bars(*["0:3 0:3 1:2"] * 4, *["0 0 0 0 0 0 0 0"] * 4),
    },
    {
        "kick": bars(*["X... ..x. .... x..."] * 4, *[FOUR] * 4),
        "shaker": "x.o. x.o. x.o. x.o.",
        "snare": bars(*[".... .... x... ...."] * 6, "o.oo o.oo x.xx x.xx", "oooo xxxx xxxx XXXX"),
        "cymbal": CRASH,
    },
    force=(0.75, 1.0),
)
LAST_CARNIVAL = replace(
    CARNIVAL,
    lines={
        **CARNIVAL.lines,
        "pan": FINALE,
        "xylophone": bars(*[REST, "-:6 3'':.5 4'':.5 3''"] * 4),
    },
    beats={**CARNIVAL.beats, "snare": SOCA, **FILL},
)

TRACK = Track(
    tonic=candy.TRACK.tonic,
    bpm=140,
    voicings=candy.VOICINGS,
    instruments={
        "pan": (instruments.steel_pan, Fader(0, spread=0.25, reverb=0.25)),
        "marimba": (instruments.marimba, Fader(-0.5, pan=-0.15, spread=0.3, reverb=0.2)),
        "xylophone": (instruments.xylophone, Fader(-5, pan=0.45, reverb=0.3)),
        "chords": (instruments.marimba, Fader(-4, spread=0.7, reverb=0.2)),
        "organ": (instruments.reed_organ, Fader(-11, spread=0.7, reverb=0.4)),
        "bass": (instruments.string_bass, Fader(-2)),
    },
    drums={
        **candy.TRACK.drums,
        "kick": (drums.kick, Fader(-6)),
        "snare": (drums.snare, Fader(-11, pan=0.1, reverb=0.2)),
        "low block": (drums.woodblock(784), Fader(-17, pan=0.4, reverb=0.2)),
        "high bongo": (drums.tom(262), Fader(-6, pan=-0.5, reverb=0.25)),
        "low bongo": (drums.tom(165), Fader(-6, pan=0.3, reverb=0.25)),
    },
    sections=[TUNE, SECOND_TUNE, CARNIVAL, BREAK, HAIL, LAST_CARNIVAL],
    reverb_seconds=1.2,
)

TENSE = replace(candy.TENSE, bpm=TRACK.bpm, swing=TRACK.swing)
