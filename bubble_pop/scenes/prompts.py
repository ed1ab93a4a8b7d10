"""What to press, for the device that was used last."""

from bubble_pop.rules.specials import BOMB, LIGHTNING, RAINBOW, STAR, STONE
from bubble_pop.words import N_

MENU = {
    "keys": N_("Arrows move · Enter picks · Esc goes back"),
    "mouse": N_("Click to choose"),
    "touch": N_("Tap to choose"),
    "pad": N_("D-pad moves · A picks · B goes back"),
    "stick": N_("Stick moves · Button picks"),
}
PLAY = {
    "keys": N_("{left} and {right} aim · {fire} fires"),
    "mouse": N_("Move to aim · Click to fire"),
    "touch": N_("Drag to aim · Let go to fire"),
    "pad": N_("D-pad or stick aims · A fires"),
    "stick": N_("Stick aims · Button fires"),
}
MORE = {
    "keys": N_("Shift aims finely · {up} centers · {pause} pauses"),
    "mouse": N_("The Aim buttons turn 3° a click"),
    "touch": N_("Let go on the launcher to cancel"),
    "pad": N_("Tap to aim finely · Start pauses"),
    "stick": N_("Tap to aim finely · Hold down to pause"),
}
SWAP = dict.fromkeys(PLAY, N_("Tap down to swap with NEXT")) | {
    "keys": N_("{down} swaps with NEXT · {hint} hints"),
    "mouse": N_("Click NEXT to swap"),
    "touch": N_("Tap NEXT to swap"),
}
LOAD = dict.fromkeys(PLAY, N_("Tap up to load it")) | {
    "keys": N_("Press {up} to load it"),
    "mouse": N_("Click it to load it"),
    "touch": N_("Tap it to load it"),
}
SPECIALS = {
    STONE: N_("Stones never pop. Drop them!"),
    BOMB: N_("A bomb blasts all around it"),
    STAR: N_("A star takes all of your color"),
    LIGHTNING: N_("Lightning clears its whole row"),
    RAINBOW: N_("A rainbow pops what it touches"),
}
