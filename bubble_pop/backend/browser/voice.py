"""Speech through live regions. A page cannot know whether a screen reader is reading them."""

from typing import Any

from bubble_pop.backend.voice import Guess


class Voice:
    lost = False

    def __init__(self, regions: Any) -> None:
        self._regions, self._guess = regions, Guess()

    @property
    def speaking(self) -> bool:
        return self._guess.seconds_left > 0

    def say(self, text: str, language: str, cutting_in: bool) -> None:
        self._guess.add(text, cutting_in)
        self._regions.say(text, language.replace("_", "-"), cutting_in)

    def close(self) -> None:
        """The regions empty themselves."""
