"""What each control is called aloud, on the device in use, and the help that lists them."""

from bubble_pop.controls.inputs import (
    BACK,
    BUBBLES,
    DANGER,
    DOWN,
    EARLIER,
    FIRE,
    GOAL,
    HELP,
    HINT,
    LATER,
    LEFT,
    LOOK,
    PAUSE,
    REPEAT,
    RIGHT,
    SPEECH,
    UP,
)
from bubble_pop.language.words import N_, _
from bubble_pop.scenes.shared_services import Stage

_DIRECTIONS = {LEFT: N_("Left"), RIGHT: N_("Right"), UP: N_("Up"), DOWN: N_("Down")}
PAD = _DIRECTIONS | {
    **{FIRE: "A", BACK: "B", PAUSE: "B", HINT: "Y", HELP: "Select", REPEAT: N_("Stick click")},
    **{EARLIER: N_("Left shoulder"), LATER: N_("Right shoulder"), LOOK: N_("Left trigger")},
    **dict.fromkeys((BUBBLES, GOAL, DANGER), "X"),
}
STICK = _DIRECTIONS | {FIRE: N_("Button"), PAUSE: N_("Hold down")}
SWITCH = {FIRE: N_("Switch"), PAUSE: N_("Hold the switch")}
SWIPES = {
    **{LEFT: N_("Swipe left"), RIGHT: N_("Swipe right")},
    **{UP: N_("Swipe up"), DOWN: N_("Swipe down"), FIRE: N_("Double tap")},
    **{EARLIER: N_("Two-finger swipe left"), LATER: N_("Two-finger swipe right")},
    **{LOOK: N_("Two-finger swipe down"), HELP: N_("Three-finger tap")},
    REPEAT: N_("Three-finger swipe"),
    **dict.fromkeys((BUBBLES, GOAL, DANGER), N_("Two-finger swipe up")),
    **dict.fromkeys((BACK, PAUSE), N_("Two-finger tap")),
}
# In a page, whose screen reader takes the gestures and works these instead.
BUTTONS = {
    **{LEFT: N_("Left"), RIGHT: N_("Right"), EARLIER: N_("Previous pop"), LATER: N_("Next pop")},
    **{FIRE: N_("Fire bubble"), DOWN: N_("Down"), UP: N_("Up"), BUBBLES: N_("Bubbles")},
    **{GOAL: N_("Goal"), DANGER: N_("Danger"), LOOK: N_("Cursor"), HINT: N_("Hint")},
    **{REPEAT: N_("Repeat"), HELP: N_("Help")},
}

Listing = list[tuple[tuple[str, ...], str]]  # controls, and what they do
EVERYWHERE: Listing = [
    ((REPEAT,), N_("say that again")),
    ((HELP,), N_("help for where you are")),
    ((SPEECH,), N_("speech off")),
]
IN_A_MENU: Listing = [
    ((UP, DOWN), N_("move through the list")),
    ((FIRE,), N_("pick")),
    ((BACK,), N_("go back")),
]
ROLES: dict[str, Listing] = {
    "choice": [((LEFT, RIGHT), N_("change it"))],
    "parts": [((LEFT, RIGHT), N_("move along it")), ((FIRE,), N_("pick"))],
}
AIMING: Listing = [
    ((LEFT, RIGHT), N_("step from landing to landing")),
    ((EARLIER, LATER), N_("jump between the pops")),
    ((FIRE,), N_("fire")),
]
READING: Listing = [
    ((BUBBLES,), N_("your bubbles and your aim")),
    ((GOAL,), N_("the goal and the score")),
    ((DANGER,), N_("the danger")),
    ((LOOK,), N_("a cursor to explore the field")),
    ((PAUSE,), N_("pause")),
]
LOOKING: Listing = [
    ((LEFT, RIGHT), N_("along the row")),
    ((UP, DOWN), N_("from row to row")),
    ((EARLIER, LATER), N_("from group to group")),
    ((FIRE,), N_("aim there")),
    ((LOOK,), N_("cursor off")),
]
WATCHING: Listing = [
    ((LEFT, RIGHT), N_("step from shot to shot")),
    ((FIRE,), N_("pause")),
    ((BACK,), N_("menu")),
]


def names(stage: Stage) -> dict[str, str]:
    """An action that this device lacks has none."""
    devices, kind = stage.devices, stage.devices.last.kind
    if stage.options.has_switch:
        table = SWITCH
    elif stage.cabinet or kind == "stick":
        table = STICK
    elif kind == "pad":
        table = PAD
    elif kind == "touch":
        table = BUTTONS if stage.backend.system.in_browser else SWIPES
    else:
        keys = {action: devices.keyboard.keys_for(0, action)[0] for action in (*PAD, SPEECH)}
        return {action: key for action, key in keys.items() if key != "?"}
    return {action: _(name) for action, name in table.items()}


def listed(stage: Stage, listing: Listing) -> list[str]:
    called, lines = names(stage), []
    for actions, does in listing:
        if all(action in called for action in actions):
            control, *other = (called[action] for action in actions)
            if other:
                control = _("{one} and {other}", one=control, other=other[0])
            lines.append(_("{control}: {does}", control=control, does=_(does)))
    return lines
