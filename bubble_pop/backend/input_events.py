"""What a back end reports of the keyboard, pointers, controllers and window, as it happens."""

from collections.abc import Iterator
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol

from bubble_pop.backend.rect import Rect

PRESS, MOVE, RELEASE = "press", "move", "release"


class Controller(Protocol):
    number: int  # new at each plugging in
    guid: str  # the same for all of one model
    name: str
    mapping: dict[str, str] | None  # a gamepad's, in SDL's spelling: {"a": "b0"}
    held_at_first: list[int]  # buttons

    def axes(self) -> list[float]: ...
    def rumble(self, milliseconds: int) -> None: ...


class KeyEvent(NamedTuple):
    name: str  # SDL's, in lower case; a key that types has its ASCII character, or else ""
    place: int  # its USB usage code, or 0
    down: bool
    held: frozenset[str]  # of shift, ctrl, command, left alt and right alt


class TextEvent(NamedTuple):
    text: str
    composing: bool  # it is only what an input method has so far


class PointerEvent(NamedTuple):
    phase: str
    x: float  # as fractions of the window
    y: float
    finger: int | None  # None is the mouse, and its main button
    counts: int = 0  # by which the mouse has moved to the right


class RightClickEvent(NamedTuple):
    """The mouse's other button has gone down."""


class WheelEvent(NamedTuple):
    steps: int  # down or to the right


class PlugEvent(NamedTuple):
    number: int
    controller: Controller | None  # None if it has been unplugged


class AxisEvent(NamedTuple):
    number: int
    axis: int
    value: float


class HatEvent(NamedTuple):
    number: int
    hat: int
    x: int
    y: int  # 1 is up


class ButtonEvent(NamedTuple):
    number: int
    button: int
    down: bool


class WindowEvent(Enum):
    TERMINATED = auto()  # by the system, which nobody can refuse
    CLOSED = auto()
    FOCUSED = auto()
    UNFOCUSED = auto()
    SHOWN = auto()
    HIDDEN = auto()
    RESIZED = auto()  # or uncovered
    TEXTURES_LOST = auto()
    SPEAKER_LOST = auto()
    KEYS_RELABELLED = auto()


ControllerEvent = AxisEvent | HatEvent | ButtonEvent
MouseEvent = PointerEvent | RightClickEvent | WheelEvent
DeviceEvent = KeyEvent | TextEvent | MouseEvent | PlugEvent | ControllerEvent
Event = DeviceEvent | WindowEvent | Path  # a path is a file that was dropped on the window


class Input(Protocol):
    def events(self) -> Iterator[Event]:
        """Since the last call."""

    def key_name(self, place: int) -> str:
        """What the layout that is in use has there, or ""."""

    def set_typing(self, typing: bool, caret: Rect | None) -> None:
        """Whether text is wanted; and where, in points, for an input method's list."""

    def vibrate(self, milliseconds: int) -> None:
        """The machine itself, if it is one that can."""
