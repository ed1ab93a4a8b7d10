"""What to press, for the device that was used last."""

MENU = {
    "keys": "Arrows move · Enter picks · Esc goes back",
    "mouse": "Click to choose",
    "touch": "Tap to choose",
    "pad": "D-pad moves · A picks · B goes back",
    "stick": "Stick moves · Button picks",
}
PLAY = {
    "keys": "Left and Right aim · Space fires",
    "mouse": "Move to aim · Click to fire",
    "touch": "Drag to aim · Let go to fire",
    "pad": "D-pad or stick aims · A fires",
    "stick": "Stick aims · Button fires",
}
MORE = {
    "keys": "Shift aims finely · Up centers · P pauses",
    "mouse": "The Aim buttons turn 3° a click",
    "touch": "Let go on the launcher to cancel",
    "pad": "Tap to aim finely · Start pauses",
    "stick": "Tap to aim finely · Hold down to pause",
}
