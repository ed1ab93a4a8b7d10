"""Sound, on SDL's mixer. Channel 0 is the music's layer."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

import numpy as np
import pygame

from bubble_pop.backend.jobs import Work
from bubble_pop.backend.pygame import sound_device
from bubble_pop.content import assets


def decode(*parts: str) -> pygame.Sound:
    """Not by the mixer, which would hold its lock, and so stop the music, while it decodes."""
    import soundfile  # the first frame does without

    with assets.opening(*parts) as path:
        samples, rate = soundfile.read(path, dtype="int16", always_2d=True)
        if rate != sound_device.RATE or len(samples) < rate / 100:
            raise ValueError("not as it was baked")
    _rate, _bits, channels = pygame.mixer.get_init() or (0, 0, 1)  # if closed, Sound says so
    if samples.shape[1] > channels:
        samples = samples[:, :1] // 2 + samples[:, 1:] // 2
    elif samples.shape[1] < channels:
        samples = samples.repeat(channels, axis=1)
    return pygame.Sound(buffer=samples)


@contextmanager
def _effects_paused() -> Iterator[None]:
    """Without this the game can freeze for good.

    music.pause and music.unpause wait for the mixer's lock while holding the GIL, and a sound that
    ends waits for the GIL while holding that lock. So no sound may end meanwhile.
    """
    channels = [pygame.Channel(index) for index in range(1, sound_device.CHANNELS)]
    for channel in channels:
        channel.pause()
    pygame.mixer.music.get_busy()  # takes the lock without the GIL: an ending under way completes
    try:
        yield
    finally:
        for channel in channels:
            channel.unpause()


class Mixer:
    def __init__(self, work: Work) -> None:
        self._work, self._has_tried = work, False

    def open(self, buffer: int, mono: bool) -> str:
        with sound_device.quietly() if self._has_tried else nullcontext():
            self._has_tried = True
            return sound_device.open_mixer(buffer, mono)

    def close(self) -> None:
        self._work.wait()  # for a sound that it may be making
        sound_device.close_mixer()

    def load(self, *path: str) -> pygame.Sound:
        return decode(*path)

    def pitched(self, clip: Any, semitones: int) -> pygame.Sound:
        whole = pygame.sndarray.array(clip)
        samples = whole if whole.ndim == 1 else whole[:, 0]
        times = np.arange(0, len(samples) - 1, 2 ** (semitones / 12))
        mono = np.interp(times, np.arange(len(samples)), samples).astype(np.int16)
        return pygame.Sound(buffer=mono.repeat(whole.ndim))  # for each channel

    def play(self, clip: Any, left: float, right: float) -> None:
        if channel := clip.play():
            channel.set_volume(left, right)

    def start_music(self, file: str | None, layer: Any) -> None:
        pygame.mixer.music.stop()
        pygame.Channel(0).stop()
        if file:
            with assets.opening("music", file) as path:
                pygame.mixer.music.load(path)
                pygame.mixer.music.play(-1)
        if layer:
            layer.set_volume(0)
            pygame.Channel(0).play(layer, loops=-1)

    def hold_music(self, held: bool) -> None:
        with _effects_paused():
            if held:
                pygame.mixer.music.pause()
                pygame.Channel(0).pause()
            else:
                pygame.mixer.music.unpause()
                pygame.Channel(0).unpause()

    def set_music_volumes(self, music: float, layer: float) -> None:
        pygame.mixer.music.set_volume(music)
        if playing := pygame.Channel(0).get_sound():
            playing.set_volume(layer)
