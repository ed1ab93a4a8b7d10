"""Candy at sunset: a vibraphone's slow rumba in C major. Tune, tune, low marimba solo, coda."""

from dataclasses import replace

from sound import drums, instruments
from sound.notation import bars
from sound.score import Fader, Section, Track
from sound.tracks import candy
from sound.tracks.patterns import CRASH, REST, with_fill

# Two bass notes, then three voices. Each holds a C for the pops and the tense layer.
VOICINGS = {
    **candy.VOICINGS,
    "C6": "C2 G2 A3 C4 E4",
    "Am7": "A2 E2 G3 C4 E4",
    "Fadd9": "F2 C3 A3 C4 G4",
    "Bb69": "Bb1 F2 G3 C4 D4",
}

# It starts high and winds down, always a little ahead of the beat.
OPENING = bars(
    "A5:3 G5:2 E5 D5 E5 | C5:5 - A4:.5 C5:.5 D5",
    "F5:3 E5:2 D5 C5 A4 | D5:5 - D5:.5 E5:.5 G5",
)
QUESTION = bars(
    OPENING, "A5:3 G5:2 E5 G5 C6 | A5:5 G5 E5 C5", "D5:1.5 F5:1.5 A5:2 G5 F5 E5 | D5:6 -:2"
)
ANSWER = bars(
    "E5+A5:3 E5+G5:2 E5 D5 E5 | A4+C5:5 - A4:.5 C5:.5 D5",
    "D5+F5:3 C5+E5:2 D5 C5 A4 | G4+D5:5 - G5:.5 A5:.5 C6",
    "G5+E6:3 G5+D6:2 C6 A5 G5 | F5+C6:3 F5+A5:3 G5 A5",
    "D5+G5:3 F5 D5:2 E5 D5    | G4+C5:6 -:2",
)
SOLO_TUNE = bars(
    "- A4:.5 C5:.5 A4 G4 A4:4  | - G4:.5 C5:.5 G4 E4 G4:4",
    "- F4:.5 A4:.5 C5 D5 F5:3 D5 | E5:3 C5 A4:3 -",
    "- A4:.5 C5:.5 D5 F5 A5:4  | G5:3 E5 C5:3 E5",
    "D5:1.5 C5:1.5 G4 D5:2 F5:2 | G5:3 D5:3 -:2",
)

# The bass divides the bar three, three and two.
RUMBA = "0:3 1:3 0:1.5 1:.5"
SWAY = "2 4:.5 3:.5 2' 3+4 - 2+3+4 - 3+4"
ROLLED = "2+3+4:8"
KICK = "x... ..o. .... o..."
CLAVE = "x... ..x. .... x... | .... x... x... ...."
SHAKER = "x.oo x.o. x.o. x.o."
CONGAS = {
    "high conga": with_fill("..o. x... ..o. ....", "..o. x..o x.xo ...."),
    "low conga": with_fill(".... .... .... x.x.", ".... .... .... xox."),
}

TUNE = Section(
    "C6 | Am7 | Dm7 | Gsus | C/E | Fadd9 | Dm7 | Gsus",
    {"vibraphone": QUESTION, "chords": SWAY, "bass": RUMBA},
    {"clave": CLAVE, "shaker": SHAKER},
    force=(0.8, 0.86),
)
SECOND_TUNE = Section(
    "C6 | Am7 | Dm7 | Gsus | C/E | F | Bb69 | C6",
    {
        "vibraphone": ANSWER,
        "bell": bars(REST, "-:2 E6 C6 A5:4", REST, "-:2 G6 D6:5", *[REST] * 3, "-:3 G5 A5 C6 E6:2"),
        "chords": SWAY,
        "organ": ROLLED,
        "bass": RUMBA,
    },
    {"kick": KICK, "clave": CLAVE, "shaker": SHAKER, **CONGAS},
    force=(0.86, 0.95),
)
SOLO = Section(
    "F | C | Dm7 | Am7 | F | C/E | Bb69 | Gsus",
    {
        "marimba": SOLO_TUNE,
        "shimmer": "-:2 2'+3'+4':3 2'+3'+4':3",
        "bass": "0:3 0 1:2 0' 1",
    },
    {"kick": KICK, "shaker": SHAKER, "cymbal": CRASH, **CONGAS},
    force=(0.85, 0.95),
)
CODA = Section(
    "Fadd9 | C/E | Dm7 | Gsus",
    {
        "vibraphone": "C6:3 A5:2 G5:3 | G5:3 E5:2 C5:3 | A5:3 F5:2 D5:3 | D5:5 - D5:.5 E5:.5 G5",
        "rolls": ROLLED,
        "bass": "0:6 1:2",
    },
    {"shaker": "o.o. x.o. o.o. x.o."},
    force=(0.8, 0.72),
)

TRACK = Track(
    tonic=candy.TRACK.tonic,
    bpm=84,
    voicings=VOICINGS,
    instruments={
        "vibraphone": (instruments.vibraphone, Fader(0, spread=0.3, reverb=0.35)),
        "marimba": (instruments.rolled_marimba, Fader(0, pan=-0.15, reverb=0.3)),
        "shimmer": (instruments.vibraphone, Fader(-8, pan=0.3, spread=0.5, reverb=0.45)),
        "bell": (instruments.bell, Fader(-10, pan=-0.45, reverb=0.5, echo=0.3)),
        "chords": (instruments.marimba, Fader(-4.5, spread=0.7, reverb=0.25)),
        "rolls": (instruments.rolled_marimba, Fader(-6, spread=0.7, reverb=0.35)),
        "organ": (instruments.reed_organ, Fader(-13, spread=0.7, reverb=0.4)),
        "bass": (instruments.string_bass, Fader(-3)),
    },
    drums={
        "kick": (drums.kick, Fader(-12)),
        "clave": (drums.woodblock(2093), Fader(-19, pan=0.45, reverb=0.45)),
        "shaker": (drums.shaker, Fader(-19, pan=-0.4, reverb=0.15)),
        "cymbal": (drums.cymbal, Fader(-21, pan=0.3, reverb=0.3)),
        "high conga": (drums.tom(196), Fader(-14, pan=0.35, reverb=0.2)),
        "low conga": (drums.tom(131), Fader(-13, pan=0.15, reverb=0.2)),
    },
    sections=[TUNE, SECOND_TUNE, SOLO, CODA],
    reverb_seconds=2.2,
)

# At this tempo it takes sixteenths to sound urgent.
TENSE = replace(
    candy.TENSE,
    bpm=TRACK.bpm,
    swing=TRACK.swing,
    sections=[
        Section(
            "C | C",
            {"pulse": "C4:.5 C5:.5 " * 8},
            {
                "heart": "Xx.. Xx.. Xx.. Xx..",
                "tick": "X.x. X.x. X.x. X.x.",
                "tock": ".x.x .x.x .x.x .x.x",
                "snare": "..xo ..xo ..xo ..xo | ..xo ..xo oooo xxxx",
            },
        )
    ],
)
