"""The back end of a desktop or a cabinet. Importing this package does not yet import pygame."""

import os
import threading

CLOSING = "closing the sound device"  # a thread's name
# Read as numpy and pygame load: BLAS threads only slow the start, and stdout is for results.
ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_IME_SHOW_UI": "1",  # an input method's own list of candidates
    "SDL_VIDEO_X11_WMCLASS": "bubble-pop",
    "SDL_VIDEO_WAYLAND_WMCLASS": "bubble-pop",
}


def set_environment() -> None:
    for name, value in ENVIRONMENT.items():
        os.environ.setdefault(name, value)


def is_pygame_ce() -> bool:
    import pygame

    return bool(getattr(pygame, "IS_CE", False))


def sound_is_stuck() -> bool:
    """Whether the device would not close. SDL would wait for it for ever as the process ends."""
    return any(thread.name == CLOSING for thread in threading.enumerate())
