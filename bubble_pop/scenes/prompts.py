"""What to press, for the device that was used last."""

from bubble_pop.rules.specials import BOMB, LIGHTNING, RAINBOW, STAR, STONE

MENU = {
    "keys": "Arrows move · Enter picks · Esc goes back",
    "mouse": "Click to choose",
    "touch": "Tap to choose",
    "pad": "D-pad moves · A picks · B goes back",
    "stick": "Stick moves · Button picks",
}
PLAY = {
    "keys": "{left} and {right} aim · {fire} fires",
    "mouse": "Move to aim · Click to fire",
    "touch": "Drag to aim · Let go to fire",
    "pad": "D-pad or stick aims · A fires",
    "stick": "Stick aims · Button fires",
}
MORE = {
    "keys": "Shift aims finely · {up} centers · {pause} pauses",
    "mouse": "The Aim buttons turn 3° a click",
    "touch": "Let go on the launcher to cancel",
    "pad": "Tap to aim finely · Start pauses",
    "stick": "Tap to aim finely · Hold down to pause",
}
SWAP = dict.fromkeys(PLAY, "Tap down to swap with NEXT") | {
    "keys": "{down} swaps with NEXT · {hint} hints",
    "mouse": "Click NEXT to swap",
    "touch": "Tap NEXT to swap",
}
LOAD = dict.fromkeys(PLAY, "Tap up to load it") | {
    "keys": "Press {up} to load it",
    "mouse": "Click it to load it",
    "touch": "Tap it to load it",
}
SPECIALS = {
    STONE: "Stones never pop. Drop them!",
    BOMB: "A bomb blasts all around it",
    STAR: "A star takes all of your color",
    LIGHTNING: "Lightning clears its whole row",
    RAINBOW: "A rainbow pops what it touches",
}
