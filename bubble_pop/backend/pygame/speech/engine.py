"""What turns words into sound. Any call may wait, and raises OSError once the voice has gone."""

from typing import Protocol

PATIENCE = 5.0  # seconds, after which a call counts as stuck


class Engine(Protocol):
    name: str

    def say(self, text: str, language: str, cutting_in: bool) -> None:
        """With no text, cutting in only stops it."""

    def speaking(self) -> bool | None:
        """None if it cannot tell."""

    def close(self) -> None: ...
