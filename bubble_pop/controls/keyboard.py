"""The keyboard."""

import pygame

from bubble_pop.controls import inputs
from bubble_pop.controls.inputs import Device, Input, Press, Typed

# A key's name gives the half of the keyboard that it belongs to, and its action.
Keymap = dict[str, tuple[int, str]]


def _half(number: int, **keys: str) -> Keymap:
    return {key: (number, action) for action, names in keys.items() for key in names.split(",")}


ARROWS = _half(0, left="left", right="right", up="up", down="down", back="escape", pause="p")
LAPTOP = (
    ARROWS
    | _half(0, fire="space,return,enter", fullscreen="f11", hint="h")
    | _half(1, left="a", right="d", up="w", down="s", fire="f")
)
# MAME-style encoders and the Picade. Every button fires.
CABINET = (
    ARROWS
    | _half(0, fire="left ctrl,left alt,space,left shift,z,x,return", start="1,o", coin="5,i")
    | _half(0, operator="f2")
    | _half(1, left="d", right="g", up="r", down="f", fire="a,s,q,w", start="2", coin="6")
)
RESERVED = ("escape", "f2", "f11")  # never remapped, so that there is always a way out
EDITS = ("backspace", "delete", "home", "end", "left", "right")
SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI


def copy(text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except (pygame.error, ValueError):
        return False
    return True


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, ValueError):
        return ""


class Keyboard:
    def __init__(self, keymap: Keymap) -> None:
        self.defaults = self.keymap = keymap
        self.typing = False  # letters go to a text field and are not controls

    def remap(self, *halves: dict[str, str]) -> None:
        """Chosen keys are added to the usual ones.

        If one player takes the other's keys, the usual keys change sides, so both still have some.
        """
        crossed = any(
            self.defaults.get(key) == (1 - half, inputs.LEFT)
            for half, chosen in enumerate(halves)
            for key in chosen
        )
        self.keymap = {key: (half ^ crossed, act) for key, (half, act) in self.defaults.items()}
        for half, chosen in enumerate(halves):
            self.keymap |= {key: (half, act) for key, act in chosen.items() if key not in RESERVED}

    def key_for(self, half: int, action: str) -> str:
        keys = [key for key, bound in self.keymap.items() if bound == (half, action)]
        return keys[-1].title() if keys else "?"

    def read(self, event: pygame.Event) -> list[Input]:
        if event.type == pygame.TEXTINPUT:
            return [Typed(event.text)] if self.typing else []
        down, name = event.type == pygame.KEYDOWN, pygame.key.name(event.key)
        if down and name == "f4" and event.mod & pygame.KMOD_ALT:
            return [Press(inputs.KEYS, inputs.QUIT)]
        if self.typing and down and (len(name) == 1 or name in ("space", "insert", *EDITS)):
            return self._edit(name, event.mod)
        if name not in self.keymap:
            return []
        half, action = self.keymap[name]
        fine = bool(event.mod & pygame.KMOD_SHIFT)
        return [Press(Device("keys", half), action, down, fine=fine)]

    def _edit(self, name: str, mod: int) -> list[Input]:
        if name in EDITS:
            return [Typed(edit=name)]
        shortcut = name if mod & SHORTCUT and not mod & pygame.KMOD_ALT else ""  # AltGr types
        if shortcut == "v" or (name == "insert" and mod & pygame.KMOD_SHIFT):
            return [Typed(paste())]
        edit = {"a": "all", "c": "copy", "z": "undo", "y": "redo"}.get(shortcut)
        return [Typed(edit=edit)] if edit else []

    def set_typing(self, typing: bool) -> None:
        if typing != self.typing:
            self.typing = typing
            if typing:
                pygame.key.set_repeat(400, 40)
                pygame.key.start_text_input()
            else:
                pygame.key.set_repeat()
                pygame.key.stop_text_input()
