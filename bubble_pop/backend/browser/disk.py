"""The data folder is in memory, and web/js/store.js keeps it in step with the browser's store."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from pyodide.ffi import create_once_callable


class Disk(AbstractContextManager[None]):
    def __init__(self, page: Any) -> None:
        self._store = page.store

    def lock(self, file: Path) -> "Disk":
        """No other tab shares this memory. Leaving the lock means that there is news to store."""
        return self

    def __exit__(self, *trouble: object) -> None:
        self._store.sync()

    def start(self, save: Callable[[], None]) -> Callable[[], None]:
        """It runs once other tabs' changes are in, and they are kept out until it is stored."""
        waiting = [save]

        def finish() -> None:
            if waiting:
                waiting.pop()()

        self._store.sync(create_once_callable(finish))
        return finish
