"""One theme's effects and the music. With no sound device it waits for one."""

import math
from collections.abc import Collection, Mapping, Sequence
from functools import cache, lru_cache, partial

from bubble_pop.backend.interface import Backend
from bubble_pop.backend.jobs import Job
from bubble_pop.backend.sound import USUAL_BUFFER, Clip
from bubble_pop.content import animation_timing

EFFECTS = (
    *("shoot", "rebound", "land", "pop", "drop", "warning", "descent"),
    *("win", "lose", "menu", "select", "coin", "swap", "earn"),
    *("stone", "bomb", "star", "lightning", "rainbow", "row", "attack", "arrive", "tick"),
    *("card", "ready", "go", "stamp", "count", "record", "bounce"),
    *("rise", "knockout", "target", "free", "hit"),
)
CALLS = ("hello", "attack", "hurt", "win", "lose")
BOSS_SOUNDS = ("sting", "snore", "deflate", "hiccup")
EXPEDITION = ("charm", "wound", "heal", "coin", "lift", "paint")
PENTATONIC = (0, 2, 4, 7, 9)
TENSION_FADE, RETRY_EVERY = 45, 180  # ticks
DUCKED = 0.25  # of the music's volume, under speech
DUCK_FADE, DUCK_RETURN = 6, 60  # ticks


def semitones(note: int) -> int:
    octave, degree = divmod(note, len(PENTATONIC))
    return 12 * octave + PENTATONIC[degree]


SCALE = tuple(map(semitones, range(animation_timing.TOP_NOTE + 1)))


class Speaker:
    def __init__(self, backend: Backend, buffer: int = USUAL_BUFFER, mono: bool = False) -> None:
        self._mixer, self._jobs = backend.mixer, backend.work.background
        self._buffer, self._mono = buffer, mono
        self.trouble = self._mixer.open(buffer, mono)
        self._has_worked = not self.trouble
        self._silent_for = 0
        self._theme = ""
        self._sounds: dict[str, Job[Clip]] = {}
        self._tone_files: Mapping[str, tuple[str, int]] = {}
        self._tones: dict[str, Job[Clip]] = {}
        self._cast: set[str] = set()
        self._bosses: set[str] = set()
        self._on_expedition = False
        self._effects = self._music = 0.0
        self._layer = lru_cache(1)(lambda track: self._load("music", f"{track}-tense.ogg"))
        self._track: str | None = None
        self._held = False
        self.tense = self.hushed = self.ducked = False
        self._tension = self._duck = 0

    def _load(self, *path: str) -> Job[Clip]:
        return Job(partial(self._mixer.load, *path), self._jobs)

    def reopen(self, buffer: int | None = None) -> None:
        """Go on with whichever device there is now."""
        self.close()
        self._buffer = buffer or self._buffer
        self.trouble = self._mixer.open(self._buffer, self._mono)
        if not self.trouble:
            self._has_worked, tense = True, self.tense
            self._load_effects()
            self._load_tones()
            self._start(self._track)
            self._apply_volumes()
            self._mixer.hold_music(self._held)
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
        self._sounds = {name: self._load("sfx", self._theme, f"{name}.flac") for name in EFFECTS}
        self._add_scale("pop")
        self._load_cast()

    def _add_scale(self, name: str, steps: Sequence[int] = SCALE) -> None:
        for note, step in enumerate(steps):
            self._sounds[f"{name}{note}"] = self._pitched(self._sounds[name], step)

    def _pitched(self, sound: Job[Clip], step: int) -> Job[Clip]:
        mixer = self._mixer
        return Job(lambda: mixer.pitched(sound.get(), step), self._jobs)

    def set_tones(self, files: Mapping[str, tuple[str, int]]) -> None:
        """Have them ready for `place`. Each is a file in sfx/tones/, shifted by some semitones."""
        self._tone_files = files
        if not (self.trouble or self._tones):
            self._load_tones()

    def _load_tones(self) -> None:
        load = cache(lambda file: self._load("sfx", "tones", f"{file}.flac"))
        self._tones = {
            name: self._pitched(load(file), step) if step else load(file)
            for name, (file, step) in self._tone_files.items()
        }

    def set_cast(self, characters: Collection[str]) -> None:
        """Have their voices ready, as "skip-hello" and so on, and the notes of a chain."""
        self._cast.update(characters)  # a match under another screen still needs its own
        if not self.trouble:
            self._load_cast()

    def set_boss(self, boss: str) -> None:
        """Have its voice ready, with its roar and the sounds of a fight."""
        self._bosses.add(boss)
        self.set_cast([boss])

    def set_expedition(self, character: str) -> None:
        """Have its sounds ready, as "expedition/coin" and so on, and the player's voice."""
        self._on_expedition = True
        self.set_cast([character])

    def _load_cast(self) -> None:
        sounds = self._sounds
        for name in {f"{character}-{call}" for character in self._cast for call in CALLS}:
            if name not in sounds:
                sounds[name] = self._load("sfx", "voices", f"{name}.flac")
        for name in {name for boss in self._bosses for name in (f"{boss}-roar", *BOSS_SOUNDS)}:
            if name not in sounds:
                sounds[name] = self._load("sfx", "bosses", f"{name}.flac")
        if self._cast and "rise0" not in sounds:
            self._add_scale("rise")
        if self._on_expedition and "expedition/charm" not in sounds:
            for name in EXPEDITION:
                sounds[f"expedition/{name}"] = self._load("sfx", "expedition", f"{name}.flac")
            self._add_scale("expedition/charm", animation_timing.CHARM_STEPS)

    def set_volumes(self, music: int, effects: int) -> None:
        """From 0 to 10, in steps that the ear finds even."""
        self._music, self._effects = (music / 10) ** 1.5, (effects / 10) ** 1.5
        if not self.trouble:
            self._apply_volumes()

    def play(self, name: str, pan: float = 0, gain: float = 1) -> None:
        """`pan` runs from −1, left, to 1, right."""
        if self.trouble or not self._effects or (self.hushed and name != "coin"):
            return
        gain, pan = gain * self._effects, 0 if self._mono else pan
        sound = self._tones.get(name) or self._sounds[name]
        self._mixer.play(sound.get(), gain * min(1, 1 - pan), gain * min(1, 1 + pan))

    def place(self, name: str, pan: float, gain: float = 1) -> None:
        """Play it, as loud in the middle as at a side."""
        self.play(name, pan, gain / math.hypot(1, 1 if self._mono else 1 - abs(pan)))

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
            self._mixer.hold_music(held)

    def _start(self, track: str | None) -> None:
        self.tense, self._tension = False, 0
        layer = self._layer(track).get() if track not in (None, "title") else None
        self._mixer.start_music(track and f"{track}.ogg", layer)

    def tick(self, in_play: bool = False) -> None:
        # SDL tells of a new device only while one is open, so it has to be looked for. That can
        # cost a frame, which a machine that has no speaker at all must not pay during play.
        if self.trouble and (self._has_worked or not in_play):
            self._silent_for += 1
            if self._silent_for % RETRY_EVERY == 0:
                self.reopen()
        tension = max(0, min(TENSION_FADE, self._tension + (1 if self.tense else -1)))
        duck = self._duck + (DUCK_RETURN // DUCK_FADE if self.ducked else -1)
        duck = max(0, min(DUCK_RETURN, duck))
        if (tension, duck) != (self._tension, self._duck) and not self.trouble:
            self._tension, self._duck = tension, duck
            self._apply_volumes()

    def _apply_volumes(self) -> None:
        music = self._music * DUCKED ** (self._duck / DUCK_RETURN)
        self._mixer.set_music_volumes(music, music * self._tension / TENSION_FADE)

    def close(self) -> None:
        self._sounds, self._tones = {}, {}
        self._layer.cache_clear()
        self.trouble = "closed"
        self._mixer.close()
