"""What saving needs of a back end, beyond the standard library's files."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol


class Disk(Protocol):
    def lock(self, file: Path) -> AbstractContextManager[object]:
        """It keeps other copies of the game out, may be nested, and raises OSError if it cannot."""

    def start(self, save: Callable[[], None]) -> Callable[[], None]:
        """Save without holding up the game. What it returns waits until that is done."""
