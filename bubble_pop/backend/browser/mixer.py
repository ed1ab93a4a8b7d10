"""Sound, played by web/js/sound.js. It fetches nothing until the player has touched the page."""

import json
from typing import Any, NamedTuple

from bubble_pop.backend.browser import baked


class Clip(NamedTuple):
    file: str
    loop: list[float]  # for music: where it starts and ends, in seconds
    rate: float = 1


def _clip(*path: str) -> Clip:
    return Clip(*baked.noted("sounds", *path))


class Mixer:
    def __init__(self, page: Any) -> None:
        self._sound = page.sound

    def open(self, buffer: int, mono: bool) -> str:
        return str(self._sound.open(mono))

    def close(self) -> None:
        self._sound.close()

    def load(self, *path: str) -> Clip:
        clip = _clip(*path)
        if not clip.loop:
            self._sound.expect(clip.file)
        return clip

    def pitched(self, clip: Any, semitones: int) -> Clip:
        return Clip(clip.file, clip.loop, 2 ** (semitones / 12))

    def play(self, clip: Any, left: float, right: float) -> None:
        self._sound.play(clip.file, clip.rate, left, right)

    def start_music(self, file: str | None, layer: Any) -> None:
        loops = filter(None, (_clip("music", file) if file else None, layer))
        self._sound.startMusic(json.dumps([[one.file, *one.loop] for one in loops]))

    def hold_music(self, held: bool) -> None:
        self._sound.holdMusic(held)

    def set_music_volumes(self, music: float, layer: float) -> None:
        self._sound.setVolumes(music, layer)
