"""Pictures that have been made, kept for as long as a screen wants them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

MOST_KEPT = 2000
T = TypeVar("T")


class SpriteCache:
    def __init__(self) -> None:
        self._wanted: dict[Hashable, Any] = {}
        self._earlier: dict[Hashable, Any] = {}  # what only earlier screens have asked for

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if key not in self._wanted:
            if len(self._wanted) + len(self._earlier) > MOST_KEPT:
                self._wanted.clear()
                self._earlier.clear()
            self._wanted[key] = self._earlier[key] if key in self._earlier else make()
        found: T = self._wanted[key]
        return found

    def new_screen(self) -> None:
        self._earlier |= self._wanted
        self._wanted = {}

    @contextmanager
    def for_the_last_screen(self) -> Iterator[None]:
        """What a screen asks for as it slides away is not worth keeping."""
        self._wanted, self._earlier = self._earlier, self._wanted
        try:
            yield
        finally:
            self._wanted, self._earlier = self._earlier, self._wanted

    def forget(self, made: object) -> None:
        """Unless the present screen wants it."""
        self._earlier = {key: one for key, one in self._earlier.items() if one is not made}

    def release(self) -> None:
        self._earlier.clear()
