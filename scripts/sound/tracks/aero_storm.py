"""Aero in a storm: stacked saws over a galloping bass, in F sharp minor.

Rain, verse, climb, squall, the eye, squall.
"""

from dataclasses import replace

from sound import drums, instruments
from sound.notation import bars
from sound.score import Fader, Section, Track
from sound.tracks import aero
from sound.tracks.patterns import CRASH, REST, SILENT, last_bar, with_fill

VOICINGS = {**aero.VOICINGS, "D": "D2 A3 D4 F#4 A4", "F#m": "F#2 A3 C#4 F#4 A4"}

# A held note that tumbles in sixteenths.
VERSE_TUNE = bars(
    "F#5:3 E5:.5 C#5:.5 E5 F#5:2 C#5  | E5:3 C#5:.5 B4:.5 A4:2 -:2",
    "B4:1.5 C#5:1.5 D5 F#5:2 E5 D5    | E5:1.5 F#5:3.5 -:3",
    "F#5:3 E5:.5 C#5:.5 E5 F#5:2 A5   | C#6:3 B5:.5 A5:.5 E5:2 -:2",
    "B5:1.5 A5:1.5 F#5 D5:2 E5 F#5    | E5:1.5 F#5:1.5 A5:3 -:2",
)
CLIMB_TUNE = bars(
    "B4:1.5 B4:1.5 D5 F#5:3 - | C#5:1.5 C#5:1.5 E5 A5:3 -",
    "D5:1.5 D5:1.5 F#5 B5:3 - | E5:1.5 E5:1.5 A5 B5:2 A5 B5",
)
SQUALL_OPENING = bars(
    "C#6:5 B5 A5 F#5 | A5:1.5 B5:1.5 A5 F#5:3 - | C#6:5 B5 A5 C#6 | B5:1.5 A5:1.5 B5 E5:3 -"
)
SQUALL_TUNE = bars(
    SQUALL_OPENING, "F#5:3 A5 B5:3 D6 | C#6:3 B5 A5:3 E5 | F#5:1.5 A5:1.5 B5 A5:2 F#5:2 | B5:6 -:2"
)
FINALE = bars(
    SQUALL_OPENING,
    "F#5:3 A5 B5:3 D6 | E6:3 C#6 A5:3 C#6 | D6:1.5 B5:1.5 A5 F#5:2 A5:2 | B5:4 A5 F#5 E5 C#5",
)
# The verse's first bars at half speed.
EYE_TUNE = bars(
    "F#5:6 E5 C#5 | E5:2 F#5:4 C#5:2 | E5:6 C#5 B4 | A4:4 -:4",
    "B4:3 C#5:3 D5:2 | F#5:4 E5:2 D5:2 | F#5:3 A5:5 | E5+B5:6 -:2",
)

# Groups of three sixteenths drift against the beat.
RAINDROPS = "4':.5 2':.5 3:.5 " * 4 + "4':.5 3':.5 2':.5 1':.5"
GALLOP = "0 0:.5 0:.5 " * 3 + "0' 0:.5 0':.5"
ROLLING = "-:.5 0:.5 0':.5 0:.5 " * 4
STABS = "1+2+3:.5 - 1+2+3:.5 - 1+2+3:.5 -:1.5 2+3+4:.5 - 2+3+4:.5 -"
BROKEN = "X... ..x. ..x. .... | X... ..x. ..x. .x.."
FOUR = "X... X... X... X..."
BACKBEAT = ".... X... .... X..."
HATS = "xoxo xoxo xoxo xoxo"
OFFBEAT_HATS = "ooXo ooXo ooXo ooXo"
ROLL = ("o.o. o.o. x.x. x.x.", "oooo oooo xxxx xxXX")

RAIN = Section(
    "F#m | F#m | F#m7 | F#m7",
    {"rain": RAINDROPS, "chords": STABS, "bass": GALLOP},
    {
        "kick": BROKEN,
        "hat": HATS,
        "cymbal": bars("X... .... .... ....", *[SILENT] * 3),
        "high tom": bars(*[SILENT] * 3, ".... .... x.xx ...."),
        "low tom": bars(*["X..x .... .... ...."] * 3, "X..x .... .... X.xx"),
    },
    force=(1.0, 1.0),
)
VERSE = Section(
    "F#m | A | Bm7 | D | F#m | A | Bm7 | D",
    {"saws": VERSE_TUNE, "rain": RAINDROPS, "bass": GALLOP},
    {"kick": BROKEN, "snare": with_fill(".... X..o .o.. X...", ".... X..o .o.x X.xx"), "hat": HATS},
    force=(0.85, 0.9),
)
CLIMB = Section(
    "Bm7 | A/C# | D | Esus",
    {"saws": CLIMB_TUNE, "chords": STABS, "pad": aero.HELD, "bass": "0 " * 8},
    {"kick": FOUR, "snare": bars(BACKBEAT, BACKBEAT, *ROLL), "hat": HATS},
    force=(0.8, 1.0),
)
SQUALL = Section(
    "F#m7 | D | A | Esus | Bm7 | A/C# | D | Esus",
    {"saws": SQUALL_TUNE, "chords": STABS, "pad": aero.HELD, "bass": ROLLING},
    {
        "kick": FOUR,
        "snare": BACKBEAT,
        "hat": OFFBEAT_HATS,
        "cymbal": CRASH,
        "high tom": last_bar(".... .... xx.x ...."),
        "low tom": last_bar(".... .... ..x. xx.X"),
    },
)
EYE = Section(
    "F#m | F#m7 | A | A/C# | Bm7 | Bm7 | D | Esus",
    {
        "piano": EYE_TUNE,
        "bell": bars(REST, REST, REST, "-:2 C#6 E6 F#6:4", *[REST] * 4),
        "rain": RAINDROPS,
        "pad": aero.HELD,
        "bass": bars(*["0:3 0:3 0:2"] * 4, *[GALLOP] * 4),
    },
    {
        "kick": bars(*["X... .... .... ...."] * 4, *[FOUR] * 4),
        "snare": bars(*[SILENT] * 6, *ROLL),
        "hat": "o.x. o.x. o.x. o.x.",
        "low tom": ".... ..x. .... x..o",
        "cymbal": CRASH,
    },
    force=(0.68, 0.95),
)
LAST_SQUALL = replace(SQUALL, lines={**SQUALL.lines, "saws": FINALE, "rain": RAINDROPS})

TRACK = Track(
    tonic=aero.TRACK.tonic,
    bpm=132,
    voicings=VOICINGS,
    instruments={
        "saws": (instruments.saw_stack, Fader(0, reverb=0.3, echo=0.3)),
        "piano": (instruments.electric_piano, Fader(-1.5, spread=0.2, reverb=0.45, echo=0.35)),
        "bell": aero.TRACK.instruments["bell"],
        "rain": (instruments.pluck, Fader(-6.5, spread=0.7, reverb=0.25, echo=0.3)),
        "chords": (instruments.electric_piano, Fader(-7.5, spread=0.7, reverb=0.25)),
        "pad": (instruments.pad, Fader(-8, spread=0.9, reverb=0.5)),
        "bass": (instruments.synth_bass, Fader(-2)),
    },
    drums={
        **aero.TRACK.drums,
        "kick": (drums.kick, Fader(-5)),
        "snare": (drums.snare, Fader(-9, reverb=0.35)),
        "hat": (drums.hat, Fader(-16, pan=0.3, reverb=0.1)),
        "high tom": (drums.tom(139), Fader(-9, pan=-0.4, reverb=0.4)),
        "low tom": (drums.tom(92), Fader(-8, pan=0.3, reverb=0.5)),
    },
    sections=[RAIN, VERSE, CLIMB, SQUALL, EYE, LAST_SQUALL],
    reverb_seconds=2.0,
    # Vorbis overshoots more on so dense a mix.
    peak=0.205,
)

TENSE = replace(aero.TENSE, bpm=TRACK.bpm)
