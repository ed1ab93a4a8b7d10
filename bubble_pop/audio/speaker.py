"""The mixer: one theme's effects and the music. With no sound device it waits for one."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

import numpy as np
import pygame

from bubble_pop import assets, feel
from bubble_pop.audio import device
from bubble_pop.later import Later, helper

USUAL_BUFFER = 512
EFFECTS = (
    *("shoot", "rebound", "land", "pop", "drop", "warning", "descent"),
    *("win", "lose", "menu", "select", "coin", "swap", "earn"),
    *("stone", "bomb", "star", "lightning", "rainbow", "row", "attack", "arrive", "tick"),
    *("card", "ready", "go", "stamp", "count", "record", "bounce"),
    *("rise", "knockout", "target", "free", "hit"),
)
CALLS = ("hello", "attack", "hurt", "win", "lose")
PENTATONIC = (0, 2, 4, 7, 9)
TENSION_FADE, RETRY_EVERY = 45, 180  # ticks


def semitones(note: int) -> int:
    octave, degree = divmod(note, len(PENTATONIC))
    return 12 * octave + PENTATONIC[degree]


def pitched(sound: pygame.Sound, note: int) -> pygame.Sound:
    whole = pygame.sndarray.array(sound)
    samples = whole if whole.ndim == 1 else whole[:, 0]
    times = np.arange(0, len(samples) - 1, 2 ** (semitones(note) / 12))
    mono = np.interp(times, np.arange(len(samples)), samples).astype(np.int16)
    return pygame.sndarray.make_sound(mono if whole.ndim == 1 else np.column_stack([mono, mono]))


def _load(*parts: str) -> pygame.Sound:
    """Not by the mixer, which would hold its lock, and so stop the music, while it decodes."""
    import soundfile  # the first frame does without

    with assets.opening(*parts) as path:
        samples, rate = soundfile.read(path, dtype="int16", always_2d=True)
        if rate != device.RATE or len(samples) < rate / 100:
            raise ValueError("not as it was baked")
    _rate, _bits, channels = pygame.mixer.get_init() or (0, 0, 1)  # if closed, Sound says so
    if samples.shape[1] > channels:
        samples = samples[:, :1] // 2 + samples[:, 1:] // 2
    elif samples.shape[1] < channels:
        samples = samples.repeat(channels, axis=1)
    return pygame.Sound(buffer=samples)


def _effect(folder: str, name: str) -> Later[pygame.Sound]:
    return Later(partial(_load, "sfx", folder, f"{name}.flac"))


@contextmanager
def _effects_paused() -> Iterator[None]:
    """Without this the game can freeze for good.

    music.pause and music.unpause wait for the mixer's lock while holding the GIL, and a sound that
    ends waits for the GIL while holding that lock. So no sound may end meanwhile.
    """
    channels = [pygame.Channel(index) for index in range(1, device.CHANNELS)]
    for channel in channels:
        channel.pause()
    pygame.mixer.music.get_busy()  # takes the lock without the GIL: an ending under way completes
    try:
        yield
    finally:
        for channel in channels:
            channel.unpause()


class Speaker:
    def __init__(self, buffer: int = USUAL_BUFFER, mono: bool = False) -> None:
        self._buffer, self._mono = buffer, mono
        self.trouble = device.open_mixer(buffer, mono)
        self._has_worked = not self.trouble
        self._silent_for = 0
        self._theme = ""
        self._sounds: dict[str, Later[pygame.Sound]] = {}
        self._cast: set[str] = set()
        self._effects = self._music = 0.0
        self._layer = lru_cache(1)(
            lambda track: Later(partial(_load, "music", f"{track}-tense.ogg"))
        )
        self._track: str | None = None
        self._held = False
        self.tense = self.hushed = False
        self._tension = 0

    def reopen(self, buffer: int | None = None) -> None:
        """Go on with whichever device there is now."""
        self.close()
        self._buffer = buffer or self._buffer
        with device.quietly():
            self.trouble = device.open_mixer(self._buffer, self._mono)
        if not self.trouble:
            self._has_worked, tense = True, self.tense
            self._load_effects()
            pygame.mixer.music.set_volume(self._music)
            self._start(self._track)
            self._hold()
            self.tense = tense

    def set_mono(self, mono: bool) -> None:
        if mono != self._mono:
            self._mono = mono
            self.reopen()

    def set_theme(self, theme: str) -> None:
        if theme != self._theme:
            self._theme = theme
            if not self.trouble:
                self._load_effects()

    def _load_effects(self) -> None:
        self._sounds = {name: _effect(self._theme, name) for name in EFFECTS}
        self._add_scale("pop")
        self._load_cast()

    def _add_scale(self, name: str) -> None:
        def tuned(note: int) -> pygame.Sound:
            return pitched(sound.get(), note)

        sound = self._sounds[name]
        for note in range(feel.TOP_NOTE + 1):
            self._sounds[f"{name}{note}"] = Later(partial(tuned, note))

    def set_cast(self, characters: Collection[str]) -> None:
        """Have their voices ready, as "skip-hello" and so on, and the notes of a chain."""
        self._cast.update(characters)  # a match under another screen still needs its own
        if not self.trouble:
            self._load_cast()

    def _load_cast(self) -> None:
        sounds = self._sounds
        for name in {f"{character}-{call}" for character in self._cast for call in CALLS}:
            if name not in sounds:
                sounds[name] = _effect("voices", name)
        if self._cast and "rise0" not in sounds:
            self._add_scale("rise")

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
        if channel := self._sounds[name].get().play():
            gain, pan = gain * self._effects, 0 if self._mono else pan
            channel.set_volume(gain * min(1, 1 - pan), gain * min(1, 1 + pan))

    def expect(self, track: str | None) -> None:
        """Have its tension layer decoded by the time that it starts."""
        if track not in (None, "title") and self._music and not (self.trouble or self.hushed):
            self._layer(track).hurry()

    def set_music(self, track: str | None, held: bool = False) -> None:
        if self.hushed or not self._music:  # a silent track is not worth decoding
            track = None
        before, self._track, self._held = (self._track, self._held), track, held
        if not self.trouble and (track, held) != before:
            if track != before[0]:
                self._start(track)
            self._hold()

    def _hold(self) -> None:
        with _effects_paused():
            if self._held:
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
        layer = self._layer(track).get() if track != "title" else None
        with assets.opening("music", f"{track}.ogg") as path:
            pygame.mixer.music.load(path)
            pygame.mixer.music.play(-1)
        if layer:  # it runs silently from the same moment, so it is on the beat when it is needed
            layer.set_volume(0)
            pygame.Channel(0).play(layer, loops=-1)

    def tick(self, in_play: bool = False) -> None:
        # SDL tells of a new device only while one is open, so it has to be looked for. That can
        # cost a frame, which a machine that has no speaker at all must not pay during play.
        if self.trouble and (self._has_worked or not in_play):
            self._silent_for += 1
            if self._silent_for % RETRY_EVERY == 0:
                self.reopen()
        tension = max(0, min(TENSION_FADE, self._tension + (1 if self.tense else -1)))
        if tension != self._tension and not self.trouble:
            self._tension = tension
            self._apply_tension()

    def _apply_tension(self) -> None:
        if layer := pygame.Channel(0).get_sound():
            layer.set_volume(self._music * self._tension / TENSION_FADE)

    def close(self) -> None:
        self._sounds = {}
        helper.wait()  # for one that it may be reading
        self._layer.cache_clear()
        self.trouble = "closed"
        device.close_mixer()
