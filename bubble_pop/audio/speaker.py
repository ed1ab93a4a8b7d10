"""The mixer: one theme's effects and the music. With no sound device it does nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

import numpy as np
import pygame

from bubble_pop import assets, feel

RATE = 44_100
USUAL_BUFFER = 512
CHANNELS = 32
EFFECTS = (
    *("shoot", "rebound", "land", "pop", "drop", "warning", "descent"),
    *("win", "lose", "menu", "select", "coin", "swap", "earn"),
    *("stone", "bomb", "star", "lightning", "rainbow", "row", "attack", "arrive", "tick"),
)
PENTATONIC = (0, 2, 4, 7, 9)
TENSION_FADE = 45  # ticks


def semitones(note: int) -> int:
    octave, degree = divmod(note, len(PENTATONIC))
    return 12 * octave + PENTATONIC[degree]


def pitched(sound: pygame.Sound, note: int) -> pygame.Sound:
    samples = pygame.sndarray.array(sound)[:, 0]
    times = np.arange(0, len(samples) - 1, 2 ** (semitones(note) / 12))
    mono = np.interp(times, np.arange(len(samples)), samples).astype(np.int16)
    return pygame.sndarray.make_sound(np.column_stack([mono, mono]))


def _load(*parts: str) -> pygame.Sound:
    with assets.opening(*parts) as path:
        sound = pygame.Sound(path)
        if sound.get_length() < 0.01:
            raise ValueError("empty")
        return sound


@contextmanager
def _effects_stilled() -> Iterator[None]:
    """Without this the game can freeze for good.

    music.pause and music.unpause wait for the mixer's lock while holding the GIL, and a sound that
    ends waits for the GIL while holding that lock. So no sound may end meanwhile.
    """
    channels = [pygame.Channel(index) for index in range(1, CHANNELS)]
    for channel in channels:
        channel.pause()
    pygame.mixer.music.get_busy()  # takes the lock without the GIL: an ending under way completes
    try:
        yield
    finally:
        for channel in channels:
            channel.unpause()


class Speaker:
    def __init__(self, buffer: int = USUAL_BUFFER) -> None:
        self.trouble = ""
        try:
            pygame.mixer.init(RATE, -16, 2, buffer, allowedchanges=0)
            pygame.mixer.set_num_channels(CHANNELS)
            pygame.mixer.set_reserved(1)  # for the tension layer
        except pygame.error as error:
            self.trouble = str(error)
        self._theme = ""
        self._sounds: dict[str, pygame.Sound] = {}
        self._effects = self._music = 0.0
        self._layer = lru_cache(1)(partial(_load, "music"))
        self._track: str | None = None
        self._held = False
        self.tense = self.hushed = False
        self._tension = 0

    def set_theme(self, theme: str) -> None:
        if theme != self._theme and not self.trouble:
            self._theme = theme
            self._sounds = {name: _load("sfx", theme, f"{name}.flac") for name in EFFECTS}
            for note in range(feel.TOP_NOTE + 1):
                self._sounds[f"pop{note}"] = pitched(self._sounds["pop"], note)

    def set_volumes(self, music: int, effects: int) -> None:
        """From 0 to 10, in steps that the ear finds even."""
        self._music, self._effects = (music / 10) ** 1.5, (effects / 10) ** 1.5
        if not self.trouble:
            pygame.mixer.music.set_volume(self._music)
            self._apply_tension()

    def play(self, name: str, pan: float = 0, gain: float = 1) -> None:
        """`pan` runs from −1, left, to 1, right."""
        if self.trouble or not self._effects or (self.hushed and name != "coin"):
            return
        if channel := self._sounds[name].play():
            gain *= self._effects
            channel.set_volume(gain * min(1, 1 - pan), gain * min(1, 1 + pan))

    def set_music(self, track: str | None, held: bool = False) -> None:
        if self.hushed or not self._music:  # a silent track is not worth decoding
            track = None
        if self.trouble or (track, held) == (self._track, self._held):
            return
        if track != self._track:
            self._start(track)
        self._track, self._held = track, held
        with _effects_stilled():
            if held:
                pygame.mixer.music.pause()
                pygame.Channel(0).pause()
            else:
                pygame.mixer.music.unpause()
                pygame.Channel(0).unpause()

    def _start(self, track: str | None) -> None:
        pygame.mixer.music.stop()
        pygame.Channel(0).stop()
        self.tense, self._tension = False, 0
        if track is None:
            return
        layer = self._layer(f"{track}-tense.ogg") if track != "title" else None
        with assets.opening("music", f"{track}.ogg") as path:
            pygame.mixer.music.load(path)
            pygame.mixer.music.play(-1)
        if layer:  # it runs silently from the same moment, so it is on the beat when it is needed
            layer.set_volume(0)
            pygame.Channel(0).play(layer, loops=-1)

    def tick(self) -> None:
        tension = max(0, min(TENSION_FADE, self._tension + (1 if self.tense else -1)))
        if tension != self._tension and not self.trouble:
            self._tension = tension
            self._apply_tension()

    def _apply_tension(self) -> None:
        if layer := pygame.Channel(0).get_sound():
            layer.set_volume(self._music * self._tension / TENSION_FADE)

    def close(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()  # quit, too, waits for the lock while holding the GIL
        pygame.mixer.quit()
