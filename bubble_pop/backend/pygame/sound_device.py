"""Opening and closing the sound device, which may be missing or may have stalled."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from bubble_pop.backend.pygame import CLOSING, sound_is_stuck

RATE = 44_100
CHANNELS = 32
SECONDS_TO_CLOSE = 2


def open_mixer(buffer: int, mono: bool = False) -> str:
    """Why it cannot be opened, or ""."""
    if sound_is_stuck():
        return "the device has stopped taking sound"
    try:
        pygame.mixer.init(RATE, -16, 1 if mono else 2, buffer, allowedchanges=0)
    except pygame.error as error:
        return str(error)
    pygame.mixer.set_num_channels(CHANNELS)
    pygame.mixer.set_reserved(1)  # for the tension layer
    return ""


def close_mixer() -> None:
    def close() -> None:
        pygame.mixer.stop()  # or a sound that ends could deadlock with quit, over the GIL
        pygame.mixer.quit()

    if not sound_is_stuck() and pygame.mixer.get_init():
        closing = threading.Thread(target=close, name=CLOSING, daemon=True)
        closing.start()
        closing.join(SECONDS_TO_CLOSE)


@contextmanager
def quietly() -> Iterator[None]:
    """ALSA prints eight lines each time that it finds no device, which would fill a Pi's log."""
    if sys.platform != "linux":
        yield
        return
    with open(os.dup(2), "wb") as errors, open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(errors.fileno(), 2)
