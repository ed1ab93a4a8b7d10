"""What a back end does for speech. No call waits for the voice, and none raises."""

import time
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


class Guess:
    """When a voice that does not tell will have finished."""

    LETTERS_A_SECOND = 15
    WIDE_LETTER = 2.5  # kana and kanji are a syllable or two each

    def __init__(self) -> None:
        self._ends = 0.0

    def add(self, text: str, cutting_in: bool) -> None:
        letters = sum(self.WIDE_LETTER if letter >= "\u3000" else 1 for letter in text)
        starts = time.monotonic() + (0 if cutting_in else max(self.seconds_left, 0))
        self._ends = starts + letters / self.LETTERS_A_SECOND

    @property
    def seconds_left(self) -> float:
        """Below zero once it should have ended."""
        return self._ends - time.monotonic()
