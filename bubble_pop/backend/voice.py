"""What a back end does for speech. No call waits for the voice, and none raises."""

from typing import Protocol


class Voice(Protocol):
    @property
    def lost(self) -> bool:
        """Whether there turned out to be no voice, or it has died. It may come back."""

    @property
    def speaking(self) -> bool:
        """A guess, where a screen reader does not tell."""

    def say(self, text: str, language: str, cutting_in: bool) -> None:
        """After what it is saying, or in its place. The language is a code such as pt_BR."""

    def close(self) -> None: ...
