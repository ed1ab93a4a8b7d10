"""What the scenes hear, whatever the device."""

from dataclasses import dataclass

from bubble_pop.backend import input_events
from bubble_pop.frozen import Frozen

LEFT, RIGHT, UP, DOWN = DIRECTIONS = ("left", "right", "up", "down")
FIRE, BACK, PAUSE, START, COIN = "fire", "back", "pause", "start", "coin"
FULLSCREEN, QUIT, OPERATOR, HINT = "fullscreen", "quit", "operator", "hint"
UNDO, SWAP = "undo", "swap"
BUBBLES, GOAL, DANGER = STATUSES = ("bubbles", "goal", "danger")
STATUS = "status"  # all three, where there are few buttons
SPEECH, HELP, REPEAT, LOOK, EARLIER, LATER = "speech", "help", "repeat", "look", "earlier", "later"
FOR_THE_EAR = frozenset((*STATUSES, STATUS, SPEECH, HELP, REPEAT, LOOK, EARLIER, LATER))
ACCEPTING, PAUSING = (FIRE, START), (PAUSE, BACK, START)
PRESS, MOVE, RELEASE = input_events.PRESS, input_events.MOVE, input_events.RELEASE


@dataclass(frozen=True)
class Device:
    kind: str  # keys, mouse, touch, pad or stick
    number: int = 0  # which half of the keyboard, or which controller


KEYS, MOUSE, TOUCH = Device("keys"), Device("mouse"), Device("touch")


class Press(Frozen):
    device: Device
    action: str
    down: bool = True
    repeat: bool = False  # sent again because it is held; only menus listen
    fine: bool = False  # with Shift


class Pointer(Frozen):
    device: Device
    phase: str
    x: float
    y: float
    finger: int = 0


class Typed(Frozen):
    text: str = ""
    edit: str = ""  # backspace, delete, home, end, left, right, all, copy, undo, redo or compose
    place: str = ""  # the letter or digit that a US keyboard has there


class Plugged(Frozen):
    device: Device
    present: bool


class Turn(Frozen):
    """A spinner has moved."""

    tenths: float  # of aim
    steps: int  # through a menu


class Signal(Frozen):
    """A key, button or half an axis, by its own name. Sent instead of presses while remapping."""

    device: Device
    name: str
    down: bool


Input = Press | Pointer | Typed | Plugged | Turn | Signal


def pressed(item: Input) -> str:
    """The action that has just gone down, or ""."""
    return item.action if isinstance(item, Press) and item.down else ""
