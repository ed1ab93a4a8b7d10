"""Screen readers, and the voices of Windows and macOS, through Prism (the package prismatoid)."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

NARRATOR = "UIA"  # it claims to work whether or not anything listens, so it must be asked for


def voice_for(language: str, spoken: Sequence[str], usual: int) -> int:
    """The player's usual voice if it speaks the language, or else the nearest that does."""
    wanted = language.lower().split("_")
    codes = [code.lower().replace("_", "-").split("-") for code in spoken]
    able = [index for index, code in enumerate(codes) if code[0] == wanted[0]]
    if usual in able or not able:
        return usual
    return next((index for index in able if codes[index] == wanted), able[0])


@contextlib.contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Prism's are of a dozen kinds
        raise OSError(str(error)) from error


class Library:
    def __init__(self, wanted: Sequence[str] = ()) -> None:
        """The first of these that works, or else the best that there is."""
        with _as_os_error():
            import prism

            self._context = context = prism.Context()
            ids = map(context.id_of, range(context.backends_count))
            best_first = map(context.name_of, sorted(ids, key=context.priority_of, reverse=True))
            self._backend = self._first(wanted or [name for name in best_first if name != NARRATOR])
            self.name: str = self._backend.name
            self._can = self._backend.features
        self._language, self._usual = "", 0
        self._spoken: list[str] = []  # stays empty for a screen reader, whose voice is its own
        with contextlib.suppress(prism.PrismError):
            self._usual = self._backend.voice
            self._spoken = [
                *map(self._backend.get_voice_language, range(self._backend.voices_count))
            ]

    def _first(self, names: Sequence[str]) -> Any:
        for name in names:
            with contextlib.suppress(Exception):
                return self._context.create(self._context.id_of(name))
        raise OSError("no screen reader or system voice answers")

    def say(self, text: str, language: str, cutting_in: bool) -> None:
        if cutting_in and not text:
            with contextlib.suppress(Exception):  # some refuse when they are silent already
                self._backend.stop()
        if not text:
            return
        if self._spoken and language != self._language:
            self._language = language
            with contextlib.suppress(Exception):  # the wrong accent is better than silence
                self._backend.voice = voice_for(language, self._spoken, self._usual)
        with _as_os_error():  # `output` reaches a braille display too
            speak = self._backend.output if self._can.supports_output else self._backend.speak
            speak(text, cutting_in)

    def speaking(self) -> bool | None:
        with contextlib.suppress(Exception):  # NVDA tells only from some versions on
            return bool(self._backend.speaking) if self._can.supports_is_speaking else None
        return None

    def close(self) -> None:
        self._backend = None
