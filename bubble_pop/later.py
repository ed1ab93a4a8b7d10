"""Work that no frame should wait for: pictures and sounds are made on a second thread.

Words are written between frames instead, since only the loop's thread may use a font. Whatever is
needed before its turn is made on the spot, so timing never changes what is seen.
"""

import math
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, Generic, TypeVar

T = TypeVar("T")


def advance(steps: Iterator[object], seconds: float) -> None:
    """For work that is all Python, which a thread would not hide. It takes at least one step."""
    until = time.perf_counter() + seconds
    next(steps)
    while time.perf_counter() < until:
        next(steps)


class Later(Generic[T]):
    __slots__ = ("__weakref__", "_lock", "_make", "_queue", "_value")

    def __init__(self, make: Callable[[], T], queue: "Queue | None" = None) -> None:
        self._make: Callable[[], T] | None = make
        self._lock = threading.Lock()
        self._queue = queue or helper
        self._queue.waiting.append(weakref.ref(self))

    @property
    def ready(self) -> bool:
        return self._make is None

    def hurry(self) -> None:
        """Make it before those that nobody has asked for yet."""
        self._queue.urgent.append(weakref.ref(self))

    def get(self) -> T:
        with self._lock:
            if self._make:
                self._value, self._make = self._make(), None
        return self._value


class Queue:
    """It holds no job alive: what has been let go of by its turn is never made."""

    def __init__(self) -> None:
        self.urgent: deque[weakref.ref[Later[Any]]] = deque()
        self.waiting: deque[weakref.ref[Later[Any]]] = deque()

    def work(self, seconds: float = math.inf) -> None:
        until = time.perf_counter() + seconds
        while (jobs := self.urgent or self.waiting) and time.perf_counter() < until:
            if job := jobs.popleft()():
                job.get()


class Helper(Queue):
    def __init__(self) -> None:
        super().__init__()
        self._thread = threading.Thread()
        self._fault: Exception | None = None

    def go_on(self) -> None:
        """Raises what went wrong with an earlier job, such as a damaged file."""
        if self._fault:
            raise self._fault
        if (self.urgent or self.waiting) and not self._thread.is_alive():
            self._thread = threading.Thread(target=self._run, name="making")
            self._thread.start()

    def _run(self) -> None:
        try:
            self.work()
        except Exception as fault:
            self._fault = fault

    def wait(self) -> None:
        if self._thread.is_alive():
            self._thread.join()

    def stop(self) -> None:
        """Before SDL closes under it."""
        self.urgent.clear()
        self.waiting.clear()
        self.wait()
        self._fault = None


helper = Helper()
between_frames = Queue()
