"""Saves in the background, one at a time, because an fsync on an SD card can take many frames."""

import threading
from collections.abc import Callable

from bubble_pop.storage.disk import Disk

Job = Callable[[], None]
MOST_RETRIES = 500  # bounds the memory that a disk which stays full can cost


class Writer:
    """A newer job replaces a waiting one with the same key.

    A job that the disk refuses is tried again with the next job and on closing, so it must be
    safe to repeat.
    """

    def __init__(self, disk: Disk, on_error: Callable[[OSError], None]) -> None:
        self._disk, self._on_error = disk, on_error
        self._waiting: dict[str, Job] = {}
        self._refused: dict[str, Job] = {}
        self._error: OSError | None = None
        self._given_up = False  # on some job, for good
        self._lock = threading.RLock()  # a back end with no threads saves inside `later`
        self._busy = False
        self._wait: Callable[[], None] = lambda: None
        self.fault: Exception | None = None  # a bug in a job, for the main thread to raise

    def later(self, key: str, job: Job) -> None:
        with self._lock:
            self._waiting[key] = job
            self._start()

    def _start(self) -> None:
        self._waiting = self._refused | self._waiting
        self._refused = {}
        if self._waiting and not self._busy:
            self._busy = True
            self._wait = self._disk.start(self._work)

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._busy = False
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
        self._wait()
        return self._error if self._refused or self._given_up else None
