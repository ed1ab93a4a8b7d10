"""The logs of crashes, in the data folder."""

import faulthandler
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# It has to be open before the crash, so it is empty until there is one. Copies share it.
NATIVE = "crash-latest.log"


def dated(folder: Path, when: float | None = None) -> Path:
    return folder / time.strftime("crash-%Y%m%d-%H%M%S.log", time.localtime(when))


def logs(folder: Path) -> list[Path]:
    """Oldest first."""
    return sorted(log for log in folder.glob("crash-*.log") if log.stat().st_size)


@contextmanager
def logging_native(folder: Path) -> Iterator[None]:
    """A crash in SDL or a driver raises nothing, but leaves each thread's stack in the log."""
    log = folder / NATIVE
    with suppress(OSError):  # there is none, or on Windows another copy has it open
        if (last := log.stat()).st_size:
            log.rename(dated(folder, last.st_mtime))
    with ExitStack() as undo:
        with suppress(OSError):  # a folder that cannot be written does not stop play
            folder.mkdir(parents=True, exist_ok=True)
            file = undo.enter_context(log.open("ab"))
            if faulthandler.is_enabled() and sys.__stderr__:
                undo.callback(faulthandler.enable, sys.__stderr__)
            undo.callback(faulthandler.disable)
            faulthandler.enable(file)
        yield
