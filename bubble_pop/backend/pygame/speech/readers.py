"""Whether a screen reader is running. It is asked every second, so it loads no speech library."""

import ctypes
import os
import sys
from functools import cache

from bubble_pop.backend.pygame.speech import SWITCH

SPI_GETSCREENREADER, SYNCHRONIZE = 0x46, 0x100000


def allowed() -> bool:
    """A game whose sound goes nowhere, as in a test or a script, leaves the voice alone too."""
    unheard = os.environ.get("SDL_AUDIODRIVER") in ("dummy", "disk")
    return os.environ.get(SWITCH, "off" if unheard else "on") != "off"


class Processes:
    """Finds this user's processes of one name, reading only the names of new ones."""

    def __init__(self, name: str, folder: str = "/proc") -> None:
        self._name, self._folder = f"{name}\n".encode(), folder
        self._last: set[str] = set()
        self._others: set[str] = set()

    def running(self) -> bool:
        try:
            now = set(filter(str.isdigit, os.listdir(self._folder)))  # noqa: PTH208
        except OSError:
            return False
        found = set(filter(self._is_one, now - self._others))
        # Each is read twice, since a process starts under its parent's name.
        self._others, self._last = (now & self._last) - found, now
        return bool(found)

    def _is_one(self, pid: str) -> bool:
        try:
            file = os.open(f"{self._folder}/{pid}/comm", os.O_RDONLY)
            try:
                return os.read(file, 32) == self._name and os.fstat(file).st_uid == os.getuid()
            finally:
                os.close(file)
        except OSError:
            return False


_orca = Processes("orca")


def narrator() -> bool:
    """It alone does not set Windows' flag."""
    if sys.platform != "win32":
        return False
    kernel = ctypes.windll.kernel32
    if mutex := kernel.OpenMutexW(SYNCHRONIZE, False, "NarratorRunning"):
        kernel.CloseHandle(mutex)
    return bool(mutex)


def _windows_flag() -> bool:
    flag = ctypes.c_int()
    if sys.platform == "win32":
        ctypes.windll.user32.SystemParametersInfoW(SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
    return bool(flag.value)


@cache
def _objective_c() -> ctypes.CDLL:
    runtime = ctypes.CDLL("/usr/lib/libobjc.A.dylib")
    runtime.objc_getClass.restype = runtime.sel_registerName.restype = ctypes.c_void_p
    return runtime


def _voiceover() -> bool:
    runtime = _objective_c()

    def send(target: object, message: bytes, answer: type) -> object:
        call = ctypes.CFUNCTYPE(answer, ctypes.c_void_p, ctypes.c_void_p)(("objc_msgSend", runtime))
        return call(target, runtime.sel_registerName(message))

    workspace = send(runtime.objc_getClass(b"NSWorkspace"), b"sharedWorkspace", ctypes.c_void_p)
    return bool(send(workspace, b"isVoiceOverEnabled", ctypes.c_bool))


def running() -> bool:
    if not allowed():
        return False
    if sys.platform == "win32":
        return _windows_flag() or narrator()
    try:
        return _voiceover() if sys.platform == "darwin" else _orca.running()
    except OSError:
        return False
