"""The keyboard, in any layout.

A key that types goes by its place, as "scancode 4", so that steering keys stay together and an
encoder works whatever the layout. Other keys go by name. Shortcuts go by their letter, and where
the layout has no Latin letters, by the place that the letter has on a US keyboard.
"""

import string

from bubble_pop.backend.input_events import KeyEvent, TextEvent
from bubble_pop.backend.interface import Backend
from bubble_pop.backend.rect import Rect
from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Device, Input, Press, Typed
from bubble_pop.language.words import N_, _

# A key's signal gives the half of the keyboard that it belongs to, and its action.
Keymap = dict[str, tuple[int, str]]

# As USB numbers them.
US_SCANCODES = {key: code for code, key in enumerate(string.ascii_lowercase + "1234567890", 4)}
US_KEYS = {scancode: key for key, scancode in US_SCANCODES.items()}
PLACED = "scancode "
TYPING_PLACES = range(4, 57)
DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"  # Turkish, whose capitals keep the dot or its lack


def _placed(name: str) -> str:
    return f"{PLACED}{US_SCANCODES[name]}" if name in US_SCANCODES else name


def _half(number: int, **keys: str) -> Keymap:
    return {
        _placed(key): (number, action) for action, names in keys.items() for key in names.split(",")
    }


ARROWS = _half(0, left="left", right="right", up="up", down="down", back="escape")
SPEAKING = _half(0, speech="f8", help="f1")
LAPTOP = (
    ARROWS
    | SPEAKING
    | _half(0, fire="space,return,enter", fullscreen="f11")
    | _half(1, left="a", right="d", up="w", down="s", fire="f")
    | {"p": (0, inputs.PAUSE), "h": (0, inputs.HINT), "u": (0, inputs.UNDO)}
    | {"r": (0, inputs.REPEAT), "b": (0, inputs.BUBBLES), "g": (0, inputs.GOAL)}
    | {"l": (0, inputs.DANGER), "c": (0, inputs.LOOK)}
    | {"j": (0, inputs.EARLIER), "k": (0, inputs.LATER)}
)
# MAME-style encoders and the Picade. Every button fires.
CABINET = (
    ARROWS
    | SPEAKING
    | _half(0, fire="left ctrl,left alt,space,left shift,z,x,return", start="1,o", coin="5,i")
    | _half(0, operator="f2")
    | _half(1, left="d", right="g", up="r", down="f", fire="a,s,q,w", start="2", coin="6")
    | {"p": (0, inputs.PAUSE)}
)
RESERVED = ("escape", "f2", "f11")  # never remapped, so that there is always a way out
PROMPTED = (*inputs.DIRECTIONS, inputs.FIRE, inputs.PAUSE, inputs.HINT)
EDITS = ("backspace", "delete", "home", "end", "left", "right")
NAMES = {"left": N_("Left"), "right": N_("Right"), "up": N_("Up"), "down": N_("Down")}
NAMES |= {"space": N_("Space"), "return": N_("Return"), "enter": N_("Enter")}
ALT_KEYS = frozenset({"left alt", "right alt"})


class Key:
    def __init__(self, event: KeyEvent) -> None:
        name = event.name  # empty for ö or ф
        # A keyboard on the screen can send a letter that has no place.
        scancode = event.place or US_SCANCODES.get(name, 0)
        self.types = len(name) <= 1
        self.us_name = US_KEYS.get(scancode, "")
        self.name = name or self.us_name
        self.signal = f"{PLACED}{scancode}" if self.types and scancode else name


def _is_shortcut(event: KeyEvent) -> bool:
    return bool(event.held & {"ctrl", "command"} and not event.held & ALT_KEYS)  # AltGr types


class Keyboard:
    def __init__(self, backend: Backend, keymap: Keymap) -> None:
        self._input, self._system = backend.input, backend.system
        self._usual = self._defaults = keymap
        self._chosen: Keymap = {}
        self._last_place = ""
        self._composing = self._in_shortcut = False
        self.typing = False  # letters go to a text field and are not controls
        self.remap()

    def remap(self, *halves: dict[str, str]) -> None:
        """Chosen keys are added to the usual ones. Older bindings name a letter, not its place.

        If one player takes the other's keys, the usual keys change sides, so both still have some.
        """
        self._chosen = {
            key: (half, action)
            for half, chosen in enumerate(halves)
            for key, action in chosen.items()
            if key not in RESERVED
        }
        crossed = any(
            self._defaults.get(_placed(key)) == (1 - half, inputs.LEFT)
            for key, (half, _action) in self._chosen.items()
        )
        self._usual = {key: (half ^ crossed, act) for key, (half, act) in self._defaults.items()}
        self.relabel()

    def relabel(self) -> None:
        """What prompts call the first player's keys. It changes with the layout."""
        self.labels = {action: self.keys_for(0, action)[0] for action in PROMPTED}

    def label(self, signal: str) -> str:
        """What is written on the key, in the layout that is in use."""
        place = signal.removeprefix(PLACED)
        if place == signal or not (place.isdecimal() and len(place) <= 3):
            return _(NAMES[signal]) if signal in NAMES else signal.title()
        return self._capital(self._input.key_name(int(place)) or US_KEYS.get(int(place), "?"))

    def _capital(self, name: str) -> str:
        """Unless it would be another letter's too, as with the two Greek sigmas."""
        if name.lower() == "i" and DOTLESS_I in map(self._input.key_name, TYPING_PLACES):
            return "\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}"
        return name.title() if name == DOTLESS_I or name.title().lower() == name.lower() else name

    def keys_for(self, half: int, action: str) -> list[str]:
        """Their labels: the one that the player chose, or else the usual ones."""
        label = self.label
        chosen = [key for key, bound in self._chosen.items() if bound == (half, action)]
        taken = {label(key) for key in self._chosen}
        usual = [key for key, bound in self._usual.items() if bound == (half, action)]
        return [*map(label, chosen)] or [label(k) for k in usual if label(k) not in taken] or ["?"]

    def _bound(self, key: Key) -> tuple[int, str] | None:
        for keymap in (self._chosen, self._usual):
            if found := keymap.get(key.signal) or keymap.get(key.name):
                return found
        return None

    def _alt_is_free(self, event: KeyEvent) -> bool:
        """Whether Alt is held, and is not someone's button."""
        bound = self._chosen | self._usual
        return "f11" in bound and any(name not in bound for name in event.held & ALT_KEYS)

    def read(self, event: KeyEvent | TextEvent) -> list[Input]:
        if isinstance(event, TextEvent):
            return self._text(event)
        if self._composing and event.down:  # Enter and the arrows are the input method's
            return []
        down, key = event.down, Key(event)
        self._in_shortcut = down and key.types and _is_shortcut(event)
        if down and key.name == "f4" and event.held & ALT_KEYS:
            return [Press(inputs.KEYS, inputs.QUIT)]
        if down and key.name in ("return", "enter") and self._alt_is_free(event):
            return [Press(inputs.KEYS, inputs.FULLSCREEN, on) for on in (True, False)]
        if self.typing and down and (key.types or key.name in ("space", "insert", *EDITS)):
            self._last_place = key.us_name
            return self._edit(key.name, event)
        if not (bound := self._bound(key)):
            return []
        half, action = bound
        return [Press(Device("keys", half), action, down, fine="shift" in event.held)]

    def _text(self, event: TextEvent) -> list[Input]:
        self._composing = event.composing and self.typing and bool(event.text)
        if event.composing:
            return [Typed(event.text, "compose")] if self.typing else []
        typed = self.typing and not self._in_shortcut  # X11 sends Ctrl+я as text too
        return [Typed(event.text, place=self._last_place)] if typed else []

    def _edit(self, name: str, event: KeyEvent) -> list[Input]:
        if name in EDITS:
            return [Typed(edit=name)]
        shortcut, shifted = name if _is_shortcut(event) else "", "shift" in event.held
        if shortcut == "v" or (name == "insert" and shifted):
            return [Typed(self._system.paste())]
        if shortcut == "z" and shifted:
            return [Typed(edit="redo")]
        edit = {"a": "all", "c": "copy", "z": "undo", "y": "redo"}.get(shortcut)
        return [Typed(edit=edit)] if edit else []

    def set_typing(self, typing: bool, caret: Rect | None) -> None:
        if typing != self.typing:
            self.typing, self._composing = typing, False
        self._input.set_typing(typing, caret)
