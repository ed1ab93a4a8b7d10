"""Work that no frame should wait for, such as making pictures and sounds.

Whatever is needed before its turn is made on the spot, so timing never changes what is seen.
"""

import math
import threading
import time
import weakref
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")


def advance(steps: Iterator[object], seconds: float) -> None:
    """For work that is all Python, which a thread would not hide. It takes at least one step."""
    until = time.perf_counter() + seconds
    next(steps)
    while time.perf_counter() < until:
        next(steps)


class Budget:
    """The first part of each frame, which all the work that can wait has to share."""

    seconds = 0.012  # which leaves time to draw
    _until = math.inf

    @contextmanager
    def frame(self) -> Iterator[None]:
        self._until = time.perf_counter() + self.seconds
        yield
        self._until = math.inf

    def left(self, at_most: float = math.inf) -> float:
        return max(0, min(at_most, self.seconds, self._until - time.perf_counter()))


class Job(Generic[T]):
    __slots__ = ("__weakref__", "_lock", "_make", "_queue", "_value")

    def __init__(self, make: Callable[[], T], queue: "Queue") -> None:
        self._make: Callable[[], T] | None = make
        self._lock = threading.Lock()
        self._queue = queue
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

    def wait_for_maker(self, seconds: float) -> bool:
        """False if another thread is still making it after so long."""
        if is_free := self._lock.acquire(timeout=seconds):
            self._lock.release()
        return is_free


def _do_one(jobs: deque[weakref.ref[Job[Any]]]) -> None:
    try:
        job = jobs.popleft()()
    except IndexError:  # the other thread has taken the last
        return
    if job:
        job.get()


class Queue:
    """It holds no job alive: what has been let go of by its turn is never made."""

    def __init__(self) -> None:
        self.urgent: deque[weakref.ref[Job[Any]]] = deque()
        self.waiting: deque[weakref.ref[Job[Any]]] = deque()
        self.urgent_only = False

    @property
    def due(self) -> deque[weakref.ref[Job[Any]]]:
        return self.urgent if self.urgent or self.urgent_only else self.waiting

    def work(self, seconds: float = math.inf) -> None:
        until = time.perf_counter() + seconds
        while (jobs := self.due) and time.perf_counter() < until:
            _do_one(jobs)

    def lend_a_hand(self) -> None:
        """With the urgent ones, beside whoever else is working."""
        while self.urgent:
            _do_one(self.urgent)

    def clear(self) -> None:
        self.urgent.clear()
        self.waiting.clear()


class Work(Protocol):
    background: Queue  # the back end does these, on another thread if it has one
    between_frames: Queue  # the game does these itself, since they need a font

    def go_on(self) -> None:
        """Get on with the background. Raises what went wrong there, such as a damaged file."""

    def wait(self) -> None:
        """Until nothing is being done in the background."""

    def free_memory(self) -> None:
        """Much has just been let go of."""
