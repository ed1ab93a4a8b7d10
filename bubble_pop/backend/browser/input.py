"""The page's events, turned into the game's."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bubble_pop.backend import input_events as events
from bubble_pop.backend.browser import keys
from bubble_pop.backend.input_events import Event, WindowEvent
from bubble_pop.backend.rect import Rect

# The layout that browsers call standard.
PAD = {
    **{"a": "b0", "b": "b1", "x": "b2", "y": "b3", "righttrigger": "b7", "back": "b8"},
    **{"start": "b9", "dpup": "b12", "dpdown": "b13", "dpleft": "b14", "dpright": "b15"},
    **{"leftx": "a0", "lefty": "a1"},
}
LONGEST_GUID = 32
AS_THEY_ARE: dict[str, Any] = {
    "pointer": events.PointerEvent,
    "right click": events.RightClickEvent,
    "wheel": events.WheelEvent,
    "axis": events.AxisEvent,
    "button": events.ButtonEvent,
    "window": WindowEvent.__getitem__,
    "file": Path,
}


class Controller:
    def __init__(self, pads: Any, number: int, name: str, standard: bool) -> None:
        self._pads, self.number, self.name = pads, number, name.partition(" (")[0]
        self.guid = "".join(filter(str.isalnum, name))[-LONGEST_GUID:]
        self.mapping = PAD if standard else None
        self.held_at_first: list[int] = []  # a browser shows a pad only once it has been pressed

    def axes(self) -> list[float]:
        return list(self._pads.axes(self.number))

    def rumble(self, milliseconds: int) -> None:
        self._pads.rumble(self.number, milliseconds)


class Input:
    def __init__(self, page: Any) -> None:
        self._input, self._pads, self._take = page.input, page.pads, page.takeEvents
        self._labels: dict[int, str] = {}
        self._typing = False

    def events(self) -> Iterator[Event]:
        for kind, *details in json.loads(waiting) if (waiting := self._take()) else ():
            if kind == "key":
                yield from self._key(*details)
            elif kind == "label":
                self._labels[keys.PLACES.get(details[0], 0)] = details[1]
            elif kind == "plug":
                yield events.PlugEvent(details[0], Controller(self._pads, *details))
            elif kind == "unplug":
                yield events.PlugEvent(details[0], None)
            else:
                yield AS_THEY_ARE[kind](*details)

    def _key(self, code: str, key: str, down: bool, held: list[str]) -> Iterator[Event]:
        place, types = keys.PLACES.get(code, 0), down and len(key) == 1
        yield events.KeyEvent(keys.name(code, key), place, down, frozenset(held))
        if types and self._typing:
            yield events.TextEvent(key, False)
        if types and place and not held and self._labels.get(place) != key.lower():
            self._labels[place] = key.lower()  # most browsers tell of the layout in no other way
            yield WindowEvent.KEYS_RELABELLED

    def key_name(self, place: int) -> str:
        return self._labels.get(place, "")

    def set_typing(self, typing: bool, caret: Rect | None) -> None:
        """A text field has a real one over it, so the browser knows where the caret is."""
        if typing != self._typing:
            self._typing = self._input.typing = typing

    def vibrate(self, milliseconds: int) -> None:
        self._input.vibrate(milliseconds)
