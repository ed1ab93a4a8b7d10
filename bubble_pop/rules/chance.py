"""A run's only source of chance: the same on every machine and in every release."""

import hashlib
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Chance:
    def __init__(self, *parts: str | int) -> None:
        self._prefix = "".join(f"{part}\n" for part in parts)
        self.counter = 0

    def draw(self, n: int) -> int:
        digest = hashlib.sha256(f"{self._prefix}{self.counter}".encode()).digest()
        self.counter += 1
        return int.from_bytes(digest[:8], "big") % n

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.draw(len(choices))]

    def some(self, count: int, choices: Sequence[T]) -> list[T]:
        """So many different ones, or all of them, in the order of their drawing."""
        left = list(choices)
        return [left.pop(self.draw(len(left))) for _each in range(min(count, len(left)))]
