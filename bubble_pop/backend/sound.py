"""What a back end does for sound."""

from typing import Protocol

USUAL_BUFFER = 512  # samples


class Clip(Protocol):
    """A handle to a decoded sound. It is good until the mixer is closed."""


class Mixer(Protocol):
    def open(self, buffer: int, mono: bool) -> str:
        """Why it cannot be, or "". Nothing else but `close` is called unless it is open."""

    def close(self) -> None: ...
    def load(self, *path: str) -> Clip:
        """A baked file. It may raise AssetError. A background job may call this, and `pitched`."""

    def pitched(self, clip: Clip, semitones: int) -> Clip: ...
    def play(self, clip: Clip, left: float, right: float) -> None: ...
    def start_music(self, file: str | None, layer: Clip | None) -> None:
        """A loop from music/, or silence. The layer starts with it, silent, to keep the beat."""

    def hold_music(self, held: bool) -> None: ...
    def set_music_volumes(self, music: float, layer: float) -> None: ...
