"""Speaks from a thread of its own, and looks for another engine whenever it loses one."""

import contextlib
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from importlib.util import find_spec

from bubble_pop.backend.pygame.speech import dispatcher, readers
from bubble_pop.backend.pygame.speech.child import Child
from bubble_pop.backend.pygame.speech.engine import PATIENCE, Engine
from bubble_pop.backend.pygame.speech.library import NARRATOR, Library
from bubble_pop.backend.voice import Guess

MOST_WAITING = 32
# All in seconds.
WHILE_SPEAKING, WHILE_SILENT = 0.05, 1.0  # between two questions to the engine
FIRST_RETRY, LAST_RETRY = 0.5, 8.0
OVERRUN = 10.0  # how long after the guess an engine is still believed to be speaking
LAST_WORDS = 3.0  # what is longer is cut off on closing
CLOSING = 0.2


def best_engine() -> Engine:
    """Narrator and VoiceOver listen only to the process that has the window."""
    if not readers.allowed():
        raise OSError("turned off")
    if sys.platform == "darwin":  # whose own voice needs the window's event loop, too
        return Library()
    if sys.platform == "win32":
        if readers.narrator():
            with contextlib.suppress(OSError):
                return Library([NARRATOR])
        return Child()
    if not readers.running():
        return dispatcher.Dispatcher()
    if find_spec("prism"):
        with contextlib.suppress(OSError):  # it takes messages only from version 49 on
            return Child(["Orca"])
    return dispatcher.Dispatcher(dispatcher.orcas_rate())


class Voice:
    def __init__(self, find: Callable[[], Engine] = best_engine) -> None:
        self._find = find
        self._waiting: deque[tuple[str, str, bool]] = deque()
        self._lock, self._woken = threading.Lock(), threading.Event()
        self._guess = Guess()
        self._told: bool | None = None  # whether the engine says that it is speaking
        self._failed = self._closed = False
        self._last_sign = time.monotonic()
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def lost(self) -> bool:
        return self._failed or time.monotonic() - self._last_sign > PATIENCE

    @property
    def speaking(self) -> bool:
        if self.lost or self._closed:
            return False
        left = self._guess.seconds_left
        return left > 0 if self._told is None or self._waiting else self._told and left > -OVERRUN

    def say(self, text: str, language: str, cutting_in: bool) -> None:
        text = " ".join(text.replace("\0", " ").split())
        self._guess.add(text, cutting_in)
        with self._lock:
            if cutting_in:
                self._waiting.clear()
            if len(self._waiting) < MOST_WAITING:
                self._waiting.append((text, language, cutting_in))
        self._told = None
        if not self._failed:
            self._woken.set()

    def close(self) -> None:
        if self._guess.seconds_left > LAST_WORDS:
            self.say("", "", cutting_in=True)
        self._closed = True
        self._woken.set()
        self._thread.join(CLOSING)

    def _run(self) -> None:
        retry = FIRST_RETRY
        while not self._closed:
            try:
                with contextlib.closing(self._find()) as engine:
                    self._last_sign, self._failed, retry = time.monotonic(), False, FIRST_RETRY
                    self._speak_through(engine)
            except OSError:
                self._failed = True
                self._woken.clear()
                self._woken.wait(0 if self._closed else retry)
                retry = min(2 * retry, LAST_RETRY)

    def _speak_through(self, engine: Engine) -> None:
        """Until it is closed, or a screen reader starts or stops and so another engine is best."""
        reader, looked = readers.running(), time.monotonic()
        while True:
            self._woken.clear()
            closed = self._closed
            while saying := self._next():
                engine.say(*saying)
            if closed:
                return
            self._told = engine.speaking()
            self._last_sign = time.monotonic()
            if self._last_sign - looked >= WHILE_SILENT:
                looked = self._last_sign
                if readers.running() != reader:
                    return
            self._woken.wait(WHILE_SPEAKING if self._told else WHILE_SILENT)

    def _next(self) -> tuple[str, str, bool] | None:
        with self._lock:
            return self._waiting.popleft() if self._waiting else None
