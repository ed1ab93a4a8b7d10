"""Searches are generators, so that a screen can run a slice of one in each frame."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")


def at_once(search: Generator[object, None, T]) -> T:
    try:
        while True:
            next(search)
    except StopIteration as finished:
        result: T = finished.value
        return result
