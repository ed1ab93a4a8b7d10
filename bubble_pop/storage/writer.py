"""Saves on one background thread, because an fsync on an SD card can take many frames."""

import threading
from collections.abc import Callable

Job = Callable[[], None]
MOST_RETRIES = 500  # bounds the memory that a disk which stays full can cost


class Writer:
    """A newer job replaces a waiting one with the same key.

    A job that the disk refuses is tried again with the next job and on closing, so it must be
    safe to repeat.
    """

    def __init__(self, on_error: Callable[[OSError], None]) -> None:
        self._on_error = on_error
        self._waiting: dict[str, Job] = {}
        self._refused: dict[str, Job] = {}
        self._error: OSError | None = None
        self._given_up = False  # on some job, for good
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self.fault: Exception | None = None  # a bug in a job, for the main thread to raise

    def later(self, key: str, job: Job) -> None:
        with self._lock:
            self._waiting[key] = job
            self._start()

    def _start(self) -> None:
        self._waiting = self._refused | self._waiting
        self._refused = {}
        if self._waiting and self._thread is None:
            self._thread = threading.Thread(target=self._work, name="saving")
            self._thread.start()

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._thread = None
                    return
                key = next(iter(self._waiting))
                job = self._waiting.pop(key)
            try:
                job()
            except OSError as error:
                self._on_error(error)
                with self._lock:
                    self._error = error
                    if len(self._refused) >= MOST_RETRIES:
                        self._given_up = True
                    elif key not in self._waiting:
                        self._refused[key] = job
            except Exception as fault:
                self.fault = fault

    def flush(self) -> OSError | None:
        """Try every job, and wait. Gives the reason if any is still not done."""
        with self._lock:
            self._start()
            thread = self._thread
        if thread:
            thread.join()
        return self._error if self._refused or self._given_up else None
