"""The desktop's voice. Only `readers` is loaded while play by ear is off."""

SWITCH = "BUBBLE_POP_VOICE"  # a variable: on or off
CHILD_FLAG = "--be-the-voice"  # the app has no Python to start but itself
