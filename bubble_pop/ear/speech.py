"""Words on their way to the voice and the transcript."""

import re

from bubble_pop.language import words
from bubble_pop.language.words import _
from bubble_pop.scenes.shared_services import Stage

ENDINGS = tuple(".!?…:。\N{FULLWIDTH EXCLAMATION MARK}\N{FULLWIDTH QUESTION MARK}")
CLOSING = '"”“»」 \N{NO-BREAK SPACE}'


def sentences(*phrases: str) -> str:
    """As a voice reads best: a comma for each dot between phrases, and a stop after each line."""
    lines = (re.sub(r"\s*·\s+", ", ", " ".join(phrase.split())) for phrase in phrases)
    ended = (
        line if line.rstrip(CLOSING).endswith(ENDINGS) else f"{line}." for line in lines if line
    )
    return " ".join(ended)


class Speech:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._voice = stage, stage.backend.system.voice()
        self._asked = True  # whether the player has done something that has had no answer yet
        self._latest: list[str] = []  # all since the last that cut in
        self._was_lost = False

    def expect_answer(self) -> None:
        """What is said next cuts off the old. Other news waits its turn."""
        self._asked = True

    def say(self, *phrases: str) -> None:
        if not (text := sentences(*phrases)):
            return
        self._latest = [text] if self._asked else [*self._latest[-3:], text]
        self._voice.say(text, words.code(), self._asked)
        self._stage.transcribe(text)
        self._asked = False

    def repeat(self) -> None:
        self.say(*self._latest)

    def tick(self) -> None:
        stage, lost = self._stage, self._voice.lost
        stage.speaking = stage.speaker.ducked = self._voice.speaking
        if lost and not self._was_lost:
            stage.tell(
                _("There is no voice to speak with. “bubble-pop doctor” tells how to get one.")
            )
        self._was_lost = lost

    def stop(self) -> None:
        self._stage.speaking = self._stage.speaker.ducked = False

    def close(self) -> None:
        self._voice.close()
