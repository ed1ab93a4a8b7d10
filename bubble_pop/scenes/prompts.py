"""What to press, for the device that was used last."""

from typing import NamedTuple

from bubble_pop.language.words import N_
from bubble_pop.rules.specials import ANCHOR, BOMB, LIGHTNING, RAINBOW, STAR, STONE
from bubble_pop.rules.specials import SPECIALS as KINDS

MENU = {
    "keys": N_("Arrows move · Enter picks · Esc goes back"),
    "mouse": N_("Click to choose"),
    "touch": N_("Tap to choose"),
    "pad": N_("D-pad moves · A picks · B goes back"),
    "stick": N_("Stick moves · Button picks"),
    "switch": N_("Press when the right one is lit"),
}
PLAY = {
    "keys": N_("{left} and {right} aim · {fire} fires"),
    "mouse": N_("Move to aim · Click to fire"),
    "touch": N_("Drag to aim · Let go to fire"),
    "pad": N_("D-pad or stick aims · A fires"),
    "stick": N_("Stick aims · Button fires"),
    "switch": N_("Press to stop the aim · Let go to fire"),
}
MORE = {
    "keys": N_("Shift aims finely · {up} centers · {pause} pauses"),
    "mouse": N_("Right-click swaps, where the mode allows it"),
    "touch": N_("Let go on the launcher to cancel"),
    "pad": N_("Tap to aim finely · Start pauses"),
    "stick": N_("Tap to aim finely · Hold down to pause"),
    "switch": N_("Hold it to pause"),
}
SWAP_AND_PASS = dict.fromkeys(PLAY, N_("Tap down to swap · Tap up to pass")) | {
    "keys": N_("{down} swaps · {up} passes"),
    "mouse": N_("Right-click swaps · Click a partner to pass"),
    "touch": N_("Tap the next bubble to swap · Tap a partner to pass"),
    "switch": N_("Hold, and pick Swap or Pass"),
}
AIM = {
    "keys": N_("Press {left} and {right} to aim"),
    "mouse": N_("Move the mouse to aim"),
    "touch": N_("Drag to aim"),
    "pad": N_("Aim with the D-pad or the stick"),
    "stick": N_("Push the stick to aim"),
    "switch": N_("The aim sweeps by itself"),
}
FIRE = {
    "keys": N_("Press {fire} to fire"),
    "mouse": N_("Click to fire"),
    "touch": N_("Let go to fire"),
    "pad": N_("Press A to fire"),
    "stick": N_("Press the button to fire"),
    "switch": N_("Press to stop the aim · Let go to fire"),
}
SWAP = dict.fromkeys(PLAY, N_("The next one pops! Tap down to swap")) | {
    "keys": N_("The next one pops! {down} swaps"),
    "mouse": N_("The next one pops! Right-click to swap"),
    "touch": N_("The next one pops! Tap it to swap"),
    "switch": N_("The next one pops! Hold, and pick Swap"),
}
LOAD = dict.fromkeys(PLAY, N_("A prize! Tap up to load it")) | {
    "keys": N_("A prize! Press {up} to load it"),
    "mouse": N_("A prize! Click it to load it"),
    "touch": N_("A prize! Tap it to load it"),
    "switch": N_("A prize! Hold, and pick Load"),
}
TARGET = dict.fromkeys(PLAY, N_("Tap down to pick whom you attack")) | {
    "keys": N_("{down} picks whom you attack"),
    "mouse": N_("Right-click to pick whom you attack"),
    "touch": N_("Tap this face to pick whom you attack"),
    "switch": N_("Hold, and pick whom you attack"),
}
# Where down swaps.
KNOCK_OUT = dict.fromkeys(PLAY, N_("Tap up to pick whom you attack")) | {
    "keys": N_("{up} picks whom you attack"),
    "mouse": N_("Click this face to pick whom you attack"),
    "touch": TARGET["touch"],
    "switch": TARGET["switch"],
}
PASS = dict.fromkeys(PLAY, N_("Tap up to pass your bubble to a partner")) | {
    "keys": N_("{up} passes your bubble to a partner"),
    "mouse": N_("Click a partner to pass them your bubble"),
    "touch": N_("Tap a partner to pass them your bubble"),
    "switch": N_("Hold, and pick Pass to help a partner"),
}
UNDO = dict.fromkeys(PLAY, N_("Tap down to undo")) | {
    "keys": N_("{down} undoes"),
    "mouse": N_("Right-click to undo"),
    "touch": N_("Tap Undo"),
    "switch": N_("Hold, and pick Undo"),
}
SPECIALS = {
    STONE: N_("Stones never pop. Drop them!"),
    BOMB: N_("A bomb blasts all around it"),
    STAR: N_("A star takes all of your color"),
    LIGHTNING: N_("Lightning clears its whole row"),
    RAINBOW: N_("A rainbow pops what it touches"),
}


class SpecialsPage(NamedTuple):
    lines: dict[int, str]
    earning: str


USUAL_SPECIALS = SpecialsPage(
    SPECIALS,
    N_(
        "In Campaign and Endless, drop 5 at once to earn a rainbow, or 10 for a bomb. "
        "Up loads it; down swaps."
    ),
)
COOP_SPECIALS = SpecialsPage(
    {ANCHOR: N_("Anchors burst in pairs")}
    | {one: SPECIALS[one] for one in SPECIALS if one != RAINBOW},
    N_("Land beside an anchor to ring it. A partner then has one second to ring another."),
)
_FOR_ANY_DEVICE = {
    "match": N_("Join three of a color to pop them"),
    "drop": N_("Pop these, and what hangs from them drops"),
    "rebound": N_("Bounce off the wall here, for a pop"),
    "chain": N_("What drops flies back up to pairs of its color"),
    "creature": N_("Pop beside a firefly, or drop it"),
    "puzzle": N_("The biggest pop may be a trap!"),
    "tower": N_("Clear the foot, and more comes down"),
    "boss": N_("Pops that touch the boss hurt it"),
    "pressure": N_("When this is full, a new row comes"),
    "ceiling": N_("Pop, or the ceiling comes down!"),
    "anchor": N_("Hit one anchor as a partner hits another"),
    "set-up": N_("A partner set this up. Pop it for a bonus!"),
    "hearts": N_("Crossing the line costs a heart"),
    "bag": N_("Pop to fill the meter and draw a special"),
    **{KINDS[special].name: line for special, line in SPECIALS.items()},
}
LESSONS = {"aim": AIM, "fire": FIRE, "swap": SWAP, "load": LOAD, "target": TARGET, "undo": UNDO}
LESSONS |= {"knock-out": KNOCK_OUT, "pass": PASS}
LESSONS |= {name: dict.fromkeys(PLAY, line) for name, line in _FOR_ANY_DEVICE.items()}
