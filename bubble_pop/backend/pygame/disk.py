"""The data folder's lock, and the thread that saves. Commands with no window use these too."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

LOCK_SECONDS = 5


def lock(file: Path) -> AbstractContextManager[object]:
    from filelock import FileLock  # slow to import, and not needed for the first frame

    return FileLock(file, timeout=LOCK_SECONDS)


def start(save: Callable[[], None]) -> Callable[[], None]:
    thread = threading.Thread(target=save, name="saving")
    thread.start()
    return thread.join
