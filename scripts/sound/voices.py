"""What each of the cast sounds like, and what it says."""

from sound import dsp, effects
from sound.dsp import Signal
from sound.formants import Syllable, Throat, utter

CALLS = ("hello", "attack", "hurt", "win", "lose")
PEAK, LOUDNESS = 0.2, 0.042  # whichever is reached first; the second is a root mean square
GAP, TAIL = 0.015, 0.05

THROATS = {
    "lottie": Throat(470, size=1.35, tilt=1.1, quaver=(7, 25)),
    "dawdle": Throat(165, size=0.95, tilt=1.6, breath=0.2, quaver=(3, 30)),
    "skip": Throat(215, size=1.1, tilt=0.2, rattle=(42, 0.95)),
    "pinch": Throat(290, size=1.25, tilt=-0.6, breath=0.1, growl=0.22),
    "prickle": Throat(680, size=1.55, tilt=1.6, breath=0.12, quaver=(11, 35)),
    "tuck": Throat(122, size=1, tilt=0.6, breath=0.25, quaver=(7.5, 95), rattle=(7.5, 0.35)),
    "inka": Throat(350, size=1.12, tilt=2.4, breath=0.02, quaver=(16, 70), room=0.2),
    "gulp": Throat(92, size=0.78, tilt=0.3, growl=0.28, room=0.22),
}
# In the order of CALLS. A syllable is its sounds, its milliseconds and its tune in semitones.
LINES = {
    "lottie": (
        "hai 150 0 2 | ia 220 4 7",
        "ia 220 2 9 7",
        "iu 220 10 8 0",
        "ia 130 0 4 | hu 110 7 | hui 340 7 12 12",
        "au 200 4 2 | uo 460 2 -2 -7",
    ),
    "dawdle": (
        "mu 260 -1 0 | uoo 520 1 0 5",
        "mmu 300 -2 1 | po 220 5 4",
        "uoum 480 5 6 -2",
        "iee 400 0 3 | ei 400 4 8 7",
        "haaoum 820 4 6 0 -4 -7",
    ),
    "skip": (
        "ui 90 0 3 | pi 70 4 | ui 90 2 5 | pi 90 7",
        "kua 170 2 10",
        "kuea 190 12 1",
        "ke 70 0 | ke 70 3 | ke 70 5 | ke 70 7 | kuai 240 7 14",
        "kuo 160 1 -1 | uoou 440 -2 -6 -11",
    ),
    "pinch": (
        "te 50 0 | te 50 0 | heei 280 -2 -3 4",
        "ti 45 3 | ti 45 3 | ka 160 5 9",
        "kai 180 11 8 1",
        "mie 130 0 5 | he 80 4 | he 80 5 | he 80 6 | hea 220 7 9",
        "ke 70 3 | miea 430 2 -1 -8",
    ),
    "prickle": (
        "pu 80 0 | pi 130 3 6",
        "fu 170 -4 0 | pa 100 8 7",
        "pi 170 9 11 2",
        "pu 70 -2 | pu 70 0 | pu 70 3 | puii 300 3 9 10",
        "pi 90 5 | fiuu 520 4 -3 -12",
    ),
    "tuck": (
        "hom 230 0 -1 | hoe 330 1 5",
        "hm 130 0 | pa 230 4 7",
        "oi 340 9 7 0",
        "ho 180 2 3 | ho 180 4 5 | hoo 360 6 9",
        "oo 260 4 2 | ie 200 1 -1 | au 320 -2 -5",
    ),
    "inka": (
        "uu 190 5 0 | huu 300 0 7 9",
        "ta 80 0 | ta 80 4 | ta 80 7 | tai 130 12",
        "uo 110 10 7 | pu 130 4 -1",
        "a 110 0 | ha 130 7 | mu 90 4 | mu 90 7 | mua 280 12 12",
        "mu 130 5 | mu 130 3 | mu 130 0 | muom 320 -2 -7",
    ),
    "gulp": (
        "ho 240 0 1 | hoa 460 2 6 4",
        "kuaa 480 -1 7 6",
        "kuo 200 9 6 | pum 170 1 -2",
        "mua 250 0 5 | ha 130 6 5 | ha 130 6 5 | haa 270 8 7",
        "moooum 820 7 8 3 -1 -5",
    ),
}


def _read(line: str) -> list[Syllable]:
    words = [part.split() for part in line.split("|")]
    return [
        Syllable(sounds, int(ms) / 1000, tuple(map(float, tune))) for sounds, ms, *tune in words
    ]


def say(throat: Throat, line: str) -> Signal:
    start, pieces = 0.0, []
    for syllable in _read(line):
        pieces.append((start, utter(throat, syllable)))
        start += syllable.seconds + GAP
    return dsp.in_room(dsp.layer(start + TAIL, pieces), 0.6, throat.room)


def render(key: str, call: str) -> Signal:
    sound = effects.tidy(say(THROATS[key], LINES[key][CALLS.index(call)]))
    return sound * min(PEAK / dsp.peak(sound), LOUDNESS / dsp.rms(sound))
