"""SDL's events, turned into the game's."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame
from pygame import Rect
from pygame._sdl2 import controller

from bubble_pop.backend import input_events as events
from bubble_pop.backend.drawing import Window
from bubble_pop.backend.input_events import MOVE, PRESS, RELEASE, Event, WindowEvent
from bubble_pop.backend.pygame import main_thread, sdl

REPEAT_AFTER, REPEAT_EVERY = 400, 40  # milliseconds, while typing
MOUSE = {pygame.MOUSEBUTTONDOWN: PRESS, pygame.MOUSEMOTION: MOVE, pygame.MOUSEBUTTONUP: RELEASE}
TOUCH = {pygame.FINGERDOWN: PRESS, pygame.FINGERMOTION: MOVE, pygame.FINGERUP: RELEASE}
MODIFIERS = {
    **{"shift": pygame.KMOD_SHIFT, "ctrl": pygame.KMOD_CTRL, "command": pygame.KMOD_GUI},
    **{"left alt": pygame.KMOD_LALT, "right alt": pygame.KMOD_RALT},
}
WINDOW = {
    pygame.QUIT: WindowEvent.TERMINATED,
    pygame.WINDOWCLOSE: WindowEvent.CLOSED,
    pygame.WINDOWFOCUSGAINED: WindowEvent.FOCUSED,
    pygame.WINDOWFOCUSLOST: WindowEvent.UNFOCUSED,
    pygame.WINDOWSHOWN: WindowEvent.SHOWN,
    pygame.WINDOWRESTORED: WindowEvent.SHOWN,
    pygame.WINDOWMAXIMIZED: WindowEvent.SHOWN,
    pygame.WINDOWHIDDEN: WindowEvent.HIDDEN,
    pygame.WINDOWMINIMIZED: WindowEvent.HIDDEN,
    pygame.WINDOWSIZECHANGED: WindowEvent.RESIZED,
    pygame.WINDOWEXPOSED: WindowEvent.RESIZED,
    pygame.WINDOWDISPLAYCHANGED: WindowEvent.RESIZED,
    pygame.RENDER_TARGETS_RESET: WindowEvent.TEXTURES_LOST,
    pygame.RENDER_DEVICE_RESET: WindowEvent.TEXTURES_LOST,
    pygame.KEYMAPCHANGED: WindowEvent.KEYS_RELABELLED,
}


class Controller:
    def __init__(self, index: int) -> None:
        self._joystick = stick = main_thread.keep(pygame.Joystick(index))
        self.number, self.guid = stick.get_instance_id(), stick.get_guid()
        self.name = stick.get_name() or ""
        self.mapping: dict[str, str] | None = None
        if controller.is_controller(index):
            self._pad = main_thread.keep(controller.Controller(index))
            self.mapping = self._pad.get_mapping()
        pygame.event.pump()
        self.held_at_first = [*filter(stick.get_button, range(stick.get_numbuttons()))]
        # A laptop's tilt sensor passes for a joystick with three axes and nothing to press.
        to_press = stick.get_numbuttons() + stick.get_numhats()
        self.is_sensor = stick.get_numaxes() >= 3 and not to_press

    def axes(self) -> list[float]:
        return [*map(self._joystick.get_axis, range(self._joystick.get_numaxes()))]

    def rumble(self, milliseconds: int) -> None:
        with suppress(pygame.error):
            self._joystick.rumble(0.4, 0.7, milliseconds)


@cache
def _held(modifiers: int) -> frozenset[str]:
    return frozenset(name for name, bits in MODIFIERS.items() if modifiers & bits)


class Input:
    def __init__(self, window: Window) -> None:
        self._window = window
        self._typing: bool | None = None
        self._caret: Rect | None = None

    def events(self) -> Iterator[Event]:
        for event in pygame.event.get():
            if (found := self._translate(event)) is not None:
                yield found

    def _translate(self, event: pygame.Event) -> Event | None:
        match kind := event.type:
            case pygame.KEYDOWN | pygame.KEYUP:
                name, place = pygame.key.name(event.key), getattr(event, "scancode", 0)
                down = kind == pygame.KEYDOWN
                return events.KeyEvent(name.strip().lower(), place, down, _held(event.mod))
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                return events.TextEvent(event.text, kind == pygame.TEXTEDITING)
            case _ if kind in MOUSE:
                return self._mouse(event)
            case _ if kind in TOUCH and event.touch_id != -1:  # −1 is a mouse posing as a finger
                return events.PointerEvent(TOUCH[kind], event.x, event.y, event.finger_id)
            case pygame.MOUSEWHEEL:
                return events.WheelEvent(event.x - event.y)
            case pygame.JOYAXISMOTION:
                return events.AxisEvent(event.instance_id, event.axis, event.value)
            case pygame.JOYHATMOTION:
                return events.HatEvent(event.instance_id, event.hat, *event.value)
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                down = kind == pygame.JOYBUTTONDOWN
                return events.ButtonEvent(event.instance_id, event.button, down)
            case pygame.JOYDEVICEADDED:
                with suppress(RuntimeError, IndexError):  # it can be gone again by now
                    added = Controller(event.device_index)
                    return None if added.is_sensor else events.PlugEvent(added.number, added)
            case pygame.JOYDEVICEREMOVED:
                return events.PlugEvent(event.instance_id, None)
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:  # the one in use
                return WindowEvent.SPEAKER_LOST
            case pygame.DROPFILE:
                return Path(event.file)
        return WINDOW.get(kind)

    def _mouse(self, event: pygame.Event) -> Event | None:
        if getattr(event, "touch", False):
            return None
        if (button := getattr(event, "button", 1)) != pygame.BUTTON_LEFT:
            right = (event.type, button) == (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT)
            return events.RightClickEvent() if right else None
        x, y = (at / max(1, side) for at, side in zip(event.pos, self._window.size, strict=True))
        return events.PointerEvent(MOUSE[event.type], x, y, None, getattr(event, "rel", [0])[0])

    def vibrate(self, milliseconds: int) -> None:
        """No laptop or cabinet can."""

    def key_name(self, place: int) -> str:
        return pygame.key.name(sdl.key_at(place), use_compat=False)

    def set_typing(self, typing: bool, caret: Rect | None) -> None:
        if typing != self._typing:
            self._typing = typing
            if typing:
                pygame.key.set_repeat(REPEAT_AFTER, REPEAT_EVERY)
                pygame.key.start_text_input()
            else:
                pygame.key.set_repeat()
                pygame.key.stop_text_input()
        if caret and caret != self._caret:
            self._caret = caret
            pygame.key.set_text_input_rect(caret)
